# Made up: threads that change their names, a nested jar, deoptimizations at one moment, and every kind of advice.
ZingProfile 64
0 | VmStart
zinit.format 1
zinit.engine hotspot
zinit.process 1 1 host 0.4.0 VM\u002025.0.3+9 shop.jar
zinit.watch 1s 1000000000
zinit.loadstart 1000000000
zinit.loader 1 app
zinit.source 1 jar:nested:/srv/shop.jar/!BOOT-INF/lib/spring-jdbc-6.2.19.jar!/
zinit.frame 1 shop.Orders list Orders.java 12 0
zinit.frame 2 java.lang.Thread run Thread.java 1583 0
zinit.thread 7 -
Class 7 1 java.lang.Boot
zinit.span load 10000000 11000000 7 7
11000000 | ClassInit 7 1 0 7
12000000 | ClassInitEnd 7 7
zinit.thread 7 main
Class 1 1 shop.Main
zinit.span load 100000000 400000000 7 1
400000000 | ClassInit 1 1 0 7
500000000 | ClassInitEnd 1 7
zinit.thread 8 pool-1
Class 2 1 shop.Orders
zinit.span load 1100000000 1110000000 8 2
zinit.link 2 1110000000 8 1 - 1,2
1110000000 | ClassInit 2 1 0 8
1130000000 | ClassInitEnd 2 8
zinit.thread 8 export-job
Class 3 1 org.springframework.jdbc.core.JdbcTemplate
zinit.origin 3 1 0
zinit.span load 1200000000 1240000000 8 3
zinit.link 3 1240000000 8 1 - 1,2
1240000000 | ClassInit 3 1 0 8
1270000000 | ClassInitEnd 3 8
zinit.thread 9 http-1
Class 4 1 org.springframework.jdbc.support.JdbcUtils
zinit.origin 4 1 0
zinit.span load 1300000000 1305000000 9 4
zinit.link 4 1305000000 9 1 - 1,2
1305000000 | ClassInit 4 1 0 9
1365000000 | ClassInitEnd 4 9
zinit.span callsite 1400000000 1420000000 9 -
# From 1.8 s on, the window holds only microseconds of work.
Class 5 1 shop.Tiny
zinit.span load 1900000000 1900002000 9 5
1900002000 | ClassInit 5 1 0 9
1900004000 | ClassInitEnd 5 9
zinit.span callsite 1950000000 1950002000 9 -
zinit.thread 7 DestroyJavaVM
Class 6 1 shop.Farewell
zinit.span load 2500000000 2505000000 7 6
2505000000 | ClassInit 6 1 0 7
2510000000 | ClassInitEnd 6 7
zinit.end 3000000000 exit
