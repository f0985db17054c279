package shop;

import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import io.grpc.Server;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.health.v1.HealthProto;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.grpc.protobuf.services.HealthStatusManager;
import io.grpc.protobuf.services.ProtoReflectionService;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import java.io.ByteArrayInputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.security.KeyStore;
import javax.net.ssl.KeyManagerFactory;

/** Serves gRPC's own health service, whose classes need no generator. */
public final class GrpcServer {
    private GrpcServer() {}

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        String types = System.getProperty("types", "v1");
        HealthStatusManager health = new HealthStatusManager();
        health.setStatus("orders", ServingStatus.SERVING);
        health.setStatus("SERVING", ServingStatus.NOT_SERVING);
        NettyServerBuilder builder =
                NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", Integer.getInteger("server.port")))
                        .addService(health.getHealthService());
        if (types.equals("v1")) {
            builder.addService(ProtoReflectionServiceV1.newInstance());
        } else if (types.equals("v1alpha")) {
            builder.addService(ProtoReflectionService.newInstance());
        } else {
            FileDescriptorSet set =
                    FileDescriptorSet.newBuilder().addFile(HealthProto.getDescriptor().toProto()).build();
            Files.write(Paths.get(types), set.toByteArray());
        }
        String store = System.getProperty("server.ssl.key-store");
        if (store != null) {
            char[] password = System.getProperty("server.ssl.key-store-password").toCharArray();
            KeyStore keys = KeyStore.getInstance("PKCS12");
            keys.load(new ByteArrayInputStream(Files.readAllBytes(Paths.get(store))), password);
            KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            factory.init(keys, password);
            builder.sslContext(GrpcSslContexts.configure(SslContextBuilder.forServer(factory)).build());
        }
        Server server = builder.build().start();
        System.out.println("Serving gRPC");
        server.awaitTermination();
    }
}
