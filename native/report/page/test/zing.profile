# Made up, with only the records that Zing writes too.
ZingProfile 64
1000000000000000000 | VmStart
Class 1 771 shop.Early
1000000001000000000 | ClassInit 1 1 0 4242
1000000006000000000 | ClassInitEnd 1 4242
Class 2 772 shop.Late
1000000031000000000 | ClassInit 2 1 0 4250
1000000035000000000 | ClassInitEnd 2 4250
