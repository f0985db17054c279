apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
spec:
  selector:
    matchLabels: { app: orders }
  template:
    metadata:
      labels: { app: orders }
    spec:
      containers:
        - name: orders
          image: orders:1
          ports:
            - containerPort: 8080
          startupProbe:
            tcpSocket: { port: 8081 }
            periodSeconds: 1
            failureThreshold: 180
          readinessProbe:
            httpGet: { path: /orders/1, port: 8080 }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
