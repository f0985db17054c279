# Made up: round times to check the geometry by, and markup in every name that the page shows.
ZingProfile 64
1000000000000000000 | VmStart
zinit.format 1
zinit.process 1 - host 0.1.0 </title><u>vm</u> <u>Main
zinit.engine hotspot
zinit.watch 1s 1000000000
zinit.loadstart 1000000000
zinit.loader 1 app
zinit.loader 2 shop.Loader:<u>loader</u>
zinit.source 1 file:/lib/<u>jar.jar
zinit.thread 10 main
zinit.thread 11 </script><u>thread</u>\u001b[31m\u202e&amp;
zinit.frame 1 shop.<u>Frame run <!--<script> 7 0
zinit.frame 2 java.lang.Thread run Thread.java 840 0
Class 1 1 shop.Early
zinit.link 1 199990000 10 0 - 1,2
1000000000500000000 | ClassInit 1 1 0 10
1000000000700000000 | ClassInitEnd 1 10
Class 2 1 shop.Outer
zinit.link 2 1099990000 11 1 - 1,2
1000000001100000000 | ClassInit 2 1 0 11
Class 3 2 shop.web.<u>Inner&amp;
zinit.origin 3 1 0
zinit.span load 1150000000 1300000000 11 3
zinit.link 3 1349990000 11 1 - 1,2
1000000001350000000 | ClassInit 3 1 0 11
zinit.span callsite 1400000000 1600000000 11 -
1000000001850000000 | ClassInitEnd 3 11
1000000001900000000 | ClassInitEnd 2 11
Class 4 1 shop.Swept
zinit.bound 4 2100000000 2200000000
1000000002200000000 | ClassInit 4 1 0 0
zinit.end 2900000000 exit
