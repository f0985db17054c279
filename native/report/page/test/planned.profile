ZingProfile 64
0 | VmStart
zinit.format 1
zinit.engine hotspot
zinit.process 1 1 host 0.3.0 VM\u002025.0.3+9 Main
zinit.thread 7 main
zinit.entry 0 shop.Rates link loader=app  # not proven: reads the clock
zinit.outcome 0 1 linked -
Class 1 1 shop.Pool
zinit.span load 100000000 900000000 7 1
900000000 | ClassInit 1 1 0 7
2500000000 | ClassInitEnd 1 7
Class 2 1 shop.Rates
3000000000 | ClassInit 2 1 0 7
3007000000 | ClassInitEnd 2 7
zinit.end 4000000000 exit
