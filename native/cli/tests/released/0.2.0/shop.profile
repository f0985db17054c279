ZingProfile 64
1798617940978374676 | VmStart
zinit.format 1
zinit.process 8765 1694529 host 0.2.0 - Shop
zinit.watch listen all
zinit.stacks 2 2
zinit.process 8765 1694529 host 0.2.0 OpenJDK\u002064-Bit\u0020Server\u0020VM\u002017.0.15+6-Debian-1deb12u1 Shop
zinit.engine hotspot
zinit.loader 0 boot
zinit.attach 96206683
zinit.deferred
zinit.loadstart 96206683
zinit.loader 2 app
zinit.loader 3 platform
zinit.source 1 jrt:/jdk.httpserver
zinit.source 2 file:/srv/shop.jar
Class 855 0 java.nio.channels.Selector
1798617941074871343 | ClassLoad 855
zinit.thread 8767 main
zinit.span load 96355943 96527254 8767 855
Class 100 0 java.io.Closeable
Class 99 0 java.lang.AutoCloseable
zinit.supertypes 100 99
zinit.supertypes 855 100
Class 845 3 sun.net.httpserver.ServerImpl
zinit.origin 845 1 0
zinit.frame 1 sun.net.httpserver.ServerImpl <init> ServerImpl.java 145 0
Class 840 3 sun.net.httpserver.HttpServerImpl
zinit.origin 840 1 0
zinit.frame 2 sun.net.httpserver.HttpServerImpl <init> HttpServerImpl.java 50 0
zinit.link 855 96570987 8767 1 2 1,2
zinit.cut 855
1798617941074955802 | ClassInit 855 1 0 8767
1798617941074966121 | ClassInitEnd 855 8767
Class 856 0 java.nio.channels.spi.AbstractSelector
1798617941075244803 | ClassLoad 856
Class 857 0 sun.nio.ch.SelectorImpl
1798617941075279578 | ClassLoad 857
Class 858 0 sun.nio.ch.EPollSelectorImpl
1798617941075295428 | ClassLoad 858
zinit.supertypes 856 855
Class 791 0 sun.nio.ch.EPollSelectorProvider
zinit.frame 3 sun.nio.ch.EPollSelectorProvider openSelector EPollSelectorProvider.java 36 0
zinit.frame 4 java.nio.channels.Selector open Selector.java 295 0
zinit.link 856 96943815 8767 1 2 3,4
zinit.cut 856
zinit.supertypes 857 856
zinit.link 857 96974974 8767 1 2 3,4
zinit.cut 857
zinit.supertypes 858 857
zinit.link 858 96995943 8767 1 2 3,4
zinit.cut 858
1798617941075377031 | ClassInit 856 1 0 8767
Class 859 0 java.lang.invoke.VarHandleBooleans$FieldInstanceReadOnly
1798617941075591664 | ClassLoad 859
Class 860 0 java.lang.invoke.VarHandleBooleans$FieldInstanceReadWrite
1798617941075635366 | ClassLoad 860
Class 77 0 java.lang.invoke.VarHandle
Class 5 0 java.lang.constant.Constable
zinit.supertypes 77 5
zinit.supertypes 859 77
Class 567 0 java.lang.invoke.VarHandles
zinit.frame 5 java.lang.invoke.VarHandles makeFieldHandle VarHandles.java 62 0
Class 225 0 java.lang.invoke.MethodHandles$Lookup
zinit.frame 6 java.lang.invoke.MethodHandles$Lookup getFieldVarHandleCommon MethodHandles.java 4100 0
zinit.link 859 97282080 8767 1 2 5,6
zinit.cut 859
zinit.supertypes 860 859
zinit.link 860 97301015 8767 1 2 5,6
zinit.cut 860
1798617941075682384 | ClassInit 859 1 0 8767
1798617941075825873 | ClassInitEnd 859 8767
1798617941075828258 | ClassInit 860 1 0 8767
1798617941075851932 | ClassInitEnd 860 8767
1798617941075861360 | ClassInitEnd 856 8767
1798617941075862963 | ClassInit 857 1 0 8767
1798617941075867631 | ClassInitEnd 857 8767
1798617941075869014 | ClassInit 858 1 0 8767
1798617941075898138 | ClassInitEnd 858 8767
Class 861 0 java.util.concurrent.ConcurrentHashMap$KeySetView
1798617941075937663 | ClassLoad 861
Class 412 0 java.util.concurrent.ConcurrentHashMap$CollectionView
Class 114 0 java.util.Collection
Class 113 0 java.lang.Iterable
zinit.supertypes 114 113
Class 2 0 java.io.Serializable
zinit.supertypes 412 114,2
Class 158 0 java.util.Set
zinit.supertypes 158 114
zinit.supertypes 861 412,158,2
Class 112 0 java.util.concurrent.ConcurrentHashMap
zinit.frame 7 java.util.concurrent.ConcurrentHashMap newKeySet ConcurrentHashMap.java 2188 0
zinit.frame 8 sun.nio.ch.SelectorImpl <init> SelectorImpl.java 72 0
zinit.link 861 97585789 8767 1 2 7,8
zinit.cut 861
Class 862 0 sun.nio.ch.Util$2
1798617941076099286 | ClassLoad 862
zinit.supertypes 862 158
Class 547 0 sun.nio.ch.Util
zinit.frame 9 sun.nio.ch.Util ungrowableSet Util.java 345 0
zinit.frame 10 sun.nio.ch.SelectorImpl <init> SelectorImpl.java 75 0
zinit.link 862 97764074 8767 1 2 9,10
zinit.cut 862
Class 863 0 sun.nio.ch.EPoll
1798617941076211937 | ClassLoad 863
zinit.frame 11 sun.nio.ch.EPollSelectorImpl <init> EPollSelectorImpl.java 78 0
zinit.frame 12 sun.nio.ch.EPollSelectorProvider openSelector EPollSelectorProvider.java 36 0
zinit.link 863 97854022 8767 1 2 11,12
zinit.cut 863
1798617941076235491 | ClassInit 863 1 0 8767
1798617941076298259 | ClassInitEnd 863 8767
Class 864 0 sun.nio.ch.EventFD
1798617941076377918 | ClassLoad 864
zinit.frame 13 sun.nio.ch.EPollSelectorImpl <init> EPollSelectorImpl.java 82 0
zinit.link 864 98022739 8767 1 2 13,12
zinit.cut 864
1798617941076405079 | ClassInit 864 1 0 8767
1798617941076408676 | ClassInitEnd 864 8767
Class 865 0 java.nio.channels.SelectionKey
1798617941076681307 | ClassLoad 865
Class 866 0 java.nio.channels.spi.AbstractSelectionKey
1798617941076716844 | ClassLoad 866
Class 867 0 sun.nio.ch.SelectionKeyImpl
1798617941076733886 | ClassLoad 867
zinit.frame 14 sun.nio.ch.SelectorImpl register SelectorImpl.java 210 0
Class 707 0 java.nio.channels.spi.AbstractSelectableChannel
zinit.frame 15 java.nio.channels.spi.AbstractSelectableChannel register AbstractSelectableChannel.java 236 0
zinit.link 865 98376261 8767 1 2 14,15
zinit.cut 865
zinit.supertypes 866 865
zinit.link 866 98389036 8767 1 2 14,15
zinit.cut 866
zinit.supertypes 867 866
zinit.link 867 98415395 8767 1 2 14,15
zinit.cut 867
1798617941076796864 | ClassInit 865 1 0 8767
1798617941076845866 | ClassInitEnd 865 8767
1798617941076847859 | ClassInit 866 1 0 8767
1798617941076876263 | ClassInitEnd 866 8767
1798617941076877876 | ClassInit 867 1 0 8767
Class 868 0 java.lang.invoke.ConstantBootstraps
1798617941076990938 | ClassLoad 868
zinit.frame 16 sun.nio.ch.SelectionKeyImpl <clinit> SelectionKeyImpl.java 47 0
zinit.link 868 98697254 8767 1 2 16,14
zinit.cut 868
Class 869 0 java.lang.invoke.VarHandleInts$FieldInstanceReadOnly
1798617941077128315 | ClassLoad 869
Class 870 0 java.lang.invoke.VarHandleInts$FieldInstanceReadWrite
1798617941077138564 | ClassLoad 870
zinit.supertypes 869 77
zinit.frame 17 java.lang.invoke.VarHandles makeFieldHandle VarHandles.java 82 0
zinit.link 869 98772575 8767 1 2 17,6
zinit.cut 869
zinit.supertypes 870 869
zinit.link 870 98782974 8767 1 2 17,6
zinit.cut 870
1798617941077163361 | ClassInit 869 1 0 8767
1798617941077233493 | ClassInitEnd 869 8767
1798617941077235827 | ClassInit 870 1 0 8767
1798617941077268087 | ClassInitEnd 870 8767
1798617941077277215 | ClassInitEnd 867 8767
zinit.earlier 77
zinit.earlier 112
zinit.earlier 113
zinit.earlier 114
zinit.earlier 158
zinit.earlier 225
zinit.earlier 412
zinit.earlier 547
zinit.earlier 567
zinit.earlier 707
zinit.earlier 791
zinit.earlier 840
zinit.earlier 845
Class 852 2 Shop
zinit.origin 852 2 0
zinit.earlier 852
Class 871 0 java.lang.invoke.VarHandle$AccessDescriptor
1798617941077345282 | ClassLoad 871
Class 80 0 java.lang.invoke.MethodHandleNatives
zinit.earlier 80
zinit.frame 18 java.lang.invoke.MethodHandleNatives varHandleOperationLinkerMethod MethodHandleNatives.java 541 0
zinit.frame 19 java.lang.invoke.MethodHandleNatives linkMethodImpl MethodHandleNatives.java 485 0
zinit.link 871 98995282 8767 1 2 18,19
zinit.cut 871
zinit.span invoker 98947864 99108975 8767 -
zinit.bound 861 97585789 100067914
1798617941075960465 | ClassInit 861 0 1 8767
1798617941075960465 | ClassInitEnd 861 8767
zinit.bound 862 97764074 100068445
1798617941076138750 | ClassInit 862 0 1 8767
1798617941076138750 | ClassInitEnd 862 8767
zinit.bound 868 98697254 100068755
1798617941077071930 | ClassInit 868 0 0 8767
1798617941077071930 | ClassInitEnd 868 8767
zinit.bound 871 98995282 100068956
1798617941077369958 | ClassInit 871 0 0 8767
1798617941077369958 | ClassInitEnd 871 8767
zinit.observed 100026887
Class 872 3 sun.net.httpserver.ServerImpl$Dispatcher
zinit.origin 872 1 0
1798617941078441508 | ClassLoad 872
zinit.span load 99236004 100104272 8767 872
Class 873 0 java.nio.channels.CancelledKeyException
1798617941078558287 | ClassLoad 873
zinit.span load 100131683 100193709 8767 873
zinit.span load 100458205 100480057 8767 -
Class 21 0 java.lang.RuntimeException
zinit.earlier 21
Class 874 3 sun.net.httpserver.HttpError
zinit.origin 874 1 0
1798617941078887334 | ClassLoad 874
zinit.span load 100306271 100528888 8767 874
Class 45 0 java.lang.Runnable
zinit.supertypes 872 45
zinit.frame 20 sun.net.httpserver.ServerImpl <init> ServerImpl.java 148 0
zinit.link 872 100605953 8767 1 2 20,2
zinit.cut 872
1798617941078990026 | ClassInit 872 1 0 8767
1798617941079035792 | ClassInitEnd 872 8767
zinit.span load 100669492 100683859 8767 -
Class 119 0 java.util.ArrayList
zinit.earlier 119
zinit.span load 100705710 100716850 8767 -
Class 205 0 java.util.HashSet
zinit.earlier 205
zinit.span load 100729444 101006934 8767 -
Class 307 0 java.util.Collections
zinit.earlier 307
Class 875 0 java.util.Collections$SynchronizedCollection
1798617941079411256 | ClassLoad 875
Class 876 0 java.util.Collections$SynchronizedSet
1798617941079425062 | ClassLoad 876
zinit.supertypes 875 114,2
zinit.frame 21 java.util.Collections synchronizedSet Collections.java 2183 0
zinit.frame 22 sun.net.httpserver.ServerImpl <init> ServerImpl.java 149 0
zinit.link 875 101061236 8767 1 2 21,22
zinit.cut 875
zinit.supertypes 876 875,158
zinit.link 876 101068430 8767 1 2 21,22
zinit.cut 876
Class 877 0 java.util.Timer
1798617941079590402 | ClassLoad 877
zinit.span load 101094268 101225374 8767 877
zinit.frame 23 sun.net.httpserver.ServerImpl <init> ServerImpl.java 154 0
zinit.link 877 101248668 8767 1 2 23,2
zinit.cut 877
1798617941079631539 | ClassInit 877 1 0 8767
1798617941079639204 | ClassInitEnd 877 8767
Class 878 0 java.util.TaskQueue
1798617941079698775 | ClassLoad 878
zinit.frame 24 java.util.Timer <init> Timer.java 98 0
zinit.frame 25 sun.net.httpserver.ServerImpl <init> ServerImpl.java 154 0
zinit.link 878 101345609 8767 1 2 24,25
zinit.cut 878
1798617941079727339 | ClassInit 878 1 0 8767
1798617941079734001 | ClassInitEnd 878 8767
Class 879 0 java.util.TimerThread
1798617941079784305 | ClassLoad 879
Class 46 0 java.lang.Thread
zinit.earlier 46
zinit.supertypes 46 45
zinit.supertypes 879 46
zinit.frame 26 java.util.Timer <init> Timer.java 103 0
zinit.link 879 101425219 8767 1 2 26,25
zinit.cut 879
Class 880 0 java.util.Timer$ThreadReaper
1798617941079876749 | ClassLoad 880
zinit.supertypes 880 45
zinit.frame 27 java.util.Timer <init> Timer.java 184 0
zinit.link 880 101514657 8767 1 2 27,25
zinit.cut 880
Class 674 0 java.util.TimerTask
zinit.supertypes 674 45
zinit.frame 28 sun.net.httpserver.ServerImpl <init> ServerImpl.java 155 0
zinit.link 674 101766890 8767 1 2 28,2
zinit.cut 674
Class 846 3 sun.net.httpserver.ServerImpl$IdleTimeoutTask
zinit.origin 846 1 0
zinit.supertypes 846 674
zinit.link 846 101836019 8767 1 2 28,2
zinit.cut 846
Class 881 0 java.lang.System$Logger$Level
1798617941080327805 | ClassLoad 881
zinit.span load 101881885 101962777 8767 881
Class 167 0 java.lang.Enum
zinit.earlier 167
Class 3 0 java.lang.Comparable
zinit.supertypes 167 5,3,2
zinit.supertypes 881 167
zinit.frame 29 sun.net.httpserver.ServerImpl <init> ServerImpl.java 165 0
zinit.link 881 101980630 8767 1 2 29,2
zinit.cut 881
1798617941080362560 | ClassInit 881 1 0 8767
1798617941080393217 | ClassInitEnd 881 8767
zinit.span load 102078314 102094744 8767 -
Class 353 0 java.lang.invoke.StringConcatFactory
zinit.earlier 353
Class 882 0 java.lang.invoke.MethodHandleImpl$AsVarargsCollector
1798617941081454838 | ClassLoad 882
Class 781 0 java.lang.invoke.DelegatingMethodHandle
zinit.earlier 781
Class 75 0 java.lang.invoke.MethodHandle
zinit.earlier 75
zinit.supertypes 75 5
zinit.supertypes 781 75
zinit.supertypes 882 781
Class 715 0 java.lang.invoke.MethodHandleImpl
zinit.earlier 715
zinit.frame 30 java.lang.invoke.MethodHandleImpl makeVarargsCollector MethodHandleImpl.java 444 0
zinit.frame 31 java.lang.invoke.MethodHandle asVarargsCollector MethodHandle.java 1429 0
zinit.link 882 103106010 8767 1 2 30,31
zinit.cut 882
1798617941081488912 | ClassInit 882 1 0 8767
1798617941081495304 | ClassInitEnd 882 8767
zinit.span constant 102128678 103340851 8767 -
zinit.span invoker 103383491 103452049 8767 -
Class 883 0 java.util.Arrays$ArrayItr
1798617941083040652 | ClassLoad 883
Class 138 0 java.util.Iterator
zinit.earlier 138
zinit.supertypes 883 138
Class 660 0 java.util.Arrays$ArrayList
zinit.earlier 660
zinit.frame 32 java.util.Arrays$ArrayList iterator Arrays.java 4224 0
Class 218 0 java.lang.invoke.MethodHandles
zinit.earlier 218
zinit.frame 33 java.lang.invoke.MethodHandles dropArguments0 MethodHandles.java 5266 0
zinit.link 883 104700100 8767 1 2 32,33
zinit.cut 883
Class 884 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44004800
Class 15 0 java.lang.ClassLoader
zinit.earlier 15
zinit.frame 34 java.lang.ClassLoader defineClass0 ClassLoader.java - 1
Class 253 0 java.lang.System$2
zinit.earlier 253
zinit.frame 35 java.lang.System$2 defineClass System.java 2324 0
zinit.link 884 105617530 8767 0 2 34,35
zinit.cut 884
1798617941084037761 | ClassLoad 884
1798617941084048972 | ClassInit 884 1 0 8767
1798617941084062277 | ClassInitEnd 884 8767
Class 885 0 java.lang.invoke.BoundMethodHandle$Species_LL
1798617941086823525 | ClassLoad 885
zinit.bound 875 101061236 108509954
1798617941079435912 | ClassInit 875 0 1 8767
1798617941079435912 | ClassInitEnd 875 8767
zinit.bound 876 101068430 108510224
1798617941079443106 | ClassInit 876 0 1 8767
1798617941079443106 | ClassInitEnd 876 8767
zinit.bound 879 101425219 108510675
1798617941079799895 | ClassInit 879 0 0 8767
1798617941079799895 | ClassInitEnd 879 8767
zinit.bound 880 101514657 108510855
1798617941079889333 | ClassInit 880 0 0 8767
1798617941079889333 | ClassInitEnd 880 8767
zinit.bound 674 101766890 108510996
1798617941080141566 | ClassInit 674 0 0 8767
1798617941080141566 | ClassInitEnd 674 8767
zinit.bound 846 101836019 108511356
1798617941080210695 | ClassInit 846 0 0 8767
1798617941080210695 | ClassInitEnd 846 8767
zinit.bound 883 104700100 108511577
1798617941083074776 | ClassInit 883 0 1 8767
1798617941083074776 | ClassInitEnd 883 8767
Class 769 0 java.lang.invoke.BoundMethodHandle
zinit.earlier 769
zinit.supertypes 769 75
zinit.supertypes 885 769
zinit.frame 36 java.lang.invoke.MethodHandleNatives resolve MethodHandleNatives.java - 1
Class 219 0 java.lang.invoke.MemberName$Factory
zinit.earlier 219
zinit.frame 37 java.lang.invoke.MemberName$Factory resolve MemberName.java 1085 0
zinit.link 885 108503672 8767 0 2 36,37
zinit.cut 885
Class 886 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44004c00
zinit.link 886 109536278 8767 0 2 34,35
zinit.cut 886
1798617941087923808 | ClassLoad 886
1798617941087931713 | ClassInit 886 1 0 8767
1798617941087944747 | ClassInitEnd 886 8767
Class 887 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44005000
zinit.link 887 110476351 8767 0 2 34,35
zinit.cut 887
1798617941088862398 | ClassLoad 887
1798617941088869401 | ClassInit 887 1 0 8767
1798617941088880021 | ClassInitEnd 887 8767
Class 888 0 java.lang.invoke.BoundMethodHandle$Species_LLL
1798617941088978466 | ClassLoad 888
zinit.supertypes 888 769
zinit.link 888 110673571 8767 0 2 36,37
zinit.cut 888
Class 889 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44005400
zinit.link 889 111672063 8767 0 2 34,35
zinit.cut 889
1798617941090059813 | ClassLoad 889
1798617941090066917 | ClassInit 889 1 0 8767
1798617941090079440 | ClassInitEnd 889 8767
Class 890 0 java.lang.invoke.BoundMethodHandle$Species_LLLL
1798617941090476545 | ClassLoad 890
zinit.supertypes 890 769
zinit.link 890 112144338 8767 0 2 36,37
zinit.cut 890
Class 891 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44005800
zinit.link 891 113434979 8767 0 2 34,35
zinit.cut 891
1798617941091823240 | ClassLoad 891
1798617941091830894 | ClassInit 891 1 0 8767
1798617941091842046 | ClassInitEnd 891 8767
Class 892 0 java.lang.invoke.BoundMethodHandle$Species_LLLLL
1798617941092364004 | ClassLoad 892
zinit.supertypes 892 769
zinit.link 892 114032198 8767 0 2 36,37
zinit.cut 892
Class 893 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44005c00
zinit.link 893 115306899 8767 0 2 34,35
zinit.cut 893
1798617941093708445 | ClassLoad 893
1798617941093720237 | ClassInit 893 1 0 8767
1798617941093732600 | ClassInitEnd 893 8767
Class 894 0 java.lang.invoke.MethodHandles$1
1798617941093782163 | ClassLoad 894
zinit.frame 38 java.lang.invoke.MethodHandles insertArgumentPrimitive MethodHandles.java 5188 0
zinit.frame 39 java.lang.invoke.MethodHandles insertArguments MethodHandles.java 5174 0
zinit.link 894 115461749 8767 1 2 38,39
zinit.cut 894
1798617941093843659 | ClassInit 894 1 0 8767
1798617941093855591 | ClassInitEnd 894 8767
Class 895 0 java.lang.invoke.BoundMethodHandle$Species_LJ
1798617941093922106 | ClassLoad 895
zinit.supertypes 895 769
zinit.link 895 115582436 8767 0 2 36,37
zinit.cut 895
Class 896 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44006000
zinit.link 896 116549399 8767 0 2 34,35
zinit.cut 896
1798617941094936388 | ClassLoad 896
1798617941094943842 | ClassInit 896 1 0 8767
1798617941094954832 | ClassInitEnd 896 8767
Class 897 0 java.lang.invoke.BoundMethodHandle$Species_LLLLLL
1798617941095063756 | ClassLoad 897
zinit.supertypes 897 769
zinit.link 897 116727873 8767 0 2 36,37
zinit.cut 897
zinit.bound 885 108503672 116821018
1798617941086878348 | ClassInit 885 0 0 8767
1798617941086878348 | ClassInitEnd 885 8767
zinit.bound 888 110673571 116821359
1798617941089048247 | ClassInit 888 0 0 8767
1798617941089048247 | ClassInitEnd 888 8767
zinit.bound 890 112144338 116821539
1798617941090519014 | ClassInit 890 0 0 8767
1798617941090519014 | ClassInitEnd 890 8767
zinit.bound 892 114032198 116821669
1798617941092406874 | ClassInit 892 0 0 8767
1798617941092406874 | ClassInitEnd 892 8767
zinit.bound 895 115582436 116821820
1798617941093957112 | ClassInit 895 0 0 8767
1798617941093957112 | ClassInitEnd 895 8767
Class 898 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44006400
zinit.link 898 118142516 8767 0 2 34,35
zinit.cut 898
1798617941096529425 | ClassLoad 898
1798617941096537210 | ClassInit 898 1 0 8767
1798617941096547850 | ClassInitEnd 898 8767
Class 899 0 java.lang.invoke.BoundMethodHandle$Species_LLLLLLL
1798617941096681550 | ClassLoad 899
zinit.supertypes 899 769
zinit.link 899 118353021 8767 0 2 36,37
zinit.cut 899
Class 900 0 java.util.TreeMap
1798617941097201976 | ClassLoad 900
Class 110 0 java.util.AbstractMap
zinit.earlier 110
Class 50 0 java.util.Map
zinit.earlier 50
zinit.supertypes 110 50
Class 562 0 java.util.NavigableMap
Class 561 0 java.util.SortedMap
zinit.supertypes 561 50
zinit.supertypes 562 561
Class 14 0 java.lang.Cloneable
zinit.supertypes 900 110,562,14,2
Class 785 0 java.lang.invoke.LambdaFormEditor
zinit.earlier 785
zinit.frame 40 java.lang.invoke.LambdaFormEditor makeRepeatedFilterForm LambdaFormEditor.java 726 0
zinit.frame 41 java.lang.invoke.LambdaFormEditor filterRepeatedArgumentForm LambdaFormEditor.java 687 0
zinit.link 900 118908262 8767 1 2 40,41
zinit.cut 900
1798617941097293548 | ClassInit 900 1 1 8767
1798617941097301022 | ClassInitEnd 900 8767
Class 901 0 java.lang.invoke.LambdaFormEditor$1
1798617941097309928 | ClassLoad 901
Class 212 0 java.util.Comparator
zinit.earlier 212
zinit.supertypes 901 212
zinit.frame 42 java.lang.invoke.LambdaFormEditor makeRepeatedFilterForm LambdaFormEditor.java 726 0
zinit.link 901 118942917 8767 1 2 42,41
zinit.cut 901
Class 902 0 java.util.TreeMap$Entry
1798617941097366585 | ClassLoad 902
Class 184 0 java.util.Map$Entry
zinit.supertypes 902 184
zinit.frame 43 java.util.TreeMap addEntryToEmptyMap TreeMap.java 777 0
zinit.frame 44 java.util.TreeMap put TreeMap.java 785 0
zinit.link 902 119024660 8767 1 2 43,44
zinit.cut 902
Class 903 0 java.util.TreeMap$EntrySet
1798617941097441816 | ClassLoad 903
Class 204 0 java.util.AbstractSet
zinit.earlier 204
Class 115 0 java.util.AbstractCollection
zinit.earlier 115
zinit.supertypes 115 114
zinit.supertypes 204 115,158
zinit.supertypes 903 204
zinit.frame 45 java.util.TreeMap entrySet TreeMap.java 1166 0
zinit.frame 46 java.lang.invoke.LambdaFormEditor makeRepeatedFilterForm LambdaFormEditor.java 749 0
zinit.link 903 119088660 8767 1 2 45,46
zinit.cut 903
Class 904 0 java.util.TreeMap$PrivateEntryIterator
1798617941097485197 | ClassLoad 904
Class 905 0 java.util.TreeMap$EntryIterator
1798617941097495787 | ClassLoad 905
zinit.supertypes 904 138
zinit.frame 47 java.util.TreeMap$EntrySet iterator TreeMap.java 1340 0
zinit.frame 48 java.lang.invoke.LambdaFormEditor makeRepeatedFilterForm LambdaFormEditor.java 749 0
zinit.link 904 119128415 8767 1 2 47,48
zinit.cut 904
zinit.supertypes 905 904
zinit.link 905 119133995 8767 1 2 47,48
zinit.cut 905
Class 906 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44006800
zinit.link 906 120198792 8767 0 2 34,35
zinit.cut 906
1798617941098585099 | ClassLoad 906
1798617941098604366 | ClassInit 906 1 0 8767
1798617941098615236 | ClassInitEnd 906 8767
zinit.span callsite 103368122 120457326 8767 -
zinit.span load 120525985 120545021 8767 -
Class 686 0 java.lang.System$Logger
zinit.earlier 686
Class 907 0 jdk.internal.logger.BootstrapLogger$RedirectedLoggers
1798617941098976233 | ClassLoad 907
Class 188 0 java.util.function.Function
zinit.earlier 188
zinit.supertypes 907 188
Class 689 0 jdk.internal.logger.BootstrapLogger
zinit.earlier 689
zinit.frame 49 jdk.internal.logger.BootstrapLogger createSurrogateLogger BootstrapLogger.java 1055 0
zinit.frame 50 jdk.internal.logger.BootstrapLogger getLogger BootstrapLogger.java 975 0
zinit.link 907 120622266 8767 1 2 49,50
zinit.cut 907
1798617941099030535 | ClassInit 907 1 1 8767
1798617941099039862 | ClassInitEnd 907 8767
Class 908 0 sun.util.logging.PlatformLogger$ConfigurableBridge$LoggerConfiguration
1798617941099293347 | ClassLoad 908
Class 909 0 jdk.internal.logger.SimpleConsoleLogger
1798617941099349292 | ClassLoad 909
Class 910 0 jdk.internal.logger.SurrogateLogger
1798617941099368479 | ClassLoad 910
zinit.frame 51 jdk.internal.logger.BootstrapLogger$RedirectedLoggers apply BootstrapLogger.java 1013 0
zinit.frame 52 jdk.internal.logger.BootstrapLogger$RedirectedLoggers apply BootstrapLogger.java 998 0
zinit.link 908 121004653 8767 1 2 51,52
zinit.cut 908
Class 687 0 sun.util.logging.PlatformLogger$Bridge
Class 688 0 sun.util.logging.PlatformLogger$ConfigurableBridge
zinit.earlier 688
zinit.supertypes 909 908,686,687,688
zinit.link 909 121041121 8767 1 2 51,52
zinit.cut 909
zinit.supertypes 910 909
zinit.link 910 121054156 8767 1 2 51,52
zinit.cut 910
1798617941099443960 | ClassInit 909 1 1 8767
Class 911 0 sun.util.logging.PlatformLogger
1798617941099690893 | ClassLoad 911
zinit.frame 53 jdk.internal.logger.SimpleConsoleLogger <clinit> SimpleConsoleLogger.java 56 0
zinit.link 911 121351032 8767 1 2 53,51
zinit.cut 911
1798617941099732441 | ClassInit 911 1 0 8767
Class 912 0 sun.util.logging.PlatformLogger$Level
1798617941099834893 | ClassLoad 912
zinit.supertypes 912 167
zinit.frame 54 sun.util.logging.PlatformLogger <clinit> PlatformLogger.java 500 0
zinit.link 912 121511002 8767 1 2 54,53
zinit.cut 912
1798617941099916186 | ClassInit 912 1 0 8767
1798617941099946152 | ClassInitEnd 912 8767
1798617941099949708 | ClassInitEnd 911 8767
1798617941099953936 | ClassInitEnd 909 8767
1798617941099955329 | ClassInit 910 1 1 8767
1798617941099957373 | ClassInitEnd 910 8767
zinit.span load 121620107 121660663 8767 -
Class 16 0 java.lang.System
zinit.earlier 16
Class 913 0 java.util.TimeZone
1798617941100092105 | ClassLoad 913
zinit.span load 121699896 121747596 8767 913
zinit.supertypes 913 2,14
zinit.frame 55 Shop main Shop.java 32 0
zinit.link 913 121762885 8767 1 2 55
1798617941100142891 | ClassInit 913 1 0 8767
1798617941100149623 | ClassInitEnd 913 8767
Class 914 0 sun.util.calendar.ZoneInfo
1798617941100158810 | ClassLoad 914
zinit.supertypes 914 913
zinit.frame 56 java.util.TimeZone getTimeZone TimeZone.java 578 0
zinit.frame 57 java.util.TimeZone getTimeZone TimeZone.java 518 0
zinit.link 914 121848475 8767 1 2 56,57
zinit.cut 914
Class 915 0 sun.util.calendar.ZoneInfoFile
1798617941100254280 | ClassLoad 915
zinit.frame 58 sun.util.calendar.ZoneInfo getTimeZone ZoneInfo.java 589 0
zinit.link 915 121902466 8767 1 2 58,56
zinit.cut 915
1798617941100282613 | ClassInit 915 1 0 8767
Class 916 0 sun.util.calendar.ZoneInfoFile$1
1798617941100353305 | ClassLoad 916
Class 241 0 java.security.PrivilegedAction
zinit.supertypes 916 241
zinit.frame 59 sun.util.calendar.ZoneInfoFile <clinit> ZoneInfoFile.java 252 0
zinit.link 916 122023894 8767 1 2 59,58
zinit.cut 916
Class 917 0 java.io.DataInputStream
1798617941100459504 | ClassLoad 917
Class 273 0 java.io.FilterInputStream
zinit.earlier 273
Class 101 0 java.io.InputStream
zinit.earlier 101
zinit.supertypes 101 100
zinit.supertypes 273 101
Class 449 0 java.io.DataInput
zinit.supertypes 917 273,449
zinit.frame 60 sun.util.calendar.ZoneInfoFile$1 run ZoneInfoFile.java 256 0
zinit.frame 61 sun.util.calendar.ZoneInfoFile$1 run ZoneInfoFile.java 252 0
zinit.link 917 122129733 8767 1 2 60,61
zinit.cut 917
zinit.bound 897 116727873 125144426
1798617941095102549 | ClassInit 897 0 0 8767
1798617941095102549 | ClassInitEnd 897 8767
zinit.bound 899 118353021 125144967
1798617941096727697 | ClassInit 899 0 0 8767
1798617941096727697 | ClassInitEnd 899 8767
zinit.bound 901 118942917 125145257
1798617941097317593 | ClassInit 901 0 1 8767
1798617941097317593 | ClassInitEnd 901 8767
zinit.bound 902 119024660 125145397
1798617941097399336 | ClassInit 902 0 0 8767
1798617941097399336 | ClassInitEnd 902 8767
zinit.bound 903 119088660 125145497
1798617941097463336 | ClassInit 903 0 1 8767
1798617941097463336 | ClassInitEnd 903 8767
zinit.bound 904 119128415 125145758
1798617941097503091 | ClassInit 904 0 1 8767
1798617941097503091 | ClassInitEnd 904 8767
zinit.bound 905 119133995 125145928
1798617941097508671 | ClassInit 905 0 1 8767
1798617941097508671 | ClassInitEnd 905 8767
zinit.bound 908 121004653 125146189
1798617941099379329 | ClassInit 908 0 0 8767
1798617941099379329 | ClassInitEnd 908 8767
zinit.bound 914 121848475 125146439
1798617941100223151 | ClassInit 914 0 0 8767
1798617941100223151 | ClassInitEnd 914 8767
zinit.bound 916 122023894 125147000
1798617941100398570 | ClassInit 916 0 0 8767
1798617941100398570 | ClassInitEnd 916 8767
zinit.bound 917 122129733 125147100
1798617941100504409 | ClassInit 917 0 0 8767
1798617941100504409 | ClassInitEnd 917 8767
1798617941108225607 | ClassInitEnd 915 8767
Class 102 0 java.io.ByteArrayInputStream
zinit.supertypes 102 101
zinit.frame 62 sun.util.calendar.ZoneInfoFile getZoneInfo0 ZoneInfoFile.java 138 0
zinit.frame 63 sun.util.calendar.ZoneInfoFile getZoneInfo ZoneInfoFile.java 115 0
zinit.link 102 129911274 8767 1 2 62,63
zinit.cut 102
Class 918 0 sun.util.calendar.ZoneInfoFile$ZoneOffsetTransitionRule
1798617941108517604 | ClassLoad 918
zinit.frame 64 sun.util.calendar.ZoneInfoFile getZoneInfo ZoneInfoFile.java 374 0
zinit.frame 65 sun.util.calendar.ZoneInfoFile getZoneInfo0 ZoneInfoFile.java 139 0
zinit.link 918 130164399 8767 1 2 64,65
zinit.cut 918
Class 919 0 sun.util.calendar.ZoneInfoFile$Checksum
1798617941108815262 | ClassLoad 919
Class 488 0 java.util.zip.CRC32
zinit.earlier 488
Class 487 0 java.util.zip.Checksum
zinit.earlier 487
zinit.supertypes 488 487
zinit.supertypes 919 488
zinit.frame 66 sun.util.calendar.ZoneInfoFile getZoneInfo ZoneInfoFile.java 713 0
zinit.frame 67 sun.util.calendar.ZoneInfoFile getZoneInfo ZoneInfoFile.java 376 0
zinit.link 919 130470022 8767 1 2 66,67
zinit.cut 919
Class 920 2 Shop$Office
zinit.origin 920 2 0
1798617941109786764 | ClassLoad 920
zinit.span load 131018109 131442064 8767 920
zinit.frame 68 Shop main Shop.java 33 0
zinit.link 920 131464546 8767 1 2 68
1798617941109848310 | ClassInit 920 1 0 8767
1798617941109864710 | ClassInitEnd 920 8767
zinit.span load 131498791 131515282 8767 -
Class 711 0 java.lang.invoke.LambdaMetafactory
zinit.earlier 711
zinit.span constant 131546510 131599339 8767 -
Class 921 3 com.sun.net.httpserver.HttpHandler
zinit.origin 921 1 0
1798617941110159984 | ClassLoad 921
zinit.span load 131608667 131806798 8767 921
zinit.span load 131944406 131956589 8767 -
Class 922 3 com.sun.net.httpserver.HttpExchange
zinit.origin 922 1 0
1798617941110371250 | ClassLoad 922
zinit.span load 131838628 132048341 8767 922
Class 923 0 sun.invoke.util.VerifyAccess$1
1798617941110540027 | ClassLoad 923
zinit.supertypes 923 241
Class 314 0 sun.invoke.util.VerifyAccess
zinit.earlier 314
zinit.frame 69 sun.invoke.util.VerifyAccess isTypeVisible VerifyAccess.java 326 0
zinit.frame 70 sun.invoke.util.VerifyAccess isTypeVisible VerifyAccess.java 350 0
zinit.link 923 132207540 8767 1 2 69,70
zinit.cut 923
zinit.bound 102 129911274 133110543
1798617941108285950 | ClassInit 102 0 0 8767
1798617941108285950 | ClassInitEnd 102 8767
zinit.bound 918 130164399 133110984
1798617941108539075 | ClassInit 918 0 0 8767
1798617941108539075 | ClassInitEnd 918 8767
zinit.bound 919 130470022 133111194
1798617941108844698 | ClassInit 919 0 1 8767
1798617941108844698 | ClassInitEnd 919 8767
Class 924 0 java.lang.invoke.LambdaForm$DMH/0x00007f6b44006c00
zinit.link 924 133113278 8767 0 2 34,35
zinit.cut 924
1798617941111501780 | ClassLoad 924
1798617941111509995 | ClassInit 924 1 0 8767
1798617941111525104 | ClassInitEnd 924 8767
zinit.span constant 132084369 133177939 8767 -
zinit.link 921 133465518 8767 0 2 34,35
zinit.cut 921
Class 925 2 Shop$$Lambda$5/0x00007f6b44000c10
zinit.supertypes 925 921
zinit.link 925 133484634 8767 0 2 34,35
zinit.cut 925
1798617941111866103 | ClassLoad 925
zinit.span callsite 133181015 133623274 8767 -
Class 843 3 com.sun.net.httpserver.HttpContext
zinit.origin 843 1 0
zinit.frame 71 sun.net.httpserver.ServerImpl createContext ServerImpl.java 272 0
zinit.frame 72 sun.net.httpserver.HttpServerImpl createContext HttpServerImpl.java 74 0
zinit.link 843 133679520 8767 1 2 71,72
zinit.cut 843
zinit.span load 133712352 133727490 8767 -
Class 844 3 sun.net.httpserver.HttpContextImpl
zinit.origin 844 1 0
zinit.supertypes 844 843
zinit.link 844 133787983 8767 1 2 71,72
zinit.cut 844
zinit.span load 133804304 133815675 8767 -
zinit.span load 133834390 133843708 8767 -
Class 202 0 java.util.concurrent.CopyOnWriteArrayList
zinit.earlier 202
Class 926 3 com.sun.net.httpserver.Filter
zinit.origin 926 1 0
1798617941112528515 | ClassLoad 926
zinit.span load 134028184 134171943 8767 926
Class 927 3 sun.net.httpserver.AuthFilter
zinit.origin 927 1 0
1798617941112557139 | ClassLoad 927
zinit.span load 133871880 134195417 8767 927
Class 928 3 com.sun.net.httpserver.Filter$1
zinit.origin 928 1 0
1798617941112697562 | ClassLoad 928
zinit.span load 134206889 134339197 8767 928
Class 929 3 com.sun.net.httpserver.Filter$2
zinit.origin 929 1 0
1798617941112823148 | ClassLoad 929
zinit.span load 134346551 134463350 8767 929
zinit.frame 73 sun.net.httpserver.HttpContextImpl <init> HttpContextImpl.java 69 0
zinit.frame 74 sun.net.httpserver.ServerImpl createContext ServerImpl.java 272 0
zinit.link 926 134471525 8767 1 2 73,74
zinit.cut 926
zinit.supertypes 927 926
zinit.link 927 134507973 8767 1 2 73,74
zinit.cut 927
Class 930 0 java.util.LinkedList$Node
1798617941112927754 | ClassLoad 930
Class 705 0 java.util.LinkedList
zinit.earlier 705
zinit.frame 75 java.util.LinkedList linkLast LinkedList.java 146 0
zinit.frame 76 java.util.LinkedList add LinkedList.java 342 0
zinit.link 930 134585629 8767 1 2 75,76
zinit.cut 930
Class 931 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44008000
zinit.link 931 135452765 8767 0 2 34,35
zinit.cut 931
1798617941113840415 | ClassLoad 931
1798617941113848140 | ClassInit 931 1 0 8767
1798617941113869560 | ClassInitEnd 931 8767
zinit.span callsite 134622999 135595993 8767 -
Class 932 3 sun.net.httpserver.ServerImpl$DefaultExecutor
zinit.origin 932 1 0
1798617941114161507 | ClassLoad 932
zinit.span load 135660845 135805957 8767 932
Class 676 0 java.util.concurrent.Executor
zinit.frame 77 sun.net.httpserver.ServerImpl start ServerImpl.java 185 0
zinit.frame 78 sun.net.httpserver.HttpServerImpl start HttpServerImpl.java 58 0
zinit.link 676 135809834 8767 1 2 77,78
zinit.cut 676
zinit.supertypes 932 676
zinit.link 932 135848197 8767 1 2 77,78
zinit.cut 932
zinit.span load 135864156 135877601 8767 -
Class 933 0 sun.nio.ch.Interruptible
1798617941114809793 | ClassLoad 933
Class 934 0 java.nio.channels.spi.AbstractSelector$1
1798617941114847784 | ClassLoad 934
zinit.frame 79 java.nio.channels.spi.AbstractSelector begin AbstractSelector.java 228 0
zinit.frame 80 sun.nio.ch.SelectorImpl begin SelectorImpl.java 99 0
zinit.link 933 136484149 8792 1 2 79,80
zinit.cut 933
zinit.supertypes 934 933
zinit.link 934 136494959 8792 1 2 79,80
zinit.cut 934
Class 935 0 java.util.IdentityHashMap$IdentityHashMapIterator
1798617941115046467 | ClassLoad 935
Class 936 0 java.util.IdentityHashMap$KeyIterator
1798617941115073237 | ClassLoad 936
zinit.supertypes 935 138
Class 444 0 java.util.IdentityHashMap$KeySet
zinit.earlier 444
zinit.frame 81 java.util.IdentityHashMap$KeySet iterator IdentityHashMap.java 977 0
Class 331 0 java.util.Collections$SetFromMap
zinit.earlier 331
zinit.frame 82 java.util.Collections$SetFromMap iterator Collections.java 5686 0
zinit.link 935 136707588 8767 1 2 81,82
zinit.cut 935
zinit.supertypes 936 935
zinit.link 936 136714130 8767 1 2 81,82
zinit.cut 936
zinit.bound 923 132207540 141308375
1798617941110582216 | ClassInit 923 0 0 8767
1798617941110582216 | ClassInitEnd 923 8767
zinit.bound 925 133484634 141308916
1798617941111859310 | ClassInit 925 0 0 8767
1798617941111859310 | ClassInitEnd 925 8767
zinit.bound 843 133679520 141309106
1798617941112054196 | ClassInit 843 0 0 8767
1798617941112054196 | ClassInitEnd 843 8767
zinit.bound 844 133787983 141309277
1798617941112162659 | ClassInit 844 0 0 8767
1798617941112162659 | ClassInitEnd 844 8767
zinit.bound 926 134471525 141309447
1798617941112846201 | ClassInit 926 0 0 8767
1798617941112846201 | ClassInitEnd 926 8767
zinit.bound 927 134507973 141309898
1798617941112882649 | ClassInit 927 0 0 8767
1798617941112882649 | ClassInitEnd 927 8767
zinit.bound 930 134585629 141310058
1798617941112960305 | ClassInit 930 0 0 8767
1798617941112960305 | ClassInitEnd 930 8767
zinit.bound 932 135848197 141310389
1798617941114222873 | ClassInit 932 0 0 8767
1798617941114222873 | ClassInitEnd 932 8767
zinit.bound 934 136494959 141310599
zinit.thread 8792 HTTP-Dispatcher
1798617941114869635 | ClassInit 934 0 0 8792
1798617941114869635 | ClassInitEnd 934 8792
zinit.bound 935 136707588 141311281
1798617941115082264 | ClassInit 935 0 1 8767
1798617941115082264 | ClassInitEnd 935 8767
zinit.bound 936 136714130 141311401
1798617941115088806 | ClassInit 936 0 1 8767
1798617941115088806 | ClassInitEnd 936 8767
zinit.observed 205932744
zinit.observed 406045983
zinit.observed 606155846
zinit.observed 806271439
zinit.observed 1006386861
zinit.span load 1032756949 1032795271 8792 -
Class 937 0 java.nio.channels.SocketChannel
1798617942011729075 | ClassLoad 937
Class 938 0 sun.nio.ch.SocketChannelImpl
1798617942011809486 | ClassLoad 938
Class 545 0 java.nio.channels.SelectableChannel
zinit.earlier 545
Class 529 0 java.nio.channels.spi.AbstractInterruptibleChannel
zinit.earlier 529
Class 521 0 java.nio.channels.Channel
zinit.supertypes 521 100
Class 528 0 java.nio.channels.InterruptibleChannel
zinit.supertypes 528 521
zinit.supertypes 529 521,528
zinit.supertypes 545 529,521
zinit.supertypes 707 545
Class 524 0 java.nio.channels.ByteChannel
Class 522 0 java.nio.channels.ReadableByteChannel
zinit.supertypes 522 521
Class 523 0 java.nio.channels.WritableByteChannel
zinit.supertypes 523 521
zinit.supertypes 524 522,523
Class 527 0 java.nio.channels.ScatteringByteChannel
zinit.supertypes 527 522
Class 526 0 java.nio.channels.GatheringByteChannel
zinit.supertypes 526 523
Class 706 0 java.nio.channels.NetworkChannel
zinit.supertypes 706 521
zinit.supertypes 937 707,524,527,526,706
Class 799 0 sun.nio.ch.ServerSocketChannelImpl
zinit.earlier 799
zinit.frame 83 sun.nio.ch.ServerSocketChannelImpl finishAccept ServerSocketChannelImpl.java 499 0
zinit.frame 84 sun.nio.ch.ServerSocketChannelImpl accept ServerSocketChannelImpl.java 407 0
zinit.link 937 1033461490 8792 1 2 83,84
zinit.cut 937
Class 798 0 sun.nio.ch.SelChImpl
zinit.earlier 798
zinit.supertypes 798 521
zinit.supertypes 938 937,798
zinit.link 938 1033544886 8792 1 2 83,84
zinit.cut 938
1798617942011925744 | ClassInit 937 1 0 8792
1798617942011934871 | ClassInitEnd 937 8792
1798617942011936685 | ClassInit 938 1 1 8792
1798617942011942876 | ClassInitEnd 938 8792
zinit.span load 1033604629 1033643962 8792 -
Class 939 3 sun.net.httpserver.HttpConnection
zinit.origin 939 1 0
1798617942012282854 | ClassLoad 939
zinit.span load 1033692654 1033928786 8792 939
zinit.frame 85 sun.net.httpserver.ServerImpl$Dispatcher run ServerImpl.java 504 0
zinit.frame 86 java.lang.Thread run Thread.java 840 0
zinit.link 939 1033991203 8792 1 2 85,86
zinit.span invoker 1034033783 1034091041 8792 -
zinit.span load 1034237856 1034249137 8792 -
Class 940 3 sun.net.httpserver.HttpConnection$State
zinit.origin 940 1 0
1798617942012646536 | ClassLoad 940
zinit.span load 1034149390 1034283241 8792 940
zinit.supertypes 940 167
zinit.frame 87 sun.net.httpserver.ServerImpl markNewlyAccepted ServerImpl.java 957 0
zinit.frame 88 sun.net.httpserver.ServerImpl$Dispatcher run ServerImpl.java 508 0
zinit.link 940 1034305483 8792 1 2 87,88
zinit.cut 940
1798617942012689887 | ClassInit 940 1 0 8792
1798617942012708782 | ClassInitEnd 940 8792
zinit.span invoker 1034443391 1034511819 8792 -
Class 941 3 sun.net.httpserver.ServerImpl$Exchange
zinit.origin 941 1 0
1798617942013206415 | ClassLoad 941
zinit.span load 1034598402 1034846658 8792 941
Class 942 0 java.net.URISyntaxException
1798617942013307224 | ClassLoad 942
zinit.span load 1034876934 1034940483 8792 942
Class 943 0 java.lang.NumberFormatException
1798617942013375442 | ClassLoad 943
zinit.span load 1034955241 1035006738 8792 943
zinit.span load 1035039138 1035051902 8792 -
Class 944 3 sun.net.httpserver.SSLStreams$InputStream
zinit.origin 944 1 0
1798617942013545341 | ClassLoad 944
zinit.span load 1035057393 1035183238 8792 944
zinit.span load 1035188508 1035196133 8792 -
Class 271 0 java.io.OutputStream
zinit.earlier 271
Class 945 3 sun.net.httpserver.SSLStreams$OutputStream
zinit.origin 945 1 0
1798617942013677559 | ClassLoad 945
zinit.span load 1035201663 1035330895 8792 945
Class 946 3 sun.net.httpserver.Request$ReadStream
zinit.origin 946 1 0
1798617942013832489 | ClassLoad 946
zinit.span load 1035342537 1035472251 8792 946
zinit.span load 1035476679 1035484203 8792 -
Class 274 0 java.io.BufferedInputStream
zinit.earlier 274
Class 947 3 sun.net.httpserver.Request$WriteStream
zinit.origin 947 1 0
1798617942013957664 | ClassLoad 947
zinit.span load 1035494132 1035595471 8792 947
Class 948 3 com.sun.net.httpserver.HttpsExchange
zinit.origin 948 1 0
1798617942014352855 | ClassLoad 948
zinit.span load 1035908258 1035990693 8792 948
Class 949 3 sun.net.httpserver.HttpsExchangeImpl
zinit.origin 949 1 0
1798617942014374977 | ClassLoad 949
zinit.span load 1035728561 1036009368 8792 949
Class 950 3 sun.net.httpserver.HttpExchangeImpl
zinit.origin 950 1 0
1798617942014482358 | ClassLoad 950
zinit.span load 1036016401 1036118202 8792 950
zinit.supertypes 941 45
zinit.frame 89 sun.net.httpserver.ServerImpl$Dispatcher handle ServerImpl.java 560 0
zinit.frame 90 sun.net.httpserver.ServerImpl$Dispatcher run ServerImpl.java 526 0
zinit.link 941 1036150643 8792 1 2 89,90
zinit.cut 941
Class 951 0 java.nio.BufferOverflowException
1798617942014617902 | ClassLoad 951
zinit.span load 1036207920 1036255319 8792 951
Class 952 0 java.lang.IndexOutOfBoundsException
1798617942014690578 | ClassLoad 952
zinit.span load 1036284183 1036342062 8792 952
zinit.supertypes 946 101
zinit.frame 91 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 664 0
zinit.frame 92 sun.net.httpserver.ServerImpl$DefaultExecutor execute ServerImpl.java 201 0
zinit.link 946 1036383780 8792 1 2 91,92
zinit.cut 946
1798617942014765870 | ClassInit 946 1 0 8792
Class 953 3 sun.net.httpserver.Request
zinit.origin 953 1 0
1798617942014878992 | ClassLoad 953
zinit.span load 1036394239 1036516699 8792 953
1798617942014899100 | ClassInitEnd 946 8792
zinit.span load 1036530685 1036538740 8792 -
Class 293 0 java.nio.ByteBuffer
zinit.earlier 293
Class 270 0 java.io.Flushable
zinit.supertypes 271 100,270
zinit.supertypes 947 271
zinit.frame 93 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 668 0
zinit.link 947 1036602450 8792 1 2 93,92
zinit.cut 947
1798617942014983708 | ClassInit 947 1 0 8792
1798617942015049141 | ClassInitEnd 947 8792
zinit.frame 94 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 675 0
zinit.link 953 1036741430 8792 1 2 94,92
zinit.cut 953
zinit.span load 1036762330 1036773992 8792 -
Class 94 0 java.lang.StringBuffer
Class 93 0 java.lang.AbstractStringBuilder
zinit.earlier 93
Class 92 0 java.lang.Appendable
Class 4 0 java.lang.CharSequence
zinit.earlier 4
zinit.supertypes 93 92,4
zinit.supertypes 94 93,2,3,4
zinit.frame 95 sun.net.httpserver.Request readLine Request.java 80 0
zinit.frame 96 sun.net.httpserver.Request <init> Request.java 52 0
zinit.link 94 1036804038 8792 1 2 95,96
zinit.cut 94
1798617942015183543 | ClassInit 94 1 1 8792
1798617942015194253 | ClassInitEnd 94 8792
Class 954 0 java.nio.channels.spi.AbstractInterruptibleChannel$1
1798617942015256059 | ClassLoad 954
zinit.supertypes 954 933
zinit.frame 97 java.nio.channels.spi.AbstractInterruptibleChannel begin AbstractInterruptibleChannel.java 154 0
zinit.frame 98 sun.nio.ch.SocketChannelImpl beginRead SocketChannelImpl.java 362 0
zinit.link 954 1036910808 8792 1 2 97,98
zinit.cut 954
zinit.span load 1037119560 1037129087 8792 -
Class 172 0 java.net.URI
zinit.earlier 172
Class 955 3 com.sun.net.httpserver.Headers
zinit.origin 955 1 0
1798617942015659545 | ClassLoad 955
zinit.span load 1037152691 1037297613 8792 955
zinit.supertypes 955 50
zinit.frame 99 sun.net.httpserver.Request headers Request.java 135 0
zinit.frame 100 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 709 0
zinit.link 955 1037354320 8792 1 2 99,100
zinit.cut 955
zinit.span load 1037373646 1037407700 8792 -
Class 183 0 java.util.HashMap
zinit.earlier 183
Class 956 0 java.util.LinkedList$ListItr
1798617942016036081 | ClassLoad 956
Class 661 0 java.util.ListIterator
zinit.supertypes 661 138
zinit.supertypes 956 661
zinit.frame 101 java.util.LinkedList listIterator LinkedList.java 872 0
Class 117 0 java.util.AbstractList
zinit.earlier 117
zinit.frame 102 java.util.AbstractList listIterator AbstractList.java 311 0
zinit.link 956 1037688947 8792 1 2 101,102
zinit.cut 956
Class 957 3 sun.net.httpserver.ExchangeImpl
zinit.origin 957 1 0
1798617942016299786 | ClassLoad 957
zinit.span load 1037721658 1037938215 8792 957
Class 958 3 sun.net.httpserver.UnmodifiableHeaders
zinit.origin 958 1 0
1798617942016458123 | ClassLoad 958
zinit.span load 1037953123 1038095870 8792 958
zinit.span load 1038142778 1038151484 8792 -
Class 277 0 java.io.BufferedOutputStream
zinit.earlier 277
Class 959 0 java.time.temporal.TemporalAccessor
1798617942016551117 | ClassLoad 959
zinit.span load 1038161153 1038181501 8792 959
zinit.span load 1038282420 1038289423 8792 -
Class 275 0 java.io.FilterOutputStream
zinit.earlier 275
Class 960 3 sun.net.httpserver.FixedLengthOutputStream
zinit.origin 960 1 0
1798617942016688014 | ClassLoad 960
zinit.span load 1038193113 1038323827 8792 960
Class 961 3 sun.net.httpserver.UndefLengthOutputStream
zinit.origin 961 1 0
1798617942016787821 | ClassLoad 961
zinit.span load 1038329889 1038429405 8792 961
Class 962 3 sun.net.httpserver.ChunkedOutputStream
zinit.origin 962 1 0
1798617942016899039 | ClassLoad 962
zinit.span load 1038434866 1038539412 8792 962
Class 963 3 sun.net.httpserver.PlaceholderOutputStream
zinit.origin 963 1 0
1798617942017039062 | ClassLoad 963
zinit.span load 1038555542 1038676489 8792 963
zinit.span load 1038766758 1038774793 8792 -
Class 964 3 sun.net.httpserver.LeftOverInputStream
zinit.origin 964 1 0
1798617942017167253 | ClassLoad 964
zinit.span load 1038694683 1038801974 8792 964
Class 965 3 sun.net.httpserver.ChunkedInputStream
zinit.origin 965 1 0
1798617942017285544 | ClassLoad 965
zinit.span load 1038803738 1038925476 8792 965
Class 966 3 sun.net.httpserver.FixedLengthInputStream
zinit.origin 966 1 0
1798617942017393106 | ClassLoad 966
zinit.span load 1038932288 1039029811 8792 966
zinit.frame 103 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 771 0
zinit.link 957 1039084564 8792 1 2 103,92
zinit.cut 957
1798617942017466975 | ClassInit 957 1 0 8792
zinit.span load 1039102427 1039113568 8792 -
Class 360 0 java.util.Locale
zinit.earlier 360
Class 967 0 java.time.format.DateTimeFormatter
1798617942017514614 | ClassLoad 967
zinit.span load 1039126282 1039145067 8792 967
zinit.frame 104 sun.net.httpserver.ExchangeImpl <clinit> ExchangeImpl.java 64 0
zinit.link 967 1039160386 8792 1 2 104,103
zinit.cut 967
1798617942017540012 | ClassInit 967 1 0 8792
Class 968 0 java.time.format.DateTimeFormatterBuilder
1798617942017544620 | ClassLoad 968
zinit.frame 105 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 743 0
zinit.link 968 1039194039 8792 1 2 105,104
zinit.cut 968
1798617942017573083 | ClassInit 968 1 0 8792
zinit.span constant 1039208196 1039236258 8792 -
Class 969 0 java.time.temporal.TemporalQuery
1798617942017617437 | ClassLoad 969
Class 970 0 java.time.ZoneId
1798617942017653835 | ClassLoad 970
zinit.span constant 1039288296 1039394856 8792 -
Class 762 0 java.lang.invoke.LambdaProxyClassArchive
zinit.earlier 762
zinit.frame 106 java.lang.invoke.LambdaProxyClassArchive findFromArchive LambdaProxyClassArchive.java - 1
zinit.frame 107 java.lang.invoke.LambdaProxyClassArchive find LambdaProxyClassArchive.java 111 0
zinit.link 969 1039494272 8792 0 2 106,107
zinit.cut 969
Class 971 0 java.time.format.DateTimeFormatterBuilder$$Lambda$10/0x80000000e
zinit.supertypes 971 969
zinit.link 971 1039513088 8792 0 2 106,107
zinit.cut 971
1798617942017895979 | ClassLoad 971
zinit.span callsite 1039399645 1039649714 8792 -
Class 149 0 java.lang.Character$CharacterCache
Class 130 0 java.lang.Character
zinit.earlier 130
zinit.frame 108 java.lang.Character valueOf Character.java 8594 0
zinit.frame 109 java.time.format.DateTimeFormatterBuilder <clinit> DateTimeFormatterBuilder.java 2054 0
zinit.link 149 1039665243 8792 1 2 108,109
zinit.cut 149
1798617942018050418 | ClassInit 149 1 0 8792
1798617942018058173 | ClassInitEnd 149 8792
Class 972 0 java.time.temporal.TemporalField
1798617942018067300 | ClassLoad 972
Class 973 0 java.time.temporal.ChronoField
1798617942018074434 | ClassLoad 973
zinit.frame 110 java.time.format.DateTimeFormatterBuilder <clinit> DateTimeFormatterBuilder.java 2054 0
zinit.link 972 1039712351 8792 1 2 110,105
zinit.cut 972
zinit.supertypes 973 167,972
zinit.link 973 1039729684 8792 1 2 110,105
zinit.cut 973
1798617942018110501 | ClassInit 973 1 1 8792
Class 974 0 java.time.temporal.TemporalUnit
1798617942018125870 | ClassLoad 974
Class 975 0 java.time.temporal.ChronoUnit
1798617942018135408 | ClassLoad 975
zinit.frame 111 java.time.temporal.ChronoField <clinit> ChronoField.java 124 0
zinit.link 974 1039766964 8792 1 2 111,110
zinit.cut 974
zinit.supertypes 975 167,974
zinit.link 975 1039772935 8792 1 2 111,110
zinit.cut 975
1798617942018153351 | ClassInit 975 1 1 8792
Class 976 0 java.time.temporal.TemporalAmount
1798617942018159493 | ClassLoad 976
Class 977 0 java.time.Duration
1798617942018167839 | ClassLoad 977
zinit.frame 112 java.time.temporal.ChronoUnit <clinit> ChronoUnit.java 83 0
zinit.link 976 1039799515 8792 1 2 112,111
zinit.cut 976
zinit.supertypes 977 976,3,2
zinit.link 977 1039819773 8792 1 2 112,111
zinit.cut 977
1798617942018203957 | ClassInit 977 1 0 8792
Class 978 0 java.math.BigInteger
1798617942018214677 | ClassLoad 978
Class 131 0 java.lang.Number
zinit.earlier 131
zinit.supertypes 131 2
zinit.supertypes 978 131,3
zinit.frame 113 java.time.Duration <clinit> Duration.java 149 0
zinit.link 978 1039877631 8792 1 2 113,112
zinit.cut 978
1798617942018258168 | ClassInit 978 1 0 8792
1798617942018386679 | ClassInitEnd 978 8792
1798617942018389805 | ClassInitEnd 977 8792
1798617942018424590 | ClassInitEnd 975 8792
Class 979 0 java.time.temporal.ValueRange
1798617942018430822 | ClassLoad 979
zinit.supertypes 979 2
zinit.frame 114 java.time.temporal.ChronoField <clinit> ChronoField.java 124 0
zinit.link 979 1040075212 8792 1 2 114,110
zinit.cut 979
1798617942018514068 | ClassInitEnd 973 8792
Class 980 0 java.time.temporal.IsoFields
1798617942018531591 | ClassLoad 980
zinit.frame 115 java.time.format.DateTimeFormatterBuilder <clinit> DateTimeFormatterBuilder.java 2057 0
zinit.link 980 1040169288 8792 1 2 115,105
zinit.cut 980
1798617942018549484 | ClassInit 980 1 0 8792
Class 981 0 java.time.temporal.IsoFields$Field
1798617942018554574 | ClassLoad 981
zinit.supertypes 981 167,972
zinit.frame 116 java.time.temporal.IsoFields <clinit> IsoFields.java 200 0
zinit.link 981 1040189987 8792 1 2 116,115
zinit.cut 981
1798617942018569562 | ClassInit 981 1 1 8792
Class 982 0 java.time.temporal.IsoFields$Field$1
1798617942018573490 | ClassLoad 982
zinit.supertypes 982 981
zinit.frame 117 java.time.temporal.IsoFields$Field <clinit> IsoFields.java 296 0
zinit.link 982 1040208331 8792 1 2 117,116
zinit.cut 982
Class 983 0 java.time.temporal.IsoFields$Field$2
1798617942018598166 | ClassLoad 983
zinit.supertypes 983 981
zinit.frame 118 java.time.temporal.IsoFields$Field <clinit> IsoFields.java 385 0
zinit.link 983 1040229291 8792 1 2 118,116
zinit.cut 983
Class 984 0 java.time.temporal.IsoFields$Field$3
1798617942018611651 | ClassLoad 984
zinit.supertypes 984 981
zinit.frame 119 java.time.temporal.IsoFields$Field <clinit> IsoFields.java 429 0
zinit.link 984 1040242535 8792 1 2 119,116
zinit.cut 984
Class 985 0 java.time.temporal.IsoFields$Field$4
1798617942018625076 | ClassLoad 985
zinit.supertypes 985 981
zinit.frame 120 java.time.temporal.IsoFields$Field <clinit> IsoFields.java 521 0
zinit.link 985 1040255089 8792 1 2 120,116
zinit.cut 985
1798617942018640044 | ClassInitEnd 981 8792
Class 986 0 java.time.temporal.IsoFields$Unit
1798617942018644903 | ClassLoad 986
zinit.supertypes 986 167,974
zinit.frame 121 java.time.temporal.IsoFields <clinit> IsoFields.java 274 0
zinit.link 986 1040280697 8792 1 2 121,115
zinit.cut 986
1798617942018659451 | ClassInit 986 1 1 8792
1798617942018669049 | ClassInitEnd 986 8792
1798617942018670742 | ClassInitEnd 980 8792
Class 987 0 java.time.temporal.JulianFields
1798617942019084347 | ClassLoad 987
zinit.frame 122 java.time.format.DateTimeFormatterBuilder <clinit> DateTimeFormatterBuilder.java 2078 0
zinit.link 987 1040724640 8792 1 2 122,105
zinit.cut 987
1798617942019107030 | ClassInit 987 1 0 8792
Class 988 0 java.time.temporal.JulianFields$Field
1798617942019115726 | ClassLoad 988
zinit.supertypes 988 167,972
zinit.frame 123 java.time.temporal.JulianFields <clinit> JulianFields.java 147 0
zinit.link 988 1040762891 8792 1 2 123,122
zinit.cut 988
1798617942019142797 | ClassInit 988 1 1 8792
1798617942019162133 | ClassInitEnd 988 8792
1798617942019164618 | ClassInitEnd 987 8792
1798617942019178464 | ClassInitEnd 968 8792
Class 989 0 java.time.format.SignStyle
1798617942019192630 | ClassLoad 989
zinit.supertypes 989 167
zinit.frame 124 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 743 0
zinit.link 989 1040825228 8792 1 2 124,104
zinit.cut 989
1798617942019204653 | ClassInit 989 1 0 8792
1798617942019213279 | ClassInitEnd 989 8792
Class 990 0 java.time.format.DateTimeFormatterBuilder$DateTimePrinterParser
1798617942019245980 | ClassLoad 990
Class 991 0 java.time.format.DateTimeFormatterBuilder$NumberPrinterParser
1798617942019256530 | ClassLoad 991
zinit.frame 125 java.time.format.DateTimeFormatterBuilder appendValue DateTimeFormatterBuilder.java 511 0
zinit.frame 126 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 744 0
zinit.link 990 1040886413 8792 1 2 125,126
zinit.cut 990
zinit.supertypes 991 990
zinit.link 991 1040894117 8792 1 2 125,126
zinit.cut 991
1798617942019273121 | ClassInit 991 1 0 8792
1798617942019275947 | ClassInitEnd 991 8792
Class 992 0 java.time.format.DateTimeFormatterBuilder$CharLiteralPrinterParser
1798617942019294542 | ClassLoad 992
zinit.supertypes 992 990
zinit.frame 127 java.time.format.DateTimeFormatterBuilder appendLiteral DateTimeFormatterBuilder.java 1427 0
zinit.frame 128 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 745 0
zinit.link 992 1040927810 8792 1 2 127,128
zinit.cut 992
Class 993 0 java.time.format.ResolverStyle
1798617942019317925 | ClassLoad 993
zinit.supertypes 993 167
zinit.frame 129 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 748 0
zinit.link 993 1040953318 8792 1 2 129,104
zinit.cut 993
1798617942019332132 | ClassInit 993 1 0 8792
1798617942019352240 | ClassInitEnd 993 8792
Class 994 0 java.time.chrono.Chronology
1798617942019360265 | ClassLoad 994
Class 995 0 java.time.chrono.AbstractChronology
1798617942019366877 | ClassLoad 995
Class 996 0 java.time.chrono.IsoChronology
1798617942019372417 | ClassLoad 996
zinit.supertypes 994 3
zinit.frame 130 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 748 0
zinit.link 994 1041015665 8792 1 2 130,104
zinit.cut 994
zinit.supertypes 995 994
zinit.link 995 1041026686 8792 1 2 130,104
zinit.cut 995
zinit.supertypes 996 995,2
zinit.link 996 1041037486 8792 1 2 130,104
zinit.cut 996
1798617942019422341 | ClassInit 995 1 1 8792
1798617942019427982 | ClassInitEnd 995 8792
1798617942019429204 | ClassInit 996 1 1 8792
1798617942019432620 | ClassInitEnd 996 8792
Class 997 0 java.util.Locale$Category
1798617942019438471 | ClassLoad 997
zinit.supertypes 997 167
zinit.frame 131 java.time.format.DateTimeFormatterBuilder toFormatter DateTimeFormatterBuilder.java 2283 0
zinit.frame 132 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 749 0
zinit.link 997 1041071310 8792 1 2 131,132
zinit.cut 997
1798617942019449782 | ClassInit 997 1 0 8792
1798617942019458178 | ClassInitEnd 997 8792
Class 998 0 java.time.format.DateTimeFormatterBuilder$CompositePrinterParser
1798617942019507611 | ClassLoad 998
zinit.supertypes 998 990
zinit.frame 133 java.time.format.DateTimeFormatterBuilder toFormatter DateTimeFormatterBuilder.java 2298 0
zinit.frame 134 java.time.format.DateTimeFormatterBuilder toFormatter DateTimeFormatterBuilder.java 2283 0
zinit.link 998 1041142323 8792 1 2 133,134
zinit.cut 998
Class 999 0 java.time.format.DecimalStyle
1798617942019538128 | ClassLoad 999
zinit.frame 135 java.time.format.DateTimeFormatterBuilder toFormatter DateTimeFormatterBuilder.java 2299 0
zinit.link 999 1041171086 8792 1 2 135,134
zinit.cut 999
1798617942019550301 | ClassInit 999 1 0 8792
1798617942019559528 | ClassInitEnd 999 8792
Class 1000 0 java.time.format.DateTimeFormatterBuilder$SettingsParser
1798617942019572984 | ClassLoad 1000
zinit.supertypes 1000 167,990
zinit.frame 136 java.time.format.DateTimeFormatterBuilder parseCaseInsensitive DateTimeFormatterBuilder.java 304 0
zinit.frame 137 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 774 0
zinit.link 1000 1041206643 8792 1 2 136,137
zinit.cut 1000
1798617942019585427 | ClassInit 1000 1 0 8792
1798617942019598281 | ClassInitEnd 1000 8792
Class 1001 0 java.time.format.DateTimeFormatterBuilder$OffsetIdPrinterParser
1798617942019612017 | ClassLoad 1001
zinit.supertypes 1001 990
zinit.frame 138 java.time.format.DateTimeFormatterBuilder appendOffsetId DateTimeFormatterBuilder.java 911 0
zinit.frame 139 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 776 0
zinit.link 1001 1041246929 8792 1 2 138,139
zinit.cut 1001
1798617942019625853 | ClassInit 1001 1 0 8792
1798617942019643406 | ClassInitEnd 1001 8792
Class 1002 0 java.time.format.DateTimeFormatterBuilder$FractionPrinterParser
1798617942019677069 | ClassLoad 1002
zinit.supertypes 1002 991
zinit.frame 140 java.time.format.DateTimeFormatterBuilder appendFraction DateTimeFormatterBuilder.java 708 0
zinit.frame 141 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 850 0
zinit.link 1002 1041316008 8792 1 2 140,141
zinit.cut 1002
Class 1003 0 java.time.format.DateTimeFormatterBuilder$ZoneIdPrinterParser
1798617942019754584 | ClassLoad 1003
zinit.supertypes 1003 990
zinit.frame 142 java.time.format.DateTimeFormatterBuilder appendZoneRegionId DateTimeFormatterBuilder.java 1131 0
zinit.frame 143 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 1002 0
zinit.link 1003 1041388454 8792 1 2 142,143
zinit.cut 1003
Class 1004 0 java.time.format.DateTimeFormatterBuilder$StringLiteralPrinterParser
1798617942019807273 | ClassLoad 1004
zinit.supertypes 1004 990
zinit.frame 144 java.time.format.DateTimeFormatterBuilder appendLiteral DateTimeFormatterBuilder.java 1447 0
zinit.frame 145 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 1127 0
zinit.link 1004 1041439390 8792 1 2 144,145
zinit.cut 1004
Class 1005 0 java.time.format.DateTimeFormatterBuilder$InstantPrinterParser
1798617942019845464 | ClassLoad 1005
zinit.supertypes 1005 990
zinit.frame 146 java.time.format.DateTimeFormatterBuilder appendInstant DateTimeFormatterBuilder.java 851 0
zinit.frame 147 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 1174 0
zinit.link 1005 1041478493 8792 1 2 146,147
zinit.cut 1005
Class 1006 0 java.util.LinkedHashMap
1798617942020102697 | ClassLoad 1006
zinit.supertypes 183 110,50,14,2
zinit.supertypes 1006 183,50
zinit.frame 148 java.time.format.DateTimeFormatterBuilder appendText DateTimeFormatterBuilder.java 792 0
zinit.frame 149 java.time.format.DateTimeFormatter <clinit> DateTimeFormatter.java 1294 0
zinit.link 1006 1041747026 8792 1 2 148,149
zinit.cut 1006
Class 232 0 java.util.LinkedHashMap$Entry
Class 185 0 java.util.HashMap$Node
zinit.earlier 185
zinit.supertypes 185 184
zinit.supertypes 232 185
zinit.frame 150 java.util.LinkedHashMap newNode LinkedHashMap.java 257 0
zinit.frame 151 java.util.HashMap putVal HashMap.java 629 0
zinit.link 232 1041775961 8792 1 2 150,151
zinit.cut 232
Class 1007 0 java.time.format.TextStyle
1798617942020184410 | ClassLoad 1007
zinit.supertypes 1007 167
zinit.frame 152 java.time.format.DateTimeFormatterBuilder appendText DateTimeFormatterBuilder.java 793 0
zinit.link 1007 1041817028 8792 1 2 152,149
zinit.cut 1007
1798617942020196402 | ClassInit 1007 1 0 8792
1798617942020208245 | ClassInitEnd 1007 8792
Class 1008 0 java.util.Collections$SingletonMap
1798617942020216550 | ClassLoad 1008
zinit.supertypes 1008 110,2
zinit.frame 153 java.util.Collections singletonMap Collections.java 5002 0
zinit.frame 154 java.time.format.DateTimeFormatterBuilder appendText DateTimeFormatterBuilder.java 793 0
zinit.link 1008 1041851883 8792 1 2 153,154
zinit.cut 1008
Class 1009 0 java.time.format.DateTimeTextProvider$LocaleStore
1798617942020235566 | ClassLoad 1009
zinit.frame 155 java.time.format.DateTimeFormatterBuilder appendText DateTimeFormatterBuilder.java 794 0
zinit.link 1009 1041865799 8792 1 2 155,149
zinit.cut 1009
zinit.bound 939 1033991203 1041879876
1798617942012365879 | ClassInit 939 0 0 8792
1798617942012365879 | ClassInitEnd 939 8792
zinit.bound 941 1036150643 1041880857
1798617942014525319 | ClassInit 941 0 0 8792
1798617942014525319 | ClassInitEnd 941 8792
zinit.bound 953 1036741430 1041881348
1798617942015116106 | ClassInit 953 0 0 8792
1798617942015116106 | ClassInitEnd 953 8792
zinit.bound 954 1036910808 1041881519
1798617942015285484 | ClassInit 954 0 0 8792
1798617942015285484 | ClassInitEnd 954 8792
zinit.bound 955 1037354320 1041881839
1798617942015728996 | ClassInit 955 0 1 8792
1798617942015728996 | ClassInitEnd 955 8792
zinit.bound 956 1037688947 1041882130
1798617942016063623 | ClassInit 956 0 1 8792
1798617942016063623 | ClassInitEnd 956 8792
zinit.bound 971 1039513088 1041882641
1798617942017887764 | ClassInit 971 0 0 8792
1798617942017887764 | ClassInitEnd 971 8792
zinit.bound 972 1039712351 1041882911
1798617942018087027 | ClassInit 972 0 1 8792
1798617942018087027 | ClassInitEnd 972 8792
zinit.bound 974 1039766964 1041883092
1798617942018141640 | ClassInit 974 0 1 8792
1798617942018141640 | ClassInitEnd 974 8792
zinit.bound 979 1040075212 1041884083
1798617942018449888 | ClassInit 979 0 0 8792
1798617942018449888 | ClassInitEnd 979 8792
zinit.bound 982 1040208331 1041884284
1798617942018583007 | ClassInit 982 0 1 8792
1798617942018583007 | ClassInitEnd 982 8792
zinit.bound 983 1040229291 1041884615
1798617942018603967 | ClassInit 983 0 1 8792
1798617942018603967 | ClassInitEnd 983 8792
zinit.bound 984 1040242535 1041884735
1798617942018617211 | ClassInit 984 0 1 8792
1798617942018617211 | ClassInitEnd 984 8792
zinit.bound 985 1040255089 1041884855
1798617942018629765 | ClassInit 985 0 1 8792
1798617942018629765 | ClassInitEnd 985 8792
Class 1010 0 java.util.AbstractMap$SimpleImmutableEntry
1798617942020253710 | ClassLoad 1010
zinit.supertypes 1010 184,2
zinit.frame 156 java.util.Collections$SingletonMap entrySet Collections.java 5042 0
zinit.frame 157 java.time.format.DateTimeTextProvider$LocaleStore <init> DateTimeTextProvider.java 547 0
zinit.link 1010 1041889043 8792 1 2 156,157
zinit.cut 1010
Class 1011 0 java.util.LinkedHashMap$LinkedEntrySet
1798617942020654241 | ClassLoad 1011
zinit.supertypes 1011 204
zinit.frame 158 java.util.LinkedHashMap entrySet LinkedHashMap.java 674 0
zinit.frame 159 java.time.format.DateTimeTextProvider$LocaleStore <init> DateTimeTextProvider.java 549 0
zinit.link 1011 1042295004 8792 1 2 158,159
zinit.cut 1011
Class 1012 0 java.util.LinkedHashMap$LinkedHashIterator
1798617942020684268 | ClassLoad 1012
Class 1013 0 java.util.LinkedHashMap$LinkedEntryIterator
1798617942020690830 | ClassLoad 1013
zinit.frame 160 java.util.LinkedHashMap$LinkedEntrySet iterator LinkedHashMap.java 681 0
zinit.frame 161 java.time.format.DateTimeTextProvider$LocaleStore <init> DateTimeTextProvider.java 549 0
zinit.link 1012 1042320131 8792 1 2 160,161
zinit.cut 1012
zinit.supertypes 1013 1012,138
zinit.link 1013 1042323547 8792 1 2 160,161
zinit.cut 1013
Class 1014 0 java.time.format.DateTimeTextProvider
1798617942020715796 | ClassLoad 1014
zinit.frame 162 java.time.format.DateTimeTextProvider$LocaleStore <init> DateTimeTextProvider.java 550 0
zinit.frame 163 java.time.format.DateTimeFormatterBuilder appendText DateTimeFormatterBuilder.java 794 0
zinit.link 1014 1042358533 8792 1 2 162,163
zinit.cut 1014
1798617942020738439 | ClassInit 1014 1 0 8792
Class 1015 0 java.time.format.DateTimeTextProvider$1
1798617942020748458 | ClassLoad 1015
zinit.supertypes 1015 212
zinit.frame 164 java.time.format.DateTimeTextProvider <clinit> DateTimeTextProvider.java 108 0
zinit.link 1015 1042380474 8792 1 2 164,162
zinit.cut 1015
1798617942020762244 | ClassInitEnd 1014 8792
Class 1016 0 java.util.Arrays$LegacyMergeSort
1798617942020805274 | ClassLoad 1016
Class 259 0 java.util.Arrays
zinit.earlier 259
zinit.frame 165 java.util.Arrays sort Arrays.java 1304 0
zinit.frame 166 java.util.ArrayList sort ArrayList.java 1721 0
zinit.link 1016 1042443793 8792 1 2 165,166
zinit.cut 1016
1798617942020822707 | ClassInit 1016 1 0 8792
1798617942020843506 | ClassInitEnd 1016 8792
Class 1017 0 java.util.TimSort
1798617942020847854 | ClassLoad 1017
zinit.frame 167 java.util.Arrays sort Arrays.java 1307 0
zinit.link 1017 1042489098 8792 1 2 167,166
zinit.cut 1017
1798617942020868162 | ClassInit 1017 1 0 8792
1798617942020872610 | ClassInitEnd 1017 8792
Class 1018 0 java.time.format.DateTimeFormatterBuilder$1
1798617942020903178 | ClassLoad 1018
zinit.supertypes 1018 1014
zinit.frame 168 java.time.format.DateTimeFormatterBuilder appendText DateTimeFormatterBuilder.java 795 0
zinit.link 1018 1042535455 8792 1 2 168,149
zinit.cut 1018
Class 1019 0 java.time.format.DateTimeFormatterBuilder$TextPrinterParser
1798617942020919569 | ClassLoad 1019
zinit.supertypes 1019 990
zinit.frame 169 java.time.format.DateTimeFormatterBuilder appendText DateTimeFormatterBuilder.java 816 0
zinit.link 1019 1042550102 8792 1 2 169,149
zinit.cut 1019
zinit.span constant 1042693221 1042715983 8792 -
Class 1020 0 java.time.chrono.ChronoPeriod
1798617942021110827 | ClassLoad 1020
Class 1021 0 java.time.Period
1798617942021119173 | ClassLoad 1021
zinit.span constant 1042756169 1042793038 8792 -
Class 1022 0 java.time.format.DateTimeFormatter$$Lambda$8/0x80000000c
zinit.supertypes 1022 969
zinit.link 1022 1042880151 8792 0 2 106,107
zinit.cut 1022
1798617942021262271 | ClassLoad 1022
zinit.span callsite 1042796905 1042974017 8792 -
zinit.span constant 1042991330 1043019673 8792 -
Class 1023 0 java.time.format.DateTimeFormatter$$Lambda$9/0x80000000d
zinit.supertypes 1023 969
zinit.link 1023 1043081208 8792 0 2 106,107
zinit.cut 1023
1798617942021461785 | ClassLoad 1023
zinit.span callsite 1043027237 1043137103 8792 -
1798617942021515306 | ClassInitEnd 967 8792
Class 1024 0 java.time.format.DateTimeFormatterBuilder$ZoneTextPrinterParser
1798617942021770354 | ClassLoad 1024
zinit.supertypes 1024 1003
zinit.frame 170 java.time.format.DateTimeFormatterBuilder appendZoneText DateTimeFormatterBuilder.java 1224 0
zinit.frame 171 java.time.format.DateTimeFormatterBuilder parsePattern DateTimeFormatterBuilder.java 1811 0
zinit.link 1024 1043466571 8792 1 2 170,171
zinit.cut 1024
1798617942021850324 | ClassInit 1024 1 0 8792
1798617942021857167 | ClassInitEnd 1024 8792
Class 1025 0 java.time.temporal.TemporalQueries
1798617942021865753 | ClassLoad 1025
zinit.frame 172 java.time.format.DateTimeFormatterBuilder$ZoneTextPrinterParser <init> DateTimeFormatterBuilder.java 4084 0
zinit.frame 173 java.time.format.DateTimeFormatterBuilder appendZoneText DateTimeFormatterBuilder.java 1224 0
zinit.link 1025 1043503230 8792 1 2 172,173
zinit.cut 1025
1798617942021883366 | ClassInit 1025 1 0 8792
Class 1026 0 java.time.temporal.TemporalQueries$1
1798617942021889016 | ClassLoad 1026
zinit.supertypes 1026 969
zinit.frame 174 java.time.temporal.TemporalQueries <clinit> TemporalQueries.java 344 0
zinit.link 1026 1043522997 8792 1 2 174,172
zinit.cut 1026
Class 1027 0 java.time.temporal.TemporalQueries$2
1798617942021940683 | ClassLoad 1027
zinit.supertypes 1027 969
zinit.frame 175 java.time.temporal.TemporalQueries <clinit> TemporalQueries.java 359 0
zinit.link 1027 1043580715 8792 1 2 175,172
zinit.cut 1027
Class 1028 0 java.time.temporal.TemporalQueries$3
1798617942021968726 | ClassLoad 1028
zinit.supertypes 1028 969
zinit.frame 176 java.time.temporal.TemporalQueries <clinit> TemporalQueries.java 375 0
zinit.link 1028 1043600241 8792 1 2 176,172
zinit.cut 1028
Class 1029 0 java.time.temporal.TemporalQueries$4
1798617942021984135 | ClassLoad 1029
zinit.supertypes 1029 969
zinit.frame 177 java.time.temporal.TemporalQueries <clinit> TemporalQueries.java 391 0
zinit.link 1029 1043614959 8792 1 2 177,172
zinit.cut 1029
Class 1030 0 java.time.temporal.TemporalQueries$5
1798617942022031955 | ClassLoad 1030
zinit.supertypes 1030 969
zinit.frame 178 java.time.temporal.TemporalQueries <clinit> TemporalQueries.java 409 0
zinit.link 1030 1043663340 8792 1 2 178,172
zinit.cut 1030
Class 1031 0 java.time.temporal.TemporalQueries$6
1798617942022048035 | ClassLoad 1031
zinit.supertypes 1031 969
zinit.frame 179 java.time.temporal.TemporalQueries <clinit> TemporalQueries.java 425 0
zinit.link 1031 1043678939 8792 1 2 179,172
zinit.cut 1031
Class 1032 0 java.time.temporal.TemporalQueries$7
1798617942022063163 | ClassLoad 1032
zinit.supertypes 1032 969
zinit.frame 180 java.time.temporal.TemporalQueries <clinit> TemporalQueries.java 443 0
zinit.link 1032 1043693907 8792 1 2 180,172
zinit.cut 1032
1798617942022075646 | ClassInitEnd 1025 8792
zinit.span load 1043762135 1043778766 8792 -
zinit.supertypes 970 2
zinit.frame 181 sun.net.httpserver.ExchangeImpl <clinit> ExchangeImpl.java 65 0
zinit.link 970 1043851363 8792 1 2 181,103
zinit.cut 970
1798617942022235436 | ClassInit 970 1 0 8792
1798617942022289387 | ClassInitEnd 970 8792
Class 1033 0 java.time.temporal.TemporalAdjuster
1798617942022310597 | ClassLoad 1033
Class 1034 0 java.time.ZoneOffset
1798617942022340242 | ClassLoad 1034
zinit.frame 182 java.time.ZoneId ofWithPrefix ZoneId.java 424 0
zinit.frame 183 java.time.ZoneId of ZoneId.java 406 0
zinit.link 959 1043973742 8792 1 2 182,183
zinit.cut 959
zinit.link 1033 1043978882 8792 1 2 182,183
zinit.cut 1033
zinit.supertypes 1034 970,959,1033,3,2
zinit.link 1034 1043988690 8792 1 2 182,183
zinit.cut 1034
1798617942022368676 | ClassInit 1034 1 1 8792
1798617942022433137 | ClassInitEnd 1034 8792
Class 1035 0 java.time.ZoneRegion
1798617942022443336 | ClassLoad 1035
zinit.supertypes 1035 970,2
zinit.frame 184 java.time.ZoneId ofOffset ZoneId.java 388 0
zinit.frame 185 java.time.ZoneId ofWithPrefix ZoneId.java 424 0
zinit.link 1035 1044080141 8792 1 2 184,185
zinit.cut 1035
Class 1036 0 java.time.zone.ZoneRules
1798617942022465036 | ClassLoad 1036
zinit.supertypes 1036 2
zinit.frame 186 java.time.ZoneOffset getRules ZoneOffset.java 507 0
zinit.frame 187 java.time.ZoneId ofOffset ZoneId.java 388 0
zinit.link 1036 1044104788 8792 1 2 186,187
zinit.cut 1036
1798617942022484393 | ClassInit 1036 1 0 8792
Class 1037 0 java.time.zone.ZoneOffsetTransitionRule
1798617942022490524 | ClassLoad 1037
Class 1038 0 java.time.temporal.Temporal
1798617942022517114 | ClassLoad 1038
Class 1039 0 java.time.chrono.ChronoLocalDateTime
1798617942022526672 | ClassLoad 1039
Class 1040 0 java.time.LocalDateTime
1798617942022533856 | ClassLoad 1040
1798617942022559954 | ClassInitEnd 1036 8792
1798617942022584601 | ClassInitEnd 957 8792
Class 1041 0 java.lang.UnsupportedOperationException
1798617942022663809 | ClassLoad 1041
zinit.span load 1044238108 1044297579 8792 1041
zinit.supertypes 958 955
zinit.frame 188 sun.net.httpserver.ExchangeImpl <init> ExchangeImpl.java 88 0
zinit.frame 189 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 771 0
zinit.link 958 1044397637 8792 1 2 188,189
zinit.cut 958
zinit.span load 1044420991 1044433123 8792 -
zinit.span constant 1044454393 1044483348 8792 -
Class 1042 0 java.util.function.BiConsumer
1798617942022879734 | ClassLoad 1042
zinit.span load 1044490822 1044523844 8792 1042
Class 1043 0 java.lang.invoke.LambdaForm$DMH/0x00007f6b44008400
zinit.link 1043 1045199941 8792 0 2 34,35
zinit.cut 1043
1798617942023597250 | ClassLoad 1043
1798617942023604934 | ClassInit 1043 1 0 8792
1798617942023619000 | ClassInitEnd 1043 8792
zinit.span constant 1044558128 1045267859 8792 -
zinit.link 1042 1045687535 8792 0 2 34,35
zinit.cut 1042
Class 1044 3 sun.net.httpserver.UnmodifiableHeaders$$Lambda$9/0x00007f6b4400f210
zinit.supertypes 1044 1042
zinit.link 1044 1045711741 8792 0 2 34,35
zinit.cut 1044
1798617942024093841 | ClassLoad 1044
zinit.span callsite 1045282696 1045795528 8792 -
Class 1045 0 java.util.Collections$UnmodifiableList
1798617942024219076 | ClassLoad 1045
Class 1046 0 java.util.Collections$UnmodifiableRandomAccessList
1798617942024242149 | ClassLoad 1046
Class 814 0 java.util.Collections$UnmodifiableCollection
zinit.earlier 814
zinit.supertypes 814 114,2
Class 116 0 java.util.List
zinit.earlier 116
zinit.supertypes 116 114
zinit.supertypes 1045 814,116
zinit.frame 190 java.util.Collections unmodifiableList Collections.java 1325 0
zinit.frame 191 sun.net.httpserver.UnmodifiableHeaders lambda$new$0 UnmodifiableHeaders.java 40 0
zinit.link 1045 1045877151 8792 1 2 190,191
zinit.cut 1045
Class 1047 0 jdk.internal.misc.ScopedMemoryAccess$Scope
1798617942024513678 | ClassLoad 1047
Class 1048 3 com.sun.net.httpserver.Filter$Chain
zinit.origin 1048 1 0
1798617942024712751 | ClassLoad 1048
zinit.span load 1046025239 1046358213 8792 1048
zinit.frame 192 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 822 0
zinit.link 1048 1046374814 8792 1 2 192,92
zinit.cut 1048
Class 1049 3 sun.net.httpserver.ServerImpl$Exchange$LinkHandler
zinit.origin 1049 1 0
1798617942024881267 | ClassLoad 1049
zinit.span load 1046395002 1046520968 8792 1049
zinit.supertypes 1049 921
zinit.frame 193 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 823 0
zinit.link 1049 1046555944 8792 1 2 193,92
zinit.cut 1049
zinit.supertypes 964 273
zinit.frame 194 sun.net.httpserver.ExchangeImpl getRequestBody ExchangeImpl.java 162 0
zinit.frame 195 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 826 0
zinit.link 964 1046607370 8792 1 2 194,195
zinit.cut 964
zinit.supertypes 966 964
zinit.link 966 1046675458 8792 1 2 194,195
zinit.cut 966
1798617942025063148 | ClassInit 964 1 0 8792
1798617942025073277 | ClassInitEnd 964 8792
zinit.supertypes 963 271
zinit.frame 196 sun.net.httpserver.ExchangeImpl getResponseBody ExchangeImpl.java 185 0
zinit.frame 197 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 827 0
zinit.link 963 1046738306 8792 1 2 196,197
zinit.cut 963
zinit.supertypes 922 99
zinit.frame 198 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 831 0
zinit.link 922 1046757692 8792 1 2 198,92
zinit.cut 922
zinit.supertypes 950 922
zinit.link 950 1046790454 8792 1 2 198,92
zinit.cut 950
zinit.span load 1046819758 1046831531 8792 -
zinit.span load 1046861397 1046870263 8792 -
Class 1050 0 java.util.UUID
1798617942025353473 | ClassLoad 1050
zinit.span load 1046891753 1046985890 8792 1050
zinit.supertypes 1050 2,3
zinit.frame 199 Shop answer Shop.java 47 0
zinit.frame 200 Shop lambda$main$0 Shop.java 35 0
zinit.link 1050 1047021076 8792 1 2 199,200
zinit.cut 1050
1798617942025401293 | ClassInit 1050 1 0 8792
1798617942025417954 | ClassInitEnd 1050 8792
Class 1051 0 java.util.UUID$Holder
1798617942025443472 | ClassLoad 1051
zinit.frame 201 java.util.UUID randomUUID UUID.java 148 0
zinit.link 1051 1047079165 8792 1 2 201,199
zinit.cut 1051
1798617942025458029 | ClassInit 1051 1 0 8792
Class 1052 0 java.util.random.RandomGenerator
1798617942025587261 | ClassLoad 1052
Class 1053 0 java.util.Random
1798617942025608822 | ClassLoad 1053
Class 1054 0 java.security.SecureRandom
1798617942025644498 | ClassLoad 1054
zinit.frame 202 java.util.UUID$Holder <clinit> UUID.java 102 0
zinit.link 1052 1047304437 8792 1 2 202,201
zinit.cut 1052
zinit.supertypes 1053 1052,2
zinit.link 1053 1047312473 8792 1 2 202,201
zinit.cut 1053
zinit.supertypes 1054 1053
zinit.link 1054 1047345314 8792 1 2 202,201
zinit.cut 1054
1798617942025729608 | ClassInit 1053 1 1 8792
Class 56 0 java.lang.reflect.Field
Class 54 0 java.lang.reflect.AccessibleObject
zinit.earlier 54
Class 8 0 java.lang.reflect.AnnotatedElement
zinit.earlier 8
zinit.supertypes 54 8
Class 55 0 java.lang.reflect.Member
zinit.supertypes 56 54,55
Class 13 0 java.lang.Class
zinit.earlier 13
zinit.frame 203 java.lang.Class getDeclaredFields0 Class.java - 1
zinit.frame 204 java.lang.Class privateGetDeclaredFields Class.java 3297 0
zinit.link 56 1047405727 8792 0 2 203,204
zinit.cut 56
1798617942025834264 | ClassInitEnd 1053 8792
1798617942025835767 | ClassInit 1054 1 1 8792
1798617942025852028 | ClassInitEnd 1054 8792
Class 1055 0 sun.security.jca.Providers
1798617942025921127 | ClassLoad 1055
zinit.frame 205 java.security.SecureRandom getDefaultPRNG SecureRandom.java 270 0
zinit.frame 206 java.security.SecureRandom <init> SecureRandom.java 225 0
zinit.link 1055 1047575035 8792 1 2 205,206
zinit.cut 1055
1798617942025955432 | ClassInit 1055 1 0 8792
Class 1056 0 sun.security.jca.ProviderList
1798617942026095584 | ClassLoad 1056
zinit.frame 207 sun.security.jca.Providers <clinit> Providers.java 54 0
zinit.link 1056 1047757267 8792 1 2 207,205
zinit.cut 1056
1798617942026138024 | ClassInit 1056 1 0 8792
Class 1057 0 sun.security.jca.ProviderConfig
1798617942026203827 | ClassLoad 1057
Class 1058 0 java.security.Provider
1798617942026463775 | ClassLoad 1058
Class 1059 0 sun.security.jca.ProviderList$3
1798617942026525461 | ClassLoad 1059
zinit.supertypes 117 115,116
zinit.supertypes 1059 117
zinit.frame 208 sun.security.jca.ProviderList <init> ProviderList.java 153 0
zinit.frame 209 sun.security.jca.ProviderList <clinit> ProviderList.java 71 0
zinit.link 1059 1048179659 8792 1 2 208,209
zinit.cut 1059
Class 1060 0 sun.security.jca.ProviderList$1
1798617942026604438 | ClassLoad 1060
Class 52 0 java.util.Properties
zinit.earlier 52
Class 51 0 java.util.Hashtable
zinit.earlier 51
Class 49 0 java.util.Dictionary
zinit.earlier 49
zinit.supertypes 51 49,50,14,2
zinit.supertypes 52 51
zinit.supertypes 1058 52
zinit.frame 210 sun.security.jca.ProviderList <clinit> ProviderList.java 78 0
zinit.link 1058 1048290997 8792 1 2 210,207
zinit.cut 1058
zinit.supertypes 1060 1058
zinit.link 1060 1048300796 8792 1 2 210,207
zinit.cut 1060
1798617942026680171 | ClassInit 1058 1 1 8792
Class 1061 0 java.security.Provider$ServiceKey
1798617942026734442 | ClassLoad 1061
zinit.frame 211 java.security.Provider <clinit> Provider.java 1311 0
zinit.link 1061 1048385434 8792 1 2 211,210
zinit.cut 1061
Class 1062 0 java.security.Provider$EngineDescription
1798617942026807750 | ClassLoad 1062
zinit.frame 212 java.security.Provider addEngine Provider.java 1573 0
zinit.frame 213 java.security.Provider <clinit> Provider.java 1582 0
zinit.link 1062 1048443944 8792 1 2 212,213
zinit.cut 1062
Class 1063 0 java.security.SecureRandomParameters
1798617942026922395 | ClassLoad 1063
Class 1064 0 java.security.cert.CertStoreParameters
1798617942026989871 | ClassLoad 1064
Class 1065 0 java.security.Policy$Parameters
1798617942027164308 | ClassLoad 1065
Class 1066 0 javax.security.auth.login.Configuration$Parameters
1798617942027199815 | ClassLoad 1066
1798617942027240551 | ClassInitEnd 1058 8792
Class 1067 0 jdk.internal.math.FloatingDecimal
1798617942027263695 | ClassLoad 1067
Class 133 0 java.lang.Double
zinit.earlier 133
zinit.frame 214 java.lang.Double parseDouble Double.java 651 0
zinit.frame 215 java.security.Provider parseVersionStr Provider.java 171 0
zinit.link 1067 1048924836 8792 1 2 214,215
zinit.cut 1067
1798617942027305653 | ClassInit 1067 1 0 8792
Class 1068 0 jdk.internal.math.FloatingDecimal$BinaryToASCIIConverter
1798617942027318698 | ClassLoad 1068
Class 1069 0 jdk.internal.math.FloatingDecimal$ExceptionalBinaryToASCIIBuffer
1798617942027349275 | ClassLoad 1069
zinit.frame 216 jdk.internal.math.FloatingDecimal <clinit> FloatingDecimal.java 250 0
zinit.link 1068 1048980871 8792 1 2 216,214
zinit.cut 1068
zinit.supertypes 1069 1068
zinit.link 1069 1048986201 8792 1 2 216,214
zinit.cut 1069
1798617942027365065 | ClassInit 1069 1 0 8792
1798617942027369513 | ClassInitEnd 1069 8792
Class 1070 0 jdk.internal.math.FloatingDecimal$BinaryToASCIIBuffer
1798617942027378851 | ClassLoad 1070
zinit.supertypes 1070 1068
zinit.frame 217 jdk.internal.math.FloatingDecimal <clinit> FloatingDecimal.java 253 0
zinit.link 1070 1049022960 8792 1 2 217,214
zinit.cut 1070
1798617942027402174 | ClassInit 1070 1 0 8792
1798617942027407765 | ClassInitEnd 1070 8792
Class 1071 0 jdk.internal.math.FloatingDecimal$1
1798617942027416060 | ClassLoad 1071
Class 283 0 java.lang.ThreadLocal
zinit.earlier 283
zinit.supertypes 1071 283
zinit.frame 218 jdk.internal.math.FloatingDecimal <clinit> FloatingDecimal.java 977 0
zinit.link 1071 1049045883 8792 1 2 218,214
zinit.cut 1071
Class 1072 0 jdk.internal.math.FloatingDecimal$ASCIIToBinaryConverter
1798617942027441748 | ClassLoad 1072
Class 1073 0 jdk.internal.math.FloatingDecimal$PreparedASCIIToBinaryBuffer
1798617942027446698 | ClassLoad 1073
zinit.frame 219 jdk.internal.math.FloatingDecimal <clinit> FloatingDecimal.java 1025 0
zinit.link 1072 1049075909 8792 1 2 219,214
zinit.cut 1072
zinit.supertypes 1073 1072
zinit.link 1073 1049090066 8792 1 2 219,214
zinit.cut 1073
1798617942027474881 | ClassInitEnd 1067 8792
Class 1074 0 jdk.internal.math.FloatingDecimal$ASCIIToBinaryBuffer
1798617942027549801 | ClassLoad 1074
zinit.supertypes 1074 1072
zinit.frame 220 jdk.internal.math.FloatingDecimal readJavaFormatString FloatingDecimal.java 2052 0
zinit.frame 221 jdk.internal.math.FloatingDecimal parseDouble FloatingDecimal.java 110 0
zinit.link 1074 1049203258 8792 1 2 220,221
zinit.cut 1074
1798617942027582653 | ClassInit 1074 1 0 8792
1798617942027590307 | ClassInitEnd 1074 8792
Class 1075 0 java.util.LinkedHashSet
1798617942027607119 | ClassLoad 1075
zinit.supertypes 205 204,158,14,2
zinit.supertypes 1075 205,158,14,2
zinit.frame 222 java.security.Provider <init> Provider.java 239 0
zinit.frame 223 sun.security.jca.ProviderList$1 <init> ProviderList.java 79 0
zinit.link 1075 1049238224 8792 1 2 222,223
zinit.cut 1075
1798617942027698590 | ClassInitEnd 1056 8792
Class 1076 0 sun.security.jca.ProviderList$2
1798617942027728747 | ClassLoad 1076
zinit.supertypes 1076 241
zinit.frame 224 sun.security.jca.ProviderList fromSecurityProperties ProviderList.java 93 0
zinit.frame 225 sun.security.jca.Providers <clinit> Providers.java 55 0
zinit.link 1076 1049366674 8792 1 2 224,225
zinit.cut 1076
Class 1077 0 java.security.Security
1798617942027775565 | ClassLoad 1077
zinit.frame 226 sun.security.jca.ProviderList <init> ProviderList.java 178 0
zinit.frame 227 sun.security.jca.ProviderList$2 run ProviderList.java 96 0
zinit.link 1077 1049420966 8792 1 2 226,227
zinit.cut 1077
1798617942027800040 | ClassInit 1077 1 0 8792
Class 1078 0 java.security.Security$1
1798617942027807875 | ClassLoad 1078
zinit.supertypes 1078 241
zinit.frame 228 java.security.Security <clinit> Security.java 82 0
zinit.link 1078 1049439281 8792 1 2 228,226
zinit.cut 1078
zinit.bound 992 1040927810 1050764826
1798617942019302486 | ClassInit 992 0 0 8792
1798617942019302486 | ClassInitEnd 992 8792
zinit.bound 994 1041015665 1050765698
1798617942019390341 | ClassInit 994 0 1 8792
1798617942019390341 | ClassInitEnd 994 8792
zinit.bound 998 1041142323 1050766098
1798617942019516999 | ClassInit 998 0 0 8792
1798617942019516999 | ClassInitEnd 998 8792
zinit.bound 1002 1041316008 1050766459
1798617942019690684 | ClassInit 1002 0 0 8792
1798617942019690684 | ClassInitEnd 1002 8792
zinit.bound 1003 1041388454 1050766710
1798617942019763130 | ClassInit 1003 0 0 8792
1798617942019763130 | ClassInitEnd 1003 8792
zinit.bound 1004 1041439390 1050767291
1798617942019814066 | ClassInit 1004 0 0 8792
1798617942019814066 | ClassInitEnd 1004 8792
zinit.bound 1005 1041478493 1050767541
1798617942019853169 | ClassInit 1005 0 0 8792
1798617942019853169 | ClassInitEnd 1005 8792
zinit.bound 1006 1041747026 1050767982
1798617942020121702 | ClassInit 1006 0 1 8792
1798617942020121702 | ClassInitEnd 1006 8792
zinit.bound 232 1041775961 1050768703
1798617942020150637 | ClassInit 232 0 0 8792
1798617942020150637 | ClassInitEnd 232 8792
zinit.bound 1008 1041851883 1050769645
1798617942020226559 | ClassInit 1008 0 1 8792
1798617942020226559 | ClassInitEnd 1008 8792
zinit.bound 1009 1041865799 1050769906
1798617942020240475 | ClassInit 1009 0 0 8792
1798617942020240475 | ClassInitEnd 1009 8792
zinit.bound 1010 1041889043 1050770176
1798617942020263719 | ClassInit 1010 0 0 8792
1798617942020263719 | ClassInitEnd 1010 8792
zinit.bound 1011 1042295004 1050770346
1798617942020669680 | ClassInit 1011 0 1 8792
1798617942020669680 | ClassInitEnd 1011 8792
zinit.bound 1012 1042320131 1050770627
1798617942020694807 | ClassInit 1012 0 0 8792
1798617942020694807 | ClassInitEnd 1012 8792
zinit.bound 1013 1042323547 1050770847
1798617942020698223 | ClassInit 1013 0 1 8792
1798617942020698223 | ClassInitEnd 1013 8792
zinit.bound 1015 1042380474 1050771148
1798617942020755150 | ClassInit 1015 0 1 8792
1798617942020755150 | ClassInitEnd 1015 8792
zinit.bound 1018 1042535455 1050771419
1798617942020910131 | ClassInit 1018 0 0 8792
1798617942020910131 | ClassInitEnd 1018 8792
zinit.bound 1019 1042550102 1050771789
1798617942020924778 | ClassInit 1019 0 0 8792
1798617942020924778 | ClassInitEnd 1019 8792
zinit.bound 1022 1042880151 1050772270
1798617942021254827 | ClassInit 1022 0 0 8792
1798617942021254827 | ClassInitEnd 1022 8792
zinit.bound 1023 1043081208 1050772901
1798617942021455884 | ClassInit 1023 0 0 8792
1798617942021455884 | ClassInitEnd 1023 8792
zinit.bound 1026 1043522997 1050773543
1798617942021897673 | ClassInit 1026 0 0 8792
1798617942021897673 | ClassInitEnd 1026 8792
zinit.bound 1027 1043580715 1050773773
1798617942021955391 | ClassInit 1027 0 0 8792
1798617942021955391 | ClassInitEnd 1027 8792
zinit.bound 1028 1043600241 1050773973
1798617942021974917 | ClassInit 1028 0 0 8792
1798617942021974917 | ClassInitEnd 1028 8792
zinit.bound 1029 1043614959 1050774184
1798617942021989635 | ClassInit 1029 0 0 8792
1798617942021989635 | ClassInitEnd 1029 8792
zinit.bound 1030 1043663340 1050774414
1798617942022038016 | ClassInit 1030 0 0 8792
1798617942022038016 | ClassInitEnd 1030 8792
zinit.bound 1031 1043678939 1050774765
1798617942022053615 | ClassInit 1031 0 0 8792
1798617942022053615 | ClassInitEnd 1031 8792
zinit.bound 1032 1043693907 1050774995
1798617942022068583 | ClassInit 1032 0 0 8792
1798617942022068583 | ClassInitEnd 1032 8792
zinit.bound 959 1043973742 1050775456
1798617942022348418 | ClassInit 959 0 1 8792
1798617942022348418 | ClassInitEnd 959 8792
zinit.bound 1035 1044080141 1050776057
1798617942022454817 | ClassInit 1035 0 0 8792
1798617942022454817 | ClassInitEnd 1035 8792
zinit.bound 958 1044397637 1050776288
1798617942022772313 | ClassInit 958 0 1 8792
1798617942022772313 | ClassInitEnd 958 8792
zinit.bound 1042 1045687535 1050776468
1798617942024062211 | ClassInit 1042 0 1 8792
1798617942024062211 | ClassInitEnd 1042 8792
zinit.bound 1044 1045711741 1050776628
1798617942024086417 | ClassInit 1044 0 1 8792
1798617942024086417 | ClassInitEnd 1044 8792
zinit.bound 1045 1045877151 1050776959
1798617942024251827 | ClassInit 1045 0 1 8792
1798617942024251827 | ClassInitEnd 1045 8792
zinit.bound 1048 1046374814 1050777209
1798617942024749490 | ClassInit 1048 0 0 8792
1798617942024749490 | ClassInitEnd 1048 8792
zinit.bound 1049 1046555944 1050777359
1798617942024930620 | ClassInit 1049 0 0 8792
1798617942024930620 | ClassInitEnd 1049 8792
zinit.bound 966 1046675458 1050777710
1798617942025073277 | ClassInit 966 0 0 8792
1798617942025073277 | ClassInitEnd 966 8792
zinit.bound 963 1046738306 1050777900
1798617942025112982 | ClassInit 963 0 0 8792
1798617942025112982 | ClassInitEnd 963 8792
zinit.bound 922 1046757692 1050778281
1798617942025132368 | ClassInit 922 0 0 8792
1798617942025132368 | ClassInitEnd 922 8792
zinit.bound 950 1046790454 1050778732
1798617942025165130 | ClassInit 950 0 0 8792
1798617942025165130 | ClassInitEnd 950 8792
zinit.bound 1052 1047304437 1050779103
1798617942025679113 | ClassInit 1052 0 1 8792
1798617942025679113 | ClassInitEnd 1052 8792
zinit.bound 56 1047405727 1050779694
1798617942025780403 | ClassInit 56 0 1 8792
1798617942025780403 | ClassInitEnd 56 8792
zinit.bound 1059 1048179659 1050779924
1798617942026554335 | ClassInit 1059 0 1 8792
1798617942026554335 | ClassInitEnd 1059 8792
zinit.bound 1060 1048300796 1050780085
1798617942027240551 | ClassInit 1060 0 1 8792
1798617942027240551 | ClassInitEnd 1060 8792
zinit.bound 1061 1048385434 1050780205
1798617942026760110 | ClassInit 1061 0 0 8792
1798617942026760110 | ClassInitEnd 1061 8792
zinit.bound 1062 1048443944 1050780355
1798617942026818620 | ClassInit 1062 0 0 8792
1798617942026818620 | ClassInitEnd 1062 8792
zinit.bound 1071 1049045883 1050780756
1798617942027420559 | ClassInit 1071 0 0 8792
1798617942027420559 | ClassInitEnd 1071 8792
zinit.bound 1073 1049090066 1050781006
1798617942027464742 | ClassInit 1073 0 0 8792
1798617942027464742 | ClassInitEnd 1073 8792
zinit.bound 1075 1049238224 1050781137
1798617942027612900 | ClassInit 1075 0 1 8792
1798617942027612900 | ClassInitEnd 1075 8792
zinit.bound 1076 1049366674 1050781257
1798617942027741350 | ClassInit 1076 0 0 8792
1798617942027741350 | ClassInitEnd 1076 8792
zinit.bound 1078 1049439281 1050781397
1798617942027813957 | ClassInit 1078 0 0 8792
1798617942027813957 | ClassInitEnd 1078 8792
Class 1079 0 java.util.concurrent.ConcurrentHashMap$EntrySetView
1798617942029886392 | ClassLoad 1079
zinit.supertypes 1079 412,158,2
zinit.frame 229 java.util.concurrent.ConcurrentHashMap entrySet ConcurrentHashMap.java 1286 0
zinit.frame 230 java.util.concurrent.ConcurrentHashMap putAll ConcurrentHashMap.java 1088 0
zinit.link 1079 1051529590 8792 1 2 229,230
zinit.cut 1079
Class 1080 0 java.util.concurrent.ConcurrentHashMap$EntryIterator
1798617942029920687 | ClassLoad 1080
Class 415 0 java.util.concurrent.ConcurrentHashMap$BaseIterator
zinit.earlier 415
Class 414 0 java.util.concurrent.ConcurrentHashMap$Traverser
zinit.earlier 414
zinit.supertypes 415 414
zinit.supertypes 1080 415,138
zinit.frame 231 java.util.concurrent.ConcurrentHashMap$EntrySetView iterator ConcurrentHashMap.java 4819 0
zinit.frame 232 java.util.concurrent.ConcurrentHashMap putAll ConcurrentHashMap.java 1088 0
zinit.link 1080 1051552122 8792 1 2 231,232
zinit.cut 1080
Class 1081 0 java.util.concurrent.ConcurrentHashMap$MapEntry
1798617942029944231 | ClassLoad 1081
zinit.supertypes 1081 184
zinit.frame 233 java.util.concurrent.ConcurrentHashMap$EntryIterator next ConcurrentHashMap.java 3505 0
zinit.frame 234 java.util.concurrent.ConcurrentHashMap$EntryIterator next ConcurrentHashMap.java 3490 0
zinit.link 1081 1051578151 8792 1 2 233,234
zinit.cut 1081
Class 1082 0 jdk.internal.access.JavaSecurityPropertiesAccess
1798617942030031264 | ClassLoad 1082
Class 1083 0 java.security.Security$2
1798617942030037636 | ClassLoad 1083
zinit.frame 235 java.security.Security <clinit> Security.java 89 0
zinit.link 1082 1051666587 8792 1 2 235,226
zinit.cut 1082
zinit.supertypes 1083 1082
zinit.link 1083 1051670484 8792 1 2 235,226
zinit.cut 1083
1798617942030058646 | ClassInitEnd 1077 8792
zinit.frame 236 sun.security.jca.ProviderList <init> ProviderList.java 188 0
zinit.link 1057 1051704378 8792 1 2 236,227
zinit.cut 1057
1798617942030083823 | ClassInit 1057 1 0 8792
1798617942030089533 | ClassInitEnd 1057 8792
1798617942030199670 | ClassInitEnd 1055 8792
Class 1084 0 java.util.AbstractList$Itr
1798617942030245185 | ClassLoad 1084
zinit.supertypes 1084 138
zinit.frame 237 java.util.AbstractList iterator AbstractList.java 299 0
zinit.frame 238 java.security.SecureRandom getDefaultPRNG SecureRandom.java 270 0
zinit.link 1084 1051911977 8792 1 2 237,238
zinit.cut 1084
Class 1085 0 sun.security.provider.Sun
1798617942030370971 | ClassLoad 1085
zinit.supertypes 1085 1058
zinit.frame 239 sun.security.jca.ProviderConfig getProvider ProviderConfig.java 182 0
zinit.frame 240 sun.security.jca.ProviderList getProvider ProviderList.java 268 0
zinit.link 1085 1052017465 8792 1 2 239,240
zinit.cut 1085
Class 1086 0 sun.security.util.SecurityConstants
1798617942030458766 | ClassLoad 1086
zinit.frame 241 sun.security.provider.Sun <init> Sun.java 53 0
zinit.frame 242 sun.security.jca.ProviderConfig getProvider ProviderConfig.java 182 0
zinit.link 1086 1052100360 8792 1 2 241,242
zinit.cut 1086
1798617942030480256 | ClassInit 1086 1 0 8792
Class 497 0 java.security.AllPermission
Class 221 0 java.security.Permission
zinit.earlier 221
Class 220 0 java.security.Guard
zinit.supertypes 221 220,2
zinit.supertypes 497 221
zinit.frame 243 sun.security.util.SecurityConstants <clinit> SecurityConstants.java 70 0
zinit.link 497 1052109698 8792 1 2 243,241
zinit.cut 497
Class 1087 0 java.net.NetPermission
1798617942030539637 | ClassLoad 1087
Class 222 0 java.security.BasicPermission
zinit.earlier 222
zinit.supertypes 222 221,2
zinit.supertypes 1087 222
zinit.frame 244 sun.security.util.SecurityConstants <clinit> SecurityConstants.java 73 0
zinit.link 1087 1052179489 8792 1 2 244,241
zinit.cut 1087
Class 1088 0 java.security.SecurityPermission
1798617942030609388 | ClassLoad 1088
zinit.supertypes 1088 222
zinit.frame 245 sun.security.util.SecurityConstants <clinit> SecurityConstants.java 141 0
zinit.link 1088 1052242206 8792 1 2 245,241
zinit.cut 1088
Class 1089 0 java.net.SocketPermission
1798617942030793193 | ClassLoad 1089
zinit.supertypes 1089 221,2
zinit.frame 246 sun.security.util.SecurityConstants <clinit> SecurityConstants.java 153 0
zinit.link 1089 1052465255 8792 1 2 246,241
zinit.cut 1089
1798617942030845722 | ClassInit 1089 1 0 8792
1798617942030865248 | ClassInitEnd 1089 8792
1798617942030927986 | ClassInitEnd 1086 8792
Class 1090 0 sun.security.provider.SunEntries
1798617942031082315 | ClassLoad 1090
zinit.frame 247 sun.security.provider.Sun <init> Sun.java 56 0
zinit.link 1090 1052733187 8792 1 2 247,242
zinit.cut 1090
1798617942031113484 | ClassInit 1090 1 0 8792
Class 1091 0 sun.security.provider.SunEntries$1
1798617942031144642 | ClassLoad 1091
zinit.supertypes 1091 241
zinit.frame 248 sun.security.provider.SunEntries <clinit> SunEntries.java 328 0
zinit.link 1091 1052782139 8792 1 2 248,247
zinit.cut 1091
Class 1092 0 java.security.SecureRandomSpi
1798617942031249108 | ClassLoad 1092
Class 1093 0 sun.security.provider.NativePRNG
1798617942031260850 | ClassLoad 1093
zinit.supertypes 1092 2
zinit.frame 249 sun.security.provider.SunEntries <clinit> SunEntries.java 346 0
zinit.link 1092 1052894660 8792 1 2 249,247
zinit.cut 1092
zinit.supertypes 1093 1092
zinit.link 1093 1052904107 8792 1 2 249,247
zinit.cut 1093
1798617942031283162 | ClassInit 1093 1 0 8792
Class 1094 0 sun.security.provider.NativePRNG$Variant
1798617942031314330 | ClassLoad 1094
zinit.supertypes 1094 167
zinit.frame 250 sun.security.provider.NativePRNG <clinit> NativePRNG.java 93 0
zinit.link 1094 1052953530 8792 1 2 250,249
zinit.cut 1094
1798617942031337433 | ClassInit 1094 1 0 8792
1798617942031350758 | ClassInitEnd 1094 8792
Class 1095 0 sun.security.provider.NativePRNG$1
1798617942031386886 | ClassLoad 1095
zinit.supertypes 1095 241
zinit.frame 251 sun.security.provider.NativePRNG initIO NativePRNG.java 130 0
zinit.frame 252 sun.security.provider.NativePRNG <clinit> NativePRNG.java 93 0
zinit.link 1095 1053033641 8792 1 2 251,252
zinit.cut 1095
Class 1096 0 sun.security.provider.NativePRNG$2
1798617942031435307 | ClassLoad 1096
zinit.frame 253 sun.security.provider.NativePRNG$1 run NativePRNG.java 138 0
zinit.frame 254 sun.security.provider.NativePRNG$1 run NativePRNG.java 131 0
zinit.link 1096 1053071281 8792 1 2 253,254
zinit.cut 1096
1798617942031450045 | ClassInit 1096 1 0 8792
1798617942031458170 | ClassInitEnd 1096 8792
Class 1097 0 sun.security.provider.NativePRNG$RandomIO
1798617942031681819 | ClassLoad 1097
zinit.frame 255 sun.security.provider.NativePRNG$1 run NativePRNG.java 191 0
zinit.link 1097 1053330447 8792 1 2 255,254
zinit.cut 1097
Class 1098 0 sun.security.provider.FileInputStreamPool
1798617942031744116 | ClassLoad 1098
zinit.frame 256 sun.security.provider.NativePRNG$RandomIO <init> NativePRNG.java 395 0
zinit.frame 257 sun.security.provider.NativePRNG$1 run NativePRNG.java 191 0
zinit.link 1098 1053389808 8792 1 2 256,257
zinit.cut 1098
1798617942031769073 | ClassInit 1098 1 0 8792
1798617942031776016 | ClassInitEnd 1098 8792
Class 1099 0 sun.security.provider.FileInputStreamPool$UnclosableInputStream
1798617942031821000 | ClassLoad 1099
zinit.supertypes 1099 273
zinit.frame 258 sun.security.provider.FileInputStreamPool getInputStream FileInputStreamPool.java 110 0
zinit.link 1099 1053458026 8792 1 2 258,256
zinit.cut 1099
Class 1100 0 sun.security.provider.FileInputStreamPool$StreamRef
1798617942031881864 | ClassLoad 1100
Class 41 0 java.lang.ref.WeakReference
zinit.earlier 41
Class 39 0 java.lang.ref.Reference
zinit.earlier 39
zinit.supertypes 41 39
zinit.supertypes 1100 41
zinit.frame 259 sun.security.provider.FileInputStreamPool getInputStream FileInputStreamPool.java 112 0
zinit.link 1100 1053515244 8792 1 2 259,256
zinit.cut 1100
1798617942031931347 | ClassInitEnd 1093 8792
1798617942031939082 | ClassInitEnd 1090 8792
Class 1101 0 java.security.Provider$Service
1798617942032131863 | ClassLoad 1101
zinit.frame 260 sun.security.provider.SunEntries add SunEntries.java 304 0
zinit.frame 261 sun.security.provider.SunEntries <init> SunEntries.java 102 0
zinit.link 1101 1053824463 8792 1 2 260,261
zinit.cut 1101
1798617942032213416 | ClassInit 1101 1 0 8792
1798617942032217394 | ClassInitEnd 1101 8792
Class 1102 0 java.security.Provider$UString
1798617942032290070 | ClassLoad 1102
zinit.frame 262 java.security.Provider$Service <init> Provider.java 1789 0
zinit.frame 263 sun.security.provider.SunEntries add SunEntries.java 304 0
zinit.link 1102 1053934490 8792 1 2 262,263
zinit.cut 1102
Class 1103 0 sun.security.provider.NativePRNG$Blocking
1798617942032415024 | ClassLoad 1103
zinit.supertypes 1103 1092
zinit.frame 264 sun.security.provider.SunEntries <init> SunEntries.java 105 0
zinit.frame 265 sun.security.provider.Sun <init> Sun.java 56 0
zinit.link 1103 1054057420 8792 1 2 264,265
zinit.cut 1103
1798617942032438077 | ClassInit 1103 1 0 8792
1798617942032495204 | ClassInitEnd 1103 8792
Class 1104 0 sun.security.provider.NativePRNG$NonBlocking
1798617942032548094 | ClassLoad 1104
zinit.supertypes 1104 1092
zinit.frame 266 sun.security.provider.SunEntries <init> SunEntries.java 109 0
zinit.link 1104 1054185360 8792 1 2 266,265
zinit.cut 1104
1798617942032565035 | ClassInit 1104 1 0 8792
1798617942032601283 | ClassInitEnd 1104 8792
Class 1105 0 sun.security.util.SecurityProviderConstants
1798617942032744552 | ClassLoad 1105
zinit.frame 267 sun.security.provider.SunEntries addWithAlias SunEntries.java 310 0
zinit.frame 268 sun.security.provider.SunEntries <init> SunEntries.java 129 0
zinit.link 1105 1054391807 8792 1 2 267,268
zinit.cut 1105
1798617942032771603 | ClassInit 1105 1 0 8792
Class 1106 0 sun.security.util.KnownOIDs
1798617942033082125 | ClassLoad 1106
zinit.supertypes 1106 167
zinit.frame 269 sun.security.util.SecurityProviderConstants <clinit> SecurityProviderConstants.java 240 0
zinit.link 1106 1054925798 8792 1 2 269,267
zinit.cut 1106
1798617942033307908 | ClassInit 1106 1 0 8792
Class 1107 0 sun.security.util.KnownOIDs$1
1798617942033432362 | ClassLoad 1107
zinit.supertypes 1107 1106
zinit.frame 270 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 95 0
zinit.link 1107 1055082001 8792 1 2 270,269
zinit.cut 1107
Class 1108 0 sun.security.util.KnownOIDs$2
1798617942033506030 | ClassLoad 1108
zinit.supertypes 1108 1106
zinit.frame 271 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 106 0
zinit.link 1108 1055139349 8792 1 2 271,269
zinit.cut 1108
Class 1109 0 sun.security.util.KnownOIDs$3
1798617942033693001 | ClassLoad 1109
zinit.supertypes 1109 1106
zinit.frame 272 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 185 0
zinit.link 1109 1055326580 8792 1 2 272,269
zinit.cut 1109
Class 1110 0 sun.security.util.KnownOIDs$4
1798617942033966583 | ClassLoad 1110
zinit.supertypes 1110 1106
zinit.frame 273 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 317 0
zinit.link 1110 1055644156 8792 1 2 273,269
zinit.cut 1110
Class 1111 0 sun.security.util.KnownOIDs$5
1798617942034163172 | ClassLoad 1111
zinit.supertypes 1111 1106
zinit.frame 274 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 370 0
zinit.link 1111 1055801100 8792 1 2 274,269
zinit.cut 1111
Class 1112 0 sun.security.util.KnownOIDs$6
1798617942034203367 | ClassLoad 1112
zinit.supertypes 1112 1106
zinit.frame 275 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 375 0
zinit.link 1112 1055836095 8792 1 2 275,269
zinit.cut 1112
Class 1113 0 sun.security.util.KnownOIDs$7
1798617942034238233 | ClassLoad 1113
zinit.supertypes 1113 1106
zinit.frame 276 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 380 0
zinit.link 1113 1055870219 8792 1 2 276,269
zinit.cut 1113
Class 1114 0 sun.security.util.KnownOIDs$8
1798617942034272737 | ClassLoad 1114
zinit.supertypes 1114 1106
zinit.frame 277 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 389 0
zinit.link 1114 1055904524 8792 1 2 277,269
zinit.cut 1114
Class 1115 0 sun.security.util.KnownOIDs$9
1798617942034304708 | ClassLoad 1115
zinit.supertypes 1115 1106
zinit.frame 278 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 394 0
zinit.link 1115 1055937145 8792 1 2 278,269
zinit.cut 1115
Class 1116 0 sun.security.util.KnownOIDs$10
1798617942034359400 | ClassLoad 1116
zinit.supertypes 1116 1106
zinit.frame 279 sun.security.util.KnownOIDs <clinit> KnownOIDs.java 421 0
zinit.link 1116 1055991607 8792 1 2 279,269
zinit.cut 1116
1798617942036649304 | ClassInitEnd 1106 8792
1798617942036744362 | ClassInitEnd 1105 8792
Class 1117 0 java.util.LinkedHashMap$LinkedKeySet
1798617942038387794 | ClassLoad 1117
zinit.supertypes 1117 204
zinit.frame 280 java.util.LinkedHashMap keySet LinkedHashMap.java 534 0
zinit.frame 281 java.util.HashSet iterator HashSet.java 174 0
zinit.link 1117 1060054686 8792 1 2 280,281
zinit.cut 1117
Class 1118 0 java.util.LinkedHashMap$LinkedKeyIterator
1798617942038476430 | ClassLoad 1118
zinit.supertypes 1118 1012,138
zinit.frame 282 java.util.LinkedHashMap$LinkedKeySet iterator LinkedHashMap.java 564 0
zinit.frame 283 java.util.HashSet iterator HashSet.java 174 0
zinit.link 1118 1060116351 8792 1 2 282,283
zinit.cut 1118
zinit.bound 1079 1051529590 1060261784
1798617942029904266 | ClassInit 1079 0 1 8792
1798617942029904266 | ClassInitEnd 1079 8792
zinit.bound 1080 1051552122 1060263117
1798617942029926798 | ClassInit 1080 0 1 8792
1798617942029926798 | ClassInitEnd 1080 8792
zinit.bound 1081 1051578151 1060263738
1798617942029952827 | ClassInit 1081 0 0 8792
1798617942029952827 | ClassInitEnd 1081 8792
zinit.bound 1083 1051670484 1060264780
1798617942030045160 | ClassInit 1083 0 0 8792
1798617942030045160 | ClassInitEnd 1083 8792
zinit.bound 1084 1051911977 1060265731
1798617942030286653 | ClassInit 1084 0 1 8792
1798617942030286653 | ClassInitEnd 1084 8792
zinit.bound 1085 1052017465 1060266212
1798617942030392141 | ClassInit 1085 0 1 8792
1798617942030392141 | ClassInitEnd 1085 8792
zinit.bound 497 1052109698 1060266784
1798617942030484374 | ClassInit 497 0 0 8792
1798617942030484374 | ClassInitEnd 497 8792
zinit.bound 1087 1052179489 1060267164
1798617942030554165 | ClassInit 1087 0 0 8792
1798617942030554165 | ClassInitEnd 1087 8792
zinit.bound 1088 1052242206 1060267495
1798617942030616882 | ClassInit 1088 0 0 8792
1798617942030616882 | ClassInitEnd 1088 8792
zinit.bound 1091 1052782139 1060268106
1798617942031156815 | ClassInit 1091 0 0 8792
1798617942031156815 | ClassInitEnd 1091 8792
zinit.bound 1092 1052894660 1060268266
1798617942031269336 | ClassInit 1092 0 0 8792
1798617942031269336 | ClassInitEnd 1092 8792
zinit.bound 1095 1053033641 1060269008
1798617942031408317 | ClassInit 1095 0 0 8792
1798617942031408317 | ClassInitEnd 1095 8792
zinit.bound 1097 1053330447 1060269469
1798617942031705123 | ClassInit 1097 0 0 8792
1798617942031705123 | ClassInitEnd 1097 8792
zinit.bound 1099 1053458026 1060269739
1798617942031832702 | ClassInit 1099 0 0 8792
1798617942031832702 | ClassInitEnd 1099 8792
zinit.bound 1100 1053515244 1060270019
1798617942031889920 | ClassInit 1100 0 0 8792
1798617942031889920 | ClassInitEnd 1100 8792
zinit.bound 1102 1053934490 1060270180
1798617942032309166 | ClassInit 1102 0 0 8792
1798617942032309166 | ClassInitEnd 1102 8792
zinit.bound 1107 1055082001 1060270731
1798617942033456677 | ClassInit 1107 0 0 8792
1798617942033456677 | ClassInitEnd 1107 8792
zinit.bound 1108 1055139349 1060271302
1798617942033514025 | ClassInit 1108 0 0 8792
1798617942033514025 | ClassInitEnd 1108 8792
zinit.bound 1109 1055326580 1060271573
1798617942033701256 | ClassInit 1109 0 0 8792
1798617942033701256 | ClassInitEnd 1109 8792
zinit.bound 1110 1055644156 1060271823
1798617942034018832 | ClassInit 1110 0 0 8792
1798617942034018832 | ClassInitEnd 1110 8792
zinit.bound 1111 1055801100 1060272063
1798617942034175776 | ClassInit 1111 0 0 8792
1798617942034175776 | ClassInitEnd 1111 8792
zinit.bound 1112 1055836095 1060272464
1798617942034210771 | ClassInit 1112 0 0 8792
1798617942034210771 | ClassInitEnd 1112 8792
zinit.bound 1113 1055870219 1060272845
1798617942034244895 | ClassInit 1113 0 0 8792
1798617942034244895 | ClassInitEnd 1113 8792
zinit.bound 1114 1055904524 1060272965
1798617942034279200 | ClassInit 1114 0 0 8792
1798617942034279200 | ClassInitEnd 1114 8792
zinit.bound 1115 1055937145 1060273476
1798617942034311821 | ClassInit 1115 0 0 8792
1798617942034311821 | ClassInitEnd 1115 8792
zinit.bound 1116 1055991607 1060273717
1798617942034366283 | ClassInit 1116 0 0 8792
1798617942034366283 | ClassInitEnd 1116 8792
Class 1119 0 jdk.internal.event.Event
1798617942039907534 | ClassLoad 1119
Class 1120 0 jdk.internal.event.SecurityProviderServiceEvent
1798617942039943311 | ClassLoad 1120
zinit.frame 284 java.security.Provider getService Provider.java 1294 0
zinit.frame 285 java.security.SecureRandom getDefaultPRNG SecureRandom.java 277 0
zinit.link 1119 1061687848 8792 1 2 284,285
zinit.cut 1119
zinit.supertypes 1120 1119
zinit.link 1120 1061699390 8792 1 2 284,285
zinit.cut 1120
1798617942040080047 | ClassInit 1120 1 0 8792
1798617942040087060 | ClassInitEnd 1120 8792
1798617942040195143 | ClassInitEnd 1051 8792
Class 1121 0 sun.security.provider.SecureRandom
1798617942040261357 | ClassLoad 1121
zinit.supertypes 1121 1092,2
zinit.frame 286 sun.security.provider.NativePRNG$RandomIO getMixRandom NativePRNG.java 408 0
zinit.frame 287 sun.security.provider.NativePRNG$RandomIO implNextBytes NativePRNG.java 543 0
zinit.link 1121 1061915285 8792 1 2 286,287
zinit.cut 1121
Class 1122 0 java.security.MessageDigestSpi
1798617942040398885 | ClassLoad 1122
Class 1123 0 java.security.MessageDigest
1798617942040416598 | ClassLoad 1123
zinit.frame 288 sun.security.provider.SecureRandom init SecureRandom.java 109 0
zinit.frame 289 sun.security.provider.SecureRandom <init> SecureRandom.java 86 0
zinit.link 1122 1062061879 8792 1 2 288,289
zinit.cut 1122
zinit.supertypes 1123 1122
zinit.link 1123 1062079703 8792 1 2 288,289
zinit.cut 1123
1798617942040458547 | ClassInit 1123 1 0 8792
1798617942040466632 | ClassInitEnd 1123 8792
Class 1124 0 sun.security.jca.GetInstance
1798617942040567391 | ClassLoad 1124
zinit.frame 290 java.security.MessageDigest getInstance MessageDigest.java 248 0
zinit.link 1124 1062212382 8792 1 2 290,288
zinit.cut 1124
Class 1125 0 sun.security.provider.DigestBase
1798617942040711491 | ClassLoad 1125
Class 1126 0 sun.security.provider.SHA
1798617942040757658 | ClassLoad 1126
zinit.supertypes 1125 1122,14
zinit.frame 291 java.lang.Class forName0 Class.java - 1
zinit.frame 292 java.lang.Class forName Class.java 375 0
zinit.link 1125 1062401066 8792 1 2 291,292
zinit.cut 1125
zinit.supertypes 1126 1125
zinit.link 1126 1062424890 8792 1 2 291,292
zinit.cut 1126
1798617942040804395 | ClassInit 1125 1 0 8792
1798617942040807742 | ClassInitEnd 1125 8792
Class 1127 0 sun.security.jca.GetInstance$Instance
1798617942040868596 | ClassLoad 1127
zinit.frame 293 sun.security.jca.GetInstance getInstance GetInstance.java 238 0
zinit.frame 294 sun.security.jca.GetInstance getInstance GetInstance.java 206 0
zinit.link 1127 1062507385 8792 1 2 293,294
zinit.cut 1127
Class 1128 0 sun.security.util.MessageDigestSpi2
1798617942040928889 | ClassLoad 1128
Class 1129 0 java.security.MessageDigest$Delegate
1798617942040954607 | ClassLoad 1129
zinit.frame 295 java.security.MessageDigest getInstance MessageDigest.java 254 0
zinit.link 1128 1062586163 8792 1 2 295,288
zinit.cut 1128
zinit.supertypes 1129 1123,1128
zinit.link 1129 1062596903 8792 1 2 295,288
zinit.cut 1129
Class 1130 0 java.security.MessageDigest$Delegate$CloneableDelegate
1798617942041032203 | ClassLoad 1130
zinit.supertypes 1130 1129,14
zinit.frame 296 java.security.MessageDigest$Delegate of MessageDigest.java 610 0
zinit.link 1130 1062670260 8792 1 2 296,295
zinit.cut 1130
Class 1131 0 sun.security.provider.ByteArrayAccess
1798617942041136809 | ClassLoad 1131
zinit.frame 297 sun.security.provider.SHA implDigest SHA.java 108 0
zinit.frame 298 sun.security.provider.DigestBase engineDigest DigestBase.java 210 0
zinit.link 1131 1062788302 8792 1 2 297,298
zinit.cut 1131
Class 1132 0 sun.security.provider.ByteArrayAccess$BE
1798617942041190850 | ClassLoad 1132
zinit.frame 299 sun.security.provider.ByteArrayAccess i2bBig4 ByteArrayAccess.java 132 0
zinit.link 1132 1062828096 8792 1 2 299,297
zinit.cut 1132
1798617942041214374 | ClassInit 1132 1 0 8792
Class 1133 0 java.lang.invoke.VarHandleByteArrayAsInts$ByteArrayViewVarHandle
1798617942041329309 | ClassLoad 1133
Class 1134 0 java.lang.invoke.VarHandleByteArrayAsInts$ArrayHandle
1798617942041357172 | ClassLoad 1134
zinit.supertypes 1133 77
zinit.frame 300 java.lang.invoke.VarHandles byteArrayViewHandle VarHandles.java 251 0
zinit.frame 301 java.lang.invoke.MethodHandles byteArrayViewVarHandle MethodHandles.java 4452 0
zinit.link 1133 1062991553 8792 1 2 300,301
zinit.cut 1133
zinit.supertypes 1134 1133
zinit.link 1134 1063016359 8792 1 2 300,301
zinit.cut 1134
1798617942041395784 | ClassInit 1134 1 0 8792
zinit.span constant 1063034263 1063072234 8792 -
Class 1135 0 java.lang.ArrayIndexOutOfBoundsException
1798617942041493067 | ClassLoad 1135
Class 20 0 java.lang.Exception
zinit.earlier 20
Class 17 0 java.lang.Throwable
zinit.earlier 17
zinit.supertypes 17 2
zinit.supertypes 20 17
zinit.supertypes 21 20
zinit.supertypes 952 21
zinit.frame 302 java.lang.invoke.VarHandleByteArrayAsInts$ArrayHandle <clinit> VarHandleByteArrayAsInts.java 99 0
zinit.link 952 1063134330 8792 1 2 302,300
zinit.cut 952
zinit.supertypes 1135 952
zinit.link 1135 1063140632 8792 1 2 302,300
zinit.cut 1135
zinit.span constant 1063157063 1063234118 8792 -
Class 1136 0 java.lang.invoke.VarHandleByteArrayBase
1798617942041947569 | ClassLoad 1136
Class 1137 0 java.lang.invoke.VarHandleByteArrayAsInts
1798617942041962487 | ClassLoad 1137
Class 1138 0 java.lang.invoke.VarHandleByteArrayAsInts$ArrayHandle$$Lambda$10/0x00007f6b44067cf8
zinit.supertypes 1138 188
zinit.link 1138 1063609912 8792 0 2 34,35
zinit.cut 1138
1798617942042031226 | ClassLoad 1138
zinit.span callsite 1063238446 1063745066 8792 -
1798617942042172731 | ClassInitEnd 1134 8792
Class 1139 0 java.lang.invoke.VarHandleByteArrayAsLongs$ByteArrayViewVarHandle
1798617942042296864 | ClassLoad 1139
Class 1140 0 java.lang.invoke.VarHandleByteArrayAsLongs$ArrayHandle
1798617942042312934 | ClassLoad 1140
zinit.supertypes 1139 77
zinit.frame 303 java.lang.invoke.VarHandles byteArrayViewHandle VarHandles.java 248 0
zinit.link 1139 1063948167 8792 1 2 303,301
zinit.cut 1139
zinit.supertypes 1140 1139
zinit.link 1140 1063987480 8792 1 2 303,301
zinit.cut 1140
1798617942042367887 | ClassInit 1140 1 0 8792
zinit.span constant 1064000775 1064018448 8792 -
zinit.span constant 1064024510 1064033316 8792 -
Class 1141 0 java.lang.invoke.VarHandleByteArrayAsLongs
1798617942042626021 | ClassLoad 1141
Class 1142 0 java.lang.invoke.VarHandleByteArrayAsLongs$ArrayHandle$$Lambda$11/0x00007f6b44068660
zinit.supertypes 1142 188
zinit.link 1142 1064279858 8792 0 2 34,35
zinit.cut 1142
1798617942042661467 | ClassLoad 1142
zinit.span callsite 1064034308 1064365489 8792 -
1798617942042820706 | ClassInitEnd 1140 8792
1798617942042829523 | ClassInitEnd 1132 8792
zinit.span invoker 1064465116 1064520129 8792 -
Class 1143 0 java.lang.invoke.VarHandle$TypesAndInvokers
1798617942042930582 | ClassLoad 1143
zinit.frame 304 java.lang.invoke.VarHandle getTypesAndInvokers VarHandle.java 2147 0
zinit.frame 305 java.lang.invoke.VarHandle accessModeType VarHandle.java 2055 0
zinit.link 1143 1064587365 8792 1 2 304,305
zinit.cut 1143
Class 1144 0 java.lang.invoke.VarHandle$2
1798617942043040258 | ClassLoad 1144
Class 575 0 java.lang.invoke.VarHandle$AccessType
zinit.earlier 575
zinit.frame 306 java.lang.invoke.VarHandle$AccessType accessModeType VarHandle.java 1656 0
zinit.frame 307 java.lang.invoke.VarHandleByteArrayAsInts$ArrayHandle accessModeTypeUncached VarHandleByteArrayAsInts.java 95 0
zinit.link 1144 1064694917 8792 1 2 306,307
zinit.cut 1144
1798617942043075444 | ClassInit 1144 1 0 8792
Class 1145 0 java.lang.invoke.VarHandle$VarHandleDesc$Kind
1798617942043126840 | ClassLoad 1145
zinit.supertypes 1145 167
zinit.frame 308 java.lang.invoke.VarHandle$2 <clinit> VarHandle.java 2285 0
zinit.link 1145 1064774867 8792 1 2 308,306
zinit.cut 1145
1798617942043158450 | ClassInit 1145 1 0 8792
Class 1146 0 java.lang.constant.ConstantDescs
1798617942043258788 | ClassLoad 1146
zinit.frame 309 java.lang.invoke.VarHandle$VarHandleDesc$Kind <clinit> VarHandle.java 2274 0
zinit.link 1146 1064911483 8792 1 2 309,308
zinit.cut 1146
1798617942043291208 | ClassInit 1146 1 0 8792
Class 1147 0 java.lang.constant.ClassDesc
1798617942043359947 | ClassLoad 1147
Class 6 0 java.lang.constant.ConstantDesc
Class 12 0 java.lang.invoke.TypeDescriptor$OfField
Class 11 0 java.lang.invoke.TypeDescriptor
zinit.supertypes 12 11
zinit.supertypes 1147 6,12
zinit.frame 310 java.lang.constant.ConstantDescs <clinit> ConstantDescs.java 67 0
zinit.link 1147 1065016750 8792 1 2 310,309
zinit.cut 1147
Class 1148 0 java.lang.constant.ConstantUtils
1798617942043453623 | ClassLoad 1148
zinit.frame 311 java.lang.constant.ClassDesc of ClassDesc.java 77 0
zinit.link 1148 1065096209 8792 1 2 311,310
zinit.cut 1148
1798617942043475885 | ClassInit 1148 1 0 8792
1798617942043486515 | ClassInitEnd 1148 8792
Class 1149 0 java.lang.constant.ReferenceClassDescImpl
1798617942043556085 | ClassLoad 1149
zinit.supertypes 1149 1147
zinit.frame 312 java.lang.constant.ClassDesc ofDescriptor ClassDesc.java 143 0
zinit.frame 313 java.lang.constant.ClassDesc of ClassDesc.java 78 0
zinit.link 1149 1065211986 8792 1 2 312,313
zinit.cut 1149
Class 1150 0 java.lang.constant.DirectMethodHandleDesc$Kind
1798617942043941598 | ClassLoad 1150
zinit.supertypes 1150 167
zinit.frame 314 java.lang.constant.ConstantDescs ofConstantBootstrap ConstantDescs.java 327 0
zinit.frame 315 java.lang.constant.ConstantDescs <clinit> ConstantDescs.java 189 0
zinit.link 1150 1065588462 8792 1 2 314,315
zinit.cut 1150
1798617942043968598 | ClassInit 1150 1 0 8792
1798617942044040524 | ClassInitEnd 1150 8792
Class 1151 0 java.lang.constant.MethodTypeDesc
1798617942044128879 | ClassLoad 1151
Class 82 0 java.lang.invoke.TypeDescriptor$OfMethod
zinit.supertypes 82 11
zinit.supertypes 1151 6,82
zinit.frame 316 java.lang.constant.ConstantDescs ofConstantBootstrap ConstantDescs.java 327 0
zinit.link 1151 1065774231 8792 1 2 316,315
zinit.cut 1151
Class 1152 0 java.lang.constant.MethodTypeDescImpl
1798617942044221824 | ClassLoad 1152
zinit.supertypes 1152 1151
zinit.frame 317 java.lang.constant.MethodTypeDesc of MethodTypeDesc.java 69 0
zinit.link 1152 1065874799 8792 1 2 317,316
zinit.cut 1152
Class 1153 0 java.lang.constant.MethodHandleDesc
1798617942044334655 | ClassLoad 1153
zinit.supertypes 1153 6
zinit.frame 318 java.lang.constant.ConstantDescs ofConstantBootstrap ConstantDescs.java 327 0
zinit.link 1153 1065976600 8792 1 2 318,315
zinit.cut 1153
Class 1154 0 java.lang.constant.MethodHandleDesc$1
1798617942044377405 | ClassLoad 1154
zinit.frame 319 java.lang.constant.MethodHandleDesc ofMethod MethodHandleDesc.java 121 0
zinit.link 1154 1066024911 8792 1 2 319,318
zinit.cut 1154
1798617942044404356 | ClassInit 1154 1 0 8792
1798617942044414795 | ClassInitEnd 1154 8792
Class 1155 0 java.lang.constant.DirectMethodHandleDesc
1798617942044482452 | ClassLoad 1155
Class 1156 0 java.lang.constant.DirectMethodHandleDescImpl
1798617942044509022 | ClassLoad 1156
zinit.supertypes 1155 1153
zinit.frame 320 java.lang.constant.MethodHandleDesc ofMethod MethodHandleDesc.java 134 0
zinit.link 1155 1066142541 8792 1 2 320,318
zinit.cut 1155
zinit.supertypes 1156 1155
zinit.link 1156 1066160575 8792 1 2 320,318
zinit.cut 1156
Class 1157 0 java.lang.constant.DirectMethodHandleDescImpl$1
1798617942044567582 | ClassLoad 1157
zinit.frame 321 java.lang.constant.DirectMethodHandleDescImpl <init> DirectMethodHandleDescImpl.java 74 0
zinit.frame 322 java.lang.constant.MethodHandleDesc ofMethod MethodHandleDesc.java 134 0
zinit.link 1157 1066212923 8792 1 2 321,322
zinit.cut 1157
1798617942044592098 | ClassInit 1157 1 0 8792
1798617942044600694 | ClassInitEnd 1157 8792
Class 1158 0 java.lang.constant.DirectMethodHandleDesc$1
1798617942044625170 | ClassLoad 1158
zinit.frame 323 java.lang.constant.DirectMethodHandleDesc$Kind isVirtualMethod DirectMethodHandleDesc.java 189 0
zinit.frame 324 java.lang.constant.DirectMethodHandleDescImpl <init> DirectMethodHandleDescImpl.java 85 0
zinit.link 1158 1066259390 8792 1 2 323,324
zinit.cut 1158
1798617942044638084 | ClassInit 1158 1 0 8792
1798617942044643203 | ClassInitEnd 1158 8792
Class 1159 0 java.lang.constant.DynamicConstantDesc
1798617942044812521 | ClassLoad 1159
Class 1160 0 java.lang.constant.PrimitiveClassDescImpl
1798617942044838019 | ClassLoad 1160
zinit.supertypes 1159 6
zinit.frame 325 java.lang.constant.ClassDesc ofDescriptor ClassDesc.java 142 0
zinit.frame 326 java.lang.constant.ConstantDescs <clinit> ConstantDescs.java 239 0
zinit.link 1159 1066488771 8792 1 2 325,326
zinit.cut 1159
zinit.supertypes 1160 1159,1147
zinit.link 1160 1066518126 8792 1 2 325,326
zinit.cut 1160
Class 1161 0 java.lang.constant.DynamicConstantDesc$AnonymousDynamicConstantDesc
1798617942044971158 | ClassLoad 1161
zinit.supertypes 1161 1159
zinit.frame 327 java.lang.constant.DynamicConstantDesc ofNamed DynamicConstantDesc.java 166 0
zinit.frame 328 java.lang.constant.ConstantDescs <clinit> ConstantDescs.java 267 0
zinit.link 1161 1066609527 8792 1 2 327,328
zinit.cut 1161
1798617942045036160 | ClassInitEnd 1146 8792
1798617942045047321 | ClassInitEnd 1145 8792
1798617942045056879 | ClassInitEnd 1144 8792
zinit.span invoker 1066792119 1066819170 8792 -
Class 1162 0 java.time.Instant
1798617942045388491 | ClassLoad 1162
zinit.span load 1066986845 1067022351 8792 1162
zinit.supertypes 1038 959
zinit.frame 329 Shop answer Shop.java 47 0
zinit.link 1038 1067035526 8792 1 2 329,200
zinit.cut 1038
zinit.supertypes 1162 1038,1033,3,2
zinit.link 1162 1067048049 8792 1 2 329,200
zinit.cut 1162
1798617942045427174 | ClassInit 1162 1 1 8792
1798617942045451650 | ClassInitEnd 1162 8792
Class 1163 0 java.time.InstantSource
1798617942045459534 | ClassLoad 1163
Class 1164 0 java.time.Clock
1798617942045468581 | ClassLoad 1164
zinit.frame 330 java.time.Instant now Instant.java 275 0
zinit.link 1163 1067100107 8792 1 2 330,329
zinit.cut 1163
zinit.supertypes 1164 1163
zinit.link 1164 1067104976 8792 1 2 330,329
zinit.cut 1164
1798617942045483419 | ClassInit 1164 1 1 8792
1798617942045487757 | ClassInitEnd 1164 8792
Class 1165 0 java.time.format.DateTimePrintContext
1798617942045508015 | ClassLoad 1165
zinit.frame 331 java.time.format.DateTimeFormatter formatTo DateTimeFormatter.java 1847 0
zinit.frame 332 java.time.format.DateTimeFormatter format DateTimeFormatter.java 1823 0
zinit.link 1165 1067146273 8792 1 2 331,332
zinit.cut 1165
Class 1166 0 java.time.Instant$1
1798617942045572396 | ClassLoad 1166
zinit.frame 333 java.time.Instant getLong Instant.java 598 0
zinit.frame 334 java.time.format.DateTimePrintContext getValue DateTimePrintContext.java 308 0
zinit.link 1166 1067230041 8792 1 2 333,334
zinit.cut 1166
1798617942045609696 | ClassInit 1166 1 0 8792
1798617942045627770 | ClassInitEnd 1166 8792
zinit.supertypes 1039 1038,1033,3
zinit.frame 335 java.time.format.DateTimeFormatterBuilder$InstantPrinterParser format DateTimeFormatterBuilder.java 3475 0
zinit.frame 336 java.time.format.DateTimeFormatterBuilder$CompositePrinterParser format DateTimeFormatterBuilder.java 2402 0
zinit.link 1039 1067284613 8792 1 2 335,336
zinit.cut 1039
zinit.bound 1117 1060054686 1067444363
1798617942038429362 | ClassInit 1117 0 1 8792
1798617942038429362 | ClassInitEnd 1117 8792
zinit.bound 1118 1060116351 1067444924
1798617942038491027 | ClassInit 1118 0 1 8792
1798617942038491027 | ClassInitEnd 1118 8792
zinit.bound 1119 1061687848 1067446376
1798617942040062524 | ClassInit 1119 0 0 8792
1798617942040062524 | ClassInitEnd 1119 8792
zinit.bound 1121 1061915285 1067446597
1798617942040289961 | ClassInit 1121 0 0 8792
1798617942040289961 | ClassInitEnd 1121 8792
zinit.bound 1122 1062061879 1067446697
1798617942040436555 | ClassInit 1122 0 0 8792
1798617942040436555 | ClassInitEnd 1122 8792
zinit.bound 1124 1062212382 1067447097
1798617942040587058 | ClassInit 1124 0 0 8792
1798617942040587058 | ClassInitEnd 1124 8792
zinit.bound 1126 1062424890 1067447338
1798617942040807742 | ClassInit 1126 0 0 8792
1798617942040807742 | ClassInitEnd 1126 8792
zinit.bound 1127 1062507385 1067447548
1798617942040882061 | ClassInit 1127 0 0 8792
1798617942040882061 | ClassInitEnd 1127 8792
zinit.bound 1129 1062596903 1067447739
1798617942040971579 | ClassInit 1129 0 0 8792
1798617942040971579 | ClassInitEnd 1129 8792
zinit.bound 1130 1062670260 1067448230
1798617942041044936 | ClassInit 1130 0 0 8792
1798617942041044936 | ClassInitEnd 1130 8792
zinit.bound 1131 1062788302 1067448360
1798617942041162978 | ClassInit 1131 0 0 8792
1798617942041162978 | ClassInitEnd 1131 8792
zinit.bound 1133 1062991553 1067448600
1798617942041366229 | ClassInit 1133 0 0 8792
1798617942041366229 | ClassInitEnd 1133 8792
zinit.bound 1138 1063609912 1067449372
1798617942041984588 | ClassInit 1138 0 1 8792
1798617942041984588 | ClassInitEnd 1138 8792
zinit.bound 1139 1063948167 1067449642
1798617942042322843 | ClassInit 1139 0 0 8792
1798617942042322843 | ClassInitEnd 1139 8792
zinit.bound 1142 1064279858 1067449913
1798617942042654534 | ClassInit 1142 0 1 8792
1798617942042654534 | ClassInitEnd 1142 8792
zinit.bound 1143 1064587365 1067450013
1798617942042962041 | ClassInit 1143 0 0 8792
1798617942042962041 | ClassInitEnd 1143 8792
zinit.bound 1147 1065016750 1067450153
1798617942043391426 | ClassInit 1147 0 1 8792
1798617942043391426 | ClassInitEnd 1147 8792
zinit.bound 1149 1065211986 1067450544
1798617942043586662 | ClassInit 1149 0 1 8792
1798617942043586662 | ClassInitEnd 1149 8792
zinit.bound 1151 1065774231 1067450704
1798617942044148907 | ClassInit 1151 0 1 8792
1798617942044148907 | ClassInitEnd 1151 8792
zinit.bound 1152 1065874799 1067450824
1798617942044249475 | ClassInit 1152 0 1 8792
1798617942044249475 | ClassInitEnd 1152 8792
zinit.bound 1153 1065976600 1067450915
1798617942044351276 | ClassInit 1153 0 1 8792
1798617942044351276 | ClassInitEnd 1153 8792
zinit.bound 1156 1066160575 1067451115
1798617942044535251 | ClassInit 1156 0 1 8792
1798617942044535251 | ClassInitEnd 1156 8792
zinit.supertypes 1040 1038,1033,1039,2
zinit.link 1040 1067611456 8792 1 2 335,336
zinit.cut 1040
1798617942046024624 | ClassInit 1040 1 1 8792
Class 1167 0 java.time.chrono.ChronoLocalDate
1798617942046037408 | ClassLoad 1167
Class 1168 0 java.time.LocalDate
1798617942046047437 | ClassLoad 1168
zinit.supertypes 1167 1038,1033,3
zinit.frame 337 java.time.LocalDateTime <clinit> LocalDateTime.java 145 0
zinit.link 1167 1067681777 8792 1 2 337,335
zinit.cut 1167
zinit.supertypes 1168 1038,1033,1167,2
zinit.link 1168 1067696315 8792 1 2 337,335
zinit.cut 1168
1798617942046075409 | ClassInit 1168 1 1 8792
1798617942046103251 | ClassInitEnd 1168 8792
Class 1169 0 java.time.LocalTime
1798617942046107900 | ClassLoad 1169
zinit.supertypes 1169 1038,1033,3,2
zinit.frame 338 java.time.LocalDateTime <clinit> LocalDateTime.java 145 0
zinit.link 1169 1067744766 8792 1 2 338,335
zinit.cut 1169
1798617942046123459 | ClassInit 1169 1 1 8792
1798617942046145851 | ClassInitEnd 1169 8792
1798617942046153015 | ClassInitEnd 1040 8792
Class 1170 2 Shop$Price
zinit.origin 1170 2 0
1798617942046463186 | ClassLoad 1170
zinit.span load 1067820918 1068102457 8792 1170
zinit.frame 339 Shop answer Shop.java 47 0
zinit.link 1170 1068119939 8792 1 2 339,200
zinit.cut 1170
1798617942046500597 | ClassInit 1170 1 0 8792
zinit.bound 1159 1066488771 1074750703
1798617942044863447 | ClassInit 1159 0 0 8792
1798617942044863447 | ClassInitEnd 1159 8792
zinit.bound 1160 1066518126 1074751254
1798617942044892802 | ClassInit 1160 0 1 8792
1798617942044892802 | ClassInitEnd 1160 8792
zinit.bound 1161 1066609527 1074751484
1798617942044984203 | ClassInit 1161 0 0 8792
1798617942044984203 | ClassInitEnd 1161 8792
zinit.bound 1038 1067035526 1074751825
1798617942045410202 | ClassInit 1038 0 1 8792
1798617942045410202 | ClassInitEnd 1038 8792
zinit.bound 1163 1067100107 1074752406
1798617942045474783 | ClassInit 1163 0 1 8792
1798617942045474783 | ClassInitEnd 1163 8792
zinit.bound 1165 1067146273 1074752907
1798617942045520949 | ClassInit 1165 0 0 8792
1798617942045520949 | ClassInitEnd 1165 8792
zinit.bound 1039 1067284613 1074753368
1798617942045659289 | ClassInit 1039 0 1 8792
1798617942045659289 | ClassInitEnd 1039 8792
zinit.bound 1167 1067681777 1074753518
1798617942046056453 | ClassInit 1167 0 1 8792
1798617942046056453 | ClassInitEnd 1167 8792
Class 1171 2 Shop$Unit
zinit.origin 1171 2 0
1798617942066937258 | ClassLoad 1171
zinit.span load 1088151792 1088590595 8792 1171
zinit.frame 340 Shop$Price <clinit> Shop.java 82 0
zinit.link 1171 1088613688 8792 1 2 340,339
zinit.cut 1171
1798617942067029491 | ClassInit 1171 1 0 8792
1798617942067046152 | ClassInitEnd 1171 8792
1798617942067058956 | ClassInitEnd 1170 8792
zinit.span load 1088689700 1088704217 8792 -
zinit.span constant 1088730988 1088855611 8792 -
Class 1172 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44009000
zinit.link 1172 1089409270 8792 0 2 34,35
zinit.cut 1172
1798617942067797291 | ClassLoad 1172
1798617942067803542 | ClassInit 1172 1 0 8792
1798617942067816607 | ClassInitEnd 1172 8792
Class 1173 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44009400
zinit.link 1173 1089917883 8792 0 2 34,35
zinit.cut 1173
1798617942068303239 | ClassLoad 1173
1798617942068308549 | ClassInit 1173 1 0 8792
1798617942068317827 | ClassInitEnd 1173 8792
Class 1174 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44009800
zinit.link 1174 1090372576 8792 0 2 34,35
zinit.cut 1174
1798617942068758302 | ClassLoad 1174
1798617942068763462 | ClassInit 1174 1 0 8792
1798617942068771097 | ClassInitEnd 1174 8792
Class 1175 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44009c00
zinit.link 1175 1091038234 8792 0 2 34,35
zinit.cut 1175
1798617942069421456 | ClassLoad 1175
1798617942069426245 | ClassInit 1175 1 0 8792
1798617942069437226 | ClassInitEnd 1175 8792
Class 1176 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400a000
zinit.link 1176 1091573858 8792 0 2 34,35
zinit.cut 1176
1798617942069956840 | ClassLoad 1176
1798617942069961669 | ClassInit 1176 1 0 8792
1798617942069969223 | ClassInitEnd 1176 8792
Class 1177 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400a400
zinit.link 1177 1092140982 8792 0 2 34,35
zinit.cut 1177
1798617942070525867 | ClassLoad 1177
1798617942070531327 | ClassInit 1177 1 0 8792
1798617942070541837 | ClassInitEnd 1177 8792
Class 1178 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400a800
zinit.link 1178 1092752539 8792 0 2 34,35
zinit.cut 1178
1798617942071135691 | ClassLoad 1178
1798617942071140429 | ClassInit 1178 1 0 8792
1798617942071147693 | ClassInitEnd 1178 8792
Class 1179 0 java.lang.invoke.BoundMethodHandle$Species_LLLLLLLL
1798617942071235658 | ClassLoad 1179
zinit.supertypes 1179 769
zinit.link 1179 1092895908 8792 0 2 36,37
zinit.cut 1179
Class 1180 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400ac00
zinit.link 1180 1093851690 8792 0 2 34,35
zinit.cut 1180
1798617942072235883 | ClassLoad 1180
1798617942072249469 | ClassInit 1180 1 0 8792
1798617942072257043 | ClassInitEnd 1180 8792
Class 1181 0 java.lang.invoke.BoundMethodHandle$Species_LLLLLLLLL
1798617942072322626 | ClassLoad 1181
zinit.supertypes 1181 769
zinit.link 1181 1093974540 8792 0 2 36,37
zinit.cut 1181
Class 1182 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400b000
zinit.link 1182 1094896990 8792 0 2 34,35
zinit.cut 1182
1798617942073281314 | ClassLoad 1182
1798617942073286143 | ClassInit 1182 1 0 8792
1798617942073293898 | ClassInitEnd 1182 8792
zinit.span callsite 1088877262 1095073771 8792 -
Class 1183 0 java.nio.charset.StandardCharsets
1798617942073506766 | ClassLoad 1183
zinit.span load 1095110340 1095140466 8792 1183
zinit.frame 341 Shop lambda$main$0 Shop.java 36 0
zinit.frame 342 Shop$$Lambda$5/0x00007f6b44000c10 handle - - 0
zinit.link 1183 1095149393 8792 1 2 341,342
zinit.cut 1183
1798617942073529229 | ClassInit 1183 1 0 8792
Class 1184 0 sun.nio.cs.US_ASCII
1798617942073537074 | ClassLoad 1184
Class 280 0 java.nio.charset.Charset
zinit.earlier 280
zinit.supertypes 280 3
Class 286 0 sun.nio.cs.HistoricallyNamedCharset
zinit.supertypes 1184 280,286
zinit.frame 343 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 50 0
zinit.link 1184 1095175532 8792 1 2 343,341
zinit.cut 1184
1798617942073554707 | ClassInit 1184 1 0 8792
1798617942073570376 | ClassInitEnd 1184 8792
Class 1185 0 sun.nio.cs.ISO_8859_1
1798617942073575455 | ClassLoad 1185
zinit.supertypes 1185 280,286
zinit.frame 344 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 55 0
zinit.link 1185 1095206761 8792 1 2 344,341
zinit.cut 1185
1798617942073594281 | ClassInit 1185 1 0 8792
1798617942073603638 | ClassInitEnd 1185 8792
Class 1186 0 sun.nio.cs.UTF_16BE
1798617942073610561 | ClassLoad 1186
Class 287 0 sun.nio.cs.Unicode
zinit.earlier 287
zinit.supertypes 287 280,286
zinit.supertypes 1186 287
zinit.frame 345 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 65 0
zinit.link 1186 1095242167 8792 1 2 345,341
zinit.cut 1186
Class 1187 0 sun.nio.cs.UTF_16LE
1798617942073635899 | ClassLoad 1187
zinit.supertypes 1187 287
zinit.frame 346 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 70 0
zinit.link 1187 1095265601 8792 1 2 346,341
zinit.cut 1187
Class 1188 0 sun.nio.cs.UTF_16
1798617942073652189 | ClassLoad 1188
zinit.supertypes 1188 287
zinit.frame 347 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 76 0
zinit.link 1188 1095281701 8792 1 2 347,341
zinit.cut 1188
1798617942073665534 | ClassInitEnd 1183 8792
Class 1189 3 sun.net.httpserver.Code
zinit.origin 1189 1 0
1798617942073875798 | ClassLoad 1189
zinit.span load 1095319051 1095520559 8792 1189
zinit.frame 348 sun.net.httpserver.ExchangeImpl sendResponseHeaders ExchangeImpl.java 209 0
zinit.frame 349 sun.net.httpserver.HttpExchangeImpl sendResponseHeaders HttpExchangeImpl.java 85 0
zinit.link 1189 1095541669 8792 1 2 348,349
zinit.cut 1189
zinit.span constant 1095579830 1095683354 8792 -
Class 1190 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400b400
zinit.link 1190 1096013694 8792 0 2 34,35
zinit.cut 1190
1798617942074396926 | ClassLoad 1190
1798617942074402476 | ClassInit 1190 1 0 8792
1798617942074410050 | ClassInitEnd 1190 8792
Class 1191 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400b800
zinit.link 1191 1096717203 8792 0 2 34,35
zinit.cut 1191
1798617942075101777 | ClassLoad 1191
1798617942075107107 | ClassInit 1191 1 0 8792
1798617942075115523 | ClassInitEnd 1191 8792
Class 1192 0 java.lang.invoke.LambdaForm$MH/0x00007f6b4400bc00
zinit.link 1192 1097111141 8792 0 2 34,35
zinit.cut 1192
1798617942075502489 | ClassLoad 1192
1798617942075508210 | ClassInit 1192 1 0 8792
1798617942075516214 | ClassInitEnd 1192 8792
Class 1193 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44010000
zinit.link 1193 1097510120 8792 0 2 34,35
zinit.cut 1193
1798617942075893702 | ClassLoad 1193
1798617942075898662 | ClassInit 1193 1 0 8792
1798617942075906126 | ClassInitEnd 1193 8792
Class 1194 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44010400
zinit.link 1194 1097842443 8792 0 2 34,35
zinit.cut 1194
1798617942076225484 | ClassLoad 1194
1798617942076230053 | ClassInit 1194 1 0 8792
1798617942076237577 | ClassInitEnd 1194 8792
Class 1195 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44010800
zinit.link 1195 1098247563 8792 0 2 34,35
zinit.cut 1195
1798617942076629552 | ClassLoad 1195
1798617942076634101 | ClassInit 1195 1 0 8792
1798617942076640923 | ClassInitEnd 1195 8792
Class 1196 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44010c00
zinit.link 1196 1098870551 8792 0 2 34,35
zinit.cut 1196
1798617942077262279 | ClassLoad 1196
1798617942077271656 | ClassInit 1196 1 0 8792
1798617942077280102 | ClassInitEnd 1196 8792
zinit.bound 1179 1092895908 1099378143
1798617942071270584 | ClassInit 1179 0 0 8792
1798617942071270584 | ClassInitEnd 1179 8792
zinit.bound 1181 1093974540 1099379615
1798617942072349216 | ClassInit 1181 0 0 8792
1798617942072349216 | ClassInitEnd 1181 8792
zinit.bound 1186 1095242167 1099380978
1798617942073616843 | ClassInit 1186 0 0 8792
1798617942073616843 | ClassInitEnd 1186 8792
zinit.bound 1187 1095265601 1099381078
1798617942073640277 | ClassInit 1187 0 0 8792
1798617942073640277 | ClassInitEnd 1187 8792
zinit.bound 1188 1095281701 1099381148
1798617942073656377 | ClassInit 1188 0 0 8792
1798617942073656377 | ClassInitEnd 1188 8792
zinit.bound 1189 1095541669 1099381809
1798617942073916345 | ClassInit 1189 0 0 8792
1798617942073916345 | ClassInitEnd 1189 8792
Class 1197 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44011000
zinit.link 1197 1099826613 8792 0 2 34,35
zinit.cut 1197
1798617942078211128 | ClassLoad 1197
1798617942078216468 | ClassInit 1197 1 0 8792
1798617942078225134 | ClassInitEnd 1197 8792
Class 1198 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44011400
zinit.link 1198 1100370954 8792 0 2 34,35
zinit.cut 1198
1798617942078754817 | ClassLoad 1198
1798617942078759947 | ClassInit 1198 1 0 8792
1798617942078767601 | ClassInitEnd 1198 8792
zinit.span callsite 1095702640 1100542055 8792 -
zinit.span load 1100652592 1100666949 8792 -
Class 1199 0 java.time.chrono.ChronoZonedDateTime
1798617942079397332 | ClassLoad 1199
Class 1200 0 java.time.ZonedDateTime
1798617942079522537 | ClassLoad 1200
zinit.supertypes 1199 1038,3
zinit.frame 350 java.time.chrono.IsoChronology zonedDateTime IsoChronology.java 400 0
zinit.frame 351 java.time.chrono.IsoChronology zonedDateTime IsoChronology.java 126 0
zinit.link 1199 1101176284 8792 1 2 350,351
zinit.cut 1199
zinit.supertypes 1200 1038,1199,2
zinit.link 1200 1101240525 8792 1 2 350,351
zinit.cut 1200
Class 1201 0 java.time.ZonedDateTime$1
1798617942079689099 | ClassLoad 1201
zinit.frame 352 java.time.ZonedDateTime getLong ZonedDateTime.java 854 0
zinit.link 1201 1101330513 8792 1 2 352,334
zinit.cut 1201
1798617942079710249 | ClassInit 1201 1 0 8792
1798617942079718785 | ClassInitEnd 1201 8792
Class 1202 0 java.time.LocalDate$1
1798617942079733773 | ClassLoad 1202
zinit.frame 353 java.time.LocalDate get0 LocalDate.java 694 0
zinit.frame 354 java.time.LocalDate getLong LocalDate.java 688 0
zinit.link 1202 1101369747 8792 1 2 353,354
zinit.cut 1202
1798617942079748090 | ClassInit 1202 1 0 8792
1798617942079764190 | ClassInitEnd 1202 8792
Class 1203 0 java.time.DayOfWeek
1798617942079841154 | ClassLoad 1203
zinit.supertypes 1203 167,959,1033
zinit.frame 355 java.time.LocalDate getDayOfWeek LocalDate.java 832 0
zinit.frame 356 java.time.LocalDate get0 LocalDate.java 695 0
zinit.link 1203 1101486716 8792 1 2 355,356
zinit.cut 1203
1798617942079866131 | ClassInit 1203 1 1 8792
1798617942079890537 | ClassInitEnd 1203 8792
Class 1204 0 sun.util.locale.provider.CalendarDataUtility
1798617942079967071 | ClassLoad 1204
zinit.frame 357 java.time.format.DateTimeTextProvider createStore DateTimeTextProvider.java 416 0
zinit.frame 358 java.time.format.DateTimeTextProvider findStore DateTimeTextProvider.java 315 0
zinit.link 1204 1101642448 8792 1 2 357,358
zinit.cut 1204
1798617942080022404 | ClassInit 1204 1 0 8792
Class 1205 0 java.util.Locale$Builder
1798617942080028776 | ClassLoad 1205
zinit.frame 359 sun.util.locale.provider.CalendarDataUtility <clinit> CalendarDataUtility.java 44 0
zinit.link 1205 1101663648 8792 1 2 359,357
zinit.cut 1205
Class 1206 0 sun.util.locale.InternalLocaleBuilder
1798617942080049134 | ClassLoad 1206
zinit.frame 360 java.util.Locale$Builder <init> Locale.java 2549 0
zinit.frame 361 sun.util.locale.provider.CalendarDataUtility <clinit> CalendarDataUtility.java 44 0
zinit.link 1206 1101683235 8792 1 2 360,361
zinit.cut 1206
1798617942080061508 | ClassInit 1206 1 0 8792
Class 1207 0 sun.util.locale.InternalLocaleBuilder$CaseInsensitiveChar
1798617942080293262 | ClassLoad 1207
zinit.frame 362 sun.util.locale.InternalLocaleBuilder <clinit> InternalLocaleBuilder.java 43 0
zinit.link 1207 1101934526 8792 1 2 362,360
zinit.cut 1207
1798617942080340681 | ClassInitEnd 1206 8792
1798617942080345380 | ClassInitEnd 1204 8792
Class 1208 0 java.util.spi.LocaleServiceProvider
1798617942080354767 | ClassLoad 1208
Class 1209 0 java.util.spi.CalendarNameProvider
1798617942080384694 | ClassLoad 1209
Class 1210 0 sun.util.locale.provider.LocaleServiceProviderPool
1798617942080393911 | ClassLoad 1210
zinit.frame 363 sun.util.locale.provider.CalendarDataUtility retrieveJavaTimeFieldValueNames CalendarDataUtility.java 120 0
zinit.link 1210 1102027360 8792 1 2 363,357
zinit.cut 1210
1798617942080407336 | ClassInit 1210 1 0 8792
Class 1211 0 java.text.spi.BreakIteratorProvider
1798617942080426261 | ClassLoad 1211
Class 1212 0 java.text.spi.CollatorProvider
1798617942080442803 | ClassLoad 1212
Class 1213 0 java.text.spi.DateFormatProvider
1798617942080449826 | ClassLoad 1213
Class 1214 0 java.text.spi.DateFormatSymbolsProvider
1798617942080455396 | ClassLoad 1214
Class 1215 0 java.text.spi.DecimalFormatSymbolsProvider
1798617942080460486 | ClassLoad 1215
Class 1216 0 java.text.spi.NumberFormatProvider
1798617942080466076 | ClassLoad 1216
Class 1217 0 java.util.spi.CurrencyNameProvider
1798617942080471987 | ClassLoad 1217
Class 1218 0 java.util.spi.LocaleNameProvider
1798617942080477588 | ClassLoad 1218
Class 1219 0 java.util.spi.TimeZoneNameProvider
1798617942080483018 | ClassLoad 1219
Class 1220 0 java.util.spi.CalendarDataProvider
1798617942080487647 | ClassLoad 1220
1798617942080496934 | ClassInitEnd 1210 8792
Class 1221 0 sun.util.locale.provider.LocaleServiceProviderPool$LocalizedObjectGetter
1798617942080546166 | ClassLoad 1221
Class 1222 0 sun.util.locale.provider.CalendarDataUtility$CalendarFieldValueNamesMapGetter
1798617942080564561 | ClassLoad 1222
zinit.frame 364 sun.util.locale.provider.CalendarDataUtility retrieveJavaTimeFieldValueNames CalendarDataUtility.java 122 0
zinit.link 1221 1102195165 8792 1 2 364,357
zinit.cut 1221
zinit.supertypes 1222 1221
zinit.link 1222 1102204823 8792 1 2 364,357
zinit.cut 1222
1798617942080583276 | ClassInit 1222 1 0 8792
1798617942080589838 | ClassInitEnd 1222 8792
Class 1223 0 java.util.ResourceBundle$Control
1798617942080609064 | ClassLoad 1223
zinit.frame 365 sun.util.locale.provider.LocaleServiceProviderPool getLookupLocales LocaleServiceProviderPool.java 339 0
zinit.frame 366 sun.util.locale.provider.LocaleServiceProviderPool getLocalizedObjectImpl LocaleServiceProviderPool.java 269 0
zinit.link 1223 1102259706 8792 1 2 365,366
zinit.cut 1223
1798617942080638539 | ClassInit 1223 1 0 8792
Class 1224 0 java.util.ResourceBundle
1798617942080642657 | ClassLoad 1224
Class 1225 0 sun.util.locale.LocaleObjectCache
1798617942080673435 | ClassLoad 1225
Class 1226 0 java.util.ResourceBundle$Control$CandidateListCache
1798617942080679126 | ClassLoad 1226
zinit.frame 367 java.util.ResourceBundle$Control <clinit> ResourceBundle.java 2868 0
zinit.link 1225 1102309729 8792 1 2 367,365
zinit.cut 1225
zinit.supertypes 1226 1225
zinit.link 1226 1102314188 8792 1 2 367,365
zinit.cut 1226
1798617942080706026 | ClassInitEnd 1223 8792
Class 1227 0 java.util.ResourceBundle$SingleFormatControl
1798617942080713620 | ClassLoad 1227
Class 1228 0 java.util.ResourceBundle$NoFallbackControl
1798617942080719772 | ClassLoad 1228
zinit.supertypes 1227 1223
zinit.frame 368 java.util.ResourceBundle$Control getNoFallbackControl ResourceBundle.java 2631 0
zinit.frame 369 sun.util.locale.provider.LocaleServiceProviderPool getLookupLocales LocaleServiceProviderPool.java 339 0
zinit.link 1227 1103311158 8792 1 2 368,369
zinit.cut 1227
zinit.supertypes 1228 1227
zinit.link 1228 1103329442 8792 1 2 368,369
zinit.cut 1228
1798617942081711812 | ClassInit 1227 1 0 8792
1798617942081725548 | ClassInitEnd 1227 8792
1798617942081727421 | ClassInit 1228 1 0 8792
1798617942081735366 | ClassInitEnd 1228 8792
Class 1229 0 sun.util.locale.LocaleObjectCache$CacheEntry
1798617942081821658 | ClassLoad 1229
Class 40 0 java.lang.ref.SoftReference
zinit.earlier 40
zinit.supertypes 40 39
zinit.supertypes 1229 40
zinit.frame 370 sun.util.locale.LocaleObjectCache get LocaleObjectCache.java 67 0
zinit.frame 371 java.util.ResourceBundle$Control getCandidateLocales ResourceBundle.java 2865 0
zinit.link 1229 1103464405 8792 1 2 370,371
zinit.cut 1229
Class 1230 0 sun.util.locale.provider.LocaleProviderAdapter
1798617942081906407 | ClassLoad 1230
zinit.frame 372 sun.util.locale.provider.LocaleServiceProviderPool findProviders LocaleServiceProviderPool.java 301 0
zinit.frame 373 sun.util.locale.provider.LocaleServiceProviderPool getLocalizedObjectImpl LocaleServiceProviderPool.java 274 0
zinit.link 1230 1103549344 8792 1 2 372,373
zinit.cut 1230
1798617942081930923 | ClassInit 1230 1 0 8792
Class 1231 0 sun.util.locale.provider.LocaleProviderAdapter$Type
1798617942081957383 | ClassLoad 1231
zinit.supertypes 1231 167
zinit.frame 374 sun.util.locale.provider.LocaleProviderAdapter <clinit> LocaleProviderAdapter.java 148 0
zinit.link 1231 1103608926 8792 1 2 374,372
zinit.cut 1231
1798617942081990825 | ClassInit 1231 1 0 8792
1798617942082044726 | ClassInitEnd 1231 8792
Class 118 0 java.util.RandomAccess
zinit.supertypes 1046 1045,118
zinit.frame 375 java.util.Collections unmodifiableList Collections.java 1324 0
zinit.frame 376 sun.util.locale.provider.LocaleProviderAdapter <clinit> LocaleProviderAdapter.java 161 0
zinit.link 1046 1103688315 8792 1 2 375,376
zinit.cut 1046
1798617942082080103 | ClassInitEnd 1230 8792
Class 1232 0 sun.util.locale.provider.LocaleProviderAdapter$1
1798617942082095732 | ClassLoad 1232
zinit.frame 377 sun.util.locale.provider.LocaleProviderAdapter forType LocaleProviderAdapter.java 177 0
zinit.frame 378 sun.util.locale.provider.LocaleServiceProviderPool findProviders LocaleServiceProviderPool.java 302 0
zinit.link 1232 1103733109 8792 1 2 377,378
zinit.cut 1232
1798617942082113926 | ClassInit 1232 1 0 8792
1798617942082126700 | ClassInitEnd 1232 8792
Class 1233 0 sun.util.locale.provider.ResourceBundleBasedAdapter
1798617942082152328 | ClassLoad 1233
Class 1234 0 sun.util.locale.provider.JRELocaleProviderAdapter
1798617942082162287 | ClassLoad 1234
Class 1235 0 sun.util.cldr.CLDRLocaleProviderAdapter
1798617942082169541 | ClassLoad 1235
zinit.link 1233 1103800275 8792 1 2 291,292
zinit.cut 1233
zinit.supertypes 1234 1230,1233
zinit.link 1234 1103811375 8792 1 2 291,292
zinit.cut 1234
zinit.supertypes 1235 1234
zinit.link 1235 1103819200 8792 1 2 291,292
zinit.cut 1235
1798617942082200308 | ClassInit 1235 1 0 8792
Class 1236 0 sun.util.locale.provider.LocaleDataMetaInfo
1798617942082207602 | ClassLoad 1236
Class 1237 0 sun.util.cldr.CLDRBaseLocaleDataMetaInfo
1798617942082231617 | ClassLoad 1237
zinit.frame 379 sun.util.cldr.CLDRLocaleProviderAdapter <clinit> CLDRLocaleProviderAdapter.java 60 0
zinit.link 1236 1103863603 8792 1 2 379,291
zinit.cut 1236
zinit.supertypes 1237 1236
zinit.link 1237 1103871208 8792 1 2 379,291
zinit.cut 1237
1798617942082252496 | ClassInit 1237 1 1 8792
Class 1238 0 sun.util.locale.LanguageTag
1798617942082279407 | ClassLoad 1238
zinit.frame 380 java.util.Locale forLanguageTag Locale.java 1724 0
zinit.frame 381 sun.util.cldr.CLDRBaseLocaleDataMetaInfo <clinit> CLDRBaseLocaleDataMetaInfo.java 41 0
zinit.link 1238 1103939646 8792 1 2 380,381
zinit.cut 1238
1798617942082322597 | ClassInit 1238 1 0 8792
1798617942082430900 | ClassInitEnd 1238 8792
Class 1239 0 sun.util.locale.ParseStatus
1798617942082439176 | ClassLoad 1239
zinit.frame 382 sun.util.locale.LanguageTag parse LanguageTag.java 184 0
zinit.link 1239 1104078416 8792 1 2 382,380
zinit.cut 1239
Class 1240 0 sun.util.locale.StringTokenIterator
1798617942082475865 | ClassLoad 1240
zinit.frame 383 sun.util.locale.LanguageTag parse LanguageTag.java 197 0
zinit.link 1240 1104109845 8792 1 2 383,380
zinit.cut 1240
Class 1241 0 sun.util.locale.BaseLocale$Key
1798617942082584468 | ClassLoad 1241
Class 153 0 sun.util.locale.BaseLocale
zinit.earlier 153
zinit.frame 384 sun.util.locale.BaseLocale getInstance BaseLocale.java 167 0
zinit.frame 385 sun.util.locale.InternalLocaleBuilder getBaseLocale InternalLocaleBuilder.java 524 0
zinit.link 1241 1104228277 8792 1 2 384,385
zinit.cut 1241
1798617942082609766 | ClassInit 1241 1 0 8792
1798617942082616358 | ClassInitEnd 1241 8792
Class 1242 0 sun.util.locale.BaseLocale$Cache
1798617942082641135 | ClassLoad 1242
zinit.supertypes 1242 1225
zinit.frame 386 sun.util.locale.BaseLocale getInstance BaseLocale.java 168 0
zinit.link 1242 1104275726 8792 1 2 386,385
zinit.cut 1242
1798617942082656434 | ClassInit 1242 1 0 8792
1798617942082674067 | ClassInitEnd 1242 8792
Class 1243 0 java.util.Locale$Cache
1798617942082751372 | ClassLoad 1243
zinit.supertypes 1243 1225
zinit.frame 387 java.util.Locale getInstance Locale.java 845 0
zinit.frame 388 java.util.Locale forLanguageTag Locale.java 1733 0
zinit.link 1243 1104394659 8792 1 2 387,388
zinit.cut 1243
1798617942082776719 | ClassInit 1243 1 0 8792
1798617942082784774 | ClassInitEnd 1243 8792
1798617942083236611 | ClassInitEnd 1237 8792
1798617942083325257 | ClassInitEnd 1235 8792
zinit.span constant 1105031283 1105062722 8792 -
zinit.span constant 1105089933 1105141369 8792 -
Class 1244 0 sun.util.cldr.CLDRLocaleProviderAdapter$$Lambda$57/0x80000005e
Class 363 0 java.security.PrivilegedExceptionAction
zinit.supertypes 1244 363
zinit.link 1244 1105242259 8792 0 2 106,107
zinit.cut 1244
1798617942083630179 | ClassLoad 1244
zinit.span callsite 1105146078 1105364868 8792 -
zinit.span load 1105716337 1105734071 8792 -
Class 1245 3 sun.util.resources.cldr.provider.CLDRLocaleDataMetaInfo
zinit.source 3 jrt:/jdk.localedata
zinit.origin 1245 3 0
1798617942084165543 | ClassLoad 1245
zinit.supertypes 1245 1236
zinit.frame 389 java.lang.Class getDeclaredMethods0 Class.java - 1
zinit.frame 390 java.lang.Class privateGetDeclaredMethods Class.java 3402 0
zinit.link 1245 1105850118 8792 0 2 389,390
zinit.cut 1245
zinit.span load 1105870797 1105896155 8792 -
1798617942084344949 | ClassInit 1245 1 1 8792
1798617942084413208 | ClassInitEnd 1245 8792
zinit.span constant 1106124923 1106174527 8792 -
Class 1246 0 sun.util.cldr.CLDRLocaleProviderAdapter$$Lambda$13/0x00007f6b4406d000
zinit.supertypes 1246 241
zinit.link 1246 1106469680 8792 0 2 34,35
zinit.cut 1246
1798617942084868301 | ClassLoad 1246
zinit.span callsite 1106179005 1106573925 8792 -
Class 1247 0 sun.util.locale.provider.AvailableLanguageTags
1798617942085053007 | ClassLoad 1247
Class 1248 0 sun.util.locale.provider.CalendarNameProviderImpl
1798617942085188371 | ClassLoad 1248
Class 1249 0 sun.util.cldr.CLDRCalendarNameProviderImpl
1798617942085205453 | ClassLoad 1249
zinit.frame 391 sun.util.cldr.CLDRLocaleProviderAdapter lambda$getCalendarNameProvider$2 CLDRLocaleProviderAdapter.java 139 0
zinit.frame 392 sun.util.cldr.CLDRLocaleProviderAdapter$$Lambda$13/0x00007f6b4406d000 run - - 0
zinit.link 1208 1106838612 8792 1 2 391,392
zinit.cut 1208
zinit.supertypes 1209 1208
zinit.link 1209 1106845365 8792 1 2 391,392
zinit.cut 1209
zinit.link 1247 1106850444 8792 1 2 391,392
zinit.cut 1247
zinit.supertypes 1248 1209,1247
zinit.link 1248 1106898144 8792 1 2 391,392
zinit.cut 1248
zinit.supertypes 1249 1248,1247
zinit.link 1249 1106916748 8792 1 2 391,392
zinit.cut 1249
1798617942085310771 | ClassInit 1248 1 0 8792
1798617942085315770 | ClassInitEnd 1248 8792
Class 1250 0 java.util.StringTokenizer
1798617942085375181 | ClassLoad 1250
Class 416 0 java.util.Enumeration
zinit.earlier 416
zinit.supertypes 1250 416
zinit.frame 393 sun.util.cldr.CLDRLocaleProviderAdapter createLanguageTagSet CLDRLocaleProviderAdapter.java 226 0
zinit.frame 394 sun.util.locale.provider.JRELocaleProviderAdapter getLanguageTagSet JRELocaleProviderAdapter.java 446 0
zinit.link 1250 1107020313 8792 1 2 393,394
zinit.cut 1250
zinit.bound 1199 1101176284 1107413851
1798617942079550960 | ClassInit 1199 0 1 8792
1798617942079550960 | ClassInitEnd 1199 8792
zinit.bound 1200 1101240525 1107414131
1798617942079615201 | ClassInit 1200 0 1 8792
1798617942079615201 | ClassInitEnd 1200 8792
zinit.bound 1205 1101663648 1107414341
1798617942080038324 | ClassInit 1205 0 0 8792
1798617942080038324 | ClassInitEnd 1205 8792
zinit.bound 1207 1101934526 1107414472
1798617942080309202 | ClassInit 1207 0 0 8792
1798617942080309202 | ClassInitEnd 1207 8792
zinit.bound 1225 1102309729 1107414732
1798617942080684405 | ClassInit 1225 0 0 8792
1798617942080684405 | ClassInitEnd 1225 8792
zinit.bound 1226 1102314188 1107415103
1798617942080688864 | ClassInit 1226 0 0 8792
1798617942080688864 | ClassInitEnd 1226 8792
zinit.bound 1229 1103464405 1107415283
1798617942081839081 | ClassInit 1229 0 0 8792
1798617942081839081 | ClassInitEnd 1229 8792
zinit.bound 1046 1103688315 1107415414
1798617942082062991 | ClassInit 1046 0 1 8792
1798617942082062991 | ClassInitEnd 1046 8792
zinit.bound 1234 1103811375 1107415624
1798617942082186051 | ClassInit 1234 0 0 8792
1798617942082186051 | ClassInitEnd 1234 8792
zinit.bound 1236 1103863603 1107415894
1798617942082238279 | ClassInit 1236 0 1 8792
1798617942082238279 | ClassInitEnd 1236 8792
zinit.bound 1239 1104078416 1107416035
1798617942082453092 | ClassInit 1239 0 0 8792
1798617942082453092 | ClassInitEnd 1239 8792
zinit.bound 1240 1104109845 1107416145
1798617942082484521 | ClassInit 1240 0 0 8792
1798617942082484521 | ClassInitEnd 1240 8792
zinit.bound 1244 1105242259 1107416285
1798617942083616935 | ClassInit 1244 0 0 8792
1798617942083616935 | ClassInitEnd 1244 8792
zinit.observed 1107120681
zinit.span constant 1110462597 1110494517 8792 -
zinit.span constant 1110520426 1110583003 8792 -
Class 1251 0 sun.util.locale.provider.JRELocaleProviderAdapter$$Lambda$14/0x00007f6b4406d6f8
zinit.supertypes 1251 241
zinit.link 1251 1110970530 8792 0 2 34,35
zinit.cut 1251
1798617942089365083 | ClassLoad 1251
zinit.span callsite 1110588043 1111103800 8792 -
Class 1252 0 sun.util.locale.provider.BaseLocaleDataMetaInfo
1798617942089578153 | ClassLoad 1252
zinit.supertypes 1252 1236
zinit.frame 395 sun.util.locale.provider.JRELocaleProviderAdapter createSupportedLocaleString JRELocaleProviderAdapter.java 471 0
zinit.frame 396 sun.util.locale.provider.JRELocaleProviderAdapter createLanguageTagSet JRELocaleProviderAdapter.java 456 0
zinit.link 1252 1111233302 8792 1 2 395,396
zinit.cut 1252
1798617942089616735 | ClassInit 1252 1 1 8792
1798617942089657652 | ClassInitEnd 1252 8792
zinit.span constant 1111309836 1111348088 8792 -
Class 1253 0 sun.util.locale.provider.JRELocaleProviderAdapter$$Lambda$15/0x00007f6b4406db78
zinit.supertypes 1253 363
zinit.link 1253 1111615399 8792 0 2 34,35
zinit.cut 1253
1798617942090030090 | ClassLoad 1253
zinit.span callsite 1111350753 1111762134 8792 -
Class 1254 3 sun.util.resources.provider.NonBaseLocaleDataMetaInfo
zinit.origin 1254 3 0
1798617942090497867 | ClassLoad 1254
zinit.supertypes 1254 1236
zinit.link 1254 1112187943 8792 0 2 389,390
zinit.cut 1254
1798617942090616690 | ClassInit 1254 1 1 8792
1798617942090682994 | ClassInitEnd 1254 8792
Class 1255 0 sun.util.locale.provider.CalendarNameProviderImpl$LengthBasedComparator
1798617942091130904 | ClassLoad 1255
zinit.supertypes 1255 212
zinit.frame 397 sun.util.locale.provider.CalendarNameProviderImpl getDisplayNamesImpl CalendarNameProviderImpl.java 162 0
zinit.frame 398 sun.util.locale.provider.CalendarNameProviderImpl getJavaTimeDisplayNames CalendarNameProviderImpl.java 155 0
zinit.link 1255 1112793668 8792 1 2 397,398
zinit.cut 1255
1798617942091176890 | ClassInit 1255 1 1 8792
1798617942091183563 | ClassInitEnd 1255 8792
Class 1256 0 sun.util.locale.provider.LocaleResources
1798617942091202759 | ClassLoad 1256
zinit.frame 399 sun.util.locale.provider.JRELocaleProviderAdapter getLocaleResources JRELocaleProviderAdapter.java 402 0
zinit.frame 400 sun.util.locale.provider.CalendarNameProviderImpl getDisplayNamesImpl CalendarNameProviderImpl.java 164 0
zinit.link 1256 1112847900 8792 1 2 399,400
zinit.cut 1256
1798617942091229389 | ClassInit 1256 1 0 8792
1798617942091254155 | ClassInitEnd 1256 8792
Class 1257 0 sun.util.resources.LocaleData
1798617942091274103 | ClassLoad 1257
zinit.frame 401 sun.util.locale.provider.JRELocaleProviderAdapter getLocaleData JRELocaleProviderAdapter.java 418 0
zinit.frame 402 sun.util.locale.provider.LocaleResources <init> LocaleResources.java 103 0
zinit.link 1257 1112914976 8792 1 2 401,402
zinit.cut 1257
1798617942091296585 | ClassInit 1257 1 0 8792
1798617942091331861 | ClassInitEnd 1257 8792
Class 1258 0 sun.util.resources.LocaleData$1
1798617942091375212 | ClassLoad 1258
zinit.supertypes 1258 241
zinit.frame 403 sun.util.resources.LocaleData getBundle LocaleData.java 183 0
zinit.frame 404 sun.util.resources.LocaleData getDateFormatData LocaleData.java 146 0
zinit.link 1258 1113034159 8792 1 2 403,404
zinit.cut 1258
Class 1259 0 sun.util.resources.Bundles$Strategy
1798617942091432900 | ClassLoad 1259
Class 1260 0 sun.util.resources.LocaleData$LocaleDataStrategy
1798617942091446265 | ClassLoad 1260
zinit.frame 405 sun.util.resources.LocaleData$1 run LocaleData.java 186 0
zinit.frame 406 sun.util.resources.LocaleData$1 run LocaleData.java 183 0
zinit.link 1259 1113079003 8792 1 2 405,406
zinit.cut 1259
zinit.supertypes 1260 1259
zinit.link 1260 1113085686 8792 1 2 405,406
zinit.cut 1260
1798617942091466163 | ClassInit 1260 1 0 8792
1798617942091519974 | ClassInitEnd 1260 8792
Class 1261 0 sun.util.resources.Bundles
1798617942091530844 | ClassLoad 1261
zinit.frame 407 sun.util.resources.LocaleData$1 run LocaleData.java 186 0
zinit.link 1261 1113167910 8792 1 2 407,406
zinit.cut 1261
1798617942091549209 | ClassInit 1261 1 0 8792
Class 1262 0 sun.util.resources.Bundles$1
1798617942091554979 | ClassLoad 1262
zinit.frame 408 sun.util.resources.Bundles <clinit> Bundles.java 70 0
zinit.link 1224 1113201132 8792 1 2 408,407
zinit.cut 1224
zinit.supertypes 1262 1224
zinit.link 1262 1113207564 8792 1 2 408,407
zinit.cut 1262
1798617942091588733 | ClassInit 1224 1 0 8792
Class 1263 0 jdk.internal.access.JavaUtilResourceBundleAccess
1798617942091602679 | ClassLoad 1263
Class 1264 0 java.util.ResourceBundle$1
1798617942091627515 | ClassLoad 1264
zinit.frame 409 java.util.ResourceBundle <clinit> ResourceBundle.java 383 0
zinit.link 1263 1113260634 8792 1 2 409,408
zinit.cut 1263
zinit.supertypes 1264 1263
zinit.link 1264 1113268609 8792 1 2 409,408
zinit.cut 1264
Class 1265 0 java.util.ResourceBundle$2
1798617942091661349 | ClassLoad 1265
zinit.supertypes 1265 1224
zinit.frame 410 java.util.ResourceBundle <clinit> ResourceBundle.java 422 0
zinit.link 1265 1113293556 8792 1 2 410,408
zinit.cut 1265
1798617942091696845 | ClassInitEnd 1224 8792
1798617942091710611 | ClassInitEnd 1261 8792
Class 1266 0 sun.util.resources.Bundles$CacheKey
1798617942091720520 | ClassLoad 1266
zinit.supertypes 1266 14
zinit.frame 411 sun.util.resources.Bundles loadBundleOf Bundles.java 116 0
zinit.frame 412 sun.util.resources.Bundles of Bundles.java 106 0
zinit.link 1266 1113360842 8792 1 2 411,412
zinit.cut 1266
Class 1267 0 java.util.ListResourceBundle
1798617942091924723 | ClassLoad 1267
Class 1268 0 sun.text.resources.cldr.FormatData
1798617942091935733 | ClassLoad 1268
Class 1269 0 java.util.ResourceBundle$ResourceBundleProviderHelper
1798617942091951162 | ClassLoad 1269
zinit.frame 413 java.util.ResourceBundle$1 newResourceBundle ResourceBundle.java 416 0
zinit.frame 414 sun.util.resources.Bundles findBundleOf Bundles.java 209 0
zinit.link 1269 1113608366 8792 1 2 413,414
zinit.cut 1269
zinit.supertypes 1267 1224
zinit.frame 415 java.lang.Class getDeclaredConstructors0 Class.java - 1
zinit.frame 416 java.lang.Class privateGetDeclaredConstructors Class.java 3373 0
zinit.link 1267 1113647880 8792 0 2 415,416
zinit.cut 1267
zinit.supertypes 1268 1267
zinit.link 1268 1113662718 8792 0 2 415,416
zinit.cut 1268
zinit.span constant 1113691542 1113716318 8792 -
zinit.span constant 1113753318 1113791309 8792 -
Class 1270 0 java.util.ResourceBundle$ResourceBundleProviderHelper$$Lambda$11/0x80000000f
zinit.supertypes 1270 241
zinit.link 1270 1113891357 8792 0 2 106,107
zinit.cut 1270
1798617942092277094 | ClassLoad 1270
zinit.span callsite 1113800176 1113966908 8792 -
Class 1271 0 sun.util.resources.Bundles$CacheKeyReference
1798617942092411245 | ClassLoad 1271
Class 1272 0 sun.util.resources.Bundles$BundleReference
1798617942092426814 | ClassLoad 1272
zinit.frame 417 sun.util.resources.Bundles putBundleInCache Bundles.java 336 0
zinit.frame 418 sun.util.resources.Bundles findBundleOf Bundles.java 244 0
zinit.link 1271 1114057959 8792 1 2 417,418
zinit.cut 1271
zinit.supertypes 1272 40,1271
zinit.link 1272 1114076474 8792 1 2 417,418
zinit.cut 1272
Class 1273 0 sun.text.resources.cldr.FormatData_en
1798617942092677484 | ClassLoad 1273
zinit.supertypes 1273 1267
zinit.link 1273 1114347392 8792 0 2 415,416
zinit.cut 1273
Class 1274 0 sun.util.resources.ParallelListResourceBundle
1798617942092884172 | ClassLoad 1274
Class 1275 0 sun.text.resources.FormatData
1798617942093648345 | ClassLoad 1275
zinit.supertypes 1274 1224
zinit.link 1274 1115303995 8792 0 2 415,416
zinit.cut 1274
zinit.supertypes 1275 1274
zinit.link 1275 1115338440 8792 0 2 415,416
zinit.cut 1275
zinit.bound 1246 1106469680 1115367385
1798617942084844356 | ClassInit 1246 0 0 8792
1798617942084844356 | ClassInitEnd 1246 8792
zinit.bound 1208 1106838612 1115368306
1798617942085213288 | ClassInit 1208 0 0 8792
1798617942085213288 | ClassInitEnd 1208 8792
zinit.bound 1209 1106845365 1115368988
1798617942085220041 | ClassInit 1209 0 0 8792
1798617942085220041 | ClassInitEnd 1209 8792
zinit.bound 1249 1106916748 1115369869
1798617942085315770 | ClassInit 1249 0 0 8792
1798617942085315770 | ClassInitEnd 1249 8792
zinit.bound 1250 1107020313 1115370090
1798617942085394989 | ClassInit 1250 0 1 8792
1798617942085394989 | ClassInitEnd 1250 8792
zinit.bound 1251 1110970530 1115370781
1798617942089345206 | ClassInit 1251 0 0 8792
1798617942089345206 | ClassInitEnd 1251 8792
zinit.bound 1253 1111615399 1115370961
1798617942089990075 | ClassInit 1253 0 0 8792
1798617942089990075 | ClassInitEnd 1253 8792
zinit.bound 1258 1113034159 1115371432
1798617942091408835 | ClassInit 1258 0 0 8792
1798617942091408835 | ClassInitEnd 1258 8792
zinit.bound 1262 1113207564 1115371642
1798617942091696845 | ClassInit 1262 0 0 8792
1798617942091696845 | ClassInitEnd 1262 8792
zinit.bound 1264 1113268609 1115371913
1798617942091643285 | ClassInit 1264 0 0 8792
1798617942091643285 | ClassInitEnd 1264 8792
zinit.bound 1265 1113293556 1115372013
1798617942091668232 | ClassInit 1265 0 0 8792
1798617942091668232 | ClassInitEnd 1265 8792
zinit.bound 1266 1113360842 1115372113
1798617942091735518 | ClassInit 1266 0 0 8792
1798617942091735518 | ClassInitEnd 1266 8792
zinit.bound 1269 1113608366 1115372214
1798617942091983042 | ClassInit 1269 0 0 8792
1798617942091983042 | ClassInitEnd 1269 8792
zinit.bound 1267 1113647880 1115372304
1798617942092022556 | ClassInit 1267 0 0 8792
1798617942092022556 | ClassInitEnd 1267 8792
zinit.bound 1268 1113662718 1115372384
1798617942092037394 | ClassInit 1268 0 0 8792
1798617942092037394 | ClassInitEnd 1268 8792
zinit.bound 1270 1113891357 1115372484
1798617942092266033 | ClassInit 1270 0 0 8792
1798617942092266033 | ClassInitEnd 1270 8792
zinit.bound 1272 1114076474 1115372644
1798617942092451150 | ClassInit 1272 0 0 8792
1798617942092451150 | ClassInitEnd 1272 8792
zinit.bound 1273 1114347392 1115372804
1798617942092722068 | ClassInit 1273 0 0 8792
1798617942092722068 | ClassInitEnd 1273 8792
Class 1276 0 java.util.concurrent.atomic.AtomicMarkableReference
1798617942093820688 | ClassLoad 1276
zinit.frame 419 sun.util.resources.ParallelListResourceBundle <init> ParallelListResourceBundle.java 51 0
zinit.frame 420 sun.text.resources.FormatData <init> FormatData.java 84 0
zinit.link 1276 1115480466 8792 1 2 419,420
zinit.cut 1276
1798617942093863318 | ClassInit 1276 1 0 8792
Class 1277 0 java.util.concurrent.atomic.AtomicMarkableReference$Pair
1798617942093904645 | ClassLoad 1277
1798617942093960450 | ClassInitEnd 1276 8792
zinit.frame 421 java.util.concurrent.atomic.AtomicMarkableReference <init> AtomicMarkableReference.java 77 0
zinit.frame 422 sun.util.resources.ParallelListResourceBundle <init> ParallelListResourceBundle.java 51 0
zinit.link 1277 1115596023 8792 1 2 421,422
zinit.cut 1277
Class 1278 0 sun.text.resources.FormatData_en
1798617942094070606 | ClassLoad 1278
zinit.supertypes 1278 1274
zinit.link 1278 1115718303 8792 0 2 415,416
zinit.cut 1278
Class 1279 0 sun.text.resources.FormatData_en_US
1798617942094178739 | ClassLoad 1279
zinit.supertypes 1279 1274
zinit.link 1279 1115823790 8792 0 2 415,416
zinit.cut 1279
Class 1280 0 sun.util.resources.LocaleData$2
1798617942094301249 | ClassLoad 1280
zinit.supertypes 1280 241
zinit.frame 423 sun.util.resources.LocaleData getSupplementary LocaleData.java 193 0
zinit.frame 424 sun.util.resources.LocaleData setSupplementary LocaleData.java 162 0
zinit.link 1280 1115956229 8792 1 2 423,424
zinit.cut 1280
Class 1281 0 sun.util.resources.LocaleData$SupplementaryStrategy
1798617942094384836 | ClassLoad 1281
zinit.supertypes 1281 1260
zinit.frame 425 sun.util.resources.LocaleData$2 run LocaleData.java 198 0
zinit.frame 426 sun.util.resources.LocaleData$2 run LocaleData.java 193 0
zinit.link 1281 1116044965 8792 1 2 425,426
zinit.cut 1281
1798617942094427375 | ClassInit 1281 1 0 8792
1798617942094446912 | ClassInitEnd 1281 8792
Class 1282 0 sun.util.resources.OpenListResourceBundle
1798617942094600510 | ClassLoad 1282
Class 1283 0 sun.text.resources.JavaTimeSupplementary
1798617942094615599 | ClassLoad 1283
zinit.supertypes 1282 1224
zinit.link 1282 1116276219 8792 0 2 415,416
zinit.cut 1282
zinit.supertypes 1283 1282
zinit.link 1283 1116297949 8792 0 2 415,416
zinit.cut 1283
zinit.span invoker 1116494117 1116566022 8792 -
Class 1284 0 sun.text.resources.JavaTimeSupplementary_en
1798617942095124503 | ClassLoad 1284
zinit.supertypes 1284 1282
zinit.link 1284 1116780675 8792 0 2 415,416
zinit.cut 1284
Class 1285 0 java.util.MissingResourceException
1798617942095413334 | ClassLoad 1285
zinit.supertypes 1285 21
zinit.frame 427 sun.util.resources.Bundles throwMissingResourceException Bundles.java 302 0
zinit.frame 428 sun.util.resources.Bundles loadBundleOf Bundles.java 147 0
zinit.link 1285 1117063375 8792 1 2 427,428
zinit.cut 1285
Class 1286 0 sun.util.resources.ParallelListResourceBundle$KeySet
1798617942095583864 | ClassLoad 1286
zinit.supertypes 1286 204
zinit.frame 429 sun.util.resources.ParallelListResourceBundle keySet ParallelListResourceBundle.java 143 0
zinit.frame 430 sun.util.resources.ParallelListResourceBundle containsKey ParallelListResourceBundle.java 129 0
zinit.link 1286 1117237151 8792 1 2 429,430
zinit.cut 1286
Class 1287 0 sun.util.locale.provider.LocaleResources$ResourceReference
1798617942096410554 | ClassLoad 1287
zinit.supertypes 1287 40
zinit.frame 431 sun.util.locale.provider.LocaleResources getCalendarNames LocaleResources.java 381 0
zinit.frame 432 sun.util.locale.provider.CalendarNameProviderImpl getDisplayNamesImpl CalendarNameProviderImpl.java 165 0
zinit.link 1287 1118056948 8792 1 2 431,432
zinit.cut 1287
Class 1288 0 java.util.regex.Pattern
1798617942096617282 | ClassLoad 1288
zinit.supertypes 1288 2
Class 7 0 java.lang.String
zinit.earlier 7
zinit.frame 433 java.lang.String replaceFirst String.java 2900 0
zinit.frame 434 sun.util.locale.provider.CalendarNameProviderImpl getDisplayNamesImpl CalendarNameProviderImpl.java 170 0
zinit.link 1288 1118274716 8792 1 2 433,434
zinit.cut 1288
1798617942096668768 | ClassInit 1288 1 0 8792
Class 1289 0 java.util.regex.Pattern$Node
1798617942096700317 | ClassLoad 1289
zinit.frame 435 java.util.regex.Pattern <clinit> Pattern.java 5755 0
zinit.link 1289 1118338846 8792 1 2 435,433
zinit.cut 1289
Class 1290 0 java.util.regex.Pattern$LastNode
1798617942096731266 | ClassLoad 1290
zinit.supertypes 1290 1289
zinit.frame 436 java.util.regex.Pattern <clinit> Pattern.java 5757 0
zinit.link 1290 1118363973 8792 1 2 436,433
zinit.cut 1290
1798617942096748839 | ClassInitEnd 1288 8792
Class 1291 0 java.util.regex.Pattern$GroupHead
1798617942096785437 | ClassLoad 1291
Class 1292 0 java.util.regex.Pattern$SliceNode
1798617942096853274 | ClassLoad 1292
Class 1293 0 java.util.regex.Pattern$Slice
1798617942096883070 | ClassLoad 1293
zinit.supertypes 1292 1289
zinit.frame 437 java.util.regex.Pattern newSlice Pattern.java 3529 0
zinit.frame 438 java.util.regex.Pattern atom Pattern.java 2321 0
zinit.link 1292 1118514956 8792 1 2 437,438
zinit.cut 1292
zinit.supertypes 1293 1292
zinit.link 1293 1118521168 8792 1 2 437,438
zinit.cut 1293
Class 1294 0 java.util.regex.Pattern$CharProperty
1798617942096915491 | ClassLoad 1294
zinit.supertypes 1294 1289
zinit.frame 439 java.util.regex.Pattern sequence Pattern.java 2188 0
zinit.frame 440 java.util.regex.Pattern expr Pattern.java 2069 0
zinit.link 1294 1118548119 8792 1 2 439,440
zinit.cut 1294
zinit.span constant 1118565792 1118594305 8792 -
Class 1295 0 java.util.regex.Pattern$CharPredicate
1798617942096977918 | ClassLoad 1295
zinit.span constant 1118664487 1118815901 8792 -
zinit.link 1295 1119059147 8792 0 2 34,35
zinit.cut 1295
Class 1296 0 java.util.regex.Pattern$$Lambda$17/0x00007f6b44070940
zinit.supertypes 1296 1295
zinit.link 1296 1119077141 8792 0 2 34,35
zinit.cut 1296
1798617942097471434 | ClassLoad 1296
zinit.span callsite 1118818646 1119201955 8792 -
Class 1297 0 java.util.regex.Pattern$BnM
1798617942097654587 | ClassLoad 1297
zinit.supertypes 1297 1289
zinit.frame 441 java.util.regex.Pattern compile Pattern.java 1796 0
zinit.frame 442 java.util.regex.Pattern <init> Pattern.java 1430 0
zinit.link 1297 1119299467 8792 1 2 441,442
zinit.cut 1297
Class 1298 0 java.util.regex.Pattern$SliceS
1798617942097716964 | ClassLoad 1298
Class 1299 0 java.util.regex.MatchResult
1798617942097752581 | ClassLoad 1299
Class 1300 0 java.util.regex.Matcher
1798617942097765064 | ClassLoad 1300
zinit.frame 443 java.util.regex.Pattern matcher Pattern.java 1134 0
zinit.frame 444 java.lang.String replaceFirst String.java 2900 0
zinit.link 1299 1119396580 8792 1 2 443,444
zinit.cut 1299
zinit.supertypes 1300 1299
zinit.link 1300 1119408953 8792 1 2 443,444
zinit.cut 1300
Class 1301 0 java.util.regex.IntHashSet
1798617942097805730 | ClassLoad 1301
Class 1302 0 sun.util.locale.provider.CalendarDataUtility$CalendarFieldValueNameGetter
1798617942099662161 | ClassLoad 1302
zinit.supertypes 1302 1221
zinit.frame 445 sun.util.locale.provider.CalendarDataUtility retrieveJavaTimeFieldValueName CalendarDataUtility.java 102 0
zinit.frame 446 java.time.format.DateTimeTextProvider createStore DateTimeTextProvider.java 407 0
zinit.link 1302 1121321980 8792 1 2 445,446
zinit.cut 1302
1798617942099706164 | ClassInit 1302 1 0 8792
1798617942099719719 | ClassInitEnd 1302 8792
zinit.bound 1274 1115303995 1123431846
1798617942093678671 | ClassInit 1274 0 0 8792
1798617942093678671 | ClassInitEnd 1274 8792
zinit.bound 1275 1115338440 1123432488
1798617942093713116 | ClassInit 1275 0 0 8792
1798617942093713116 | ClassInitEnd 1275 8792
zinit.bound 1277 1115596023 1123432688
1798617942093970699 | ClassInit 1277 0 0 8792
1798617942093970699 | ClassInitEnd 1277 8792
zinit.bound 1278 1115718303 1123433018
1798617942094092979 | ClassInit 1278 0 0 8792
1798617942094092979 | ClassInitEnd 1278 8792
zinit.bound 1279 1115823790 1123433109
1798617942094198466 | ClassInit 1279 0 0 8792
1798617942094198466 | ClassInitEnd 1279 8792
zinit.bound 1280 1115956229 1123433449
1798617942094330905 | ClassInit 1280 0 0 8792
1798617942094330905 | ClassInitEnd 1280 8792
zinit.bound 1282 1116276219 1123433600
1798617942094650895 | ClassInit 1282 0 0 8792
1798617942094650895 | ClassInitEnd 1282 8792
zinit.bound 1283 1116297949 1123433710
1798617942094672625 | ClassInit 1283 0 0 8792
1798617942094672625 | ClassInitEnd 1283 8792
zinit.bound 1284 1116780675 1123434882
1798617942095155351 | ClassInit 1284 0 0 8792
1798617942095155351 | ClassInitEnd 1284 8792
zinit.bound 1285 1117063375 1123435062
1798617942095438051 | ClassInit 1285 0 0 8792
1798617942095438051 | ClassInitEnd 1285 8792
zinit.bound 1286 1117237151 1123435203
1798617942095611827 | ClassInit 1286 0 1 8792
1798617942095611827 | ClassInitEnd 1286 8792
zinit.bound 1287 1118056948 1123436936
1798617942096431624 | ClassInit 1287 0 0 8792
1798617942096431624 | ClassInitEnd 1287 8792
zinit.bound 1289 1118338846 1123437066
1798617942096713522 | ClassInit 1289 0 0 8792
1798617942096713522 | ClassInitEnd 1289 8792
zinit.bound 1290 1118363973 1123437166
1798617942096738649 | ClassInit 1290 0 0 8792
1798617942096738649 | ClassInitEnd 1290 8792
zinit.bound 1292 1118514956 1123438208
1798617942096889632 | ClassInit 1292 0 0 8792
1798617942096889632 | ClassInitEnd 1292 8792
zinit.bound 1293 1118521168 1123438288
1798617942096895844 | ClassInit 1293 0 0 8792
1798617942096895844 | ClassInitEnd 1293 8792
zinit.bound 1294 1118548119 1123438409
1798617942096922795 | ClassInit 1294 0 0 8792
1798617942096922795 | ClassInitEnd 1294 8792
zinit.bound 1295 1119059147 1123438609
1798617942097433823 | ClassInit 1295 0 1 8792
1798617942097433823 | ClassInitEnd 1295 8792
zinit.bound 1296 1119077141 1123438689
1798617942097451817 | ClassInit 1296 0 1 8792
1798617942097451817 | ClassInitEnd 1296 8792
zinit.bound 1297 1119299467 1123438799
1798617942097674143 | ClassInit 1297 0 0 8792
1798617942097674143 | ClassInitEnd 1297 8792
zinit.bound 1300 1119408953 1123438930
1798617942097783629 | ClassInit 1300 0 0 8792
1798617942097783629 | ClassInitEnd 1300 8792
Class 1303 0 java.time.format.DateTimeFormatterBuilder$2
1798617942105429426 | ClassLoad 1303
zinit.frame 447 java.time.format.DateTimeFormatterBuilder$NumberPrinterParser format DateTimeFormatterBuilder.java 2778 0
zinit.link 1303 1127079236 8792 1 2 447,336
zinit.cut 1303
1798617942105463420 | ClassInit 1303 1 0 8792
1798617942105481554 | ClassInitEnd 1303 8792
Class 1304 0 java.time.LocalTime$1
1798617942113068240 | ClassLoad 1304
zinit.frame 448 java.time.LocalTime get0 LocalTime.java 686 0
zinit.frame 449 java.time.LocalTime getLong LocalTime.java 680 0
zinit.link 1304 1134728599 8792 1 2 448,449
zinit.cut 1304
1798617942113113695 | ClassInit 1304 1 0 8792
1798617942113138071 | ClassInitEnd 1304 8792
Class 1305 0 sun.util.locale.provider.TimeZoneNameUtility
1798617942113362782 | ClassLoad 1305
zinit.frame 450 java.time.format.DateTimeFormatterBuilder$ZoneTextPrinterParser getDisplayName DateTimeFormatterBuilder.java 4110 0
zinit.frame 451 java.time.format.DateTimeFormatterBuilder$ZoneTextPrinterParser format DateTimeFormatterBuilder.java 4163 0
zinit.link 1305 1135030906 8792 1 2 450,451
zinit.cut 1305
1798617942113411653 | ClassInit 1305 1 0 8792
1798617942113420460 | ClassInitEnd 1305 8792
Class 1306 0 sun.util.locale.provider.TimeZoneNameUtility$TimeZoneNameGetter
1798617942113481394 | ClassLoad 1306
zinit.supertypes 1306 1221
zinit.frame 452 sun.util.locale.provider.TimeZoneNameUtility retrieveDisplayNamesImpl TimeZoneNameUtility.java 197 0
zinit.frame 453 sun.util.locale.provider.TimeZoneNameUtility retrieveDisplayNames TimeZoneNameUtility.java 120 0
zinit.link 1306 1135125714 8792 1 2 452,453
zinit.cut 1306
1798617942113505780 | ClassInit 1306 1 0 8792
1798617942113524956 | ClassInitEnd 1306 8792
zinit.span constant 1135231442 1135293518 8792 -
Class 1307 0 sun.util.cldr.CLDRLocaleProviderAdapter$$Lambda$18/0x00007f6b44071860
zinit.supertypes 1307 241
zinit.link 1307 1135576760 8792 0 2 34,35
zinit.cut 1307
1798617942113964911 | ClassLoad 1307
zinit.span callsite 1135297115 1135687537 8792 -
Class 1308 0 sun.util.locale.provider.TimeZoneNameProviderImpl
1798617942114214539 | ClassLoad 1308
Class 1309 0 sun.util.cldr.CLDRTimeZoneNameProviderImpl
1798617942114236130 | ClassLoad 1309
zinit.supertypes 1219 1208
zinit.frame 454 sun.util.cldr.CLDRLocaleProviderAdapter lambda$getTimeZoneNameProvider$3 CLDRLocaleProviderAdapter.java 163 0
zinit.frame 455 sun.util.cldr.CLDRLocaleProviderAdapter$$Lambda$18/0x00007f6b44071860 run - - 0
zinit.link 1219 1135867695 8792 1 2 454,455
zinit.cut 1219
zinit.supertypes 1308 1219
zinit.link 1308 1135879998 8792 1 2 454,455
zinit.cut 1308
zinit.supertypes 1309 1308
zinit.link 1309 1135900697 8792 1 2 454,455
zinit.cut 1309
1798617942114280443 | ClassInit 1308 1 0 8792
1798617942114286394 | ClassInitEnd 1308 8792
zinit.span constant 1139354644 1139427991 8792 -
Class 1310 0 sun.util.locale.provider.JRELocaleProviderAdapter$$Lambda$19/0x00007f6b44071f08
zinit.supertypes 1310 241
zinit.link 1310 1139791603 8792 0 2 34,35
zinit.cut 1310
1798617942118186918 | ClassLoad 1310
zinit.span callsite 1139433852 1139920655 8792 -
zinit.bound 1307 1135576760 1140452402
1798617942113951436 | ClassInit 1307 0 0 8792
1798617942113951436 | ClassInitEnd 1307 8792
zinit.bound 1219 1135867695 1140453003
1798617942114242371 | ClassInit 1219 0 0 8792
1798617942114242371 | ClassInitEnd 1219 8792
zinit.bound 1309 1135900697 1140453214
1798617942114286394 | ClassInit 1309 0 0 8792
1798617942114286394 | ClassInitEnd 1309 8792
Class 1311 0 sun.util.resources.TimeZoneNamesBundle
1798617942119402918 | ClassLoad 1311
Class 1312 0 sun.util.resources.cldr.TimeZoneNames
1798617942119424959 | ClassLoad 1312
zinit.supertypes 1311 1282
zinit.link 1311 1141093364 8792 0 2 415,416
zinit.cut 1311
zinit.supertypes 1312 1311
zinit.link 1312 1141112911 8792 0 2 415,416
zinit.cut 1312
Class 1313 0 sun.util.resources.cldr.TimeZoneNames_en
1798617942120196747 | ClassLoad 1313
zinit.supertypes 1313 1311
zinit.link 1313 1141927568 8792 0 2 415,416
zinit.cut 1313
Class 1314 0 sun.util.cldr.CLDRBaseLocaleDataMetaInfo$TZCanonicalIDMapHolder
1798617942123792810 | ClassLoad 1314
zinit.frame 456 sun.util.cldr.CLDRBaseLocaleDataMetaInfo tzCanonicalIDs CLDRBaseLocaleDataMetaInfo.java 909 0
zinit.frame 457 sun.util.cldr.CLDRLocaleProviderAdapter canonicalTZID CLDRLocaleProviderAdapter.java 318 0
zinit.link 1314 1145513753 8792 1 2 456,457
zinit.cut 1314
1798617942123900812 | ClassInit 1314 1 0 8792
1798617942125250122 | ClassInitEnd 1314 8792
Class 1315 0 sun.util.resources.TimeZoneNames
1798617942126050954 | ClassLoad 1315
zinit.supertypes 1315 1311
zinit.link 1315 1147814277 8792 0 2 415,416
zinit.cut 1315
Class 1316 0 sun.util.resources.TimeZoneNames_en
1798617942126325168 | ClassLoad 1316
zinit.supertypes 1316 1311
zinit.link 1316 1147971401 8792 0 2 415,416
zinit.cut 1316
zinit.bound 1310 1139791603 1148495654
1798617942118166279 | ClassInit 1310 0 0 8792
1798617942118166279 | ClassInitEnd 1310 8792
zinit.bound 1311 1141093364 1148495945
1798617942119468040 | ClassInit 1311 0 0 8792
1798617942119468040 | ClassInitEnd 1311 8792
zinit.bound 1312 1141112911 1148496105
1798617942119487587 | ClassInit 1312 0 0 8792
1798617942119487587 | ClassInitEnd 1312 8792
zinit.bound 1313 1141927568 1148496215
1798617942120302244 | ClassInit 1313 0 0 8792
1798617942120302244 | ClassInitEnd 1313 8792
Class 1317 3 sun.net.httpserver.StreamClosedException
zinit.origin 1317 1 0
1798617942128878876 | ClassLoad 1317
zinit.span load 1150290720 1150528857 8792 1317
Class 1318 3 sun.net.httpserver.Event
zinit.origin 1318 1 0
1798617942129044798 | ClassLoad 1318
zinit.span load 1150552611 1150688286 8792 1318
Class 1319 3 sun.net.httpserver.WriteFinishedEvent
zinit.origin 1319 1 0
1798617942129574691 | ClassLoad 1319
zinit.span load 1150692153 1151226355 8792 1319
zinit.supertypes 275 271
zinit.supertypes 960 275
zinit.frame 458 sun.net.httpserver.ExchangeImpl sendResponseHeaders ExchangeImpl.java 261 0
zinit.link 960 1151248286 8792 1 2 458,349
zinit.cut 960
zinit.span load 1151297869 1151311184 8792 -
Class 362 0 java.util.Optional
zinit.earlier 362
zinit.span constant 1151346760 1151391124 8792 -
zinit.span load 1151397235 1151405711 8792 -
zinit.span load 1151435016 1151444203 8792 -
zinit.span load 1151462007 1151469621 8792 -
Class 642 0 java.util.stream.Stream
zinit.earlier 642
Class 1320 0 java.lang.invoke.LambdaForm$DMH/0x00007f6b44011800
zinit.link 1320 1152442355 8792 0 2 34,35
zinit.cut 1320
1798617942130833151 | ClassLoad 1320
1798617942130841848 | ClassInit 1320 1 0 8792
1798617942130857407 | ClassInitEnd 1320 8792
Class 1321 0 java.lang.invoke.DirectMethodHandle$Interface
1798617942130888194 | ClassLoad 1321
Class 76 0 java.lang.invoke.DirectMethodHandle
zinit.earlier 76
zinit.supertypes 76 75
zinit.supertypes 1321 76
zinit.frame 459 java.lang.invoke.DirectMethodHandle make DirectMethodHandle.java 105 0
zinit.frame 460 java.lang.invoke.MethodHandles$Lookup getDirectMethodCommon MethodHandles.java 4004 0
zinit.link 1321 1152543264 8792 1 2 459,460
zinit.cut 1321
1798617942130924583 | ClassInit 1321 1 0 8792
1798617942130935924 | ClassInitEnd 1321 8792
zinit.span constant 1151496341 1152668289 8792 -
Class 1322 3 sun.net.httpserver.ExchangeImpl$$Lambda$20/0x00007f6b44014680
zinit.supertypes 1322 188
zinit.link 1322 1153455014 8792 0 2 34,35
zinit.cut 1322
1798617942131843235 | ClassLoad 1322
zinit.span callsite 1152684048 1153585779 8792 -
Class 1323 0 java.util.function.Predicate
1798617942132037830 | ClassLoad 1323
zinit.span load 1153683252 1153696497 8792 -
Class 1324 0 java.lang.invoke.LambdaForm$DMH/0x00007f6b44011c00
zinit.link 1324 1154145138 8792 0 2 34,35
zinit.cut 1324
1798617942132531155 | ClassLoad 1324
1798617942132538469 | ClassInit 1324 1 0 8792
1798617942132550491 | ClassInitEnd 1324 8792
zinit.span constant 1153732514 1154279149 8792 -
zinit.link 1323 1154561569 8792 0 2 34,35
zinit.cut 1323
Class 1325 3 sun.net.httpserver.ExchangeImpl$$Lambda$21/0x00007f6b440148c0
zinit.supertypes 1325 1323
zinit.link 1325 1154586616 8792 0 2 34,35
zinit.cut 1325
1798617942132968796 | ClassLoad 1325
zinit.span callsite 1154282576 1154704928 8792 -
Class 1326 0 java.util.stream.MatchOps$MatchKind
1798617942133172818 | ClassLoad 1326
zinit.supertypes 1326 167
Class 643 0 java.util.stream.ReferencePipeline
zinit.earlier 643
zinit.frame 461 java.util.stream.ReferencePipeline anyMatch ReferencePipeline.java 632 0
zinit.frame 462 sun.net.httpserver.ExchangeImpl sendResponseHeaders ExchangeImpl.java 273 0
zinit.link 1326 1154825113 8792 1 2 461,462
zinit.cut 1326
1798617942133208225 | ClassInit 1326 1 0 8792
1798617942133231638 | ClassInitEnd 1326 8792
Class 1327 0 java.util.stream.MatchOps
1798617942133312841 | ClassLoad 1327
zinit.frame 463 java.util.stream.ReferencePipeline anyMatch ReferencePipeline.java 632 0
zinit.link 1327 1154955057 8792 1 2 463,462
zinit.cut 1327
Class 1328 0 java.util.stream.TerminalOp
1798617942133377803 | ClassLoad 1328
Class 1329 0 java.util.stream.MatchOps$MatchOp
1798617942133412368 | ClassLoad 1329
zinit.frame 464 java.util.stream.MatchOps makeRef MatchOps.java 97 0
zinit.link 1328 1155044955 8792 1 2 464,463
zinit.cut 1328
zinit.supertypes 1329 1328
zinit.link 1329 1155059202 8792 1 2 464,463
zinit.cut 1329
Class 1330 0 java.util.stream.StreamShape
1798617942133446792 | ClassLoad 1330
zinit.supertypes 1330 167
zinit.frame 465 java.util.stream.MatchOps makeRef MatchOps.java 97 0
zinit.link 1330 1155079690 8792 1 2 465,463
zinit.cut 1330
1798617942133460327 | ClassInit 1330 1 0 8792
1798617942133473202 | ClassInitEnd 1330 8792
zinit.span constant 1155108444 1155130746 8792 -
Class 1331 0 java.util.stream.Sink
1798617942133552250 | ClassLoad 1331
Class 1332 0 java.util.stream.MatchOps$BooleanTerminalSink
1798617942133590862 | ClassLoad 1332
zinit.span constant 1155237416 1155274215 8792 -
Class 1333 0 java.util.stream.MatchOps$$Lambda$22/0x00007f6b44073aa8
Class 173 0 java.util.function.Supplier
zinit.supertypes 1333 173
zinit.link 1333 1155533922 8792 0 2 34,35
zinit.cut 1333
1798617942133920180 | ClassLoad 1333
zinit.span callsite 1155282921 1155713178 8792 -
Class 1334 0 java.util.stream.MatchOps$1MatchSink
1798617942134185978 | ClassLoad 1334
Class 654 0 java.util.function.Consumer
zinit.earlier 654
zinit.supertypes 1331 654
zinit.frame 466 java.util.stream.MatchOps lambda$makeRef$0 MatchOps.java 97 0
zinit.frame 467 java.util.stream.MatchOps$$Lambda$22/0x00007f6b44073aa8 get - - 0
zinit.link 1331 1155834355 8792 1 2 466,467
zinit.cut 1331
zinit.supertypes 1332 1331
zinit.link 1332 1155849904 8792 1 2 466,467
zinit.cut 1332
zinit.supertypes 1334 1332
zinit.link 1334 1155862979 8792 1 2 466,467
zinit.cut 1334
zinit.span load 1155945764 1155959079 8792 -
zinit.bound 1315 1147814277 1156734253
1798617942126188953 | ClassInit 1315 0 0 8792
1798617942126188953 | ClassInitEnd 1315 8792
zinit.bound 1316 1147971401 1156734974
1798617942126346077 | ClassInit 1316 0 0 8792
1798617942126346077 | ClassInitEnd 1316 8792
zinit.bound 960 1151248286 1156735285
1798617942129622962 | ClassInit 960 0 0 8792
1798617942129622962 | ClassInitEnd 960 8792
zinit.bound 1322 1153455014 1156735485
1798617942131829690 | ClassInit 1322 0 1 8792
1798617942131829690 | ClassInitEnd 1322 8792
zinit.bound 1323 1154561569 1156735625
1798617942132936245 | ClassInit 1323 0 1 8792
1798617942132936245 | ClassInitEnd 1323 8792
zinit.bound 1325 1154586616 1156736286
1798617942132961292 | ClassInit 1325 0 1 8792
1798617942132961292 | ClassInitEnd 1325 8792
zinit.bound 1327 1154955057 1156737168
1798617942133329733 | ClassInit 1327 0 0 8792
1798617942133329733 | ClassInitEnd 1327 8792
zinit.bound 1328 1155044955 1156737308
1798617942133419631 | ClassInit 1328 0 1 8792
1798617942133419631 | ClassInitEnd 1328 8792
zinit.bound 1329 1155059202 1156737409
1798617942133433878 | ClassInit 1329 0 1 8792
1798617942133433878 | ClassInitEnd 1329 8792
zinit.bound 1333 1155533922 1156738401
1798617942133908598 | ClassInit 1333 0 0 8792
1798617942133908598 | ClassInitEnd 1333 8792
Class 1335 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44012000
zinit.link 1335 1156856121 8792 0 2 34,35
zinit.cut 1335
1798617942135245485 | ClassLoad 1335
1798617942135254832 | ClassInit 1335 1 0 8792
1798617942135269069 | ClassInitEnd 1335 8792
Class 1336 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44012400
zinit.link 1336 1157432482 8792 0 2 34,35
zinit.cut 1336
1798617942135819541 | ClassLoad 1336
1798617942135826955 | ClassInit 1336 1 0 8792
1798617942135837655 | ClassInitEnd 1336 8792
Class 1337 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44012800
zinit.link 1337 1157940675 8792 0 2 34,35
zinit.cut 1337
1798617942136326953 | ClassLoad 1337
1798617942136334447 | ClassInit 1337 1 0 8792
1798617942136344947 | ClassInitEnd 1337 8792
Class 1338 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44012c00
zinit.link 1338 1158374759 8792 0 2 34,35
zinit.cut 1338
1798617942136760887 | ClassLoad 1338
1798617942136770485 | ClassInit 1338 1 0 8792
1798617942136783048 | ClassInitEnd 1338 8792
Class 1339 0 java.lang.invoke.LambdaForm$MH/0x00007f6b44013000
zinit.link 1339 1159107002 8792 0 2 34,35
zinit.cut 1339
1798617942137494863 | ClassLoad 1339
1798617942137502387 | ClassInit 1339 1 0 8792
1798617942137513337 | ClassInitEnd 1339 8792
zinit.span callsite 1156384767 1159339558 8792 -
zinit.span load 1159413517 1159429647 8792 -
zinit.span load 1159456688 1159465474 8792 -
Class 226 0 java.util.Objects
zinit.earlier 226
zinit.frame 468 sun.net.httpserver.FixedLengthOutputStream close FixedLengthOutputStream.java 101 0
zinit.frame 469 sun.net.httpserver.PlaceholderOutputStream close ExchangeImpl.java 473 0
zinit.link 1318 1160026937 8792 1 2 468,469
zinit.cut 1318
zinit.supertypes 1319 1318
zinit.link 1319 1160072693 8792 1 2 468,469
zinit.cut 1319
1798617942138457308 | ClassInit 1319 1 0 8792
1798617942138468358 | ClassInitEnd 1319 8792
zinit.span constant 1162297655 1162387203 8792 -
zinit.span callsite 1162393695 1162468896 8792 -
Class 1340 3 sun.net.httpserver.ServerImpl$2
zinit.origin 1340 1 0
1798617942141096977 | ClassLoad 1340
zinit.span load 1162533948 1162746657 8792 1340
Class 1341 0 java.lang.NoSuchFieldError
1798617942141195211 | ClassLoad 1341
zinit.span load 1162754862 1162832618 8792 1341
Class 1342 0 jdk.internal.misc.Signal$1
1798617942141426966 | ClassLoad 1342
zinit.supertypes 1342 45
Class 303 0 jdk.internal.misc.Signal
zinit.earlier 303
zinit.frame 470 jdk.internal.misc.Signal dispatch Signal.java 213 0
zinit.link 1342 1163072237 8781 1 0 470
zinit.frame 471 sun.net.httpserver.ServerImpl closeConnection ServerImpl.java 597 0
zinit.frame 472 sun.net.httpserver.ServerImpl$Exchange run ServerImpl.java 680 0
zinit.link 1340 1163213983 8792 1 2 471,472
zinit.cut 1340
1798617942141600291 | ClassInit 1340 1 0 8792
1798617942141672937 | ClassInitEnd 1340 8792
Class 1343 0 java.lang.Shutdown
1798617942141824642 | ClassLoad 1343
Class 302 0 java.lang.Terminator$1
zinit.earlier 302
zinit.frame 473 java.lang.Terminator$1 handle Terminator.java 51 0
zinit.frame 474 jdk.internal.misc.Signal$1 run Signal.java 219 0
zinit.link 1343 1163473019 8793 1 0 473,474
zinit.cut 1343
zinit.thread 8793 SIGTERM\u0020handler
1798617942141854127 | ClassInit 1343 1 0 8793
Class 1344 0 java.lang.Shutdown$Lock
1798617942141863214 | ClassLoad 1344
zinit.frame 475 java.lang.Shutdown <clinit> Shutdown.java 59 0
zinit.link 1344 1163492706 8793 1 0 475,473
zinit.cut 1344
1798617942141880326 | ClassInitEnd 1343 8793
zinit.shutdown 1163449965
zinit.bound 1331 1155834355 1164006219
1798617942134209031 | ClassInit 1331 0 1 8792
1798617942134209031 | ClassInitEnd 1331 8792
zinit.bound 1332 1155849904 1164006840
1798617942134224580 | ClassInit 1332 0 1 8792
1798617942134224580 | ClassInitEnd 1332 8792
zinit.bound 1334 1155862979 1164007191
1798617942134237655 | ClassInit 1334 0 1 8792
1798617942134237655 | ClassInitEnd 1334 8792
zinit.bound 1318 1160026937 1164005467
1798617942138401613 | ClassInit 1318 0 0 8792
1798617942138401613 | ClassInitEnd 1318 8792
zinit.bound 1342 1163072237 1164007471
zinit.thread 8781 Signal\u0020Dispatcher
1798617942141446913 | ClassInit 1342 0 0 8781
1798617942141446913 | ClassInitEnd 1342 8781
zinit.bound 1344 1163492706 1164007882
1798617942141867382 | ClassInit 1344 0 0 8793
1798617942141867382 | ClassInitEnd 1344 8793
zinit.end 1164033961 exit
