ZingProfile 64
1700000000000000000 | VmStart
zinit.format 1
zinit.process 4711 90210 east-1 0.4.0 OpenJDK\u002025.0.3+9-LTS shop.Main
zinit.jvm 25 25.0.3+9-LTS 00c0ffee -javaagent:my\u0020agent.jar -XX:+UseG1GC
zinit.engine hotspot
zinit.cached
zinit.deferred
zinit.attach 100000000
zinit.watch listen all
zinit.watch listen 10000000000
zinit.stacks 32 8
zinit.loadstart 1000000000
zinit.hold 100000000
zinit.release 900000000
zinit.loader 1 app
zinit.loader 2 shop.PageLoader:east@file:/srv/east/
zinit.source 1 file:/shop/classes/
zinit.source 2 file:/shop/lib/codec.jar
zinit.thread 7 http-1
zinit.thread 8 \u002d
zinit.thread 9 -
zinit.context 7 1
zinit.frame 1 shop.Main serve Main.java 20 0
zinit.frame 2 lib.Codec decode - - 1
zinit.replayer 9
zinit.entry 0 shop.Rates link loader=app # not\u0020proven:\u0020reads\u0020the\u0020clock
zinit.entry 1 shop.Zone link pinned loader=app # it\u0020keeps\u0020the\u0020zone
zinit.entry 2 shop.Cheap seal=5d1c02aa-97e3b410 loader=app uses=shop.Slow
zinit.entry 3 shop.Broken
zinit.entry 4 shop.Gone skip
zinit.outcome 0 500000000 linked -
zinit.outcome 1 500000000 linked -
zinit.outcome 2 500000000 initialized -
zinit.outcome 3 500000000 failed java.lang.Error\u0020at\u0020Broken.java:3
zinit.warmup 600000000 900000000 40 3 timeout
Class 1 1 shop.Main
zinit.origin 1 1 0
zinit.earlier 1
Class 2 1 shop.Cheap
1700000000400000000 | ClassInit 2 1 0 9
1700000000407000000 | ClassInitEnd 2 9
Class 3 1 shop.Slow
1700000000401000000 | ClassInit 3 1 0 9
1700000000406000000 | ClassInitEnd 3 9
Class 4 1 shop.Broken
zinit.failure 4 500000000
Class 5 1 shop.Rates
zinit.origin 5 1 0
zinit.link 5 2000000000 7 1 1 1
1700000002000100000 | ClassInit 5 1 0 7
Class 6 1 shop.Zone
zinit.supertypes 6 1,2
1700000002001000000 | ClassInit 6 1 1 7
1700000002003000000 | ClassInitEnd 6 7
1700000002007100000 | ClassInitEnd 5 7
Class 7 1 lib.Codec
zinit.origin 7 2 0
zinit.role 7 daemon
1700000003005000000 | ClassLoad 7
zinit.span load 3000000000 3005000000 7 7
zinit.link 7 3005500000 7 1 - 2
zinit.cut 7
1700000003006000000 | ClassInit 7 1 0 7
1700000003006500000 | ClassInitEnd 7 7
zinit.span callsite 4000000000 4010000000 7 -
Class 8 2 shop.Page
1700000005004000000 | ClassLoad 8
zinit.span load 5000000000 5004000000 7 8
zinit.unload 8 20000000000
Class 9 1 jdk.proxy1.$Proxy3
zinit.origin 9 - 1
zinit.link 9 5500000000 7 0 - -
zinit.bound 9 990000000 1090000000
1700000001040000000 | ClassInit 9 0 0 0
Class 10 1 shop.Endless
zinit.link 10 6000000000 8 1 - 2,1
1700000006000100000 | ClassInit 10 1 0 8
zinit.compilation 2500000000 shop.Main serve 205 1 0
zinit.compilation 2600000000 lib.Codec decode - 0 1
zinit.lost 500000000 5
zinit.observed 30000000000
zinit.shutdown 59000000000
zinit.end 60000000000 exit
