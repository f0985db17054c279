# Made up: two requests wait for each other, under a plan with a pin. One stack is cut.
ZingProfile 64
1000000000000000000 | VmStart
zinit.format 1
zinit.engine hotspot
zinit.watch 1s 1000000000
zinit.loadstart 1000000000
zinit.loader 1 app
zinit.entry 0 shop.Rates link pinned loader=app  # captures the <u>time</u> zone
zinit.outcome 0 900000000 linked
zinit.thread 11 request-1
zinit.thread 12 request-2
zinit.frame 1 shop.Orders list Orders.java 7 0
Class 1 1 shop.Rates
1000000001100000000 | ClassInit 1 1 0 11
1000000001150000000 | ClassInitEnd 1 11
Class 2 1 shop.Types
zinit.link 2 1199990000 11 1 - 1
zinit.cut 2
1000000001200000000 | ClassInit 2 1 0 11
Class 3 1 shop.Context
1000000001250000000 | ClassInit 3 1 0 12
zinit.end 3000000000 exit
