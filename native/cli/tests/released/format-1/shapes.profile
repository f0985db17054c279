ZingProfile 64
1798235702844591635 | VmStart
zinit.format 1
zinit.process 30733 546966 vm 0.1.0 OpenJDK\u002064-Bit\u0020Server\u0020VM\u002017.0.15+6-Debian-1deb12u1 Shapes
zinit.watch file:go all
zinit.engine hotspot
zinit.loader 0 boot
Class 1 0 java.lang.reflect.Array
Class 2 0 java.lang.invoke.StringConcatFactory$3
Class 3 0 java.lang.invoke.StringConcatFactory$2
Class 4 0 java.lang.invoke.StringConcatFactory$1
Class 5 0 java.lang.invoke.StringConcatFactory
Class 6 0 sun.net.www.protocol.jar.Handler
Class 7 0 jdk.internal.util.Preconditions
Class 8 0 sun.net.util.IPAddressUtil
Class 9 0 sun.net.www.protocol.file.Handler
Class 10 0 java.net.URLStreamHandler
Class 11 0 java.util.HexFormat
Class 12 0 sun.net.www.ParseUtil
Class 13 0 java.io.File$PathStatus
Class 14 0 java.net.URL$3
Class 15 0 jdk.internal.access.JavaNetURLAccess
Class 16 0 java.net.URL$DefaultFactory
Class 17 0 java.net.URLStreamHandlerFactory
Class 18 0 jdk.internal.loader.URLClassPath
Class 19 0 jdk.internal.loader.BootLoader
Class 20 0 java.util.ArrayDeque
Class 21 0 java.util.Deque
Class 22 0 java.util.Queue
Class 23 0 jdk.internal.loader.ClassLoaderHelper
Class 24 0 java.security.ProtectionDomain$JavaSecurityAccessImpl
Class 25 0 jdk.internal.access.JavaSecurityAccess
Class 26 0 java.util.WeakHashMap$KeySet
Class 27 0 java.util.Collections$SetFromMap
Class 28 0 java.util.WeakHashMap$Entry
Class 29 0 java.util.WeakHashMap
Class 30 0 java.lang.ClassLoader$ParallelLoaders
Class 31 0 java.security.cert.Certificate
Class 32 0 java.net.URI$1
Class 33 0 jdk.internal.access.JavaNetUriAccess
Class 34 0 jdk.internal.module.ModuleBootstrap$Counters
Class 35 0 jdk.internal.module.ModulePatcher
Class 36 0 jdk.internal.util.ArraysSupport
Class 37 0 java.io.UnixFileSystem
Class 38 0 java.io.FileSystem
Class 39 0 java.io.DefaultFileSystem
Class 40 0 java.io.File
Class 41 0 java.lang.module.ModuleDescriptor$1
Class 42 0 jdk.internal.access.JavaLangModuleAccess
Class 43 0 java.lang.reflect.Modifier
Class 44 0 sun.invoke.util.VerifyAccess
Class 45 0 jdk.internal.module.ModuleBootstrap
Class 46 0 java.lang.invoke.MethodHandleStatics
Class 47 0 java.lang.IllegalArgumentException
Class 48 0 java.util.Collections$EmptyMap
Class 49 0 java.util.Collections$EmptyList
Class 50 0 java.util.Collections$EmptySet
Class 51 0 java.util.Collections
Class 52 0 jdk.internal.misc.OSEnvironment
Class 53 0 jdk.internal.misc.Signal$NativeHandler
Class 54 0 java.util.Hashtable$Entry
Class 55 0 jdk.internal.misc.Signal
Class 56 0 java.lang.Terminator$1
Class 57 0 jdk.internal.misc.Signal$Handler
Class 58 0 java.lang.Terminator
Class 59 0 java.io.BufferedWriter
Class 60 0 java.nio.ByteOrder
Class 61 0 java.nio.HeapByteBuffer
Class 62 0 java.nio.Buffer$1
Class 63 0 jdk.internal.access.JavaNioAccess
Class 64 0 jdk.internal.misc.ScopedMemoryAccess
Class 65 0 java.nio.ByteBuffer
Class 66 0 java.nio.charset.CodingErrorAction
Class 67 0 sun.nio.cs.UTF_8$Encoder
Class 68 0 java.nio.charset.CharsetEncoder
Class 69 0 sun.nio.cs.StreamEncoder
Class 70 0 sun.nio.cs.UTF_8
Class 71 0 sun.nio.cs.Unicode
Class 72 0 sun.nio.cs.HistoricallyNamedCharset
Class 73 0 sun.security.action.GetPropertyAction
Class 74 0 java.util.concurrent.atomic.AtomicInteger
Class 75 0 java.lang.ThreadLocal
Class 76 0 sun.nio.cs.StandardCharsets
Class 77 0 java.nio.charset.spi.CharsetProvider
Class 78 0 java.nio.charset.Charset
Class 79 0 java.io.OutputStreamWriter
Class 80 0 java.io.Writer
Class 81 0 java.io.BufferedOutputStream
Class 82 0 java.io.PrintStream
Class 83 0 java.io.FilterOutputStream
Class 84 0 java.io.BufferedInputStream
Class 85 0 java.io.FilterInputStream
Class 86 0 java.io.FileOutputStream
Class 87 0 java.io.OutputStream
Class 88 0 java.io.Flushable
Class 89 0 java.io.FileDescriptor$1
Class 90 0 jdk.internal.access.JavaIOFileDescriptorAccess
Class 91 0 java.io.FileDescriptor
Class 92 0 java.io.FileInputStream
Class 93 0 jdk.internal.util.StaticProperty
Class 94 0 java.util.HashMap$EntryIterator
Class 95 0 java.util.HashMap$HashIterator
Class 96 0 java.util.HashMap$EntrySet
Class 97 0 java.lang.CharacterDataLatin1
Class 98 0 java.lang.CharacterData
Class 99 0 java.util.Arrays
Class 100 0 jdk.internal.misc.VM
Class 101 0 java.lang.VersionProps
Class 102 0 java.lang.StringConcatHelper
Class 103 0 jdk.internal.util.SystemProps$Raw
Class 104 0 jdk.internal.util.SystemProps
Class 105 0 java.lang.System$2
Class 106 0 jdk.internal.access.JavaLangAccess
Class 107 0 java.lang.ref.Finalizer$FinalizerThread
Class 108 0 java.lang.ref.Reference$1
Class 109 0 jdk.internal.access.JavaLangRefAccess
Class 110 0 java.lang.ref.ReferenceQueue$Lock
Class 111 0 java.lang.ref.ReferenceQueue$Null
Class 112 0 java.lang.ref.ReferenceQueue
Class 113 0 jdk.internal.ref.Cleaner
Class 114 0 java.lang.ref.Reference$ReferenceHandler
Class 115 0 jdk.internal.reflect.ReflectionFactory
Class 116 0 jdk.internal.reflect.ReflectionFactory$GetReflectionFactoryAction
Class 117 0 java.security.PrivilegedAction
Class 118 0 java.util.concurrent.ConcurrentHashMap$ReservationNode
Class 119 0 java.util.concurrent.locks.LockSupport
Class 120 0 java.util.concurrent.ConcurrentHashMap$CounterCell
Class 121 0 java.util.concurrent.ConcurrentHashMap$Segment
Class 122 0 java.util.concurrent.locks.ReentrantLock
Class 123 0 java.util.concurrent.locks.Lock
Class 124 0 java.lang.Runtime
Class 125 0 java.util.HashMap$TreeNode
Class 126 0 java.util.LinkedHashMap$Entry
Class 127 0 java.util.KeyValueHolder
Class 128 0 java.util.ImmutableCollections$MapN$MapNIterator
Class 129 0 java.util.ImmutableCollections$MapN$1
Class 130 0 java.lang.Math
Class 131 0 jdk.internal.reflect.Reflection
Class 132 0 java.util.Objects
Class 133 0 java.lang.invoke.MethodHandles$Lookup
Class 134 0 java.lang.StringLatin1
Class 135 0 java.lang.reflect.ReflectPermission
Class 136 0 java.security.BasicPermission
Class 137 0 java.security.Permission
Class 138 0 java.security.Guard
Class 139 0 java.lang.invoke.MemberName$Factory
Class 140 0 java.lang.invoke.MethodHandles
Class 141 0 jdk.internal.access.SharedSecrets
Class 142 0 java.lang.reflect.ReflectAccess
Class 143 0 jdk.internal.access.JavaLangReflectAccess
Class 144 0 jdk.internal.misc.CDS
Class 145 0 java.lang.String$CaseInsensitiveComparator
Class 146 0 java.util.Comparator
Class 147 0 java.io.ObjectStreamField
Class 148 0 java.lang.ArithmeticException
Class 149 0 java.lang.NullPointerException
Class 150 0 java.lang.Module$ArchivedData
Class 151 0 jdk.internal.module.ArchivedBootLayer
Class 152 0 jdk.internal.loader.BuiltinClassLoader$LoadedModule
Class 153 0 java.util.HashSet
Class 154 0 java.util.AbstractSet
Class 155 0 jdk.internal.module.ServicesCatalog$ServiceProvider
Class 156 0 java.util.concurrent.CopyOnWriteArrayList
Class 157 0 jdk.internal.module.ServicesCatalog
Class 158 0 jdk.internal.loader.ClassLoaderValue
Class 159 0 jdk.internal.loader.AbstractClassLoaderValue
Class 160 0 java.util.concurrent.ConcurrentHashMap$Node
Class 161 0 jdk.internal.loader.NativeLibraries
Class 162 0 java.security.ProtectionDomain$Key
Class 163 0 java.security.Principal
Class 164 0 jdk.internal.loader.ClassLoaders$BootClassLoader
Class 165 0 jdk.internal.loader.ArchivedClassLoaders
Class 166 0 jdk.internal.math.FDBigInteger
Class 167 0 java.lang.ModuleLayer
Class 168 0 java.util.ImmutableCollections
Class 169 0 jdk.internal.module.ModuleLoaderMap$Mapper
Class 170 0 java.util.function.Function
Class 171 0 java.lang.module.ResolvedModule
Class 172 0 java.lang.module.Configuration
Class 173 0 java.util.HashMap$Node
Class 174 0 java.util.Map$Entry
Class 175 0 java.util.HashMap
Class 176 0 java.util.Collections$UnmodifiableMap
Class 177 0 jdk.internal.module.ModuleHashes
Class 178 0 jdk.internal.module.ModuleTarget
Class 179 0 java.lang.module.ModuleDescriptor$Opens
Class 180 0 java.util.ImmutableCollections$ListN
Class 181 0 java.lang.module.ModuleDescriptor$Exports
Class 182 0 jdk.internal.module.SystemModuleFinders$3
Class 183 0 jdk.internal.module.ModuleHashes$HashSupplier
Class 184 0 jdk.internal.module.SystemModuleFinders$2
Class 185 0 java.util.function.Supplier
Class 186 0 java.net.URI
Class 187 0 java.util.ImmutableCollections$List12
Class 188 0 java.util.ImmutableCollections$AbstractImmutableList
Class 189 0 java.lang.module.ModuleDescriptor$Provides
Class 190 0 java.lang.module.ModuleDescriptor$Requires$Modifier
Class 191 0 java.lang.Enum
Class 192 0 java.lang.module.ModuleDescriptor$Requires
Class 193 0 java.util.ImmutableCollections$Set12
Class 194 0 java.lang.module.ModuleDescriptor$Version
Class 195 0 java.lang.module.ModuleDescriptor
Class 196 0 jdk.internal.module.ModuleReferenceImpl
Class 197 0 java.lang.module.ModuleReference
Class 198 0 java.util.ImmutableCollections$SetN
Class 199 0 java.util.ImmutableCollections$AbstractImmutableSet
Class 200 0 java.util.Set
Class 201 0 java.util.ImmutableCollections$AbstractImmutableCollection
Class 202 0 jdk.internal.module.SystemModuleFinders$SystemModuleFinder
Class 203 0 java.lang.module.ModuleFinder
Class 204 0 jdk.internal.module.ArchivedModuleGraph
Class 205 0 sun.util.locale.BaseLocale
Class 206 0 java.util.ImmutableCollections$MapN
Class 207 0 java.util.ImmutableCollections$AbstractImmutableMap
Class 208 0 java.util.jar.Attributes$Name
Class 209 0 java.lang.Character$CharacterCache
Class 210 0 java.lang.Short$ShortCache
Class 211 0 java.lang.Byte$ByteCache
Class 212 0 java.lang.Long$LongCache
Class 213 0 java.lang.Integer$IntegerCache
Class 214 0 jdk.internal.vm.vector.VectorSupport$VectorShuffle
Class 215 0 jdk.internal.vm.vector.VectorSupport$VectorMask
Class 216 0 jdk.internal.vm.vector.VectorSupport$Vector
Class 217 0 jdk.internal.vm.vector.VectorSupport$VectorPayload
Class 218 0 jdk.internal.vm.vector.VectorSupport
Class 219 0 java.lang.reflect.RecordComponent
Class 220 0 java.util.Iterator
Class 221 0 java.lang.Long
Class 222 0 java.lang.Integer
Class 223 0 java.lang.Short
Class 224 0 java.lang.Byte
Class 225 0 java.lang.Double
Class 226 0 java.lang.Float
Class 227 0 java.lang.Number
Class 228 0 java.lang.Character
Class 229 0 java.lang.Boolean
Class 230 0 java.util.concurrent.locks.AbstractOwnableSynchronizer
Class 231 0 java.lang.LiveStackFrameInfo
Class 232 0 java.lang.LiveStackFrame
Class 233 0 java.lang.StackFrameInfo
Class 234 0 java.lang.StackWalker$StackFrame
Class 235 0 java.lang.StackStreamFactory$AbstractStackWalker
Class 236 0 java.lang.StackWalker
Class 237 0 java.nio.Buffer
Class 238 0 java.lang.StackTraceElement
Class 239 0 java.util.ArrayList
Class 240 0 java.util.RandomAccess
Class 241 0 java.util.AbstractList
Class 242 0 java.util.List
Class 243 0 java.util.AbstractCollection
Class 244 0 java.util.Collection
Class 245 0 java.lang.Iterable
Class 246 0 java.util.concurrent.ConcurrentHashMap
Class 247 0 java.util.concurrent.ConcurrentMap
Class 248 0 java.util.AbstractMap
Class 249 0 java.security.CodeSource
Class 250 0 jdk.internal.loader.ClassLoaders$PlatformClassLoader
Class 251 0 jdk.internal.loader.ClassLoaders$AppClassLoader
Class 252 0 jdk.internal.loader.ClassLoaders
Class 253 0 jdk.internal.loader.BuiltinClassLoader
Class 254 0 java.util.jar.Manifest
Class 255 0 java.net.URL
Class 256 0 java.io.ByteArrayInputStream
Class 257 0 java.io.InputStream
Class 258 0 java.io.Closeable
Class 259 0 java.lang.AutoCloseable
Class 260 0 jdk.internal.module.Modules
Class 261 0 jdk.internal.misc.Unsafe
Class 262 0 jdk.internal.misc.UnsafeConstants
Class 263 0 java.lang.StringBuilder
Class 264 0 java.lang.StringBuffer
Class 265 0 java.lang.AbstractStringBuilder
Class 266 0 java.lang.Appendable
Class 267 0 java.lang.AssertionStatusDirectives
Class 268 0 java.lang.invoke.VolatileCallSite
Class 269 0 java.lang.invoke.MutableCallSite
Class 270 0 java.lang.invoke.ConstantCallSite
Class 271 0 java.lang.invoke.MethodHandleNatives$CallSiteContext
Class 272 0 jdk.internal.invoke.NativeEntryPoint
Class 273 0 java.lang.invoke.CallSite
Class 274 0 java.lang.BootstrapMethodError
Class 275 0 java.lang.invoke.MethodType
Class 276 0 java.lang.invoke.TypeDescriptor$OfMethod
Class 277 0 java.lang.invoke.LambdaForm
Class 278 0 java.lang.invoke.MethodHandleNatives
Class 279 0 java.lang.invoke.ResolvedMethodName
Class 280 0 java.lang.invoke.MemberName
Class 281 0 java.lang.invoke.VarHandle
Class 282 0 java.lang.invoke.DirectMethodHandle
Class 283 0 java.lang.invoke.MethodHandle
Class 284 0 jdk.internal.reflect.NativeConstructorAccessorImpl
Class 285 0 jdk.internal.reflect.CallerSensitive
Class 286 0 java.lang.annotation.Annotation
Class 287 0 jdk.internal.reflect.UnsafeStaticFieldAccessorImpl
Class 288 0 jdk.internal.reflect.UnsafeFieldAccessorImpl
Class 289 0 jdk.internal.reflect.FieldAccessorImpl
Class 290 0 jdk.internal.reflect.FieldAccessor
Class 291 0 jdk.internal.reflect.ConstantPool
Class 292 0 jdk.internal.reflect.DelegatingClassLoader
Class 293 0 jdk.internal.reflect.ConstructorAccessorImpl
Class 294 0 jdk.internal.reflect.ConstructorAccessor
Class 295 0 jdk.internal.reflect.MethodAccessorImpl
Class 296 0 jdk.internal.reflect.MethodAccessor
Class 297 0 jdk.internal.reflect.MagicAccessorImpl
Class 298 0 java.lang.reflect.Constructor
Class 299 0 java.lang.reflect.Method
Class 300 0 java.lang.reflect.Executable
Class 301 0 java.lang.reflect.Parameter
Class 302 0 java.lang.reflect.Field
Class 303 0 java.lang.reflect.Member
Class 304 0 java.lang.reflect.AccessibleObject
Class 305 0 java.lang.Module
Class 306 0 java.util.Properties
Class 307 0 java.util.Hashtable
Class 308 0 java.util.Map
Class 309 0 java.util.Dictionary
Class 310 0 java.lang.ThreadGroup
Class 311 0 java.lang.Thread$UncaughtExceptionHandler
Class 312 0 java.lang.Thread
Class 313 0 java.lang.Runnable
Class 314 0 java.lang.ref.Finalizer
Class 315 0 java.lang.ref.PhantomReference
Class 316 0 java.lang.ref.FinalReference
Class 317 0 java.lang.ref.WeakReference
Class 318 0 java.lang.ref.SoftReference
Class 319 0 java.lang.ref.Reference
Class 320 0 java.lang.IllegalMonitorStateException
Class 321 0 java.lang.StackOverflowError
Class 322 0 java.lang.OutOfMemoryError
Class 323 0 java.lang.InternalError
Class 324 0 java.lang.VirtualMachineError
Class 325 0 java.lang.ArrayStoreException
Class 326 0 java.lang.ClassCastException
Class 327 0 java.lang.NoClassDefFoundError
Class 328 0 java.lang.LinkageError
Class 329 0 java.lang.Record
Class 330 0 java.lang.ClassNotFoundException
Class 331 0 java.lang.ReflectiveOperationException
Class 332 0 java.security.SecureClassLoader
Class 333 0 java.security.AccessController
Class 334 0 java.security.AccessControlContext
Class 335 0 java.security.ProtectionDomain
Class 336 0 java.lang.SecurityManager
Class 337 0 java.lang.RuntimeException
Class 338 0 java.lang.Exception
Class 339 0 java.lang.ThreadDeath
Class 340 0 java.lang.Error
Class 341 0 java.lang.Throwable
Class 342 0 java.lang.System
Class 343 0 java.lang.ClassLoader
Class 344 0 java.lang.Cloneable
Class 345 0 java.lang.Class
Class 346 0 java.lang.invoke.TypeDescriptor$OfField
Class 347 0 java.lang.invoke.TypeDescriptor
Class 348 0 java.lang.reflect.Type
Class 349 0 java.lang.reflect.GenericDeclaration
Class 350 0 java.lang.reflect.AnnotatedElement
Class 351 0 java.lang.String
Class 352 0 java.lang.constant.ConstantDesc
Class 353 0 java.lang.constant.Constable
Class 354 0 java.lang.CharSequence
Class 355 0 java.lang.Comparable
Class 356 0 java.io.Serializable
Class 357 0 java.lang.Object
zinit.supertypes 351 356,355,354,353,352
zinit.thread 30737 -
1798235702961597844 | ClassInit 351 1 1 30737
1798235702961710703 | ClassInitEnd 351 30737
1798235702961726066 | ClassInit 342 1 0 30737
1798235702961769430 | ClassInitEnd 342 30737
zinit.supertypes 349 350
zinit.supertypes 346 347
zinit.supertypes 345 356,349,348,350,346,353
1798235702961802570 | ClassInit 345 1 1 30737
1798235702967532596 | ClassInitEnd 345 30737
zinit.supertypes 312 313
1798235702967739625 | ClassInit 312 1 0 30737
1798235702967783711 | ClassInitEnd 312 30737
1798235702967823790 | ClassInit 333 1 0 30737
1798235702967846464 | ClassInitEnd 333 30737
1798235702967877661 | ClassInit 334 1 0 30737
1798235702967883509 | ClassInitEnd 334 30737
zinit.supertypes 305 350
1798235702967941886 | ClassInit 305 1 1 30737
1798235702967965862 | ClassInit 150 1 0 30737
1798235702968015957 | ClassInit 144 1 0 30737
1798235702968040474 | ClassInitEnd 144 30737
1798235702968145650 | ClassInitEnd 150 30737
1798235702968154814 | ClassInitEnd 305 30737
1798235702968159080 | ClassInit 262 1 0 30737
1798235702968162065 | ClassInitEnd 262 30737
zinit.supertypes 304 350
1798235702968209786 | ClassInit 304 1 1 30737
1798235702968261703 | ClassInit 141 1 0 30737
1798235702968307502 | ClassInit 140 1 0 30737
zinit.supertypes 280 303,344
1798235702968344146 | ClassInit 280 1 0 30737
1798235702968356825 | ClassInitEnd 280 30737
1798235702968407942 | ClassInit 139 1 0 30737
1798235702968413890 | ClassInitEnd 139 30737
1798235702968495112 | ClassInit 134 1 0 30737
1798235702968498637 | ClassInitEnd 134 30737
1798235702968517585 | ClassInitEnd 140 30737
1798235702968560679 | ClassInit 133 1 0 30737
1798235702968631124 | ClassInit 131 1 0 30737
1798235702968641540 | ClassInit 168 1 0 30737
1798235702968777613 | ClassInitEnd 168 30737
1798235702968909590 | ClassInit 130 1 0 30737
zinit.supertypes 227 356
zinit.supertypes 226 227,355,353,352
1798235702968940626 | ClassInit 226 1 0 30737
1798235702968958373 | ClassInitEnd 226 30737
zinit.supertypes 225 227,355,353,352
1798235702968973705 | ClassInit 225 1 0 30737
1798235702968977020 | ClassInitEnd 225 30737
1798235702968989269 | ClassInitEnd 130 30737
1798235702968999864 | ClassInitEnd 131 30737
zinit.supertypes 222 227,355,353,352
1798235702969067515 | ClassInit 222 1 0 30737
1798235702969075607 | ClassInitEnd 222 30737
zinit.supertypes 248 308
zinit.supertypes 247 308
zinit.supertypes 246 248,247,356
1798235702973320679 | ClassInit 246 1 1 30737
1798235702973391014 | ClassInit 124 1 0 30737
1798235702973404203 | ClassInitEnd 124 30737
1798235702973610651 | ClassInit 261 1 0 30737
1798235702973728888 | ClassInitEnd 261 30737
1798235702973769408 | ClassInitEnd 246 30737
1798235702973780475 | ClassInitEnd 133 30737
1798235702973813714 | ClassInitEnd 141 30737
1798235702973860544 | ClassInit 115 1 0 30737
1798235702973874385 | ClassInitEnd 115 30737
1798235702973883588 | ClassInit 319 1 0 30737
zinit.supertypes 114 312
1798235702973905681 | ClassInit 114 1 0 30737
zinit.supertypes 315 319
zinit.supertypes 113 315
1798235702973943908 | ClassInit 113 1 0 30737
1798235702973950508 | ClassInit 112 1 0 30737
1798235702973968535 | ClassInitEnd 112 30737
1798235702973971730 | ClassInitEnd 113 30737
1798235702973973032 | ClassInitEnd 114 30737
1798235702974274692 | ClassInitEnd 319 30737
1798235702974280140 | ClassInitEnd 304 30737
zinit.supertypes 316 319
zinit.supertypes 314 316
1798235702974291637 | ClassInit 314 1 0 30737
1798235702974584504 | ClassInitEnd 314 30737
1798235702974685204 | ClassInit 104 1 0 30737
1798235702974689390 | ClassInitEnd 104 30737
1798235702975340231 | ClassInit 102 1 0 30737
1798235702975350316 | ClassInitEnd 102 30737
zinit.supertypes 224 227,355,353
1798235702975383395 | ClassInit 224 1 0 30737
1798235702975392078 | ClassInitEnd 224 30737
1798235702975474011 | ClassInit 101 1 0 30737
1798235702975482493 | ClassInitEnd 101 30737
1798235702975513069 | ClassInit 100 1 0 30737
1798235702975522883 | ClassInitEnd 100 30737
1798235702975628251 | ClassInit 99 1 0 30737
1798235702975646918 | ClassInitEnd 99 30737
zinit.supertypes 228 356,355,353
1798235702975685306 | ClassInit 228 1 0 30737
1798235702975690974 | ClassInitEnd 228 30737
zinit.supertypes 97 98
1798235702975710353 | ClassInit 97 1 0 30737
1798235702975722902 | ClassInitEnd 97 30737
1798235702975729942 | ClassInit 213 1 0 30737
1798235702975743923 | ClassInitEnd 213 30737
zinit.supertypes 307 309,308,344,356
zinit.supertypes 306 307
1798235702975787278 | ClassInit 306 1 1 30737
1798235702975802430 | ClassInitEnd 306 30737
1798235702976067055 | ClassInit 93 1 0 30737
1798235702976095327 | ClassInitEnd 93 30737
zinit.supertypes 258 259
zinit.supertypes 257 258
zinit.supertypes 92 257
1798235702976119964 | ClassInit 92 1 0 30737
1798235702976129138 | ClassInitEnd 92 30737
1798235702976136068 | ClassInit 91 1 0 30737
1798235702976178521 | ClassInitEnd 91 30737
zinit.supertypes 87 258,88
zinit.supertypes 86 87
1798235702976203168 | ClassInit 86 1 0 30737
1798235702976210920 | ClassInitEnd 86 30737
zinit.supertypes 85 257
zinit.supertypes 84 85
1798235702976231871 | ClassInit 84 1 0 30737
1798235702976253744 | ClassInitEnd 84 30737
zinit.supertypes 78 355
1798235702976345570 | ClassInit 78 1 0 30737
zinit.supertypes 76 77
1798235702976363207 | ClassInit 76 1 0 30737
1798235702976366752 | ClassInitEnd 76 30737
1798235702976382776 | ClassInit 75 1 0 30737
zinit.supertypes 74 227,356
1798235702976394223 | ClassInit 74 1 0 30737
1798235702976398590 | ClassInitEnd 74 30737
1798235702976403747 | ClassInitEnd 75 30737
1798235702976416226 | ClassInitEnd 78 30737
zinit.supertypes 71 78,72
zinit.supertypes 70 71
1798235702976459310 | ClassInit 70 1 0 30737
1798235702976474723 | ClassInitEnd 70 30737
zinit.supertypes 80 266,258,88
zinit.supertypes 69 80
1798235702976485960 | ClassInit 69 1 0 30737
1798235702976490226 | ClassInitEnd 69 30737
1798235702976724946 | ClassInit 68 1 0 30737
1798235702976732848 | ClassInitEnd 68 30737
1798235702976746158 | ClassInit 66 1 0 30737
1798235702976751506 | ClassInitEnd 66 30737
1798235702976857123 | ClassInit 237 1 0 30737
1798235702977020908 | ClassInit 64 1 0 30737
1798235702977049070 | ClassInitEnd 64 30737
1798235702977083962 | ClassInitEnd 237 30737
zinit.supertypes 65 237,355
1798235702977084853 | ClassInit 65 1 0 30737
1798235702977093987 | ClassInitEnd 65 30737
zinit.supertypes 61 65
1798235702977118443 | ClassInit 61 1 0 30737
1798235702977123791 | ClassInitEnd 61 30737
1798235702977148909 | ClassInit 60 1 0 30737
1798235702977158443 | ClassInitEnd 60 30737
zinit.supertypes 59 80
1798235702977169069 | ClassInit 59 1 0 30737
1798235702977169770 | ClassInitEnd 59 30737
1798235702977233535 | ClassInit 58 1 0 30737
1798235702977234677 | ClassInitEnd 58 30737
1798235702985652982 | ClassInit 55 1 0 30737
1798235702985692962 | ClassInitEnd 55 30737
1798235702985789276 | ClassInit 57 1 0 30737
1798235702985796887 | ClassInitEnd 57 30737
zinit.supertypes 341 356
1798235702985888003 | ClassInit 341 1 0 30737
1798235702985921974 | ClassInit 51 1 0 30737
1798235702985979299 | ClassInitEnd 51 30737
1798235702985982253 | ClassInitEnd 341 30737
zinit.supertypes 283 353
1798235702990384980 | ClassInit 283 1 0 30737
1798235702990432010 | ClassInit 46 1 0 30737
zinit.supertypes 229 356,355,353
1798235702990471750 | ClassInit 229 1 0 30737
1798235702990482826 | ClassInitEnd 229 30737
1798235702990542195 | ClassInitEnd 46 30737
1798235702990548053 | ClassInitEnd 283 30737
1798235702990597377 | ClassInit 278 1 0 30737
1798235702990638839 | ClassInitEnd 278 30737
1798235702990657557 | ClassInit 45 1 0 30737
1798235702990722584 | ClassInit 44 1 0 30737
1798235702990729875 | ClassInitEnd 44 30737
zinit.supertypes 195 355
1798235702990842513 | ClassInit 195 1 0 30737
1798235702990871255 | ClassInitEnd 195 30737
zinit.supertypes 40 356,355
1798235702990893238 | ClassInit 40 1 0 30737
1798235702990920329 | ClassInit 38 1 0 30737
1798235702990928511 | ClassInitEnd 38 30737
zinit.supertypes 37 38
1798235702990929102 | ClassInit 37 1 0 30737
1798235702990937945 | ClassInitEnd 37 30737
zinit.supertypes 265 266,354
1798235702990990023 | ClassInit 265 1 1 30737
1798235702990991725 | ClassInitEnd 265 30737
1798235702991028860 | ClassInitEnd 40 30737
1798235702991050553 | ClassInit 36 1 0 30737
1798235702991067027 | ClassInitEnd 36 30737
1798235702991108910 | ClassInit 35 1 0 30737
1798235702991111514 | ClassInitEnd 35 30737
1798235702991119956 | ClassInitEnd 45 30737
1798235702991126837 | ClassInit 34 1 0 30737
1798235702991131283 | ClassInitEnd 34 30737
1798235702991135530 | ClassInit 151 1 0 30737
1798235702991149300 | ClassInit 167 1 0 30737
1798235702991158844 | ClassInit 172 1 0 30737
1798235702991165604 | ClassInitEnd 172 30737
1798235702991174197 | ClassInit 159 1 0 30737
1798235702991176411 | ClassInitEnd 159 30737
1798235702995993956 | ClassInitEnd 167 30737
zinit.supertypes 244 245
zinit.supertypes 243 244
zinit.supertypes 242 244
zinit.supertypes 241 243,242
zinit.supertypes 239 241,242,240,344,356
1798235702996054216 | ClassInit 239 1 1 30737
1798235702996069268 | ClassInitEnd 239 30737
zinit.supertypes 192 355
1798235702996076719 | ClassInit 192 1 0 30737
1798235702996097440 | ClassInitEnd 192 30737
zinit.supertypes 191 353,355,356
zinit.supertypes 190 191
1798235702996107816 | ClassInit 190 1 0 30737
1798235702996127846 | ClassInitEnd 190 30737
zinit.supertypes 186 355,356
1798235702996188196 | ClassInit 186 1 0 30737
1798235702996238571 | ClassInitEnd 186 30737
zinit.supertypes 200 244
zinit.supertypes 154 243,200
zinit.supertypes 153 154,200,344,356
1798235702996278731 | ClassInit 153 1 1 30737
1798235702996281405 | ClassInitEnd 153 30737
1798235702996305140 | ClassInit 343 1 0 30737
1798235702996347313 | ClassInitEnd 343 30737
zinit.supertypes 332 343
1798235702996348615 | ClassInit 332 1 0 30737
1798235702996380112 | ClassInit 30 1 0 30737
zinit.supertypes 29 248,308
1798235702996396817 | ClassInit 29 1 1 30737
1798235702996399831 | ClassInitEnd 29 30737
1798235702996494863 | ClassInitEnd 30 30737
1798235702996516385 | ClassInitEnd 332 30737
zinit.supertypes 253 332
1798235702996517286 | ClassInit 253 1 0 30737
1798235702996540471 | ClassInit 165 1 0 30737
1798235702996553480 | ClassInit 335 1 0 30737
1798235702996593740 | ClassInitEnd 335 30737
1798235702996608913 | ClassInit 161 1 0 30737
1798235702996659048 | ClassInitEnd 161 30737
1798235702996663384 | ClassInit 157 1 0 30737
1798235702996667971 | ClassInitEnd 157 30737
zinit.supertypes 250 253
1798235702996685908 | ClassInit 250 1 0 30737
1798235702996691576 | ClassInitEnd 250 30737
1798235702996695612 | ClassInitEnd 165 30737
1798235702996699588 | ClassInitEnd 253 30737
zinit.supertypes 251 253
1798235702996700460 | ClassInit 251 1 0 30737
1798235702996704906 | ClassInitEnd 251 30737
1798235702996706308 | ClassInitEnd 151 30737
1798235702996723935 | ClassInit 19 1 0 30737
1798235702996765446 | ClassInitEnd 19 30737
1798235702996769953 | ClassInit 252 1 0 30737
1798235702996847579 | ClassInit 18 1 0 30737
zinit.supertypes 255 356
1798235702996927578 | ClassInit 255 1 0 30737
zinit.supertypes 16 17
1798235702996948990 | ClassInit 16 1 0 30737
1798235702996950122 | ClassInitEnd 16 30737
1798235702996993336 | ClassInitEnd 255 30737
1798235702996994759 | ClassInitEnd 18 30737
zinit.supertypes 13 191
1798235702997061688 | ClassInit 13 1 0 30737
1798235702997067687 | ClassInitEnd 13 30737
1798235702997159274 | ClassInit 12 1 0 30737
1798235702997179434 | ClassInit 11 1 0 30737
1798235702997194316 | ClassInitEnd 11 30737
1798235702997197341 | ClassInitEnd 12 30737
1798235703001582641 | ClassInit 8 1 0 30737
1798235703001632446 | ClassInitEnd 8 30737
1798235703001797412 | ClassInitEnd 252 30737
1798235703002101475 | ClassLoad 5
zinit.link 5 157525483 30737 0 - -
1798235703002120283 | ClassInit 5 1 0 30737
1798235703002134845 | ClassLoad 4
zinit.link 170 157547516 30737 0 - -
zinit.supertypes 4 170
zinit.link 4 157549599 30737 0 - -
1798235703002148085 | ClassLoad 3
zinit.supertypes 3 170
zinit.link 3 157558713 30737 0 - -
1798235703002157499 | ClassLoad 2
zinit.supertypes 2 170
zinit.link 2 157567756 30737 0 - -
1798235703002171940 | ClassInitEnd 5 30737
Class 358 0 sun.launcher.LauncherHelper
1798235703013866693 | ClassLoad 358
zinit.loader 2 app
zinit.link 358 169353815 30737 1 2 -
zinit.thread 30737 main
1798235703013980663 | ClassInit 358 1 0 30737
1798235703014052660 | ClassInitEnd 358 30737
Class 359 0 java.lang.StringCoding
1798235703014157276 | ClassLoad 359
zinit.frame 1 java.lang.String <init> String.java 528 0
zinit.frame 2 java.lang.String <init> String.java 487 0
zinit.frame 3 java.lang.String <init> String.java 1363 0
zinit.frame 4 sun.launcher.LauncherHelper makePlatformString LauncherHelper.java 912 0
zinit.link 359 169572862 30737 1 2 1,2,3,4
Class 360 0 sun.net.util.URLUtil
1798235703014445696 | ClassLoad 360
zinit.frame 5 jdk.internal.loader.URLClassPath getLoader URLClassPath.java 444 0
zinit.frame 6 jdk.internal.loader.URLClassPath getResource URLClassPath.java 320 0
zinit.frame 7 jdk.internal.loader.BuiltinClassLoader findClassOnClassPathOrNull BuiltinClassLoader.java 757 0
zinit.frame 8 jdk.internal.loader.BuiltinClassLoader loadClassOrNull BuiltinClassLoader.java 681 0
zinit.link 360 169860641 30737 1 2 5,6,7,8
Class 361 0 java.util.Locale
1798235703014503703 | ClassLoad 361
zinit.supertypes 361 344,356
zinit.frame 9 java.lang.String toLowerCase String.java 3417 0
zinit.frame 10 sun.net.util.URLUtil urlNoFragString URLUtil.java 53 0
zinit.link 361 169929594 30737 1 2 9,10,5,6
1798235703014529802 | ClassInit 361 1 0 30737
zinit.frame 11 java.util.Locale createConstant Locale.java 620 0
zinit.frame 12 java.util.Locale <clinit> Locale.java 582 0
zinit.link 205 169961311 30737 1 2 11,12,9,10
1798235703014575830 | ClassInit 205 1 0 30737
1798235703014602040 | ClassInitEnd 205 30737
Class 362 0 sun.util.locale.LocaleUtils
1798235703014722109 | ClassLoad 362
zinit.frame 13 java.util.Locale getDefaultExtensions Locale.java 1024 0
zinit.frame 14 java.util.Locale initDefault Locale.java 1003 0
zinit.frame 15 java.util.Locale <clinit> Locale.java 2189 0
zinit.link 362 170144495 30737 1 2 13,14,15,9
Class 363 0 java.util.Optional
1798235703014755749 | ClassLoad 363
zinit.frame 16 java.util.Locale getDefaultExtensions Locale.java 1025 0
zinit.link 363 170170634 30737 1 2 16,14,15,9
1798235703014766435 | ClassInit 363 1 0 30737
1798235703014777241 | ClassInitEnd 363 30737
1798235703014817351 | ClassInitEnd 361 30737
Class 364 0 java.security.PrivilegedExceptionAction
1798235703014875227 | ClassLoad 364
Class 365 0 jdk.internal.loader.URLClassPath$3
1798235703014880044 | ClassLoad 365
zinit.frame 17 jdk.internal.loader.URLClassPath getLoader URLClassPath.java 483 0
zinit.frame 18 jdk.internal.loader.URLClassPath getLoader URLClassPath.java 451 0
zinit.link 364 170290983 30737 1 2 17,18,6,7
zinit.supertypes 365 364
zinit.link 365 170300217 30737 1 2 17,18,6,7
Class 366 0 jdk.internal.loader.URLClassPath$Loader
1798235703015019142 | ClassLoad 366
Class 367 0 jdk.internal.loader.URLClassPath$FileLoader
1798235703015043969 | ClassLoad 367
zinit.supertypes 366 258
zinit.frame 19 jdk.internal.loader.URLClassPath$3 run URLClassPath.java 490 0
zinit.frame 20 jdk.internal.loader.URLClassPath$3 run URLClassPath.java 484 0
zinit.frame 21 java.security.AccessController executePrivileged AccessController.java 807 0
zinit.frame 22 java.security.AccessController doPrivileged AccessController.java 712 0
zinit.link 366 170457481 30737 1 2 19,20,21,22
zinit.supertypes 367 366
zinit.link 367 170485333 30737 1 2 19,20,21,22
Class 368 0 jdk.internal.loader.Resource
1798235703015372038 | ClassLoad 368
Class 369 0 jdk.internal.loader.URLClassPath$FileLoader$1
1798235703015387792 | ClassLoad 369
zinit.frame 23 jdk.internal.loader.URLClassPath$FileLoader getResource URLClassPath.java 1265 0
zinit.frame 24 jdk.internal.loader.URLClassPath getResource URLClassPath.java 321 0
zinit.link 368 170799882 30737 1 2 23,24,7,8
zinit.supertypes 369 368
zinit.link 369 170825831 30737 1 2 23,24,7,8
Class 370 0 java.lang.ref.Cleaner$Cleanable
1798235703015485928 | ClassLoad 370
Class 371 0 jdk.internal.ref.PhantomCleanable
1798235703015492788 | ClassLoad 371
Class 372 0 java.io.FileCleanable
1798235703015498507 | ClassLoad 372
zinit.frame 25 java.io.FileInputStream <init> FileInputStream.java 158 0
zinit.frame 26 jdk.internal.loader.URLClassPath$FileLoader$1 getInputStream URLClassPath.java 1270 0
zinit.frame 27 jdk.internal.loader.Resource cachedInputStream Resource.java 77 0
zinit.frame 28 jdk.internal.loader.Resource getByteBuffer Resource.java 163 0
zinit.link 370 170911018 30737 1 2 25,26,27,28
zinit.supertypes 371 315,370
zinit.link 371 170929696 30737 1 2 25,26,27,28
zinit.supertypes 372 371
zinit.link 372 170955755 30737 1 2 25,26,27,28
1798235703015552898 | ClassInit 372 1 0 30737
1798235703015561100 | ClassInitEnd 372 30737
Class 373 0 jdk.internal.ref.CleanerFactory
1798235703015581240 | ClassLoad 373
zinit.frame 29 java.io.FileCleanable register FileCleanable.java 77 0
zinit.link 373 170993010 30737 1 2 29,25,26,27
1798235703015591025 | ClassInit 373 1 0 30737
Class 374 0 java.util.concurrent.ThreadFactory
1798235703015610854 | ClassLoad 374
Class 375 0 jdk.internal.ref.CleanerFactory$1
1798235703015615351 | ClassLoad 375
zinit.frame 30 jdk.internal.ref.CleanerFactory <clinit> CleanerFactory.java 40 0
zinit.link 374 171026270 30737 1 2 30,29,25,26
zinit.supertypes 375 374
zinit.link 375 171034081 30737 1 2 30,29,25,26
Class 376 0 java.lang.ref.Cleaner
1798235703015635221 | ClassLoad 376
zinit.frame 31 jdk.internal.ref.CleanerFactory <clinit> CleanerFactory.java 40 0
zinit.link 376 171048363 30737 1 2 31,29,25,26
1798235703015644534 | ClassInit 376 1 0 30737
Class 377 0 java.lang.ref.Cleaner$1
1798235703015651024 | ClassLoad 377
zinit.supertypes 377 170
zinit.frame 32 java.lang.ref.Cleaner <clinit> Cleaner.java 139 0
zinit.link 377 171062334 30737 1 2 32,31,29,25
Class 378 0 jdk.internal.ref.CleanerImpl
1798235703015674920 | ClassLoad 378
zinit.supertypes 378 313
zinit.frame 33 java.lang.ref.Cleaner <clinit> Cleaner.java 139 0
zinit.link 378 171087321 30737 1 2 33,31,29,25
1798235703015705475 | ClassInit 378 1 0 30737
1798235703015706797 | ClassInitEnd 378 30737
1798235703015708199 | ClassInitEnd 376 30737
Class 379 0 jdk.internal.ref.CleanerImpl$PhantomCleanableRef
1798235703015722200 | ClassLoad 379
zinit.supertypes 379 371
zinit.frame 34 jdk.internal.ref.CleanerImpl <init> CleanerImpl.java 85 0
zinit.frame 35 java.lang.ref.Cleaner <init> Cleaner.java 151 0
zinit.frame 36 java.lang.ref.Cleaner create Cleaner.java 202 0
zinit.link 379 171134070 30737 1 2 34,35,36,31
Class 380 0 jdk.internal.ref.CleanerImpl$CleanerCleanable
1798235703015755820 | ClassLoad 380
zinit.supertypes 380 371
zinit.frame 37 jdk.internal.ref.CleanerImpl start CleanerImpl.java 101 0
zinit.frame 38 java.lang.ref.Cleaner create Cleaner.java 203 0
zinit.link 380 171166359 30737 1 2 37,38,31,29
Class 381 0 jdk.internal.misc.InnocuousThread
1798235703015787027 | ClassLoad 381
zinit.supertypes 381 312
zinit.frame 39 jdk.internal.ref.CleanerFactory$1 newThread CleanerFactory.java 43 0
zinit.frame 40 jdk.internal.ref.CleanerImpl start CleanerImpl.java 110 0
zinit.link 381 171201741 30737 1 2 39,40,38,31
1798235703015799756 | ClassInit 381 1 0 30737
1798235703015865794 | ClassInitEnd 381 30737
zinit.bound 1 0 173980977
1798235703018572612 | ClassInit 1 0 0 0
1798235703018572612 | ClassInitEnd 1 0
zinit.supertypes 6 10
zinit.bound 6 0 173982269
1798235703018573904 | ClassInit 6 0 0 0
1798235703018573904 | ClassInitEnd 6 0
zinit.bound 7 0 173983050
1798235703018574685 | ClassInit 7 0 0 0
1798235703018574685 | ClassInitEnd 7 0
zinit.supertypes 9 10
zinit.bound 9 0 173983520
1798235703018575155 | ClassInit 9 0 0 0
1798235703018575155 | ClassInitEnd 9 0
zinit.bound 10 0 173983951
1798235703018575586 | ClassInit 10 0 0 0
1798235703018575586 | ClassInitEnd 10 0
zinit.supertypes 14 15
zinit.bound 14 0 173984472
1798235703018576107 | ClassInit 14 0 0 0
1798235703018576107 | ClassInitEnd 14 0
zinit.supertypes 22 244
zinit.supertypes 21 22
zinit.supertypes 20 243,21,344,356
zinit.bound 20 0 173986134
1798235703018577769 | ClassInit 20 0 1 0
1798235703018577769 | ClassInitEnd 20 0
zinit.bound 23 0 173988358
1798235703018579993 | ClassInit 23 0 0 0
1798235703018579993 | ClassInitEnd 23 0
zinit.supertypes 24 25
zinit.bound 24 0 173989139
1798235703018580774 | ClassInit 24 0 0 0
1798235703018580774 | ClassInitEnd 24 0
zinit.supertypes 26 154
zinit.bound 26 0 173990060
1798235703018581695 | ClassInit 26 0 1 0
1798235703018581695 | ClassInitEnd 26 0
zinit.supertypes 27 154,200,356
zinit.bound 27 0 173990811
1798235703018582446 | ClassInit 27 0 1 0
1798235703018582446 | ClassInitEnd 27 0
zinit.supertypes 317 319
zinit.supertypes 28 317,174
zinit.bound 28 0 173991442
1798235703018583077 | ClassInit 28 0 0 0
1798235703018583077 | ClassInitEnd 28 0
zinit.supertypes 32 33
zinit.bound 32 0 173992534
1798235703018584169 | ClassInit 32 0 0 0
1798235703018584169 | ClassInitEnd 32 0
zinit.bound 39 0 173993666
1798235703018585301 | ClassInit 39 0 0 0
1798235703018585301 | ClassInitEnd 39 0
zinit.supertypes 41 42
zinit.bound 41 0 173994607
1798235703018586242 | ClassInit 41 0 0 0
1798235703018586242 | ClassInitEnd 41 0
zinit.bound 43 0 173995508
1798235703018587143 | ClassInit 43 0 0 0
1798235703018587143 | ClassInitEnd 43 0
zinit.supertypes 338 341
zinit.supertypes 337 338
zinit.supertypes 47 337
zinit.bound 47 0 173996400
1798235703018588035 | ClassInit 47 0 0 0
1798235703018588035 | ClassInitEnd 47 0
zinit.supertypes 48 248,356
zinit.bound 48 0 173996800
1798235703018588435 | ClassInit 48 0 1 0
1798235703018588435 | ClassInitEnd 48 0
zinit.supertypes 49 241,240,356
zinit.bound 49 0 173997571
1798235703018589206 | ClassInit 49 0 1 0
1798235703018589206 | ClassInitEnd 49 0
zinit.supertypes 50 154,356
zinit.bound 50 0 173998122
1798235703018589757 | ClassInit 50 0 1 0
1798235703018589757 | ClassInitEnd 50 0
zinit.bound 52 0 173998923
1798235703018590558 | ClassInit 52 0 0 0
1798235703018590558 | ClassInitEnd 52 0
zinit.supertypes 53 57
zinit.bound 53 0 173999594
1798235703018591229 | ClassInit 53 0 0 0
1798235703018591229 | ClassInitEnd 53 0
zinit.supertypes 54 174
zinit.bound 54 0 174000396
1798235703018592031 | ClassInit 54 0 0 0
1798235703018592031 | ClassInitEnd 54 0
zinit.supertypes 56 57
zinit.bound 56 0 174000846
1798235703018592481 | ClassInit 56 0 0 0
1798235703018592481 | ClassInitEnd 56 0
zinit.supertypes 62 63
zinit.bound 62 0 174001547
1798235703018593182 | ClassInit 62 0 0 0
1798235703018593182 | ClassInitEnd 62 0
zinit.supertypes 67 68
zinit.bound 67 0 174002779
1798235703018594414 | ClassInit 67 0 0 0
1798235703018594414 | ClassInitEnd 67 0
zinit.bound 71 0 174003160
1798235703018594795 | ClassInit 71 0 0 0
1798235703018594795 | ClassInitEnd 71 0
zinit.supertypes 73 117
zinit.bound 73 0 174003841
1798235703018595476 | ClassInit 73 0 0 0
1798235703018595476 | ClassInitEnd 73 0
zinit.bound 77 0 174004031
1798235703018595666 | ClassInit 77 0 0 0
1798235703018595666 | ClassInitEnd 77 0
zinit.supertypes 79 80
zinit.bound 79 0 174004662
1798235703018596297 | ClassInit 79 0 0 0
1798235703018596297 | ClassInitEnd 79 0
zinit.bound 80 0 174005012
1798235703018596647 | ClassInit 80 0 0 0
1798235703018596647 | ClassInitEnd 80 0
zinit.supertypes 83 87
zinit.supertypes 81 83
zinit.bound 81 0 174005413
1798235703018597048 | ClassInit 81 0 0 0
1798235703018597048 | ClassInitEnd 81 0
zinit.supertypes 82 83,266,258
zinit.bound 82 0 174006154
1798235703018597789 | ClassInit 82 0 0 0
1798235703018597789 | ClassInitEnd 82 0
zinit.bound 83 0 174006705
1798235703018598340 | ClassInit 83 0 0 0
1798235703018598340 | ClassInitEnd 83 0
zinit.bound 85 0 174007176
1798235703018598811 | ClassInit 85 0 0 0
1798235703018598811 | ClassInitEnd 85 0
zinit.bound 87 0 174007686
1798235703018599321 | ClassInit 87 0 0 0
1798235703018599321 | ClassInitEnd 87 0
zinit.supertypes 89 90
zinit.bound 89 0 174008287
1798235703018599922 | ClassInit 89 0 0 0
1798235703018599922 | ClassInitEnd 89 0
zinit.supertypes 94 95,220
zinit.bound 94 0 174009179
1798235703018600814 | ClassInit 94 0 1 0
1798235703018600814 | ClassInitEnd 94 0
zinit.bound 95 0 174009750
1798235703018601385 | ClassInit 95 0 0 0
1798235703018601385 | ClassInitEnd 95 0
zinit.supertypes 96 154
zinit.bound 96 0 174010350
1798235703018601985 | ClassInit 96 0 1 0
1798235703018601985 | ClassInitEnd 96 0
zinit.bound 98 0 174010551
1798235703018602186 | ClassInit 98 0 0 0
1798235703018602186 | ClassInitEnd 98 0
zinit.bound 103 0 174011132
1798235703018602767 | ClassInit 103 0 0 0
1798235703018602767 | ClassInitEnd 103 0
zinit.supertypes 105 106
zinit.bound 105 0 174011732
1798235703018603367 | ClassInit 105 0 0 0
1798235703018603367 | ClassInitEnd 105 0
zinit.supertypes 107 312
zinit.bound 107 0 174012844
1798235703018604479 | ClassInit 107 0 0 0
1798235703018604479 | ClassInitEnd 107 0
zinit.supertypes 108 109
zinit.bound 108 0 174013585
1798235703018605220 | ClassInit 108 0 0 0
1798235703018605220 | ClassInitEnd 108 0
zinit.bound 110 0 174014857
1798235703018606492 | ClassInit 110 0 0 0
1798235703018606492 | ClassInitEnd 110 0
zinit.supertypes 111 112
zinit.bound 111 0 174015388
1798235703018607023 | ClassInit 111 0 0 0
1798235703018607023 | ClassInitEnd 111 0
zinit.supertypes 116 117
zinit.bound 116 0 174016450
1798235703018608085 | ClassInit 116 0 0 0
1798235703018608085 | ClassInitEnd 116 0
zinit.supertypes 127 174
zinit.bound 127 0 174017601
1798235703018609236 | ClassInit 127 0 0 0
1798235703018609236 | ClassInitEnd 127 0
zinit.supertypes 128 220
zinit.bound 128 0 174018202
1798235703018609837 | ClassInit 128 0 1 0
1798235703018609837 | ClassInitEnd 128 0
zinit.supertypes 129 154
zinit.bound 129 0 174019324
1798235703018610959 | ClassInit 129 0 1 0
1798235703018610959 | ClassInitEnd 129 0
zinit.bound 132 0 174019855
1798235703018611490 | ClassInit 132 0 0 0
1798235703018611490 | ClassInitEnd 132 0
zinit.supertypes 137 138,356
zinit.supertypes 136 137,356
zinit.supertypes 135 136
zinit.bound 135 0 174020796
1798235703018612431 | ClassInit 135 0 0 0
1798235703018612431 | ClassInitEnd 135 0
zinit.bound 136 0 174021447
1798235703018613082 | ClassInit 136 0 0 0
1798235703018613082 | ClassInitEnd 136 0
zinit.bound 137 0 174022018
1798235703018613653 | ClassInit 137 0 0 0
1798235703018613653 | ClassInitEnd 137 0
zinit.supertypes 142 143
zinit.bound 142 0 174023400
1798235703018615035 | ClassInit 142 0 0 0
1798235703018615035 | ClassInitEnd 142 0
zinit.supertypes 145 146,356
zinit.bound 145 0 174025193
1798235703018616828 | ClassInit 145 0 1 0
1798235703018616828 | ClassInitEnd 145 0
zinit.bound 146 0 174025844
1798235703018617479 | ClassInit 146 0 1 0
1798235703018617479 | ClassInitEnd 146 0
zinit.supertypes 147 355
zinit.bound 147 0 174026545
1798235703018618180 | ClassInit 147 0 0 0
1798235703018618180 | ClassInitEnd 147 0
zinit.supertypes 148 337
zinit.bound 148 0 174027206
1798235703018618841 | ClassInit 148 0 0 0
1798235703018618841 | ClassInitEnd 148 0
zinit.supertypes 149 337
zinit.bound 149 0 174027766
1798235703018619401 | ClassInit 149 0 0 0
1798235703018619401 | ClassInitEnd 149 0
zinit.bound 152 0 174028518
1798235703018620153 | ClassInit 152 0 0 0
1798235703018620153 | ClassInitEnd 152 0
zinit.bound 154 0 174029138
1798235703018620773 | ClassInit 154 0 1 0
1798235703018620773 | ClassInitEnd 154 0
zinit.bound 155 0 174029709
1798235703018621344 | ClassInit 155 0 0 0
1798235703018621344 | ClassInitEnd 155 0
zinit.supertypes 156 242,240,344,356
zinit.bound 156 0 174030120
1798235703018621755 | ClassInit 156 0 1 0
1798235703018621755 | ClassInitEnd 156 0
zinit.supertypes 158 159
zinit.bound 158 0 174030651
1798235703018622286 | ClassInit 158 0 0 0
1798235703018622286 | ClassInitEnd 158 0
zinit.supertypes 160 174
zinit.bound 160 0 174031342
1798235703018622977 | ClassInit 160 0 0 0
1798235703018622977 | ClassInitEnd 160 0
zinit.bound 162 0 174031752
1798235703018623387 | ClassInit 162 0 0 0
1798235703018623387 | ClassInitEnd 162 0
zinit.bound 163 0 174032183
1798235703018623818 | ClassInit 163 0 1 0
1798235703018623818 | ClassInitEnd 163 0
zinit.supertypes 164 253
zinit.bound 164 0 174032754
1798235703018624389 | ClassInit 164 0 0 0
1798235703018624389 | ClassInitEnd 164 0
zinit.bound 171 0 174033695
1798235703018625330 | ClassInit 171 0 0 0
1798235703018625330 | ClassInitEnd 171 0
zinit.supertypes 173 174
zinit.bound 173 0 174034306
1798235703018625941 | ClassInit 173 0 0 0
1798235703018625941 | ClassInitEnd 173 0
zinit.supertypes 175 248,308,344,356
zinit.bound 175 0 174035288
1798235703018626923 | ClassInit 175 0 1 0
1798235703018626923 | ClassInitEnd 175 0
zinit.supertypes 176 308,356
zinit.bound 176 0 174036019
1798235703018627654 | ClassInit 176 0 1 0
1798235703018627654 | ClassInitEnd 176 0
zinit.bound 177 0 174036860
1798235703018628495 | ClassInit 177 0 0 0
1798235703018628495 | ClassInitEnd 177 0
zinit.bound 178 0 174037711
1798235703018629346 | ClassInit 178 0 0 0
1798235703018629346 | ClassInitEnd 178 0
zinit.supertypes 179 355
zinit.bound 179 0 174038352
1798235703018629987 | ClassInit 179 0 0 0
1798235703018629987 | ClassInitEnd 179 0
zinit.supertypes 201 243
zinit.supertypes 188 201,242,240
zinit.supertypes 180 188,356
zinit.bound 180 0 174039013
1798235703018630648 | ClassInit 180 0 1 0
1798235703018630648 | ClassInitEnd 180 0
zinit.supertypes 181 355
zinit.bound 181 0 174039544
1798235703018631179 | ClassInit 181 0 0 0
1798235703018631179 | ClassInitEnd 181 0
zinit.supertypes 182 183
zinit.bound 182 0 174039995
1798235703018631630 | ClassInit 182 0 0 0
1798235703018631630 | ClassInitEnd 182 0
zinit.supertypes 184 185
zinit.bound 184 0 174041016
1798235703018632651 | ClassInit 184 0 0 0
1798235703018632651 | ClassInitEnd 184 0
zinit.supertypes 187 188,356
zinit.bound 187 0 174042358
1798235703018633993 | ClassInit 187 0 1 0
1798235703018633993 | ClassInitEnd 187 0
zinit.bound 188 0 174042929
1798235703018634564 | ClassInit 188 0 1 0
1798235703018634564 | ClassInitEnd 188 0
zinit.supertypes 189 355
zinit.bound 189 0 174043500
1798235703018635135 | ClassInit 189 0 0 0
1798235703018635135 | ClassInitEnd 189 0
zinit.bound 191 0 174043830
1798235703018635465 | ClassInit 191 0 0 0
1798235703018635465 | ClassInitEnd 191 0
zinit.supertypes 199 201,200
zinit.supertypes 193 199,356
zinit.bound 193 0 174044391
1798235703018636026 | ClassInit 193 0 1 0
1798235703018636026 | ClassInitEnd 193 0
zinit.supertypes 194 355
zinit.bound 194 0 174044862
1798235703018636497 | ClassInit 194 0 0 0
1798235703018636497 | ClassInitEnd 194 0
zinit.supertypes 196 197
zinit.bound 196 0 174045363
1798235703018636998 | ClassInit 196 0 0 0
1798235703018636998 | ClassInitEnd 196 0
zinit.bound 197 0 174046204
1798235703018637839 | ClassInit 197 0 0 0
1798235703018637839 | ClassInitEnd 197 0
zinit.supertypes 198 199,356
zinit.bound 198 0 174046695
1798235703018638330 | ClassInit 198 0 1 0
1798235703018638330 | ClassInitEnd 198 0
zinit.bound 199 0 174047336
1798235703018638971 | ClassInit 199 0 1 0
1798235703018638971 | ClassInitEnd 199 0
zinit.bound 200 0 174047686
1798235703018639321 | ClassInit 200 0 1 0
1798235703018639321 | ClassInitEnd 200 0
zinit.bound 201 0 174048287
1798235703018639922 | ClassInit 201 0 1 0
1798235703018639922 | ClassInitEnd 201 0
zinit.supertypes 207 248,356
zinit.supertypes 206 207
zinit.bound 206 0 174048988
1798235703018640623 | ClassInit 206 0 1 0
1798235703018640623 | ClassInitEnd 206 0
zinit.bound 207 0 174049549
1798235703018641184 | ClassInit 207 0 1 0
1798235703018641184 | ClassInitEnd 207 0
zinit.bound 220 0 174050160
1798235703018641795 | ClassInit 220 0 1 0
1798235703018641795 | ClassInitEnd 220 0
zinit.bound 227 0 174050791
1798235703018642426 | ClassInit 227 0 0 0
1798235703018642426 | ClassInitEnd 227 0
zinit.bound 241 0 174051382
1798235703018643017 | ClassInit 241 0 1 0
1798235703018643017 | ClassInitEnd 241 0
zinit.bound 242 0 174051512
1798235703018643147 | ClassInit 242 0 1 0
1798235703018643147 | ClassInitEnd 242 0
zinit.bound 243 0 174051652
1798235703018643287 | ClassInit 243 0 1 0
1798235703018643287 | ClassInitEnd 243 0
zinit.bound 244 0 174051802
1798235703018643437 | ClassInit 244 0 1 0
1798235703018643437 | ClassInitEnd 244 0
zinit.bound 245 0 174051952
1798235703018643587 | ClassInit 245 0 1 0
1798235703018643587 | ClassInitEnd 245 0
zinit.bound 247 0 174052183
1798235703018643818 | ClassInit 247 0 1 0
1798235703018643818 | ClassInitEnd 247 0
zinit.bound 248 0 174052343
1798235703018643978 | ClassInit 248 0 1 0
1798235703018643978 | ClassInitEnd 248 0
zinit.supertypes 249 356
zinit.bound 249 0 174052864
1798235703018644499 | ClassInit 249 0 0 0
1798235703018644499 | ClassInitEnd 249 0
zinit.bound 257 0 174053184
1798235703018644819 | ClassInit 257 0 0 0
1798235703018644819 | ClassInitEnd 257 0
zinit.supertypes 263 265,356,355,354
zinit.bound 263 0 174053996
1798235703018645631 | ClassInit 263 0 1 0
1798235703018645631 | ClassInitEnd 263 0
zinit.bound 279 0 174054516
1798235703018646151 | ClassInit 279 0 0 0
1798235703018646151 | ClassInitEnd 279 0
zinit.supertypes 300 304,303,349
zinit.supertypes 299 300
zinit.bound 299 0 174055007
1798235703018646642 | ClassInit 299 0 1 0
1798235703018646642 | ClassInitEnd 299 0
zinit.bound 300 0 174055177
1798235703018646812 | ClassInit 300 0 1 0
1798235703018646812 | ClassInitEnd 300 0
zinit.bound 307 0 174055758
1798235703018647393 | ClassInit 307 0 1 0
1798235703018647393 | ClassInitEnd 307 0
zinit.bound 308 0 174055888
1798235703018647523 | ClassInit 308 0 1 0
1798235703018647523 | ClassInitEnd 308 0
zinit.bound 309 0 174056019
1798235703018647654 | ClassInit 309 0 0 0
1798235703018647654 | ClassInitEnd 309 0
zinit.supertypes 310 311
zinit.bound 310 0 174056299
1798235703018647934 | ClassInit 310 0 0 0
1798235703018647934 | ClassInitEnd 310 0
zinit.bound 315 0 174056980
1798235703018648615 | ClassInit 315 0 0 0
1798235703018648615 | ClassInitEnd 315 0
zinit.bound 316 0 174057270
1798235703018648905 | ClassInit 316 0 0 0
1798235703018648905 | ClassInitEnd 316 0
zinit.bound 317 0 174057441
1798235703018649076 | ClassInit 317 0 0 0
1798235703018649076 | ClassInitEnd 317 0
zinit.supertypes 320 337
zinit.bound 320 0 174057621
1798235703018649256 | ClassInit 320 0 0 0
1798235703018649256 | ClassInitEnd 320 0
zinit.supertypes 340 341
zinit.supertypes 324 340
zinit.supertypes 321 324
zinit.bound 321 0 174058042
1798235703018649677 | ClassInit 321 0 0 0
1798235703018649677 | ClassInitEnd 321 0
zinit.supertypes 322 324
zinit.bound 322 0 174058172
1798235703018649807 | ClassInit 322 0 0 0
1798235703018649807 | ClassInitEnd 322 0
zinit.bound 324 0 174058442
1798235703018650077 | ClassInit 324 0 0 0
1798235703018650077 | ClassInitEnd 324 0
zinit.supertypes 325 337
zinit.bound 325 0 174058693
1798235703018650328 | ClassInit 325 0 0 0
1798235703018650328 | ClassInitEnd 325 0
zinit.supertypes 326 337
zinit.bound 326 0 174059013
1798235703018650648 | ClassInit 326 0 0 0
1798235703018650648 | ClassInitEnd 326 0
zinit.bound 337 0 174059414
1798235703018651049 | ClassInit 337 0 0 0
1798235703018651049 | ClassInitEnd 337 0
zinit.bound 338 0 174059894
1798235703018651529 | ClassInit 338 0 0 0
1798235703018651529 | ClassInitEnd 338 0
zinit.bound 340 0 174060445
1798235703018652080 | ClassInit 340 0 0 0
1798235703018652080 | ClassInitEnd 340 0
zinit.bound 348 0 174061657
1798235703018653292 | ClassInit 348 0 1 0
1798235703018653292 | ClassInitEnd 348 0
zinit.bound 350 0 174062038
1798235703018653673 | ClassInit 350 0 1 0
1798235703018653673 | ClassInitEnd 350 0
zinit.bound 354 0 174063229
1798235703018654864 | ClassInit 354 0 1 0
1798235703018654864 | ClassInitEnd 354 0
zinit.bound 357 0 174063820
1798235703018655455 | ClassInit 357 0 0 0
1798235703018655455 | ClassInitEnd 357 0
zinit.bound 170 157547516 174032984
zinit.thread 30737 -
1798235703002139151 | ClassInit 170 0 1 30737
1798235703002139151 | ClassInitEnd 170 30737
zinit.bound 4 157549599 173981638
1798235703002141234 | ClassInit 4 0 1 30737
1798235703002141234 | ClassInitEnd 4 30737
zinit.bound 3 157558713 173981437
1798235703002150348 | ClassInit 3 0 1 30737
1798235703002150348 | ClassInitEnd 3 30737
zinit.bound 2 157567756 173981237
1798235703002159391 | ClassInit 2 0 1 30737
1798235703002159391 | ClassInitEnd 2 30737
zinit.bound 359 169572862 174064501
zinit.thread 30737 main
1798235703014164497 | ClassInit 359 0 0 30737
1798235703014164497 | ClassInitEnd 359 30737
zinit.bound 360 169860641 174064651
1798235703014452276 | ClassInit 360 0 0 30737
1798235703014452276 | ClassInitEnd 360 30737
zinit.bound 362 170144495 174064932
1798235703014736130 | ClassInit 362 0 0 30737
1798235703014736130 | ClassInitEnd 362 30737
zinit.bound 365 170300217 174065202
1798235703014891852 | ClassInit 365 0 0 30737
1798235703014891852 | ClassInitEnd 365 30737
zinit.bound 366 170457481 174065362
1798235703015049116 | ClassInit 366 0 0 30737
1798235703015049116 | ClassInitEnd 366 30737
zinit.bound 367 170485333 174065503
1798235703015076968 | ClassInit 367 0 0 30737
1798235703015076968 | ClassInitEnd 367 30737
zinit.bound 368 170799882 174065673
1798235703015391517 | ClassInit 368 0 0 30737
1798235703015391517 | ClassInitEnd 368 30737
zinit.bound 369 170825831 174065853
1798235703015417466 | ClassInit 369 0 0 30737
1798235703015417466 | ClassInitEnd 369 30737
zinit.bound 371 170929696 174066124
1798235703015521331 | ClassInit 371 0 0 30737
1798235703015521331 | ClassInitEnd 371 30737
zinit.bound 375 171034081 174066464
1798235703015625716 | ClassInit 375 0 0 30737
1798235703015625716 | ClassInitEnd 375 30737
zinit.bound 377 171062334 174066624
1798235703015653969 | ClassInit 377 0 1 30737
1798235703015653969 | ClassInitEnd 377 30737
zinit.bound 379 171134070 174066815
1798235703015725705 | ClassInit 379 0 0 30737
1798235703015725705 | ClassInitEnd 379 30737
zinit.bound 380 171166359 174066955
1798235703015757994 | ClassInit 380 0 0 30737
1798235703015757994 | ClassInitEnd 380 30737
zinit.entry 0 Shapes$Bare
zinit.entry 1 Shapes$Empty link
zinit.entry 2 shop.Gone
zinit.observed 173329194
zinit.compilation 178018348 java.lang.Object <init> 1 0 0
zinit.compilation 178031448 java.lang.String coder 15 0 0
zinit.compilation 178038909 java.lang.String hashCode 60 0 0
1798235703025822995 | ClassInitEnd 373 30737
Class 382 0 sun.nio.ByteBuffered
1798235703025908673 | ClassLoad 382
Class 383 0 java.io.FileInputStream$1
1798235703026074290 | ClassLoad 383
zinit.supertypes 383 258
zinit.frame 41 java.io.FileInputStream close FileInputStream.java 457 0
zinit.frame 42 jdk.internal.loader.Resource getBytes Resource.java 145 0
zinit.frame 43 jdk.internal.loader.BuiltinClassLoader defineClass BuiltinClassLoader.java 859 0
zinit.frame 44 jdk.internal.loader.BuiltinClassLoader findClassOnClassPathOrNull BuiltinClassLoader.java 760 0
zinit.link 383 181491078 30737 1 2 41,42,43,44
Class 384 0 java.security.SecureClassLoader$CodeSourceKey
1798235703026222051 | ClassLoad 384
zinit.frame 45 java.security.SecureClassLoader getProtectionDomain SecureClassLoader.java 221 0
zinit.frame 46 java.security.SecureClassLoader defineClass SecureClassLoader.java 150 0
zinit.frame 47 jdk.internal.loader.BuiltinClassLoader defineClass BuiltinClassLoader.java 862 0
zinit.link 384 181634281 30737 1 2 45,46,47,44
Class 385 0 java.security.SecureClassLoader$1
1798235703026244895 | ClassLoad 385
zinit.supertypes 385 170
zinit.frame 48 java.security.SecureClassLoader getProtectionDomain SecureClassLoader.java 222 0
zinit.link 385 181657356 30737 1 2 48,46,47,44
zinit.supertypes 118 160
zinit.frame 49 java.util.concurrent.ConcurrentHashMap computeIfAbsent ConcurrentHashMap.java 1702 0
zinit.frame 50 java.security.SecureClassLoader getProtectionDomain SecureClassLoader.java 222 0
zinit.link 118 181710906 30737 1 2 49,50,46,47
Class 386 0 java.security.PermissionCollection
1798235703026341819 | ClassLoad 386
Class 387 0 sun.security.util.LazyCodeSourcePermissionCollection
1798235703026346326 | ClassLoad 387
zinit.supertypes 386 356
zinit.frame 51 jdk.internal.loader.BuiltinClassLoader getPermissions BuiltinClassLoader.java 1008 0
zinit.frame 52 jdk.internal.loader.ClassLoaders$AppClassLoader getPermissions ClassLoaders.java 193 0
zinit.frame 53 java.security.SecureClassLoader$1 apply SecureClassLoader.java 226 0
zinit.frame 54 java.security.SecureClassLoader$1 apply SecureClassLoader.java 222 0
zinit.link 386 181758717 30737 1 2 51,52,53,54
zinit.supertypes 387 386
zinit.link 387 181776133 30737 1 2 51,52,53,54
Class 388 0 java.security.Permissions
1798235703026379826 | ClassLoad 388
zinit.supertypes 388 386,356
zinit.frame 55 java.security.SecureClassLoader getPermissions SecureClassLoader.java 199 0
zinit.frame 56 jdk.internal.loader.BuiltinClassLoader getPermissions BuiltinClassLoader.java 1008 0
zinit.link 388 181793749 30737 1 2 55,56,52,53
1798235703026394207 | ClassInit 388 1 0 30737
1798235703026404252 | ClassInitEnd 388 30737
Class 389 0 java.lang.RuntimePermission
1798235703026431603 | ClassLoad 389
zinit.supertypes 389 136
zinit.frame 57 jdk.internal.loader.ClassLoaders$AppClassLoader getPermissions ClassLoaders.java 194 0
zinit.frame 58 java.util.concurrent.ConcurrentHashMap computeIfAbsent ConcurrentHashMap.java 1708 0
zinit.link 389 181843243 30737 1 2 57,53,54,58
Class 390 0 java.security.BasicPermissionCollection
1798235703026468689 | ClassLoad 390
zinit.supertypes 390 386,356
zinit.frame 59 java.security.BasicPermission newPermissionCollection BasicPermission.java 257 0
zinit.frame 60 java.security.Permissions createPermissionCollection Permissions.java 259 0
zinit.frame 61 java.security.Permissions getPermissionCollection Permissions.java 237 0
zinit.frame 62 java.security.Permissions add Permissions.java 129 0
zinit.link 390 181881300 30737 1 2 59,60,61,62
1798235703026487036 | ClassInit 390 1 0 30737
1798235703026495959 | ClassInitEnd 390 30737
Class 391 0 java.security.AllPermission
1798235703026530441 | ClassLoad 391
Class 392 0 java.security.UnresolvedPermission
1798235703026536349 | ClassLoad 392
Class 393 0 java.security.SecureClassLoader$DebugHolder
1798235703026548788 | ClassLoad 393
zinit.frame 63 java.security.SecureClassLoader$1 apply SecureClassLoader.java 229 0
zinit.link 393 181960668 30737 1 2 63,54,58,50
1798235703026558933 | ClassInit 393 1 0 30737
Class 394 0 sun.security.util.Debug
1798235703026563770 | ClassLoad 394
zinit.frame 64 java.security.SecureClassLoader$DebugHolder <clinit> SecureClassLoader.java 206 0
zinit.link 394 181979897 30737 1 2 64,63,54,58
1798235703026579354 | ClassInit 394 1 0 30737
1798235703026596259 | ClassInitEnd 394 30737
1798235703026600415 | ClassInitEnd 393 30737
zinit.span load 185148453 185213740 30737 -
Class 395 2 Shapes
zinit.source 1 file:/srv/shop/
zinit.origin 395 1 0
1798235703029889250 | ClassLoad 395
Class 396 0 java.lang.NamedPackage
1798235703029942570 | ClassLoad 396
zinit.frame 65 java.lang.ClassLoader getNamedPackage ClassLoader.java 342 0
zinit.frame 66 java.lang.ClassLoader postDefineClass ClassLoader.java 924 0
zinit.frame 67 java.lang.ClassLoader defineClass ClassLoader.java 1018 0
zinit.frame 68 java.security.SecureClassLoader defineClass SecureClassLoader.java 150 0
zinit.link 396 185359167 30737 1 2 65,66,67,68
zinit.span load 169675785 185397364 30737 395
Class 397 0 java.lang.Class$ReflectionData
1798235703030032133 | ClassLoad 397
zinit.frame 69 java.lang.Class newReflectionData Class.java 3226 0
zinit.frame 70 java.lang.Class reflectionData Class.java 3220 0
zinit.frame 71 java.lang.Class privateGetDeclaredMethods Class.java 3396 0
zinit.frame 72 java.lang.Class getMethodsRecursive Class.java 3543 0
zinit.link 397 185443863 30737 1 2 69,70,71,72
1798235703030051132 | ClassInit 397 1 0 30737
1798235703030056420 | ClassInitEnd 397 30737
zinit.supertypes 318 319
zinit.frame 73 java.lang.Class newReflectionData Class.java 3228 0
zinit.link 318 185472817 30737 1 2 73,70,71,72
Class 398 0 java.lang.Class$Atomic
1798235703030079965 | ClassLoad 398
zinit.frame 74 java.lang.Class newReflectionData Class.java 3228 0
zinit.link 398 185491875 30737 1 2 74,70,71,72
1798235703030086535 | ClassInit 398 1 0 30737
1798235703030101307 | ClassInitEnd 398 30737
zinit.compilation 185737982 jdk.internal.misc.Unsafe getReferenceVolatile - 0 1
zinit.span load 185542120 185762198 30737 -
Class 399 0 java.lang.ExceptionInInitializerError
1798235703030476586 | ClassLoad 399
zinit.span load 185772894 185888316 30737 399
Class 400 0 java.lang.InterruptedException
1798235703030574022 | ClassLoad 400
zinit.span load 185921556 185985381 30737 400
Class 401 0 java.lang.IllegalStateException
1798235703030634201 | ClassLoad 401
zinit.span load 185994194 186044730 30737 401
zinit.frame 75 java.lang.Class getDeclaredMethods0 Class.java - 1
zinit.frame 76 java.lang.Class privateGetDeclaredMethods Class.java 3402 0
zinit.frame 77 java.lang.Class getMethod0 Class.java 3529 0
zinit.link 395 186065100 30737 0 2 75,76,72,77
zinit.span load 186087714 186104639 30737 -
zinit.span load 186110037 186124699 30737 -
Class 402 0 java.lang.PublicMethods$MethodList
1798235703030743815 | ClassLoad 402
zinit.frame 78 java.lang.Class getMethodsRecursive Class.java 3545 0
zinit.frame 79 java.lang.Class getMethod Class.java 2225 0
zinit.frame 80 sun.launcher.LauncherHelper validateMainClass LauncherHelper.java 864 0
zinit.link 402 186158920 30737 1 2 78,77,79,80
Class 403 0 java.lang.PublicMethods$Key
1798235703030771446 | ClassLoad 403
zinit.frame 81 java.lang.PublicMethods$MethodList filter PublicMethods.java 153 0
zinit.link 403 186183266 30737 1 2 81,78,77,79
1798235703030781922 | ClassInit 403 1 0 30737
1798235703030799057 | ClassInitEnd 403 30737
Class 404 0 java.lang.Void
1798235703030871045 | ClassLoad 404
zinit.frame 82 sun.launcher.LauncherHelper validateMainClass LauncherHelper.java 890 0
zinit.frame 83 sun.launcher.LauncherHelper checkAndLoadMain LauncherHelper.java 723 0
zinit.link 404 186284187 30737 1 2 82,83
1798235703030883894 | ClassInit 404 1 0 30737
1798235703030892557 | ClassInitEnd 404 30737
1798235703030906518 | ClassInit 395 1 0 30737
zinit.bound 383 181491078 189090362
1798235703026082713 | ClassInit 383 0 0 30737
1798235703026082713 | ClassInitEnd 383 30737
zinit.bound 384 181634281 189090552
1798235703026225916 | ClassInit 384 0 0 30737
1798235703026225916 | ClassInitEnd 384 30737
zinit.bound 385 181657356 189091213
1798235703026248991 | ClassInit 385 0 1 30737
1798235703026248991 | ClassInitEnd 385 30737
zinit.bound 118 181710906 189091404
1798235703026302541 | ClassInit 118 0 0 30737
1798235703026302541 | ClassInitEnd 118 30737
zinit.bound 386 181758717 189091594
1798235703026350352 | ClassInit 386 0 0 30737
1798235703026350352 | ClassInitEnd 386 30737
zinit.bound 387 181776133 189092195
1798235703026367768 | ClassInit 387 0 0 30737
1798235703026367768 | ClassInitEnd 387 30737
zinit.bound 389 181843243 189092525
1798235703026434878 | ClassInit 389 0 0 30737
1798235703026434878 | ClassInitEnd 389 30737
zinit.bound 396 185359167 189092726
1798235703029950802 | ClassInit 396 0 0 30737
1798235703029950802 | ClassInitEnd 396 30737
zinit.bound 318 185472817 189092866
1798235703030064452 | ClassInit 318 0 0 30737
1798235703030064452 | ClassInitEnd 318 30737
zinit.bound 402 186158920 189095099
1798235703030750555 | ClassInit 402 0 0 30737
1798235703030750555 | ClassInitEnd 402 30737
zinit.compilation 189616317 java.lang.String length 11 0 0
Class 405 0 java.util.concurrent.CountDownLatch
1798235703034368902 | ClassLoad 405
zinit.span load 186317917 189784578 30737 405
zinit.frame 84 Shapes <clinit> Shapes.java 31 0
zinit.link 405 189805619 30737 1 2 84
Class 406 0 java.util.concurrent.locks.AbstractQueuedSynchronizer
1798235703034475461 | ClassLoad 406
Class 407 0 java.util.concurrent.CountDownLatch$Sync
1798235703034491865 | ClassLoad 407
zinit.supertypes 230 356
zinit.frame 85 java.util.concurrent.CountDownLatch <init> CountDownLatch.java 199 0
zinit.frame 86 Shapes <clinit> Shapes.java 31 0
zinit.link 230 189904086 30737 1 2 85,86
zinit.supertypes 406 230,356
zinit.link 406 189944025 30737 1 2 85,86
zinit.supertypes 407 406
zinit.link 407 189952378 30737 1 2 85,86
1798235703034548910 | ClassInit 406 1 0 30737
1798235703034569120 | ClassInitEnd 406 30737
1798235703034578755 | ClassInitEnd 395 30737
zinit.compilation 190328799 java.lang.String isLatin1 19 0 0
Class 408 2 Shapes$Early
zinit.origin 408 1 0
1798235703035225840 | ClassLoad 408
zinit.span load 189997155 190657129 30737 408
zinit.compilation 192755258 java.lang.System arraycopy - 0 1
Class 409 2 Steps
zinit.origin 409 1 0
1798235703037701382 | ClassLoad 409
zinit.span load 190663338 193138780 30737 409
zinit.frame 87 Shapes main Shapes.java 38 0
zinit.link 409 193187253 30737 1 2 87
zinit.span load 193214223 193249135 30737 -
zinit.frame 88 java.lang.Class forName0 Class.java - 1
zinit.frame 89 java.lang.Class forName Class.java 467 0
zinit.frame 90 Steps initialize Steps.java 22 0
zinit.link 408 193277247 30737 1 2 88,89,90,87
1798235703037883894 | ClassInit 408 1 0 30737
1798235703037888681 | ClassInitEnd 408 30737
Class 410 2 Shapes$EarlyBare
zinit.origin 410 1 0
1798235703038177202 | ClassLoad 410
zinit.span load 193300642 193603614 30737 410
zinit.frame 91 Shapes main Shapes.java 39 0
zinit.link 410 193613078 30737 1 2 91
Class 411 2 Shapes$LinkedEarly
zinit.origin 411 1 0
1798235703041036016 | ClassLoad 411
zinit.span load 193626548 196476238 30737 411
zinit.frame 92 java.lang.Class getDeclaredMethods Class.java 2504 0
zinit.frame 93 Steps link Steps.java 18 0
zinit.link 411 196525141 30737 0 2 75,76,92,93
zinit.bound 405 189805619 201106564
1798235703034397254 | ClassInit 405 0 0 30737
1798235703034397254 | ClassInitEnd 405 30737
zinit.bound 230 189904086 201106905
1798235703034495721 | ClassInit 230 0 0 30737
1798235703034495721 | ClassInitEnd 230 30737
zinit.bound 407 189952378 201107185
1798235703034569120 | ClassInit 407 0 0 30737
1798235703034569120 | ClassInitEnd 407 30737
zinit.bound 409 193187253 201107315
1798235703037778888 | ClassInit 409 0 0 30737
1798235703037778888 | ClassInitEnd 409 30737
zinit.bound 410 193613078 201107465
1798235703038204713 | ClassInit 410 0 0 30737
1798235703038204713 | ClassInitEnd 410 30737
zinit.compilation 201211761 java.lang.String charAt 25 0 0
Class 412 2 Shapes$LinkedEarlyBare
zinit.origin 412 1 0
1798235703046567175 | ClassLoad 412
zinit.span load 196558080 202015590 30737 412
zinit.link 412 202062921 30737 0 2 75,76,92,93
Class 413 2 Shapes$NeverInitialized
zinit.origin 413 1 0
1798235703046971308 | ClassLoad 413
zinit.span load 202090391 202399352 30737 413
zinit.link 413 202422477 30737 0 2 75,76,92,93
zinit.span load 202679220 202702534 30737 -
Class 414 2 Definer
zinit.origin 414 1 0
1798235703047319127 | ClassLoad 414
zinit.span load 202438431 202743155 30737 414
zinit.supertypes 414 343
zinit.frame 94 Shapes main Shapes.java 43 0
zinit.link 414 202770125 30737 1 2 94
1798235703047369472 | ClassInit 414 1 0 30737
Class 415 2 Definer$Template
zinit.origin 415 1 0
1798235703047622259 | ClassLoad 415
zinit.span load 202781412 203049392 30737 415
zinit.span load 203062281 203091054 30737 -
Class 416 0 java.io.ByteArrayOutputStream
1798235703047718613 | ClassLoad 416
zinit.span load 203097423 203129551 30737 416
zinit.span load 203189341 203207558 30737 -
zinit.frame 95 Definer <clinit> Definer.java 15 0
zinit.link 415 203223321 30737 1 2 95,94
1798235703047849157 | ClassInitEnd 414 30737
zinit.supertypes 416 87
zinit.frame 96 Definer$Template renamed Definer.java 37 0
zinit.frame 97 Definer define Definer.java 23 0
zinit.frame 98 Shapes main Shapes.java 43 0
zinit.link 416 203391923 30737 1 2 96,97,98
zinit.span load 203415227 203434206 30737 -
Class 417 0 jdk.internal.module.Resources
1798235703048074573 | ClassLoad 417
zinit.frame 99 jdk.internal.loader.BuiltinClassLoader findResource BuiltinClassLoader.java 317 0
zinit.frame 100 jdk.internal.loader.BootLoader findResource BootLoader.java 182 0
zinit.frame 101 java.lang.ClassLoader getResource ClassLoader.java 1405 0
zinit.frame 102 java.lang.ClassLoader getResource ClassLoader.java 1403 0
zinit.link 417 203489238 30737 1 2 99,100,101,102
Class 418 0 jdk.internal.loader.BuiltinClassLoader$2
1798235703048128664 | ClassLoad 418
zinit.supertypes 418 364
zinit.frame 103 jdk.internal.loader.BuiltinClassLoader findMiscResource BuiltinClassLoader.java 458 0
zinit.frame 104 jdk.internal.loader.BuiltinClassLoader findResource BuiltinClassLoader.java 341 0
zinit.link 418 203539753 30737 1 2 103,104,100,101
Class 419 0 java.util.concurrent.ConcurrentHashMap$CollectionView
1798235703048168514 | ClassLoad 419
Class 420 0 java.util.concurrent.ConcurrentHashMap$ValuesView
1798235703048174012 | ClassLoad 420
zinit.supertypes 419 244,356
zinit.frame 105 java.util.concurrent.ConcurrentHashMap values ConcurrentHashMap.java 1263 0
zinit.frame 106 jdk.internal.loader.BuiltinClassLoader$2 run BuiltinClassLoader.java 463 0
zinit.frame 107 jdk.internal.loader.BuiltinClassLoader$2 run BuiltinClassLoader.java 459 0
zinit.link 419 203587705 30737 1 2 105,106,107,21
zinit.supertypes 420 419,244,356
zinit.link 420 203601165 30737 1 2 105,106,107,21
Class 421 0 java.util.concurrent.ConcurrentHashMap$Traverser
1798235703048214552 | ClassLoad 421
Class 422 0 java.util.concurrent.ConcurrentHashMap$BaseIterator
1798235703048219049 | ClassLoad 422
Class 423 0 java.util.Enumeration
1798235703048226260 | ClassLoad 423
Class 424 0 java.util.concurrent.ConcurrentHashMap$ValueIterator
1798235703048229224 | ClassLoad 424
zinit.frame 108 java.util.concurrent.ConcurrentHashMap$ValuesView iterator ConcurrentHashMap.java 4740 0
zinit.frame 109 jdk.internal.loader.BuiltinClassLoader$2 run BuiltinClassLoader.java 463 0
zinit.link 421 203641805 30737 1 2 108,109,107,21
zinit.supertypes 422 421
zinit.link 422 203649106 30737 1 2 108,109,107,21
zinit.link 423 203652441 30737 1 2 108,109,107,21
zinit.supertypes 424 422,220,423
zinit.link 424 203656317 30737 1 2 108,109,107,21
Class 425 0 jdk.internal.loader.BuiltinClassLoader$5
1798235703048299319 | ClassLoad 425
zinit.supertypes 425 170
zinit.frame 110 jdk.internal.loader.BuiltinClassLoader moduleReaderFor BuiltinClassLoader.java 1020 0
zinit.frame 111 jdk.internal.loader.BuiltinClassLoader$2 run BuiltinClassLoader.java 464 0
zinit.link 425 203711700 30737 1 2 110,111,107,21
Class 426 0 java.lang.module.ModuleReader
1798235703048342303 | ClassLoad 426
Class 427 0 jdk.internal.module.SystemModuleFinders$SystemModuleReader
1798235703048346930 | ClassLoad 427
zinit.supertypes 426 258
zinit.frame 112 jdk.internal.module.SystemModuleFinders$2 get SystemModuleFinders.java 317 0
zinit.frame 113 jdk.internal.module.SystemModuleFinders$2 get SystemModuleFinders.java 314 0
zinit.frame 114 jdk.internal.module.ModuleReferenceImpl open ModuleReferenceImpl.java 93 0
zinit.frame 115 jdk.internal.loader.BuiltinClassLoader$5 apply BuiltinClassLoader.java 1023 0
zinit.link 426 203758980 30737 1 2 112,113,114,115
zinit.supertypes 427 426
zinit.link 427 203775845 30737 1 2 112,113,114,115
Class 428 0 jdk.internal.module.SystemModuleFinders$SystemImage
1798235703048394501 | ClassLoad 428
zinit.frame 116 jdk.internal.module.SystemModuleFinders$SystemModuleReader containsImageLocation SystemModuleFinders.java 446 0
zinit.frame 117 jdk.internal.module.SystemModuleFinders$SystemModuleReader find SystemModuleFinders.java 457 0
zinit.frame 118 jdk.internal.loader.BuiltinClassLoader$2 run BuiltinClassLoader.java 464 0
zinit.link 428 203806661 30737 1 2 116,117,118,107
1798235703048407710 | ClassInit 428 1 0 30737
Class 429 0 jdk.internal.jimage.ImageReaderFactory
1798235703048415312 | ClassLoad 429
zinit.frame 119 jdk.internal.module.SystemModuleFinders$SystemImage <clinit> SystemModuleFinders.java 385 0
zinit.link 429 203826661 30737 1 2 119,116,117,118
1798235703048425226 | ClassInit 429 1 0 30737
Class 430 0 java.nio.file.Paths
1798235703048442182 | ClassLoad 430
zinit.frame 120 jdk.internal.jimage.ImageReaderFactory <clinit> ImageReaderFactory.java 51 0
zinit.link 430 203853621 30737 1 2 120,119,116,117
Class 431 0 java.nio.file.Watchable
1798235703048460399 | ClassLoad 431
Class 432 0 java.nio.file.Path
1798235703048464134 | ClassLoad 432
zinit.frame 121 java.nio.file.Paths get Paths.java 69 0
zinit.link 431 203875654 30737 1 2 121,120,119,116
zinit.supertypes 432 355,245,431
zinit.link 432 203903546 30737 1 2 121,120,119,116
Class 433 0 java.nio.file.FileSystems
1798235703048506918 | ClassLoad 433
zinit.frame 122 java.nio.file.Path of Path.java 147 0
zinit.link 433 203920201 30737 1 2 122,121,120,119
Class 434 0 java.nio.file.FileSystems$DefaultFileSystemHolder
1798235703048526998 | ClassLoad 434
zinit.frame 123 java.nio.file.FileSystems getDefault FileSystems.java 183 0
zinit.link 434 203938408 30737 1 2 123,122,121,120
1798235703048536673 | ClassInit 434 1 0 30737
Class 435 0 java.nio.file.FileSystems$DefaultFileSystemHolder$1
1798235703048542932 | ClassLoad 435
zinit.supertypes 435 117
zinit.frame 124 java.nio.file.FileSystems$DefaultFileSystemHolder defaultFileSystem FileSystems.java 100 0
zinit.frame 125 java.nio.file.FileSystems$DefaultFileSystemHolder <clinit> FileSystems.java 94 0
zinit.link 435 203953771 30737 1 2 124,125,123,122
Class 436 0 sun.nio.fs.DefaultFileSystemProvider
1798235703048567048 | ClassLoad 436
zinit.frame 126 java.nio.file.FileSystems$DefaultFileSystemHolder getDefaultProvider FileSystems.java 114 0
zinit.frame 127 java.nio.file.FileSystems$DefaultFileSystemHolder$1 run FileSystems.java 103 0
zinit.frame 128 java.nio.file.FileSystems$DefaultFileSystemHolder$1 run FileSystems.java 101 0
zinit.frame 129 java.security.AccessController executePrivileged AccessController.java 776 0
zinit.link 436 203978167 30737 1 2 126,127,128,129
1798235703048587038 | ClassInit 436 1 0 30737
Class 437 0 java.nio.file.spi.FileSystemProvider
1798235703048597574 | ClassLoad 437
Class 438 0 sun.nio.fs.AbstractFileSystemProvider
1798235703048601519 | ClassLoad 438
Class 439 0 sun.nio.fs.UnixFileSystemProvider
1798235703048605936 | ClassLoad 439
Class 440 0 sun.nio.fs.LinuxFileSystemProvider
1798235703048610343 | ClassLoad 440
zinit.frame 130 sun.nio.fs.DefaultFileSystemProvider <clinit> DefaultFileSystemProvider.java 35 0
zinit.link 437 204026419 30737 1 2 130,126,127,128
zinit.supertypes 438 437
zinit.link 438 204037476 30737 1 2 130,126,127,128
zinit.supertypes 439 438
zinit.link 439 204049363 30737 1 2 130,126,127,128
zinit.supertypes 440 439
zinit.link 440 204055532 30737 1 2 130,126,127,128
1798235703048651153 | ClassInit 437 1 0 30737
Class 441 0 java.nio.file.OpenOption
1798235703048663241 | ClassLoad 441
Class 442 0 java.nio.file.StandardOpenOption
1798235703048676171 | ClassLoad 442
zinit.frame 131 java.nio.file.spi.FileSystemProvider <clinit> FileSystemProvider.java 429 0
zinit.link 441 204087921 30737 1 2 131,130,126,127
zinit.supertypes 442 191,441
zinit.link 442 204097485 30737 1 2 131,130,126,127
1798235703048695269 | ClassInit 442 1 0 30737
1798235703048719335 | ClassInitEnd 442 30737
1798235703048752755 | ClassInitEnd 437 30737
1798235703048754598 | ClassInit 439 1 0 30737
1798235703048755950 | ClassInitEnd 439 30737
Class 443 0 java.nio.file.FileSystem
1798235703048776500 | ClassLoad 443
Class 444 0 sun.nio.fs.UnixFileSystem
1798235703048780576 | ClassLoad 444
Class 445 0 sun.nio.fs.LinuxFileSystem
1798235703048783401 | ClassLoad 445
zinit.supertypes 443 258
zinit.frame 132 sun.nio.fs.LinuxFileSystemProvider newFileSystem LinuxFileSystemProvider.java 46 0
zinit.frame 133 sun.nio.fs.LinuxFileSystemProvider newFileSystem LinuxFileSystemProvider.java 39 0
zinit.frame 134 sun.nio.fs.UnixFileSystemProvider <init> UnixFileSystemProvider.java 55 0
zinit.frame 135 sun.nio.fs.LinuxFileSystemProvider <init> LinuxFileSystemProvider.java 41 0
zinit.link 443 204201951 30737 1 2 132,133,134,135
zinit.supertypes 444 443
zinit.link 444 204216282 30737 1 2 132,133,134,135
zinit.supertypes 445 444
zinit.link 445 204222241 30737 1 2 132,133,134,135
Class 446 0 sun.nio.fs.UnixPath
1798235703048827757 | ClassLoad 446
zinit.supertypes 446 432
zinit.frame 136 sun.nio.fs.UnixFileSystem <init> UnixFileSystem.java 51 0
zinit.frame 137 sun.nio.fs.LinuxFileSystem <init> LinuxFileSystem.java 39 0
zinit.frame 138 sun.nio.fs.LinuxFileSystemProvider newFileSystem LinuxFileSystemProvider.java 46 0
zinit.link 446 204287368 30737 1 2 136,137,138,133
1798235703048889299 | ClassInit 446 1 1 30737
1798235703048904091 | ClassInitEnd 446 30737
Class 447 0 sun.nio.fs.Util
1798235703048919804 | ClassLoad 447
zinit.frame 139 sun.nio.fs.UnixFileSystem <init> UnixFileSystem.java 51 0
zinit.link 447 204334258 30737 1 2 139,137,138,133
1798235703048930240 | ClassInit 447 1 0 30737
1798235703048952353 | ClassInitEnd 447 30737
Class 448 0 sun.nio.fs.UnixNativeDispatcher
1798235703048982748 | ClassLoad 448
zinit.frame 140 sun.nio.fs.UnixFileSystem <init> UnixFileSystem.java 65 0
zinit.link 448 204490111 30737 1 2 140,137,138,133
1798235703049089527 | ClassInit 448 1 0 30737
Class 449 0 jdk.internal.loader.NativeLibraries$LibraryPaths
1798235703049107915 | ClassLoad 449
zinit.frame 141 jdk.internal.loader.NativeLibraries loadLibrary NativeLibraries.java 285 0
zinit.frame 142 jdk.internal.loader.NativeLibraries loadLibrary NativeLibraries.java 270 0
zinit.frame 143 jdk.internal.loader.BootLoader loadLibrary BootLoader.java 149 0
zinit.frame 144 sun.nio.fs.UnixNativeDispatcher <clinit> UnixNativeDispatcher.java 667 0
zinit.link 449 204519054 30737 1 2 141,142,143,144
1798235703049122747 | ClassInit 449 1 0 30737
1798235703049169717 | ClassInitEnd 449 30737
zinit.compilation 209244051 java.lang.StringLatin1 charAt 28 0 0
zinit.bound 415 203223321 209788443
1798235703047814956 | ClassInit 415 0 0 30737
1798235703047814956 | ClassInitEnd 415 30737
zinit.bound 416 203391923 209788844
1798235703047983558 | ClassInit 416 0 0 30737
1798235703047983558 | ClassInitEnd 416 30737
zinit.bound 417 203489238 209789595
1798235703048080873 | ClassInit 417 0 0 30737
1798235703048080873 | ClassInitEnd 417 30737
zinit.bound 418 203539753 209790035
1798235703048131388 | ClassInit 418 0 0 30737
1798235703048131388 | ClassInitEnd 418 30737
zinit.bound 419 203587705 209790536
1798235703048179340 | ClassInit 419 0 1 30737
1798235703048179340 | ClassInitEnd 419 30737
zinit.bound 420 203601165 209791047
1798235703048192800 | ClassInit 420 0 1 30737
1798235703048192800 | ClassInitEnd 420 30737
zinit.bound 421 203641805 209791668
1798235703048233440 | ClassInit 421 0 0 30737
1798235703048233440 | ClassInitEnd 421 30737
zinit.bound 422 203649106 209792199
1798235703048240741 | ClassInit 422 0 0 30737
1798235703048240741 | ClassInitEnd 422 30737
zinit.bound 423 203652441 209792669
1798235703048244076 | ClassInit 423 0 1 30737
1798235703048244076 | ClassInitEnd 423 30737
zinit.bound 424 203656317 209793200
1798235703048247952 | ClassInit 424 0 1 30737
1798235703048247952 | ClassInitEnd 424 30737
zinit.bound 425 203711700 209793621
1798235703048303335 | ClassInit 425 0 1 30737
1798235703048303335 | ClassInitEnd 425 30737
zinit.bound 426 203758980 209794001
1798235703048350615 | ClassInit 426 0 1 30737
1798235703048350615 | ClassInitEnd 426 30737
zinit.bound 427 203775845 209794252
1798235703048367480 | ClassInit 427 0 1 30737
1798235703048367480 | ClassInitEnd 427 30737
zinit.bound 430 203853621 209794943
1798235703048445256 | ClassInit 430 0 0 30737
1798235703048445256 | ClassInitEnd 430 30737
zinit.bound 432 203903546 209795764
1798235703048495181 | ClassInit 432 0 1 30737
1798235703048495181 | ClassInitEnd 432 30737
zinit.bound 433 203920201 209796044
1798235703048511836 | ClassInit 433 0 0 30737
1798235703048511836 | ClassInitEnd 433 30737
zinit.bound 435 203953771 209796475
1798235703048545406 | ClassInit 435 0 0 30737
1798235703048545406 | ClassInitEnd 435 30737
zinit.bound 438 204037476 209796876
1798235703048752755 | ClassInit 438 0 0 30737
1798235703048752755 | ClassInitEnd 438 30737
zinit.bound 440 204055532 209797156
1798235703048755950 | ClassInit 440 0 0 30737
1798235703048755950 | ClassInitEnd 440 30737
zinit.bound 443 204201951 209798328
1798235703048793586 | ClassInit 443 0 0 30737
1798235703048793586 | ClassInitEnd 443 30737
zinit.bound 444 204216282 209798949
1798235703048807917 | ClassInit 444 0 0 30737
1798235703048807917 | ClassInitEnd 444 30737
zinit.bound 445 204222241 209799209
1798235703048813876 | ClassInit 445 0 0 30737
1798235703048813876 | ClassInitEnd 445 30737
Class 450 0 jdk.internal.loader.NativeLibraries$1
1798235703049238720 | ClassLoad 450
zinit.supertypes 450 117
zinit.frame 145 jdk.internal.loader.NativeLibraries loadLibrary NativeLibraries.java 158 0
zinit.frame 146 jdk.internal.loader.NativeLibraries findFromPaths NativeLibraries.java 315 0
zinit.frame 147 jdk.internal.loader.NativeLibraries loadLibrary NativeLibraries.java 285 0
zinit.link 450 209973840 30737 1 2 145,146,147,142
zinit.compilation 211361369 java.lang.StringLatin1 indexOfChar 33 0 0
Class 451 0 java.util.ArrayDeque$DeqIterator
1798235703056111821 | ClassLoad 451
zinit.supertypes 451 220
zinit.frame 148 java.util.ArrayDeque iterator ArrayDeque.java 670 0
zinit.frame 149 jdk.internal.loader.NativeLibraries loadLibrary NativeLibraries.java 217 0
zinit.frame 150 jdk.internal.loader.NativeLibraries loadLibrary NativeLibraries.java 174 0
zinit.link 451 211529149 30737 1 2 148,149,150,146
Class 452 0 jdk.internal.loader.NativeLibrary
1798235703056163238 | ClassLoad 452
Class 453 0 jdk.internal.loader.NativeLibraries$NativeLibraryImpl
1798235703056167774 | ClassLoad 453
zinit.frame 151 jdk.internal.loader.NativeLibraries loadLibrary NativeLibraries.java 228 0
zinit.link 452 211578653 30737 1 2 151,150,146,147
zinit.supertypes 453 452
zinit.link 453 211587206 30737 1 2 151,150,146,147
1798235703056185561 | ClassInit 453 1 1 30737
1798235703056195636 | ClassInitEnd 453 30737
Class 454 0 java.nio.file.attribute.BasicFileAttributes
1798235703057053495 | ClassLoad 454
Class 455 0 java.nio.file.attribute.PosixFileAttributes
1798235703057061678 | ClassLoad 455
Class 456 0 sun.nio.fs.UnixFileAttributes
1798235703057066905 | ClassLoad 456
zinit.frame 152 sun.nio.fs.UnixNativeDispatcher init UnixNativeDispatcher.java - 1
zinit.frame 153 sun.nio.fs.UnixNativeDispatcher <clinit> UnixNativeDispatcher.java 668 0
zinit.link 454 212479487 30737 0 2 152,153,140,137
zinit.supertypes 455 454
zinit.link 455 212496893 30737 0 2 152,153,140,137
zinit.supertypes 456 455
zinit.link 456 212506237 30737 0 2 152,153,140,137
Class 457 0 sun.nio.fs.UnixFileStoreAttributes
1798235703057117952 | ClassLoad 457
zinit.link 457 212529101 30737 0 2 152,153,140,137
Class 458 0 sun.nio.fs.UnixMountEntry
1798235703057129859 | ClassLoad 458
zinit.link 458 212540698 30737 0 2 152,153,140,137
1798235703057152743 | ClassInitEnd 448 30737
1798235703057239603 | ClassInitEnd 436 30737
Class 459 0 java.net.URI$Parser
1798235703061413849 | ClassLoad 459
zinit.frame 154 java.net.URI <init> URI.java 623 0
zinit.frame 155 java.net.URI create URI.java 904 0
zinit.frame 156 java.nio.file.FileSystems$DefaultFileSystemHolder defaultFileSystem FileSystems.java 108 0
zinit.link 459 216892659 30737 1 2 154,155,156,125
1798235703061624453 | ClassInitEnd 434 30737
zinit.bound 450 209973840 217500135
1798235703054565475 | ClassInit 450 0 0 30737
1798235703054565475 | ClassInitEnd 450 30737
zinit.bound 451 211529149 217500305
1798235703056120784 | ClassInit 451 0 1 30737
1798235703056120784 | ClassInitEnd 451 30737
zinit.bound 452 211578653 217500455
1798235703056170288 | ClassInit 452 0 1 30737
1798235703056170288 | ClassInitEnd 452 30737
zinit.bound 456 212506237 217500856
1798235703057097872 | ClassInit 456 0 0 30737
1798235703057097872 | ClassInitEnd 456 30737
zinit.bound 457 212529101 217500996
1798235703057120736 | ClassInit 457 0 0 30737
1798235703057120736 | ClassInitEnd 457 30737
zinit.bound 458 212540698 217501197
1798235703057132333 | ClassInit 458 0 0 30737
1798235703057132333 | ClassInitEnd 458 30737
zinit.compilation 217587665 java.lang.StringLatin1 canEncode 13 0 0
Class 460 0 jdk.internal.jimage.ImageReaderFactory$1
1798235703062261854 | ClassLoad 460
zinit.supertypes 460 170
zinit.frame 157 jdk.internal.jimage.ImageReaderFactory <clinit> ImageReaderFactory.java 67 0
zinit.link 460 217675346 30737 1 2 157,119,116,117
1798235703062284908 | ClassInitEnd 429 30737
Class 461 0 jdk.internal.jimage.ImageReader
1798235703062331277 | ClassLoad 461
zinit.supertypes 461 259
zinit.frame 158 jdk.internal.jimage.ImageReaderFactory$1 apply ImageReaderFactory.java 70 0
zinit.frame 159 jdk.internal.jimage.ImageReaderFactory$1 apply ImageReaderFactory.java 67 0
zinit.frame 160 jdk.internal.jimage.ImageReaderFactory get ImageReaderFactory.java 61 0
zinit.link 461 217750879 30737 1 2 158,159,58,160
Class 462 0 jdk.internal.jimage.BasicImageReader
1798235703062383495 | ClassLoad 462
Class 463 0 jdk.internal.jimage.ImageReader$SharedImageReader
1798235703062387972 | ClassLoad 463
zinit.supertypes 462 259
zinit.frame 161 jdk.internal.jimage.ImageReader open ImageReader.java 67 0
zinit.frame 162 jdk.internal.jimage.ImageReader open ImageReader.java 71 0
zinit.link 462 217810237 30737 1 2 161,162,158,159
zinit.supertypes 463 462
zinit.link 463 217824278 30737 1 2 161,162,158,159
1798235703062422373 | ClassInit 462 1 0 30737
Class 464 0 jdk.internal.jimage.BasicImageReader$1
1798235703062430425 | ClassLoad 464
zinit.supertypes 464 117
zinit.frame 163 jdk.internal.jimage.BasicImageReader isSystemProperty BasicImageReader.java 55 0
zinit.frame 164 jdk.internal.jimage.BasicImageReader <clinit> BasicImageReader.java 65 0
zinit.link 464 217842125 30737 1 2 163,164,161,162
1798235703062494130 | ClassInitEnd 462 30737
1798235703062495712 | ClassInit 463 1 0 30737
1798235703062510675 | ClassInitEnd 463 30737
Class 465 0 jdk.internal.jimage.NativeImageBuffer
1798235703062551105 | ClassLoad 465
zinit.frame 165 jdk.internal.jimage.BasicImageReader <init> BasicImageReader.java 97 0
zinit.frame 166 jdk.internal.jimage.ImageReader$SharedImageReader <init> ImageReader.java 229 0
zinit.frame 167 jdk.internal.jimage.ImageReader$SharedImageReader open ImageReader.java 243 0
zinit.link 465 217964528 30737 1 2 165,166,167,161
1798235703062568691 | ClassInit 465 1 0 30737
Class 466 0 jdk.internal.jimage.NativeImageBuffer$1
1798235703062572577 | ClassLoad 466
zinit.supertypes 466 117
zinit.frame 168 jdk.internal.jimage.NativeImageBuffer <clinit> NativeImageBuffer.java 39 0
zinit.link 466 217983225 30737 1 2 168,165,166,167
1798235703068104878 | ClassInitEnd 465 30737
Class 467 0 sun.nio.ch.DirectBuffer
1798235703068198969 | ClassLoad 467
zinit.frame 169 jdk.internal.jimage.NativeImageBuffer getNativeMap NativeImageBuffer.java - 1
zinit.link 467 223620423 30737 0 2 169,165,166,167
Class 468 0 java.nio.MappedByteBuffer
1798235703068243044 | ClassLoad 468
Class 469 0 java.nio.DirectByteBuffer
1798235703068249254 | ClassLoad 469
zinit.supertypes 468 65
zinit.link 468 223686762 30737 0 2 169,165,166,167
zinit.supertypes 469 468,467
zinit.link 469 223724248 30737 0 2 169,165,166,167
1798235703068320410 | ClassInit 468 1 0 30737
1798235703068331126 | ClassInitEnd 468 30737
1798235703068332358 | ClassInit 469 1 0 30737
Class 470 0 java.nio.Bits
1798235703068361351 | ClassLoad 470
zinit.frame 170 java.nio.DirectByteBuffer <clinit> DirectByteBuffer.java 55 0
zinit.link 470 223776336 30737 1 2 170,169,165,166
1798235703068375662 | ClassInit 470 1 0 30737
Class 471 0 java.util.concurrent.atomic.AtomicLong
1798235703068405637 | ClassLoad 471
zinit.supertypes 471 227,356
zinit.frame 171 java.nio.Bits <clinit> Bits.java 95 0
zinit.link 471 223821603 30737 1 2 171,170,169,165
1798235703068420499 | ClassInit 471 1 0 30737
1798235703068435111 | ClassInitEnd 471 30737
Class 472 0 jdk.internal.misc.VM$BufferPool
1798235703068448972 | ClassLoad 472
Class 473 0 java.nio.Bits$1
1798235703068452287 | ClassLoad 473
zinit.frame 172 java.nio.Bits <clinit> Bits.java 213 0
zinit.link 472 223862424 30737 1 2 172,170,169,165
zinit.supertypes 473 472
zinit.link 473 223868924 30737 1 2 172,170,169,165
1798235703068465947 | ClassInitEnd 470 30737
1798235703068472477 | ClassInitEnd 469 30737
Class 474 0 jdk.internal.jimage.ImageHeader
1798235703068507128 | ClassLoad 474
zinit.frame 173 jdk.internal.jimage.BasicImageReader <init> BasicImageReader.java 139 0
zinit.link 474 223926720 30737 1 2 173,166,167,161
Class 475 0 java.nio.IntBuffer
1798235703068559877 | ClassLoad 475
Class 476 0 java.nio.DirectIntBufferU
1798235703068572766 | ClassLoad 476
zinit.supertypes 475 237,355
zinit.frame 174 java.nio.DirectByteBuffer asIntBuffer DirectByteBuffer.java 762 0
zinit.frame 175 jdk.internal.jimage.BasicImageReader intBuffer BasicImageReader.java 220 0
zinit.frame 176 jdk.internal.jimage.BasicImageReader <init> BasicImageReader.java 154 0
zinit.link 475 223995953 30737 1 2 174,175,176,166
zinit.supertypes 476 475,467
zinit.link 476 224007521 30737 1 2 174,175,176,166
1798235703068602811 | ClassInit 475 1 0 30737
1798235703068609221 | ClassInitEnd 475 30737
1798235703068610082 | ClassInit 476 1 0 30737
1798235703068615300 | ClassInitEnd 476 30737
Class 477 0 java.nio.DirectByteBufferR
1798235703068686566 | ClassLoad 477
zinit.supertypes 477 469,467
zinit.frame 177 java.nio.DirectByteBuffer asReadOnlyBuffer DirectByteBuffer.java 292 0
zinit.frame 178 jdk.internal.jimage.BasicImageReader <init> BasicImageReader.java 163 0
zinit.link 477 224105967 30737 1 2 177,178,166,167
1798235703068705444 | ClassInit 477 1 0 30737
1798235703068707617 | ClassInitEnd 477 30737
Class 478 0 java.nio.DirectIntBufferRU
1798235703068731763 | ClassLoad 478
zinit.supertypes 478 476,467
zinit.frame 179 java.nio.DirectByteBufferR asIntBuffer DirectByteBufferR.java 762 0
zinit.frame 180 jdk.internal.jimage.BasicImageReader <init> BasicImageReader.java 169 0
zinit.link 478 224143333 30737 1 2 179,175,180,166
1798235703068740486 | ClassInit 478 1 0 30737
1798235703068742129 | ClassInitEnd 478 30737
Class 479 0 jdk.internal.jimage.ImageStrings
1798235703068771292 | ClassLoad 479
Class 480 0 jdk.internal.jimage.ImageStringsReader
1798235703068774908 | ClassLoad 480
zinit.frame 181 jdk.internal.jimage.BasicImageReader <init> BasicImageReader.java 174 0
zinit.link 479 224185506 30737 1 2 181,166,167,161
zinit.supertypes 480 479
zinit.link 480 224201710 30737 1 2 181,166,167,161
Class 481 0 jdk.internal.jimage.decompressor.Decompressor
1798235703068805073 | ClassLoad 481
zinit.frame 182 jdk.internal.jimage.BasicImageReader <init> BasicImageReader.java 175 0
zinit.link 481 224215781 30737 1 2 182,166,167,161
1798235703068913895 | ClassInitEnd 428 30737
Class 482 0 jdk.internal.jimage.ImageLocation
1798235703069132401 | ClassLoad 482
zinit.frame 183 jdk.internal.jimage.BasicImageReader verifyLocation BasicImageReader.java 284 0
zinit.frame 184 jdk.internal.jimage.ImageReader verifyLocation ImageReader.java 153 0
zinit.frame 185 jdk.internal.module.SystemModuleFinders$SystemModuleReader containsImageLocation SystemModuleFinders.java 448 0
zinit.link 482 224581467 30737 1 2 183,184,185,117
zinit.bound 459 216892659 232973063
1798235703061484294 | ClassInit 459 0 0 30737
1798235703061484294 | ClassInitEnd 459 30737
zinit.bound 460 217675346 232973243
1798235703062266981 | ClassInit 460 0 1 30737
1798235703062266981 | ClassInitEnd 460 30737
zinit.bound 461 217750879 232973553
1798235703062342514 | ClassInit 461 0 0 30737
1798235703062342514 | ClassInitEnd 461 30737
zinit.bound 464 217842125 232973894
1798235703062433760 | ClassInit 464 0 0 30737
1798235703062433760 | ClassInitEnd 464 30737
zinit.bound 466 217983225 232974134
1798235703062574860 | ClassInit 466 0 0 30737
1798235703062574860 | ClassInitEnd 466 30737
zinit.bound 467 223620423 232977539
1798235703068212058 | ClassInit 467 0 0 30737
1798235703068212058 | ClassInitEnd 467 30737
zinit.bound 473 223868924 232977910
1798235703068460559 | ClassInit 473 0 0 30737
1798235703068460559 | ClassInitEnd 473 30737
zinit.bound 474 223926720 232978070
1798235703068518355 | ClassInit 474 0 0 30737
1798235703068518355 | ClassInitEnd 474 30737
zinit.bound 479 224185506 232978230
1798235703068777141 | ClassInit 479 0 1 30737
1798235703068777141 | ClassInitEnd 479 30737
zinit.bound 480 224201710 232978491
1798235703068793345 | ClassInit 480 0 1 30737
1798235703068793345 | ClassInitEnd 480 30737
zinit.bound 481 224215781 232978631
1798235703068807416 | ClassInit 481 0 0 30737
1798235703068807416 | ClassInitEnd 481 30737
zinit.bound 482 224581467 232978871
1798235703069173102 | ClassInit 482 0 0 30737
1798235703069173102 | ClassInitEnd 482 30737
zinit.compilation 233654719 java.lang.Math min 11 0 0
zinit.compilation 233665565 java.util.concurrent.ConcurrentHashMap tabAt 22 0 0
zinit.compilation 233668800 jdk.internal.misc.Unsafe getReferenceAcquire 7 0 0
zinit.compilation 234153213 jdk.internal.misc.Unsafe getByte - 0 1
zinit.compilation 234178090 java.lang.ref.Reference reachabilityFence 1 0 0
Class 483 0 java.util.concurrent.ConcurrentHashMap$ForwardingNode
1798235703078941641 | ClassLoad 483
zinit.supertypes 483 160
zinit.frame 186 java.util.concurrent.ConcurrentHashMap transfer ConcurrentHashMap.java 2441 0
zinit.frame 187 java.util.concurrent.ConcurrentHashMap addCount ConcurrentHashMap.java 2354 0
zinit.frame 188 java.util.concurrent.ConcurrentHashMap computeIfAbsent ConcurrentHashMap.java 1776 0
zinit.frame 189 jdk.internal.loader.BuiltinClassLoader moduleReaderFor BuiltinClassLoader.java 1031 0
zinit.link 483 234362335 30737 1 2 186,187,188,189
zinit.compilation 235353213 java.nio.Buffer scope 17 0 0
zinit.compilation 238914594 jdk.internal.misc.ScopedMemoryAccess getByte 20 0 0
zinit.compilation 239187582 java.nio.Buffer checkIndex 22 0 0
zinit.compilation 239646756 java.nio.DirectByteBuffer get 34 0 0
zinit.compilation 244774815 jdk.internal.misc.Unsafe compareAndSetLong - 0 1
zinit.compilation 244790568 jdk.internal.misc.Unsafe compareAndSetReference - 0 1
zinit.bound 483 234362335 244854173
1798235703078953970 | ClassInit 483 0 0 30737
1798235703078953970 | ClassInitEnd 483 30737
Class 484 0 java.net.URLConnection
1798235703089976109 | ClassLoad 484
Class 485 0 sun.net.www.URLConnection
1798235703089999834 | ClassLoad 485
Class 486 0 sun.net.www.protocol.file.FileURLConnection
1798235703090016750 | ClassLoad 486
zinit.frame 190 sun.net.www.protocol.file.Handler createFileURLConnection Handler.java 112 0
zinit.frame 191 sun.net.www.protocol.file.Handler openConnection Handler.java 81 0
zinit.frame 192 sun.net.www.protocol.file.Handler openConnection Handler.java 72 0
zinit.frame 193 java.net.URL openConnection URL.java 1094 0
zinit.link 484 245482681 30737 1 2 190,191,192,193
zinit.supertypes 485 484
zinit.link 485 245528439 30737 1 2 190,191,192,193
zinit.supertypes 486 485
zinit.link 486 245551173 30737 1 2 190,191,192,193
1798235703090152112 | ClassInit 484 1 0 30737
1798235703090207534 | ClassInitEnd 484 30737
1798235703090209547 | ClassInit 485 1 0 30737
1798235703090217389 | ClassInitEnd 485 30737
1798235703090218110 | ClassInit 486 1 0 30737
1798235703090230058 | ClassInitEnd 486 30737
Class 487 0 sun.net.www.MessageHeader
1798235703090453000 | ClassLoad 487
zinit.frame 194 sun.net.www.URLConnection <init> URLConnection.java 55 0
zinit.frame 195 sun.net.www.protocol.file.FileURLConnection <init> FileURLConnection.java 64 0
zinit.frame 196 sun.net.www.protocol.file.Handler createFileURLConnection Handler.java 112 0
zinit.link 487 245922657 30737 1 2 194,195,196,191
Class 488 0 sun.net.ProgressMonitor
1798235703090752788 | ClassLoad 488
zinit.frame 197 sun.net.www.protocol.file.FileURLConnection connect FileURLConnection.java 89 0
zinit.frame 198 sun.net.www.protocol.file.FileURLConnection getInputStream FileURLConnection.java 189 0
zinit.frame 199 java.net.URL openStream URL.java 1161 0
zinit.frame 200 java.lang.ClassLoader getSystemResourceAsStream ClassLoader.java 1772 0
zinit.link 488 246174492 30737 1 2 197,198,199,200
1798235703090806918 | ClassInit 488 1 0 30737
Class 489 0 sun.net.ProgressMeteringPolicy
1798235703090843082 | ClassLoad 489
Class 490 0 sun.net.DefaultProgressMeteringPolicy
1798235703090856392 | ClassLoad 490
zinit.frame 201 sun.net.ProgressMonitor <clinit> ProgressMonitor.java 223 0
zinit.link 489 246269995 30737 1 2 201,197,198,199
zinit.supertypes 490 489
zinit.link 490 246282554 30737 1 2 201,197,198,199
1798235703090894198 | ClassInitEnd 488 30737
zinit.span load 246328132 246387170 30737 -
Class 491 0 sun.nio.cs.ISO_8859_1
1798235703091326183 | ClassLoad 491
zinit.supertypes 491 78,72
zinit.frame 202 sun.nio.cs.StandardCharsets lookup StandardCharsets.java 1304 0
zinit.frame 203 sun.nio.cs.StandardCharsets charsetForName StandardCharsets.java 1340 0
zinit.frame 204 java.nio.charset.Charset lookup2 Charset.java 471 0
zinit.frame 205 java.nio.charset.Charset lookup Charset.java 460 0
zinit.link 491 246742149 30737 1 2 202,203,204,205
1798235703091361836 | ClassInit 491 1 0 30737
1798235703091383418 | ClassInitEnd 491 30737
Class 492 0 java.io.DataOutput
1798235703091499221 | ClassLoad 492
Class 493 0 java.io.DataOutputStream
1798235703091544508 | ClassLoad 493
zinit.span load 246808658 246955848 30737 493
zinit.frame 206 Definer$Template constant Definer.java 50 0
zinit.frame 207 Definer$Template renamed Definer.java 45 0
zinit.link 492 246962358 30737 1 2 206,207,97,98
zinit.supertypes 493 83,492
zinit.link 493 246992553 30737 1 2 206,207,97,98
Class 494 0 java.nio.charset.StandardCharsets
1798235703091728443 | ClassLoad 494
zinit.span load 247103328 247139622 30737 494
zinit.frame 208 Definer$Template renamed Definer.java 45 0
zinit.link 494 247143928 30737 1 2 208,97,98
1798235703091741021 | ClassInit 494 1 0 30737
Class 495 0 sun.nio.cs.US_ASCII
1798235703091749134 | ClassLoad 495
zinit.supertypes 495 78,72
zinit.frame 209 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 50 0
zinit.link 495 247161585 30737 1 2 209,208,97,98
1798235703091767120 | ClassInit 495 1 0 30737
1798235703091786039 | ClassInitEnd 495 30737
Class 496 0 sun.nio.cs.UTF_16BE
1798235703091800991 | ClassLoad 496
zinit.supertypes 496 71
zinit.frame 210 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 65 0
zinit.link 496 247213192 30737 1 2 210,208,97,98
Class 497 0 sun.nio.cs.UTF_16LE
1798235703091828161 | ClassLoad 497
zinit.supertypes 497 71
zinit.frame 211 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 70 0
zinit.link 497 247239471 30737 1 2 211,208,97,98
Class 498 0 sun.nio.cs.UTF_16
1798235703091844606 | ClassLoad 498
zinit.supertypes 498 71
zinit.frame 212 java.nio.charset.StandardCharsets <clinit> StandardCharsets.java 76 0
zinit.link 498 247255355 30737 1 2 212,208,97,98
1798235703091858346 | ClassInitEnd 494 30737
zinit.span load 247330176 247342214 30737 -
zinit.loader 3 Definer
Class 499 3 Twin
1798235703091958656 | ClassLoad 499
zinit.span load 247547911 247554090 30737 -
zinit.loader 4 Definer
Class 500 4 Twin
1798235703092161088 | ClassLoad 500
zinit.compilation 252103916 jdk.internal.misc.Unsafe getInt - 0 1
zinit.compilation 254468242 jdk.internal.jimage.ImageStringsReader unmaskedHashCode 166 0 0
zinit.compilation 254482864 jdk.internal.misc.ScopedMemoryAccess getByteInternal 36 0 0
zinit.compilation 254501552 java.io.ByteArrayOutputStream ensureCapacity 32 0 0
zinit.bound 487 245922657 255009590
1798235703090514292 | ClassInit 487 0 0 30737
1798235703090514292 | ClassInitEnd 487 30737
zinit.bound 490 246282554 255010111
1798235703090874189 | ClassInit 490 0 0 30737
1798235703090874189 | ClassInitEnd 490 30737
zinit.bound 493 246992553 255010581
1798235703091584188 | ClassInit 493 0 0 30737
1798235703091584188 | ClassInitEnd 493 30737
zinit.bound 496 247213192 255010942
1798235703091804827 | ClassInit 496 0 0 30737
1798235703091804827 | ClassInitEnd 496 30737
zinit.bound 497 247239471 255011202
1798235703091831106 | ClassInit 497 0 0 30737
1798235703091831106 | ClassInitEnd 497 30737
zinit.bound 498 247255355 255011633
1798235703091846990 | ClassInit 498 0 0 30737
1798235703091846990 | ClassInitEnd 498 30737
zinit.compilation 258474167 java.io.BufferedInputStream getBufIfOpen 21 0 0
zinit.compilation 259074292 java.io.BufferedInputStream read 49 1 0
zinit.compilation 261091922 java.nio.DirectByteBuffer ix 10 0 0
zinit.compilation 261115737 java.io.ByteArrayOutputStream write 32 1 0
zinit.compilation 261122077 java.nio.Buffer limit 5 0 0
zinit.compilation 261784264 jdk.internal.jimage.ImageLocation readValue 61 0 0
zinit.compilation 262043821 java.util.concurrent.ConcurrentHashMap spread 10 0 0
zinit.span load 262696715 262708342 30737 -
zinit.loader 5 Definer
Class 501 5 RestingBare
1798235703107349561 | ClassLoad 501
zinit.compilation 265017857 java.lang.System getSecurityManager 12 0 0
zinit.compilation 265173669 java.lang.System allowSecurityManager 13 0 0
zinit.link 499 265245296 30737 0 2 75,76,92,93
zinit.link 500 265281550 30737 0 2 75,76,92,93
zinit.link 501 265293388 30737 0 2 75,76,92,93
1798235703109904682 | ClassInit 499 1 0 30737
zinit.span load 265349702 265364995 30737 -
1798235703109968778 | ClassInitEnd 499 30737
zinit.span load 265393958 265429090 30737 -
zinit.span load 265439706 265451494 30737 -
Class 502 0 java.lang.Readable
1798235703110123549 | ClassLoad 502
Class 503 0 java.nio.CharBuffer
1798235703110129317 | ClassLoad 503
zinit.frame 213 sun.nio.cs.StreamEncoder implWrite StreamEncoder.java 281 0
zinit.frame 214 sun.nio.cs.StreamEncoder write StreamEncoder.java 132 0
zinit.frame 215 java.io.OutputStreamWriter write OutputStreamWriter.java 205 0
zinit.frame 216 java.io.BufferedWriter flushBuffer BufferedWriter.java 120 0
zinit.link 502 265542630 30737 1 2 213,214,215,216
zinit.supertypes 503 237,355,266,354,502
zinit.link 503 265578293 30737 1 2 213,214,215,216
1798235703110196337 | ClassInit 503 1 1 30737
1798235703110217409 | ClassInitEnd 503 30737
Class 504 0 java.nio.HeapCharBuffer
1798235703110225050 | ClassLoad 504
zinit.supertypes 504 503
zinit.frame 217 java.nio.CharBuffer wrap CharBuffer.java 408 0
zinit.link 504 265644311 30737 1 2 217,213,214,215
1798235703110243217 | ClassInit 504 1 1 30737
1798235703110250688 | ClassInitEnd 504 30737
Class 505 0 java.nio.charset.CoderResult
1798235703110325851 | ClassLoad 505
zinit.frame 218 sun.nio.cs.UTF_8$Encoder encodeArrayLoop UTF_8.java 464 0
zinit.frame 219 sun.nio.cs.UTF_8$Encoder encodeLoop UTF_8.java 564 0
zinit.frame 220 java.nio.charset.CharsetEncoder encode CharsetEncoder.java 585 0
zinit.frame 221 sun.nio.cs.StreamEncoder implWrite StreamEncoder.java 293 0
zinit.link 505 265740916 30737 1 2 218,219,220,221
1798235703110350177 | ClassInit 505 1 0 30737
1798235703110365019 | ClassInitEnd 505 30737
zinit.observed 284761595
zinit.observed 1288727933
zinit.observed 2288822438
zinit.thread 30928 zinit-replay
zinit.span load 3002049873 3002171655 30928 -
zinit.span load 3002279616 3002294588 30928 -
Class 506 2 Shapes$Bare
zinit.origin 506 1 0
1798235705847913706 | ClassLoad 506
zinit.thread 30930 zinit-replay
zinit.span load 3002926400 3003350864 30930 506
zinit.link 506 3003406527 30930 1 2 88,89
zinit.compilation 3004089585 java.lang.AbstractStringBuilder ensureCapacityInternal 39 0 0
Class 507 2 Shapes$Empty
zinit.origin 507 1 0
1798235705849148637 | ClassLoad 507
zinit.span load 3003425545 3004577052 30930 507
Class 508 0 java.util.LinkedHashSet
1798235705849215407 | ClassLoad 508
zinit.supertypes 508 153,200,344,356
zinit.frame 222 java.lang.Class privateGetPublicFields Class.java 3321 0
zinit.frame 223 java.lang.Class getFields Class.java 1928 0
zinit.link 508 3004630943 30930 1 2 222,223
Class 509 0 java.util.LinkedHashMap
1798235705849312392 | ClassLoad 509
zinit.supertypes 509 175,308
zinit.frame 224 java.util.HashSet <init> HashSet.java 163 0
zinit.frame 225 java.util.LinkedHashSet <init> LinkedHashSet.java 155 0
zinit.frame 226 java.lang.Class privateGetPublicFields Class.java 3321 0
zinit.link 509 3004733085 30930 1 2 224,225,226,223
zinit.frame 227 java.lang.Class getDeclaredFields0 Class.java - 1
zinit.frame 228 java.lang.Class privateGetDeclaredFields Class.java 3297 0
zinit.frame 229 java.lang.Class privateGetPublicFields Class.java 3324 0
zinit.link 507 3004783290 30930 0 2 227,228,229,223
zinit.bound 506 3003406527 3004874611
1798235705847998162 | ClassInit 506 0 0 30930
1798235705847998162 | ClassInitEnd 506 30930
zinit.replayer 30930
zinit.outcome 0 3003418735 initialized -
zinit.outcome 1 3004876789 linked -
zinit.observed 3004741072
zinit.compilation 3005171739 jdk.internal.misc.Unsafe putReferenceVolatile - 0 1
zinit.supertypes 331 338
zinit.frame 230 jdk.internal.loader.BuiltinClassLoader loadClass BuiltinClassLoader.java 641 0
zinit.frame 231 jdk.internal.loader.ClassLoaders$AppClassLoader loadClass ClassLoaders.java 188 0
zinit.frame 232 java.lang.ClassLoader loadClass ClassLoader.java 525 0
zinit.link 331 3005350836 30930 1 2 230,231,232,88
zinit.supertypes 330 331
zinit.link 330 3005379469 30930 1 2 230,231,232,88
1798235705849978225 | ClassInit 330 1 0 30930
1798235705849990984 | ClassInitEnd 330 30930
zinit.span load 3004893164 3005445428 30930 -
zinit.span load 3005464366 3005485818 30930 -
Class 510 0 java.lang.IncompatibleClassChangeError
1798235705850319173 | ClassLoad 510
Class 511 0 java.lang.NoSuchMethodError
1798235705850325823 | ClassLoad 511
zinit.supertypes 328 340
zinit.link 328 3005739216 30930 1 2 -
zinit.supertypes 510 328
zinit.link 510 3005742981 30930 1 2 -
zinit.supertypes 511 510
zinit.link 511 3005744964 30930 1 2 -
zinit.span load 3005787438 3005804593 30930 -
zinit.span load 3006073975 3006094896 30930 -
zinit.span load 3006105522 3006111791 30930 -
zinit.span load 3006118732 3006129167 30930 -
zinit.span load 3006134525 3006149598 30930 -
zinit.compilation 3006231019 java.lang.String isEmpty 14 0 0
zinit.span load 3007374425 3007390198 30930 -
zinit.bound 508 3004630943 3012953401
1798235705849222578 | ClassInit 508 0 1 30930
1798235705849222578 | ClassInitEnd 508 30930
zinit.bound 509 3004733085 3012954432
1798235705849324720 | ClassInit 509 0 1 30930
1798235705849324720 | ClassInitEnd 509 30930
zinit.bound 331 3005350836 3012957176
1798235705849942471 | ClassInit 331 0 0 30930
1798235705849942471 | ClassInitEnd 331 30930
zinit.bound 328 3005739216 3012957417
1798235705850330851 | ClassInit 328 0 0 30930
1798235705850330851 | ClassInitEnd 328 30930
zinit.bound 510 3005742981 3012957667
1798235705850334616 | ClassInit 510 0 0 30930
1798235705850334616 | ClassInitEnd 510 30930
zinit.bound 511 3005744964 3012958068
1798235705850336599 | ClassInit 511 0 0 30930
1798235705850336599 | ClassInitEnd 511 30930
zinit.outcome 2 3007396818 not-found -
zinit.observed 3113145396
zinit.observed 4114513485
zinit.loadstart 4947025166
zinit.observed 4946865047
zinit.observed 5147266073
zinit.observed 5347369836
zinit.observed 5547469051
zinit.observed 5748733345
1798235708793902543 | ClassInit 500 1 0 30737
zinit.span load 5949339451 5949365520 30737 -
1798235708793981441 | ClassInitEnd 500 30737
1798235708793995702 | ClassInit 411 1 0 30737
1798235708794003143 | ClassInitEnd 411 30737
zinit.compilation 5950088528 java.lang.StringBuilder append 8 0 0
Class 512 2 Shapes$LinkedLateOnly
zinit.origin 512 1 0
1798235708795229943 | ClassLoad 512
zinit.span load 5949417648 5950669395 30737 512
zinit.link 512 5950699049 30737 0 2 75,76,92,93
Class 513 2 Shapes$Outer
zinit.origin 513 1 0
1798235708795554708 | ClassLoad 513
zinit.span load 5950731838 5950974249 30737 513
zinit.frame 233 Shapes main Shapes.java 59 0
zinit.link 513 5950981961 30737 1 2 233
1798235708795578884 | ClassInit 513 1 0 30737
Class 514 2 Shapes$Inner
zinit.origin 514 1 0
1798235708795743719 | ClassLoad 514
zinit.span load 5950989752 5951165945 30737 514
zinit.frame 234 Shapes$Outer <clinit> Shapes.java 15 0
zinit.link 514 5951175059 30737 1 2 234,233
1798235708795776088 | ClassInit 514 1 0 30737
1798235708795779883 | ClassInitEnd 514 30737
1798235708795781336 | ClassInitEnd 513 30737
Class 515 2 Shapes$Base
zinit.origin 515 1 0
1798235708796248803 | ClassLoad 515
zinit.span load 5951508837 5951670387 30737 515
Class 516 2 Shapes$Middle
zinit.origin 516 1 0
1798235708796266639 | ClassLoad 516
zinit.span load 5951375397 5951682205 30737 516
Class 517 2 Shapes$Derived
zinit.origin 517 1 0
1798235708796278357 | ClassLoad 517
zinit.span load 5951217692 5951692811 30737 517
zinit.frame 235 Shapes main Shapes.java 60 0
zinit.link 515 5951701384 30737 1 2 235
zinit.supertypes 516 515
zinit.link 516 5951707242 30737 1 2 235
zinit.supertypes 517 516
zinit.link 517 5951712811 30737 1 2 235
1798235708796306859 | ClassInit 515 1 0 30737
1798235708796310034 | ClassInitEnd 515 30737
1798235708796310945 | ClassInit 517 1 0 30737
1798235708796312458 | ClassInitEnd 517 30737
Class 518 2 Shapes$AskedFirst
zinit.origin 518 1 0
1798235708796460488 | ClassLoad 518
zinit.span load 5951724809 5951879079 30737 518
zinit.frame 236 Shapes main Shapes.java 61 0
zinit.link 518 5951885909 30737 1 2 236
1798235708796481620 | ClassInit 518 1 0 30737
1798235708796484434 | ClassInitEnd 518 30737
Class 519 2 Shapes$AskedSecond
zinit.origin 519 1 0
1798235708796647918 | ClassLoad 519
zinit.span load 5951895613 5952070364 30737 519
zinit.supertypes 519 518
zinit.frame 237 Shapes main Shapes.java 62 0
zinit.link 519 5952078947 30737 1 2 237
1798235708796674327 | ClassInit 519 1 0 30737
1798235708796677943 | ClassInitEnd 519 30737
zinit.bound 516 5951707242 5952837093
1798235708796310034 | ClassInit 516 0 0 30737
1798235708796310034 | ClassInitEnd 516 30737
zinit.observed 5952715131
zinit.compilation 5960776399 java.lang.AbstractStringBuilder append 45 0 0
zinit.compilation 5960826193 java.lang.String startsWith 138 0 0
zinit.compilation 5960833684 java.lang.AbstractStringBuilder putStringAt 34 0 0
zinit.compilation 5960839533 java.lang.AbstractStringBuilder getCoder 15 0 0
zinit.compilation 5960845402 java.lang.AbstractStringBuilder putStringAt 12 0 0
zinit.compilation 5960849678 java.net.URL getProtocol 5 0 0
Class 520 2 Shapes$Defaults
zinit.origin 520 1 0
1798235708808846452 | ClassLoad 520
zinit.span load 5963968210 5964302158 30737 520
Class 521 2 Shapes$Abstract
zinit.origin 521 1 0
1798235708809069435 | ClassLoad 521
zinit.span load 5964308157 5964491770 30737 521
Class 522 2 Shapes$Implementer
zinit.origin 522 1 0
1798235708809103165 | ClassLoad 522
zinit.span load 5952090594 5964519582 30737 522
zinit.frame 238 Shapes main Shapes.java 63 0
zinit.link 520 5964541825 30737 1 2 238
zinit.link 521 5964554414 30737 1 2 238
zinit.supertypes 522 520,521
zinit.link 522 5964568285 30737 1 2 238
Class 523 2 Shapes$Failing
zinit.origin 523 1 0
1798235708809547127 | ClassLoad 523
zinit.span load 5964828082 5964968051 30737 523
Class 524 2 Shapes$FailingChild
zinit.origin 524 1 0
1798235708809563612 | ClassLoad 524
zinit.span load 5964582616 5964977545 30737 524
zinit.frame 239 Shapes main Shapes.java 65 0
zinit.link 523 5964988712 30737 1 2 239
zinit.supertypes 524 523
zinit.link 524 5964993689 30737 1 2 239
1798235708809587788 | ClassInit 523 1 0 30737
zinit.span load 5965002853 5965017525 30737 -
Class 525 0 java.lang.NumberFormatException
1798235708809678463 | ClassLoad 525
zinit.supertypes 525 47
zinit.frame 240 java.lang.Integer parseInt Integer.java 668 0
zinit.frame 241 java.lang.Integer parseInt Integer.java 786 0
zinit.frame 242 Shapes$Failing <clinit> Shapes.java 28 0
zinit.link 525 5965093668 30737 1 2 240,241,242,239
1798235708809737451 | ClassInitEnd 523 30737
zinit.failure 523 5965145816
zinit.supertypes 399 328
zinit.link 399 5965155921 30737 1 2 239
1798235708809749729 | ClassInit 399 1 0 30737
1798235708809758643 | ClassInitEnd 399 30737
zinit.supertypes 238 356
zinit.frame 243 java.lang.Throwable getOurStackTrace Throwable.java 839 0
zinit.frame 244 java.lang.Throwable getStackTrace Throwable.java 831 0
zinit.link 238 5965215720 30737 1 2 243,244,239
Class 526 0 java.lang.StackTraceElement$HashedModules
1798235708809913684 | ClassLoad 526
zinit.frame 245 java.lang.StackTraceElement isHashedInJavaBase StackTraceElement.java 496 0
zinit.frame 246 java.lang.StackTraceElement computeFormat StackTraceElement.java 462 0
zinit.frame 247 java.lang.StackTraceElement of StackTraceElement.java 545 0
zinit.link 526 5965328098 30737 1 2 245,246,247,243
1798235708809932782 | ClassInit 526 1 0 30737
Class 527 0 java.util.HashMap$KeySet
1798235708809995416 | ClassLoad 527
zinit.supertypes 527 154
zinit.frame 248 java.util.HashMap keySet HashMap.java 906 0
zinit.frame 249 java.util.Collections$UnmodifiableMap keySet Collections.java 1523 0
zinit.frame 250 jdk.internal.module.ModuleHashes names ModuleHashes.java 83 0
zinit.frame 251 java.lang.StackTraceElement$HashedModules hashedModules StackTraceElement.java 516 0
zinit.link 527 5965407216 30737 1 2 248,249,250,251
Class 528 0 java.util.Collections$UnmodifiableCollection
1798235708810030137 | ClassLoad 528
Class 529 0 java.util.Collections$UnmodifiableSet
1798235708810033242 | ClassLoad 529
zinit.supertypes 528 244,356
zinit.frame 252 java.util.Collections unmodifiableSet Collections.java 1135 0
zinit.frame 253 java.util.Collections$UnmodifiableMap keySet Collections.java 1523 0
zinit.link 528 5965444962 30737 1 2 252,253,250,251
zinit.supertypes 529 528,200,356
zinit.link 529 5965449128 30737 1 2 252,253,250,251
Class 530 0 java.util.Collections$UnmodifiableCollection$1
1798235708810067794 | ClassLoad 530
zinit.supertypes 530 220
zinit.frame 254 java.util.Collections$UnmodifiableCollection iterator Collections.java 1050 0
zinit.frame 255 java.util.AbstractCollection addAll AbstractCollection.java 335 0
zinit.frame 256 java.util.HashSet <init> HashSet.java 121 0
zinit.frame 257 java.lang.StackTraceElement$HashedModules hashedModules StackTraceElement.java 516 0
zinit.link 530 5965478302 30737 1 2 254,255,256,257
Class 531 0 java.util.HashMap$KeyIterator
1798235708810082145 | ClassLoad 531
zinit.supertypes 531 95,220
zinit.frame 258 java.util.HashMap$KeySet iterator HashMap.java 983 0
zinit.frame 259 java.util.Collections$UnmodifiableCollection$1 <init> Collections.java 1051 0
zinit.frame 260 java.util.Collections$UnmodifiableCollection iterator Collections.java 1050 0
zinit.link 531 5965492263 30737 1 2 258,259,260,255
1798235708810247752 | ClassInitEnd 526 30737
Class 532 0 java.lang.StringUTF16
1798235708810435232 | ClassLoad 532
zinit.frame 261 java.lang.String replace String.java 2809 0
zinit.frame 262 Definer define Definer.java 23 0
zinit.frame 263 Shapes main Shapes.java 70 0
zinit.link 532 5965910166 30737 1 2 261,262,263
1798235708810513739 | ClassInit 532 1 0 30737
1798235708810527910 | ClassInitEnd 532 30737
zinit.span load 5966112347 5966118907 30737 -
zinit.loader 6 Definer
Class 533 6 café.注文𝒳
1798235708810735119 | ClassLoad 533
zinit.bound 520 5964541825 5969116934
1798235708809133460 | ClassInit 520 0 1 30737
1798235708809133460 | ClassInitEnd 520 30737
zinit.bound 522 5964568285 5969117415
1798235708809159920 | ClassInit 522 0 1 30737
1798235708809159920 | ClassInitEnd 522 30737
zinit.failure 524 5969117665
zinit.bound 525 5965093668 5969117836
1798235708809685303 | ClassInit 525 0 0 30737
1798235708809685303 | ClassInitEnd 525 30737
zinit.bound 238 5965215720 5969118006
1798235708809807355 | ClassInit 238 0 0 30737
1798235708809807355 | ClassInitEnd 238 30737
zinit.bound 527 5965407216 5969118416
1798235708809998851 | ClassInit 527 0 1 30737
1798235708809998851 | ClassInitEnd 527 30737
zinit.bound 528 5965444962 5969118547
1798235708810036597 | ClassInit 528 0 1 30737
1798235708810036597 | ClassInitEnd 528 30737
zinit.bound 529 5965449128 5969118657
1798235708810040763 | ClassInit 529 0 1 30737
1798235708810040763 | ClassInitEnd 529 30737
zinit.bound 530 5965478302 5969118787
1798235708810069937 | ClassInit 530 0 1 30737
1798235708810069937 | ClassInitEnd 530 30737
zinit.bound 531 5965492263 5969119568
1798235708810083898 | ClassInit 531 0 1 30737
1798235708810083898 | ClassInitEnd 531 30737
zinit.compilation 5977620392 java.lang.StringLatin1 lastIndexOf 40 0 0
zinit.compilation 5977636486 java.lang.StringLatin1 indexOf 121 0 0
zinit.compilation 5977642495 java.lang.String getBytes 46 0 0
zinit.compilation 5977647312 java.lang.String indexOf 7 0 0
zinit.frame 264 Shapes main Shapes.java 70 0
zinit.link 533 5980959662 30737 1 2 88,89,90,264
1798235708825577366 | ClassInit 533 1 0 30737
zinit.span load 5980999021 5981029717 30737 -
1798235708825639709 | ClassInitEnd 533 30737
Class 534 6 a\u0020\u007c\u0020ClassInit\u00201
1798235708825789072 | ClassLoad 534
zinit.frame 265 Shapes main Shapes.java 71 0
zinit.link 534 5981234883 30737 1 2 88,89,90,265
zinit.span load 5981248853 5981277556 30737 -
Class 535 0 java.lang.invoke.LambdaMetafactory
1798235708825905996 | ClassLoad 535
zinit.span load 5981288082 5981317065 30737 535
zinit.frame 266 Shapes main Shapes.java 72 0
zinit.link 535 5981327421 30737 1 2 266
zinit.supertypes 276 347
zinit.frame 267 java.lang.invoke.MethodHandleNatives findMethodHandleType MethodHandleNatives.java 399 0
zinit.link 276 5981360981 30737 1 2 267,266
zinit.supertypes 275 353,276,356
zinit.link 275 5981388672 30737 1 2 267,266
1798235708825983652 | ClassInit 275 1 0 30737
Class 536 0 java.lang.invoke.MethodType$ConcurrentWeakInternSet
1798235708825997483 | ClassLoad 536
zinit.frame 268 java.lang.invoke.MethodType <clinit> MethodType.java 230 0
zinit.link 536 5981409673 30737 1 2 268,267,266
1798235708826046175 | ClassInitEnd 275 30737
zinit.supertypes 221 227,355,353,352
zinit.frame 269 java.lang.invoke.MethodType checkPtypes MethodType.java 209 0
zinit.frame 270 java.lang.invoke.MethodType makeImpl MethodType.java 348 0
zinit.link 221 5981533438 30737 1 2 269,270,267,266
1798235708826134407 | ClassInit 221 1 0 30737
1798235708826141267 | ClassInitEnd 221 30737
Class 537 0 java.lang.invoke.MethodTypeForm
1798235708826148758 | ClassLoad 537
zinit.frame 271 java.lang.invoke.MethodType makeImpl MethodType.java 356 0
zinit.link 537 5981563493 30737 1 2 271,267,266
1798235708826158192 | ClassInit 537 1 0 30737
1798235708826162148 | ClassInitEnd 537 30737
Class 538 0 java.lang.invoke.MethodType$ConcurrentWeakInternSet$WeakEntry
1798235708826196269 | ClassLoad 538
zinit.supertypes 538 317
zinit.frame 272 java.lang.invoke.MethodType$ConcurrentWeakInternSet add MethodType.java 1395 0
zinit.frame 273 java.lang.invoke.MethodType makeImpl MethodType.java 357 0
zinit.frame 274 java.lang.invoke.MethodTypeForm canonicalize MethodTypeForm.java 253 0
zinit.frame 275 java.lang.invoke.MethodTypeForm findForm MethodTypeForm.java 220 0
zinit.link 538 5981607318 30737 1 2 272,273,274,275
zinit.supertypes 282 283
zinit.frame 276 java.lang.invoke.MethodHandles$Lookup getDirectMethodCommon MethodHandles.java 4004 0
zinit.frame 277 java.lang.invoke.MethodHandles$Lookup getDirectMethodNoSecurityManager MethodHandles.java 3960 0
zinit.frame 278 java.lang.invoke.MethodHandles$Lookup getDirectMethodForConstant MethodHandles.java 4204 0
zinit.frame 279 java.lang.invoke.MethodHandles$Lookup linkMethodHandleConstant MethodHandles.java 4152 0
zinit.link 282 5981872093 30737 1 2 276,277,278,279
1798235708826486422 | ClassInit 282 1 0 30737
Class 539 0 sun.invoke.util.Wrapper
1798235708826522245 | ClassLoad 539
zinit.supertypes 539 191
zinit.frame 280 java.lang.invoke.DirectMethodHandle <clinit> DirectMethodHandle.java 638 0
zinit.link 539 5981956569 30737 1 2 280,276,277,278
1798235708826554824 | ClassInit 539 1 0 30737
Class 540 0 sun.invoke.util.Wrapper$Format
1798235708826567363 | ClassLoad 540
zinit.frame 281 sun.invoke.util.Wrapper <clinit> Wrapper.java 30 0
zinit.link 540 5981980354 30737 1 2 281,280,276,277
1798235708826582966 | ClassInit 540 1 0 30737
1798235708826586441 | ClassInitEnd 540 30737
zinit.supertypes 223 227,355,353
zinit.frame 282 sun.invoke.util.Wrapper <clinit> Wrapper.java 34 0
zinit.link 223 5982023038 30737 1 2 282,280,276,277
1798235708826619010 | ClassInit 223 1 0 30737
1798235708826622905 | ClassInitEnd 223 30737
1798235708826748082 | ClassInitEnd 539 30737
Class 541 0 java.lang.invoke.LambdaForm$NamedFunction
1798235708826764917 | ClassLoad 541
Class 542 0 java.lang.invoke.DirectMethodHandle$Holder
1798235708826801872 | ClassLoad 542
zinit.frame 283 jdk.internal.misc.Unsafe ensureClassInitialized0 Unsafe.java - 1
zinit.frame 284 jdk.internal.misc.Unsafe ensureClassInitialized Unsafe.java 1155 0
zinit.frame 285 java.lang.invoke.DirectMethodHandle <clinit> DirectMethodHandle.java 951 0
zinit.link 542 5982301794 30737 1 2 283,284,285,276
1798235708826913489 | ClassInitEnd 282 30737
Class 543 0 sun.invoke.util.ValueConversions
1798235708826943203 | ClassLoad 543
Class 544 0 java.lang.invoke.MethodHandleImpl
1798235708826951055 | ClassLoad 544
Class 545 0 java.lang.invoke.Invokers
1798235708826956212 | ClassLoad 545
1798235708826973799 | ClassInit 535 1 0 30737
1798235708826976703 | ClassInitEnd 535 30737
Class 546 0 java.lang.invoke.LambdaForm$Kind
1798235708826986508 | ClassLoad 546
zinit.supertypes 546 191
zinit.frame 286 java.lang.invoke.DirectMethodHandle makePreparedLambdaForm DirectMethodHandle.java 247 0
zinit.frame 287 java.lang.invoke.DirectMethodHandle preparedLambdaForm DirectMethodHandle.java 233 0
zinit.frame 288 java.lang.invoke.DirectMethodHandle preparedLambdaForm DirectMethodHandle.java 218 0
zinit.frame 289 java.lang.invoke.DirectMethodHandle preparedLambdaForm DirectMethodHandle.java 227 0
zinit.link 546 5982407632 30737 1 2 286,287,288,289
1798235708827021129 | ClassInit 546 1 0 30737
1798235708827110112 | ClassInitEnd 546 30737
zinit.bound 534 5981234883 5985294863
1798235708825826518 | ClassInit 534 0 0 30737
1798235708825826518 | ClassInitEnd 534 30737
zinit.bound 536 5981409673 5985295254
1798235708826001308 | ClassInit 536 0 0 30737
1798235708826001308 | ClassInitEnd 536 30737
zinit.bound 538 5981607318 5985295464
1798235708826198953 | ClassInit 538 0 0 30737
1798235708826198953 | ClassInitEnd 538 30737
zinit.bound 542 5982301794 5985295675
1798235708826893429 | ClassInit 542 0 0 30737
1798235708826893429 | ClassInitEnd 542 30737
zinit.replayer 31061
zinit.compilation 5991137602 java.util.concurrent.ConcurrentHashMap get 162 0 0
zinit.compilation 5991156741 java.util.Objects requireNonNull 14 0 0
Class 547 0 java.lang.NoSuchMethodException
1798235708835866562 | ClassLoad 547
zinit.compilation 5992743918 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.compilation 5992891488 java.lang.Object hashCode - 0 1
zinit.frame 290 java.lang.invoke.DirectMethodHandle makePreparedLambdaForm DirectMethodHandle.java 276 0
zinit.link 277 5993030556 30737 1 2 290,287,288,289
1798235708837646307 | ClassInit 277 1 0 30737
Class 548 0 java.lang.invoke.LambdaForm$BasicType
1798235708837697403 | ClassLoad 548
zinit.supertypes 548 191
zinit.frame 291 java.lang.invoke.LambdaForm <clinit> LambdaForm.java 1646 0
zinit.link 548 5993120940 30737 1 2 291,290,287,288
1798235708837724714 | ClassInit 548 1 0 30737
1798235708837782460 | ClassInitEnd 548 30737
Class 549 0 java.lang.invoke.LambdaForm$Name
1798235708837793586 | ClassLoad 549
zinit.frame 292 java.lang.invoke.LambdaForm <clinit> LambdaForm.java 1652 0
zinit.link 549 5993217424 30737 1 2 292,290,287,288
1798235708837814047 | ClassInit 549 1 0 30737
1798235708837817462 | ClassInitEnd 549 30737
Class 550 0 java.lang.invoke.LambdaForm$Holder
1798235708837882299 | ClassLoad 550
zinit.frame 293 java.lang.invoke.LambdaForm <clinit> LambdaForm.java 1814 0
zinit.link 550 5993303423 30737 1 2 283,284,293,290
1798235708837905563 | ClassInitEnd 277 30737
zinit.frame 294 java.lang.invoke.DirectMethodHandle getNamedFunction DirectMethodHandle.java 940 0
zinit.frame 295 java.lang.invoke.DirectMethodHandle createFunction DirectMethodHandle.java 897 0
zinit.frame 296 java.lang.invoke.DirectMethodHandle getFunction DirectMethodHandle.java 884 0
zinit.frame 297 java.lang.invoke.DirectMethodHandle makePreparedLambdaForm DirectMethodHandle.java 285 0
zinit.link 541 5993345115 30737 1 2 294,295,296,297
1798235708837947436 | ClassInit 541 1 0 30737
1798235708837983109 | ClassInitEnd 541 30737
Class 551 0 java.lang.invoke.InvokerBytecodeGenerator
1798235708838050369 | ClassLoad 551
zinit.frame 298 java.lang.invoke.LambdaForm compileToBytecode LambdaForm.java 854 0
zinit.frame 299 java.lang.invoke.DirectMethodHandle makePreparedLambdaForm DirectMethodHandle.java 305 0
zinit.link 551 5993494678 30737 1 2 298,299,287,288
1798235708838094315 | ClassInit 551 1 0 30737
1798235708838145732 | ClassInitEnd 551 30737
Class 552 0 java.lang.invoke.InvokerBytecodeGenerator$2
1798235708838155156 | ClassLoad 552
zinit.frame 300 java.lang.invoke.InvokerBytecodeGenerator lookupPregenerated InvokerBytecodeGenerator.java 698 0
zinit.frame 301 java.lang.invoke.InvokerBytecodeGenerator generateCustomizedCode InvokerBytecodeGenerator.java 748 0
zinit.link 552 5993567046 30737 1 2 300,301,298,299
1798235708838176547 | ClassInit 552 1 0 30737
Class 553 0 java.lang.invoke.MethodHandleImpl$Intrinsic
1798235708838181475 | ClassLoad 553
zinit.supertypes 553 191
zinit.frame 302 java.lang.invoke.InvokerBytecodeGenerator$2 <clinit> InvokerBytecodeGenerator.java 845 0
zinit.link 553 5993593786 30737 1 2 302,300,301,298
1798235708838191179 | ClassInit 553 1 0 30737
1798235708838208966 | ClassInitEnd 553 30737
1798235708838267663 | ClassInitEnd 552 30737
zinit.compilation 5997801762 java.lang.Class getClassLoader0 5 0 0
zinit.span constant 5981642921 6001065690 30737 -
Class 554 0 java.lang.reflect.InvocationHandler
1798235708845746328 | ClassLoad 554
zinit.span load 6001171318 6001275853 30737 -
zinit.span load 6001328292 6001341521 30737 -
zinit.compilation 6001426929 java.lang.Class isPrimitive - 0 1
zinit.compilation 6003057771 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.span constant 6001481670 6003179072 30737 -
zinit.frame 303 java.lang.invoke.MethodHandleNatives linkCallSiteImpl MethodHandleNatives.java 281 0
zinit.frame 304 java.lang.invoke.MethodHandleNatives linkCallSite MethodHandleNatives.java 271 0
zinit.link 273 6003210359 30737 1 2 303,304,266
1798235708847821823 | ClassInit 273 1 0 30737
1798235708847828123 | ClassInitEnd 273 30737
Class 555 0 java.lang.invoke.BootstrapMethodInvoker
1798235708847842985 | ClassLoad 555
zinit.frame 305 java.lang.invoke.CallSite makeSite CallSite.java 315 0
zinit.link 555 6003256918 30737 1 2 305,303,304,266
1798235708847873671 | ClassInit 555 1 0 30737
1798235708847915072 | ClassInitEnd 555 30737
zinit.frame 306 java.lang.invoke.MethodHandleNatives linkMethodImpl MethodHandleNatives.java 482 0
zinit.frame 307 java.lang.invoke.MethodHandleNatives linkMethod MethodHandleNatives.java 473 0
zinit.frame 308 java.lang.invoke.BootstrapMethodInvoker invoke BootstrapMethodInvoker.java 134 0
zinit.link 545 6003354614 30737 1 2 306,307,308,305
1798235708847955803 | ClassInit 545 1 0 30737
Class 556 0 java.lang.invoke.VarHandle$AccessMode
1798235708847971386 | ClassLoad 556
zinit.supertypes 556 191
zinit.frame 309 java.lang.invoke.Invokers <clinit> Invokers.java 58 0
zinit.link 556 6003383657 30737 1 2 309,306,307,308
1798235708847980500 | ClassInit 556 1 0 30737
Class 557 0 java.lang.invoke.VarHandle$AccessType
1798235708847987520 | ClassLoad 557
zinit.supertypes 557 191
zinit.frame 310 java.lang.invoke.VarHandle$AccessMode <clinit> VarHandle.java 1715 0
zinit.link 557 6003399841 30737 1 2 310,309,306,307
1798235708847997786 | ClassInit 557 1 0 30737
1798235708848014911 | ClassInitEnd 557 30737
1798235708848043264 | ClassInitEnd 556 30737
Class 558 0 java.lang.invoke.Invokers$Holder
1798235708848049763 | ClassLoad 558
zinit.frame 311 java.lang.invoke.Invokers <clinit> Invokers.java 704 0
zinit.link 558 6003491578 30737 1 2 283,284,311,306
1798235708848086839 | ClassInitEnd 545 30737
zinit.bound 550 5993303423 6004531845
1798235708837895058 | ClassInit 550 0 0 30737
1798235708837895058 | ClassInitEnd 550 30737
zinit.bound 558 6003491578 6004533778
1798235708848083213 | ClassInit 558 0 0 30737
1798235708848083213 | ClassInitEnd 558 30737
zinit.compilation 6008977400 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.compilation 6009244909 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.span invoker 6003341264 6009439269 30737 -
zinit.frame 312 java.lang.invoke.Invokers checkCustomized Invokers.java 624 0
zinit.frame 313 java.lang.invoke.Invokers$Holder invokeExact_MT Invokers$Holder - 0
zinit.link 544 6009495223 30737 1 2 312,313,308,305
1798235708854127288 | ClassInit 544 1 0 30737
Class 559 0 jdk.internal.access.JavaLangInvokeAccess
1798235708854200367 | ClassLoad 559
Class 560 0 java.lang.invoke.MethodHandleImpl$1
1798235708854208639 | ClassLoad 560
zinit.frame 314 java.lang.invoke.MethodHandleImpl <clinit> MethodHandleImpl.java 1421 0
zinit.link 559 6009620459 30737 1 2 314,312,313,308
zinit.supertypes 560 559
zinit.link 560 6009693618 30737 1 2 314,312,313,308
1798235708854302089 | ClassInitEnd 544 30737
Class 561 0 java.lang.invoke.AbstractValidatingLambdaMetafactory
1798235708854339444 | ClassLoad 561
Class 562 0 java.lang.invoke.InnerClassLambdaMetafactory
1798235708854344712 | ClassLoad 562
zinit.frame 315 java.lang.invoke.LambdaMetafactory metafactory LambdaMetafactory.java 331 0
zinit.frame 316 java.lang.invoke.DirectMethodHandle$Holder invokeStatic DirectMethodHandle$Holder - 0
zinit.frame 317 java.lang.invoke.Invokers$Holder invokeExact_MT Invokers$Holder - 0
zinit.link 561 6009765746 30737 1 2 315,316,317,308
zinit.supertypes 562 561
zinit.link 562 6009778926 30737 1 2 315,316,317,308
1798235708854375859 | ClassInit 562 1 0 30737
Class 563 0 jdk.internal.org.objectweb.asm.Type
1798235708854391802 | ClassLoad 563
zinit.frame 318 java.lang.invoke.InnerClassLambdaMetafactory <clinit> InnerClassLambdaMetafactory.java 60 0
zinit.link 563 6009813718 30737 1 2 318,315,316,317
1798235708854412233 | ClassInit 563 1 0 30737
1798235708854423349 | ClassInitEnd 563 30737
Class 564 0 sun.security.action.GetBooleanAction
1798235708854504320 | ClassLoad 564
zinit.supertypes 564 117
zinit.frame 319 java.lang.invoke.InnerClassLambdaMetafactory <clinit> InnerClassLambdaMetafactory.java 105 0
zinit.link 564 6009918053 30737 1 2 319,315,316,317
Class 565 0 jdk.internal.org.objectweb.asm.Handle
1798235708854554305 | ClassLoad 565
zinit.frame 320 java.lang.invoke.InnerClassLambdaMetafactory <clinit> InnerClassLambdaMetafactory.java 109 0
zinit.link 565 6009978583 30737 1 2 320,315,316,317
Class 566 0 sun.invoke.util.BytecodeDescriptor
1798235708854612251 | ClassLoad 566
zinit.frame 321 java.lang.invoke.MethodType toMethodDescriptorString MethodType.java 1190 0
zinit.frame 322 java.lang.invoke.MethodType descriptorString MethodType.java 1222 0
zinit.frame 323 java.lang.invoke.InnerClassLambdaMetafactory <clinit> InnerClassLambdaMetafactory.java 110 0
zinit.link 566 6010028087 30737 1 2 321,322,323,315
Class 567 0 jdk.internal.org.objectweb.asm.ConstantDynamic
1798235708854704709 | ClassLoad 567
zinit.frame 324 java.lang.invoke.InnerClassLambdaMetafactory <clinit> InnerClassLambdaMetafactory.java 111 0
zinit.link 567 6010118993 30737 1 2 324,315,316,317
1798235708854723798 | ClassInitEnd 562 30737
Class 568 0 java.lang.invoke.MethodHandleInfo
1798235708854767763 | ClassLoad 568
Class 569 0 java.lang.invoke.InfoFromMemberName
1798235708854772280 | ClassLoad 569
zinit.frame 325 java.lang.invoke.MethodHandles$Lookup revealDirect MethodHandles.java 3632 0
zinit.frame 326 java.lang.invoke.AbstractValidatingLambdaMetafactory <init> AbstractValidatingLambdaMetafactory.java 141 0
zinit.frame 327 java.lang.invoke.InnerClassLambdaMetafactory <init> InnerClassLambdaMetafactory.java 175 0
zinit.frame 328 java.lang.invoke.LambdaMetafactory metafactory LambdaMetafactory.java 336 0
zinit.link 568 6010183860 30737 1 2 325,326,327,328
zinit.supertypes 569 568
zinit.link 569 6010227395 30737 1 2 325,326,327,328
1798235708854822875 | ClassInit 569 1 1 30737
1798235708854826220 | ClassInitEnd 569 30737
Class 570 0 jdk.internal.org.objectweb.asm.ClassVisitor
1798235708854922874 | ClassLoad 570
Class 571 0 jdk.internal.org.objectweb.asm.ClassWriter
1798235708854927942 | ClassLoad 571
zinit.frame 329 java.lang.invoke.InnerClassLambdaMetafactory <init> InnerClassLambdaMetafactory.java 192 0
zinit.link 570 6010351960 30737 1 2 329,328,316,317
zinit.supertypes 571 570
zinit.link 571 6010361805 30737 1 2 329,328,316,317
Class 572 0 jdk.internal.org.objectweb.asm.SymbolTable
1798235708854967481 | ClassLoad 572
zinit.frame 330 jdk.internal.org.objectweb.asm.ClassWriter <init> ClassWriter.java 289 0
zinit.frame 331 jdk.internal.org.objectweb.asm.ClassWriter <init> ClassWriter.java 260 0
zinit.frame 332 java.lang.invoke.InnerClassLambdaMetafactory <init> InnerClassLambdaMetafactory.java 192 0
zinit.link 572 6010411800 30737 1 2 330,331,332,328
Class 573 0 jdk.internal.org.objectweb.asm.Symbol
1798235708855019599 | ClassLoad 573
Class 574 0 jdk.internal.org.objectweb.asm.SymbolTable$Entry
1798235708855023505 | ClassLoad 574
Class 575 0 jdk.internal.org.objectweb.asm.ByteVector
1798235708855035693 | ClassLoad 575
zinit.frame 333 jdk.internal.org.objectweb.asm.SymbolTable <init> SymbolTable.java 157 0
zinit.frame 334 jdk.internal.org.objectweb.asm.ClassWriter <init> ClassWriter.java 289 0
zinit.link 575 6010450317 30737 1 2 333,334,331,332
Class 576 0 java.lang.invoke.LambdaProxyClassArchive
1798235708855079929 | ClassLoad 576
zinit.frame 335 java.lang.invoke.InnerClassLambdaMetafactory spinInnerClass InnerClassLambdaMetafactory.java 304 0
zinit.frame 336 java.lang.invoke.InnerClassLambdaMetafactory buildCallSite InnerClassLambdaMetafactory.java 228 0
zinit.frame 337 java.lang.invoke.LambdaMetafactory metafactory LambdaMetafactory.java 341 0
zinit.link 576 6010492290 30737 1 2 335,336,337,316
zinit.frame 338 jdk.internal.org.objectweb.asm.SymbolTable addConstantUtf8 SymbolTable.java 806 0
zinit.frame 339 jdk.internal.org.objectweb.asm.SymbolTable addConstantUtf8Reference SymbolTable.java 1038 0
zinit.frame 340 jdk.internal.org.objectweb.asm.SymbolTable addConstantClass SymbolTable.java 544 0
zinit.frame 341 jdk.internal.org.objectweb.asm.SymbolTable setMajorVersionAndClassName SymbolTable.java 351 0
zinit.link 573 6010567752 30737 1 2 338,339,340,341
zinit.supertypes 574 573
zinit.link 574 6010601793 30737 1 2 338,339,340,341
Class 577 0 jdk.internal.org.objectweb.asm.MethodVisitor
1798235708855240298 | ClassLoad 577
Class 578 0 jdk.internal.org.objectweb.asm.MethodWriter
1798235708855244815 | ClassLoad 578
zinit.frame 342 jdk.internal.org.objectweb.asm.ClassWriter visitMethod ClassWriter.java 484 0
zinit.frame 343 java.lang.invoke.InnerClassLambdaMetafactory generateConstructor InnerClassLambdaMetafactory.java 448 0
zinit.frame 344 java.lang.invoke.InnerClassLambdaMetafactory generateInnerClass InnerClassLambdaMetafactory.java 357 0
zinit.frame 345 java.lang.invoke.InnerClassLambdaMetafactory spinInnerClass InnerClassLambdaMetafactory.java 315 0
zinit.link 577 6010675873 30737 1 2 342,343,344,345
zinit.supertypes 578 577
zinit.link 578 6010710585 30737 1 2 342,343,344,345
1798235708855306096 | ClassInit 578 1 0 30737
1798235708855325785 | ClassInitEnd 578 30737
Class 579 0 jdk.internal.org.objectweb.asm.Label
1798235708855351374 | ClassLoad 579
zinit.frame 346 jdk.internal.org.objectweb.asm.MethodWriter <init> MethodWriter.java 654 0
zinit.frame 347 jdk.internal.org.objectweb.asm.ClassWriter visitMethod ClassWriter.java 484 0
zinit.link 579 6010765177 30737 1 2 346,347,343,344
1798235708855369811 | ClassInit 579 1 0 30737
1798235708855373016 | ClassInitEnd 579 30737
Class 580 0 java.lang.invoke.TypeConvertingMethodAdapter
1798235708855436591 | ClassLoad 580
Class 581 0 java.lang.invoke.InnerClassLambdaMetafactory$ForwardingMethodGenerator
1798235708855439886 | ClassLoad 581
zinit.supertypes 580 577
zinit.frame 348 java.lang.invoke.InnerClassLambdaMetafactory generateInnerClass InnerClassLambdaMetafactory.java 366 0
zinit.link 580 6010855992 30737 1 2 348,345,336,337
zinit.supertypes 581 580
zinit.link 581 6010860649 30737 1 2 348,345,336,337
1798235708855455188 | ClassInit 580 1 0 30737
1798235708855497522 | ClassInitEnd 580 30737
Class 582 0 jdk.internal.org.objectweb.asm.Handler
1798235708855568237 | ClassLoad 582
zinit.frame 349 jdk.internal.org.objectweb.asm.MethodWriter computeMethodInfoSize MethodWriter.java 2123 0
zinit.frame 350 jdk.internal.org.objectweb.asm.ClassWriter toByteArray ClassWriter.java 527 0
zinit.frame 351 java.lang.invoke.InnerClassLambdaMetafactory generateInnerClass InnerClassLambdaMetafactory.java 386 0
zinit.link 582 6010980768 30737 1 2 349,350,351,345
Class 583 0 jdk.internal.org.objectweb.asm.Attribute
1798235708855596499 | ClassLoad 583
zinit.frame 352 jdk.internal.org.objectweb.asm.MethodWriter computeMethodInfoSize MethodWriter.java 2165 0
zinit.link 583 6011027798 30737 1 2 352,350,351,345
Class 584 0 jdk.internal.org.objectweb.asm.AnnotationVisitor
1798235708855630270 | ClassLoad 584
Class 585 0 jdk.internal.org.objectweb.asm.AnnotationWriter
1798235708855634265 | ClassLoad 585
zinit.frame 353 jdk.internal.org.objectweb.asm.MethodWriter computeMethodInfoSize MethodWriter.java 2167 0
zinit.link 584 6011047247 30737 1 2 353,350,351,345
zinit.supertypes 585 584
zinit.link 585 6011053827 30737 1 2 353,350,351,345
Class 586 0 java.lang.invoke.MethodHandles$Lookup$ClassOption
1798235708855692522 | ClassLoad 586
zinit.supertypes 586 191
zinit.frame 354 java.lang.invoke.InnerClassLambdaMetafactory generateInnerClass InnerClassLambdaMetafactory.java 407 0
zinit.link 586 6011105594 30737 1 2 354,345,336,337
1798235708855700815 | ClassInit 586 1 0 30737
1798235708855708106 | ClassInitEnd 586 30737
Class 587 0 java.lang.invoke.MethodHandles$Lookup$ClassFile
1798235708855732532 | ClassLoad 587
zinit.frame 355 java.lang.invoke.MethodHandles$Lookup makeHiddenClassDefiner MethodHandles.java 2359 0
zinit.frame 356 java.lang.invoke.MethodHandles$Lookup defineHiddenClass MethodHandles.java 2127 0
zinit.frame 357 java.lang.invoke.InnerClassLambdaMetafactory generateInnerClass InnerClassLambdaMetafactory.java 407 0
zinit.link 587 6011144482 30737 1 2 355,356,357,345
Class 588 0 jdk.internal.org.objectweb.asm.ClassReader
1798235708855760724 | ClassLoad 588
zinit.frame 358 java.lang.invoke.MethodHandles$Lookup$ClassFile newInstance MethodHandles.java 2254 0
zinit.link 588 6011203931 30737 1 2 358,355,356,357
Class 589 0 java.util.ImmutableCollections$Set12$1
1798235708855884399 | ClassLoad 589
zinit.supertypes 589 220
zinit.frame 359 java.util.ImmutableCollections$Set12 iterator ImmutableCollections.java 820 0
zinit.frame 360 java.lang.invoke.MethodHandles$Lookup$ClassOption optionsToFlag MethodHandles.java 1903 0
zinit.frame 361 java.lang.invoke.MethodHandles$Lookup makeHiddenClassDefiner MethodHandles.java 2387 0
zinit.frame 362 java.lang.invoke.MethodHandles$Lookup makeHiddenClassDefiner MethodHandles.java 2360 0
zinit.link 589 6011295568 30737 1 2 359,360,361,362
Class 590 0 java.lang.invoke.MethodHandles$Lookup$ClassDefiner
1798235708855926762 | ClassLoad 590
zinit.frame 363 java.lang.invoke.MethodHandles$Lookup makeHiddenClassDefiner MethodHandles.java 2394 0
zinit.link 590 6011339774 30737 1 2 363,362,356,357
1798235708855934694 | ClassInit 590 1 0 30737
1798235708855938269 | ClassInitEnd 590 30737
zinit.frame 364 java.lang.ClassLoader defineClass0 ClassLoader.java - 1
zinit.frame 365 java.lang.System$2 defineClass System.java 2324 0
zinit.frame 366 java.lang.invoke.MethodHandles$Lookup$ClassDefiner defineClass MethodHandles.java 2439 0
zinit.frame 367 java.lang.invoke.MethodHandles$Lookup$ClassDefiner defineClassAsLookup MethodHandles.java 2420 0
zinit.link 554 6011468456 30737 0 2 364,365,366,367
Class 591 2 Shapes$$Lambda$1/0x00007fd168005480
zinit.supertypes 591 554
zinit.link 591 6011501405 30737 0 2 364,365,366,367
1798235708856099009 | ClassLoad 591
Class 592 0 java.lang.invoke.InnerClassLambdaMetafactory$1
1798235708856116314 | ClassLoad 592
zinit.supertypes 592 117
zinit.frame 368 java.lang.invoke.InnerClassLambdaMetafactory buildCallSite InnerClassLambdaMetafactory.java 242 0
zinit.link 592 6011527594 30737 1 2 368,337,316,317
zinit.supertypes 298 300
zinit.frame 369 java.lang.Class getDeclaredConstructors0 Class.java - 1
zinit.frame 370 java.lang.Class privateGetDeclaredConstructors Class.java 3373 0
zinit.frame 371 java.lang.Class getDeclaredConstructors Class.java 2555 0
zinit.frame 372 java.lang.invoke.InnerClassLambdaMetafactory$1 run InnerClassLambdaMetafactory.java 246 0
zinit.link 298 6011570358 30737 0 2 369,370,371,372
zinit.frame 373 jdk.internal.reflect.ReflectionFactory newConstructorAccessor ReflectionFactory.java 255 0
zinit.frame 374 java.lang.reflect.Constructor acquireConstructorAccessor Constructor.java 542 0
zinit.frame 375 java.lang.reflect.Constructor newInstanceWithCaller Constructor.java 497 0
zinit.frame 376 java.lang.reflect.Constructor newInstance Constructor.java 481 0
zinit.link 297 6011676536 30737 1 2 373,374,375,376
zinit.link 294 6011690537 30737 1 2 373,374,375,376
zinit.supertypes 293 297,294
zinit.link 293 6011694413 30737 1 2 373,374,375,376
zinit.supertypes 284 293
zinit.link 284 6011707302 30737 1 2 373,374,375,376
1798235708856304695 | ClassInit 284 1 0 30737
1798235708856315942 | ClassInitEnd 284 30737
Class 593 0 jdk.internal.reflect.DelegatingConstructorAccessorImpl
1798235708856328361 | ClassLoad 593
zinit.supertypes 593 293
zinit.frame 377 jdk.internal.reflect.ReflectionFactory newConstructorAccessor ReflectionFactory.java 257 0
zinit.link 593 6011740401 30737 1 2 377,374,375,376
zinit.supertypes 270 273
zinit.frame 378 java.lang.invoke.InnerClassLambdaMetafactory buildCallSite InnerClassLambdaMetafactory.java 262 0
zinit.link 270 6011770817 30737 1 2 378,337,316,317
1798235708856366878 | ClassInit 270 1 0 30737
1798235708856369021 | ClassInitEnd 270 30737
Class 594 0 java.lang.invoke.BoundMethodHandle
1798235708856412156 | ClassLoad 594
zinit.supertypes 594 283
zinit.frame 379 java.lang.invoke.LambdaForm createFormsFor LambdaForm.java 1707 0
zinit.frame 380 java.lang.invoke.LambdaForm identityForm LambdaForm.java 1665 0
zinit.link 594 6011833150 30737 1 2 283,284,379,380
1798235708856437684 | ClassInit 594 1 0 30737
Class 595 0 java.lang.invoke.ClassSpecializer
1798235708856449181 | ClassLoad 595
Class 596 0 java.lang.invoke.BoundMethodHandle$Specializer
1798235708856453898 | ClassLoad 596
zinit.frame 381 java.lang.invoke.BoundMethodHandle <clinit> BoundMethodHandle.java 377 0
zinit.link 595 6011871246 30737 1 2 381,283,284,379
zinit.supertypes 596 595
zinit.link 596 6011893570 30737 1 2 381,283,284,379
1798235708856489992 | ClassInit 595 1 0 30737
Class 597 0 java.lang.invoke.ClassSpecializer$1
1798235708856500357 | ClassLoad 597
zinit.supertypes 597 170
zinit.frame 382 java.lang.invoke.ClassSpecializer <clinit> ClassSpecializer.java 155 0
zinit.link 597 6011911627 30737 1 2 382,381,283,284
1798235708856518024 | ClassInitEnd 595 30737
1798235708856519085 | ClassInit 596 1 0 30737
Class 598 0 java.lang.invoke.ClassSpecializer$SpeciesData
1798235708856529781 | ClassLoad 598
Class 599 0 java.lang.invoke.BoundMethodHandle$SpeciesData
1798235708856533687 | ClassLoad 599
zinit.bound 560 6009693618 6012829321
1798235708854285253 | ClassInit 560 0 0 30737
1798235708854285253 | ClassInitEnd 560 30737
zinit.bound 561 6009765746 6012829511
1798235708854357381 | ClassInit 561 0 0 30737
1798235708854357381 | ClassInitEnd 561 30737
zinit.bound 564 6009918053 6012829751
1798235708854509688 | ClassInit 564 0 0 30737
1798235708854509688 | ClassInitEnd 564 30737
zinit.bound 565 6009978583 6012830042
1798235708854570218 | ClassInit 565 0 0 30737
1798235708854570218 | ClassInitEnd 565 30737
zinit.bound 566 6010028087 6012830192
1798235708854619722 | ClassInit 566 0 0 30737
1798235708854619722 | ClassInitEnd 566 30737
zinit.bound 567 6010118993 6012830422
1798235708854710628 | ClassInit 567 0 0 30737
1798235708854710628 | ClassInitEnd 567 30737
zinit.bound 568 6010183860 6012830553
1798235708854775495 | ClassInit 568 0 1 30737
1798235708854775495 | ClassInitEnd 568 30737
zinit.bound 570 6010351960 6012830713
1798235708854943595 | ClassInit 570 0 0 30737
1798235708854943595 | ClassInitEnd 570 30737
zinit.bound 571 6010361805 6012830833
1798235708854953440 | ClassInit 571 0 0 30737
1798235708854953440 | ClassInitEnd 571 30737
zinit.bound 572 6010411800 6012831013
1798235708855003435 | ClassInit 572 0 0 30737
1798235708855003435 | ClassInitEnd 572 30737
zinit.bound 575 6010450317 6012831133
1798235708855041952 | ClassInit 575 0 0 30737
1798235708855041952 | ClassInitEnd 575 30737
zinit.bound 576 6010492290 6012831254
1798235708855083925 | ClassInit 576 0 0 30737
1798235708855083925 | ClassInitEnd 576 30737
zinit.bound 573 6010567752 6012831354
1798235708855159387 | ClassInit 573 0 0 30737
1798235708855159387 | ClassInitEnd 573 30737
zinit.bound 574 6010601793 6012831464
1798235708855193428 | ClassInit 574 0 0 30737
1798235708855193428 | ClassInitEnd 574 30737
zinit.bound 577 6010675873 6012831594
1798235708855267508 | ClassInit 577 0 0 30737
1798235708855267508 | ClassInitEnd 577 30737
zinit.bound 581 6010860649 6012831784
1798235708855497522 | ClassInit 581 0 0 30737
1798235708855497522 | ClassInitEnd 581 30737
zinit.bound 582 6010980768 6012831895
1798235708855572403 | ClassInit 582 0 0 30737
1798235708855572403 | ClassInitEnd 582 30737
zinit.bound 583 6011027798 6012832065
1798235708855619433 | ClassInit 583 0 0 30737
1798235708855619433 | ClassInitEnd 583 30737
zinit.bound 584 6011047247 6012832165
1798235708855638882 | ClassInit 584 0 0 30737
1798235708855638882 | ClassInitEnd 584 30737
zinit.bound 585 6011053827 6012832275
1798235708855645462 | ClassInit 585 0 0 30737
1798235708855645462 | ClassInitEnd 585 30737
zinit.bound 587 6011144482 6012832415
1798235708855736117 | ClassInit 587 0 0 30737
1798235708855736117 | ClassInitEnd 587 30737
zinit.bound 588 6011203931 6012832525
1798235708855795566 | ClassInit 588 0 0 30737
1798235708855795566 | ClassInitEnd 588 30737
zinit.bound 589 6011295568 6012832636
1798235708855887203 | ClassInit 589 0 1 30737
1798235708855887203 | ClassInitEnd 589 30737
zinit.bound 591 6011501405 6012832956
1798235708856093040 | ClassInit 591 0 0 30737
1798235708856093040 | ClassInitEnd 591 30737
zinit.bound 592 6011527594 6012833066
1798235708856119229 | ClassInit 592 0 0 30737
1798235708856119229 | ClassInitEnd 592 30737
zinit.bound 298 6011570358 6012833176
1798235708856161993 | ClassInit 298 0 1 30737
1798235708856161993 | ClassInitEnd 298 30737
zinit.bound 297 6011676536 6012833297
1798235708856268171 | ClassInit 297 0 0 30737
1798235708856268171 | ClassInitEnd 297 30737
zinit.bound 293 6011694413 6012833507
1798235708856286048 | ClassInit 293 0 0 30737
1798235708856286048 | ClassInitEnd 293 30737
zinit.bound 593 6011740401 6012833647
1798235708856332036 | ClassInit 593 0 0 30737
1798235708856332036 | ClassInitEnd 593 30737
zinit.bound 597 6011911627 6020647622
1798235708856503262 | ClassInit 597 0 1 30737
1798235708856503262 | ClassInitEnd 597 30737
zinit.compilation 6024634092 java.lang.Class isArray - 0 1
zinit.compilation 6024850034 java.lang.Enum ordinal 5 0 0
zinit.compilation 6028793065 java.util.concurrent.ConcurrentHashMap addCount 280 0 0
1798235708873631839 | ClassInitEnd 596 30737
zinit.compilation 6029399700 java.util.concurrent.ConcurrentHashMap casTabAt 21 0 0
Class 600 0 java.lang.invoke.ClassSpecializer$Factory
1798235708874085756 | ClassLoad 600
Class 601 0 java.lang.invoke.BoundMethodHandle$Specializer$Factory
1798235708874097133 | ClassLoad 601
zinit.frame 383 java.lang.invoke.BoundMethodHandle$Specializer makeFactory BoundMethodHandle.java 462 0
zinit.frame 384 java.lang.invoke.BoundMethodHandle$Specializer makeFactory BoundMethodHandle.java 384 0
zinit.frame 385 java.lang.invoke.ClassSpecializer <init> ClassSpecializer.java 124 0
zinit.frame 386 java.lang.invoke.BoundMethodHandle$Specializer <init> BoundMethodHandle.java 399 0
zinit.link 600 6029519889 30737 1 2 383,384,385,386
zinit.supertypes 601 600
zinit.link 601 6029549573 30737 1 2 383,384,385,386
1798235708874147047 | ClassInit 600 1 0 30737
1798235708874178754 | ClassInitEnd 600 30737
zinit.frame 387 java.lang.invoke.BoundMethodHandle$Specializer newSpeciesData BoundMethodHandle.java 416 0
zinit.frame 388 java.lang.invoke.BoundMethodHandle$Specializer newSpeciesData BoundMethodHandle.java 384 0
zinit.frame 389 java.lang.invoke.ClassSpecializer findSpecies ClassSpecializer.java 193 0
zinit.frame 390 java.lang.invoke.ClassSpecializer <init> ClassSpecializer.java 129 0
zinit.link 598 6029754459 30737 1 2 387,388,389,390
zinit.supertypes 599 598
zinit.link 599 6029773958 30737 1 2 387,388,389,390
1798235708874370150 | ClassInit 598 1 0 30737
1798235708874375468 | ClassInitEnd 598 30737
1798235708874377130 | ClassInit 599 1 0 30737
1798235708874381717 | ClassInitEnd 599 30737
Class 602 0 java.lang.invoke.SimpleMethodHandle
1798235708874459072 | ClassLoad 602
zinit.supertypes 602 594
zinit.frame 391 java.lang.invoke.MethodHandleNatives resolve MethodHandleNatives.java - 1
zinit.frame 392 java.lang.invoke.MemberName$Factory resolve MemberName.java 1085 0
zinit.frame 393 java.lang.invoke.MemberName$Factory resolveOrFail MemberName.java 1114 0
zinit.frame 394 java.lang.invoke.MethodHandles$Lookup resolveOrFail MethodHandles.java 3649 0
zinit.link 602 6029979835 30737 0 2 391,392,393,394
zinit.compilation 6032752971 java.lang.invoke.MethodHandle linkToStatic - 0 1
Class 603 0 java.lang.NoSuchFieldException
1798235708877642160 | ClassLoad 603
Class 604 0 java.lang.invoke.BoundMethodHandle$Species_L
1798235708877821127 | ClassLoad 604
zinit.supertypes 604 594
zinit.link 604 6033294198 30737 0 2 391,392,393,394
zinit.bound 601 6029549573 6038521080
1798235708874178754 | ClassInit 601 0 0 30737
1798235708874178754 | ClassInitEnd 601 30737
zinit.bound 602 6029979835 6038521270
1798235708874571470 | ClassInit 602 0 0 30737
1798235708874571470 | ClassInitEnd 602 30737
zinit.bound 604 6033294198 6038522832
1798235708877885833 | ClassInit 604 0 0 30737
1798235708877885833 | ClassInitEnd 604 30737
Class 605 0 sun.invoke.util.VerifyType
1798235708883596080 | ClassLoad 605
zinit.frame 395 java.lang.invoke.DirectMethodHandle ftypeKind DirectMethodHandle.java 652 0
zinit.frame 396 java.lang.invoke.DirectMethodHandle preparedFieldLambdaForm DirectMethodHandle.java 688 0
zinit.frame 397 java.lang.invoke.DirectMethodHandle preparedFieldLambdaForm DirectMethodHandle.java 680 0
zinit.frame 398 java.lang.invoke.DirectMethodHandle make DirectMethodHandle.java 113 0
zinit.link 605 6039025807 30737 1 2 395,396,397,398
1798235708883660827 | ClassInit 605 1 0 30737
1798235708883671302 | ClassInitEnd 605 30737
Class 606 0 sun.invoke.empty.Empty
1798235708883683671 | ClassLoad 606
Class 607 0 java.lang.invoke.DirectMethodHandle$2
1798235708883704842 | ClassLoad 607
zinit.frame 399 java.lang.invoke.DirectMethodHandle getFieldKind DirectMethodHandle.java 714 0
zinit.frame 400 java.lang.invoke.DirectMethodHandle makePreparedFieldLambdaForm DirectMethodHandle.java 766 0
zinit.frame 401 java.lang.invoke.DirectMethodHandle preparedFieldLambdaForm DirectMethodHandle.java 692 0
zinit.link 607 6039117253 30737 1 2 399,400,401,397
1798235708883722879 | ClassInit 607 1 0 30737
1798235708883739835 | ClassInitEnd 607 30737
Class 608 0 java.lang.invoke.DirectMethodHandle$Accessor
1798235708884001255 | ClassLoad 608
zinit.supertypes 608 282
zinit.frame 402 java.lang.invoke.DirectMethodHandle make DirectMethodHandle.java 121 0
zinit.frame 403 java.lang.invoke.DirectMethodHandle make DirectMethodHandle.java 129 0
zinit.frame 404 java.lang.invoke.MethodHandles$Lookup getDirectFieldCommon MethodHandles.java 4049 0
zinit.frame 405 java.lang.invoke.MethodHandles$Lookup getDirectField MethodHandles.java 4035 0
zinit.link 608 6039459304 30737 1 2 402,403,404,405
1798235708884083828 | ClassInit 608 1 0 30737
1798235708884092631 | ClassInitEnd 608 30737
1798235708884161794 | ClassInitEnd 594 30737
Class 609 0 java.lang.invoke.DelegatingMethodHandle
1798235708884295323 | ClassLoad 609
Class 610 0 java.lang.invoke.MethodHandleImpl$IntrinsicMethodHandle
1798235708884302073 | ClassLoad 610
zinit.supertypes 609 283
zinit.frame 406 java.lang.invoke.MethodHandleImpl makeIntrinsic MethodHandleImpl.java 1306 0
zinit.frame 407 java.lang.invoke.MethodHandleImpl makeIntrinsic MethodHandleImpl.java 1300 0
zinit.frame 408 java.lang.invoke.LambdaForm createFormsFor LambdaForm.java 1753 0
zinit.link 609 6039719131 30737 1 2 406,407,408,380
zinit.supertypes 610 609
zinit.link 610 6039737418 30737 1 2 406,407,408,380
1798235708884334461 | ClassInit 609 1 0 30737
Class 611 0 java.lang.invoke.DelegatingMethodHandle$Holder
1798235708884385498 | ClassLoad 611
zinit.frame 409 java.lang.invoke.DelegatingMethodHandle <clinit> DelegatingMethodHandle.java 188 0
zinit.link 611 6039834944 30737 1 2 283,284,409,406
1798235708884440159 | ClassInitEnd 609 30737
Class 612 0 sun.invoke.util.Wrapper$1
1798235708884469914 | ClassLoad 612
zinit.frame 410 sun.invoke.util.Wrapper zero Wrapper.java 232 0
zinit.frame 411 java.lang.invoke.LambdaForm createFormsFor LambdaForm.java 1756 0
zinit.frame 412 java.lang.invoke.MethodHandles makeIdentity MethodHandles.java 5098 0
zinit.link 612 6039881413 30737 1 2 410,411,380,412
1798235708884486498 | ClassInit 612 1 0 30737
1798235708884499277 | ClassInitEnd 612 30737
Class 613 0 java.lang.invoke.LambdaFormEditor
1798235708884653547 | ClassLoad 613
zinit.frame 413 java.lang.invoke.LambdaForm editor LambdaForm.java 1073 0
zinit.frame 414 java.lang.invoke.BoundMethodHandle editor BoundMethodHandle.java 82 0
zinit.frame 415 java.lang.invoke.BoundMethodHandle bindArgumentL BoundMethodHandle.java 92 0
zinit.frame 416 java.lang.invoke.MethodHandle bindArgumentL MethodHandle.java 1616 0
zinit.link 613 6040112257 30737 1 2 413,414,415,416
1798235708884723602 | ClassInit 613 1 0 30737
1798235708884729551 | ClassInitEnd 613 30737
Class 614 0 java.lang.invoke.LambdaFormEditor$TransformKey
1798235708884753567 | ClassLoad 614
zinit.frame 417 java.lang.invoke.LambdaFormEditor bindArgumentForm LambdaFormEditor.java 519 0
zinit.frame 418 java.lang.invoke.LambdaFormEditor bindArgumentL LambdaFormEditor.java 473 0
zinit.frame 419 java.lang.invoke.BoundMethodHandle bindArgumentL BoundMethodHandle.java 92 0
zinit.link 614 6040191285 30737 1 2 417,418,419,416
1798235708884794728 | ClassInit 614 1 0 30737
1798235708884799625 | ClassInitEnd 614 30737
Class 615 0 java.lang.invoke.LambdaFormBuffer
1798235708884814708 | ClassLoad 615
zinit.frame 420 java.lang.invoke.LambdaFormEditor buffer LambdaFormEditor.java 456 0
zinit.frame 421 java.lang.invoke.LambdaFormEditor bindArgumentForm LambdaFormEditor.java 525 0
zinit.link 615 6040233649 30737 1 2 420,421,418,419
1798235708884832374 | ClassInit 615 1 0 30737
1798235708884836260 | ClassInitEnd 615 30737
Class 616 0 java.lang.invoke.LambdaFormEditor$Transform
1798235708884981877 | ClassLoad 616
zinit.supertypes 616 318
zinit.frame 422 java.lang.invoke.LambdaFormEditor$TransformKey withResult LambdaFormEditor.java 281 0
zinit.frame 423 java.lang.invoke.LambdaFormEditor putInCache LambdaFormEditor.java 363 0
zinit.frame 424 java.lang.invoke.LambdaFormEditor bindArgumentForm LambdaFormEditor.java 550 0
zinit.link 616 6040396622 30737 1 2 422,423,424,418
1798235708885015407 | ClassInit 616 1 0 30737
1798235708885020865 | ClassInitEnd 616 30737
zinit.bound 610 6039737418 6046648051
1798235708884440159 | ClassInit 610 0 0 30737
1798235708884440159 | ClassInitEnd 610 30737
zinit.bound 611 6039834944 6046648221
1798235708884426579 | ClassInit 611 0 0 30737
1798235708884426579 | ClassInitEnd 611 30737
zinit.compilation 6050330288 java.util.Arrays copyOfRange 64 0 0
zinit.compilation 6050341434 java.lang.AbstractStringBuilder isLatin1 19 0 0
Class 617 0 jdk.internal.org.objectweb.asm.Frame
1798235708895193267 | ClassLoad 617
zinit.frame 425 jdk.internal.org.objectweb.asm.MethodWriter visitLabel MethodWriter.java 1273 0
zinit.frame 426 jdk.internal.org.objectweb.asm.MethodWriter <init> MethodWriter.java 655 0
zinit.frame 427 java.lang.invoke.InvokerBytecodeGenerator methodPrologue InvokerBytecodeGenerator.java 351 0
zinit.link 617 6050634471 30737 1 2 425,426,347,427
Class 618 0 java.lang.invoke.InvokerBytecodeGenerator$ClassData
1798235708895320116 | ClassLoad 618
zinit.frame 428 java.lang.invoke.InvokerBytecodeGenerator classData InvokerBytecodeGenerator.java 282 0
zinit.frame 429 java.lang.invoke.InvokerBytecodeGenerator addMethod InvokerBytecodeGenerator.java 823 0
zinit.frame 430 java.lang.invoke.InvokerBytecodeGenerator generateCustomizedCodeBytes InvokerBytecodeGenerator.java 794 0
zinit.frame 431 java.lang.invoke.InvokerBytecodeGenerator generateCustomizedCode InvokerBytecodeGenerator.java 752 0
zinit.link 618 6050731927 30737 1 2 428,429,430,431
Class 619 0 java.util.ArrayList$Itr
1798235708895583810 | ClassLoad 619
zinit.supertypes 619 220
zinit.frame 432 java.util.ArrayList iterator ArrayList.java 947 0
zinit.frame 433 java.lang.invoke.InvokerBytecodeGenerator clinit InvokerBytecodeGenerator.java 370 0
zinit.frame 434 java.lang.invoke.InvokerBytecodeGenerator generateCustomizedCodeBytes InvokerBytecodeGenerator.java 795 0
zinit.link 619 6051001168 30737 1 2 432,433,434,431
Class 620 0 jdk.internal.org.objectweb.asm.FieldVisitor
1798235708895640234 | ClassLoad 620
Class 621 0 jdk.internal.org.objectweb.asm.FieldWriter
1798235708895645792 | ClassLoad 621
zinit.frame 435 jdk.internal.org.objectweb.asm.ClassWriter visitField ClassWriter.java 467 0
zinit.frame 436 java.lang.invoke.InvokerBytecodeGenerator clinit InvokerBytecodeGenerator.java 372 0
zinit.link 620 6051061238 30737 1 2 435,436,434,431
zinit.supertypes 621 620
zinit.link 621 6051088989 30737 1 2 435,436,434,431
Class 622 0 java.util.ImmutableCollections$SetN$SetNIterator
1798235708895994633 | ClassLoad 622
zinit.supertypes 622 220
zinit.frame 437 java.util.ImmutableCollections$SetN iterator ImmutableCollections.java 988 0
zinit.frame 438 java.lang.invoke.MethodHandles$Lookup makeHiddenClassDefiner MethodHandles.java 2373 0
zinit.link 622 6051410218 30737 1 2 437,360,361,438
Class 623 0 java.lang.invoke.LambdaForm$MH/0x00007fd168008800
zinit.frame 439 java.lang.invoke.InvokerBytecodeGenerator loadMethod InvokerBytecodeGenerator.java 320 0
zinit.link 623 6051580062 30737 0 2 364,365,366,439
1798235708896187029 | ClassLoad 623
1798235708896192828 | ClassInit 623 1 0 30737
1798235708896226068 | ClassInitEnd 623 30737
zinit.supertypes 271 313
zinit.frame 440 java.lang.invoke.CallSite <init> CallSite.java 144 0
zinit.frame 441 java.lang.invoke.ConstantCallSite <init> ConstantCallSite.java 50 0
zinit.frame 442 java.lang.invoke.InnerClassLambdaMetafactory buildCallSite InnerClassLambdaMetafactory.java 262 0
zinit.link 271 6051684888 30737 1 2 440,441,442,337
zinit.compilation 6052147848 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.compilation 6052191093 java.lang.StringLatin1 newString 24 0 0
zinit.compilation 6052319815 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.span callsite 6003182908 6052418793 30737 -
Class 624 0 java.lang.reflect.Proxy
1798235708898061545 | ClassLoad 624
zinit.span load 6052443199 6053480296 30737 624
zinit.supertypes 624 356
zinit.frame 443 Shapes main Shapes.java 72 0
zinit.link 624 6053554066 30737 1 2 443
1798235708898157478 | ClassInit 624 1 0 30737
Class 625 0 java.lang.ClassValue
1798235708898212010 | ClassLoad 625
Class 626 0 java.lang.reflect.Proxy$1
1798235708898221614 | ClassLoad 626
zinit.frame 444 java.lang.reflect.Proxy <clinit> Proxy.java 1160 0
zinit.link 625 6053635337 30737 1 2 444,443
zinit.supertypes 626 625
zinit.link 626 6053645712 30737 1 2 444,443
1798235708898240452 | ClassInit 625 1 0 30737
Class 627 0 java.lang.ClassValue$Entry
1798235708898247362 | ClassLoad 627
1798235708898262876 | ClassInitEnd 625 30737
Class 628 0 java.lang.ClassValue$Identity
1798235708898275504 | ClassLoad 628
zinit.frame 445 java.lang.ClassValue <init> ClassValue.java 272 0
zinit.frame 446 java.lang.reflect.Proxy$1 <init> Proxy.java 1160 0
zinit.frame 447 java.lang.reflect.Proxy <clinit> Proxy.java 1160 0
zinit.link 628 6053686033 30737 1 2 445,446,447,443
Class 629 0 java.lang.ClassValue$Version
1798235708898288444 | ClassLoad 629
zinit.frame 448 java.lang.ClassValue <init> ClassValue.java 301 0
zinit.link 629 6053699052 30737 1 2 448,446,447,443
zinit.supertypes 627 317
zinit.frame 449 java.lang.ClassValue$Version <init> ClassValue.java 306 0
zinit.frame 450 java.lang.ClassValue <init> ClassValue.java 301 0
zinit.link 627 6053715136 30737 1 2 449,450,446,447
1798235708898312359 | ClassInit 627 1 0 30737
1798235708898322404 | ClassInitEnd 627 30737
1798235708898326410 | ClassInitEnd 624 30737
Class 630 0 jdk.internal.loader.AbstractClassLoaderValue$Sub
1798235708898386039 | ClassLoad 630
zinit.supertypes 630 159
zinit.frame 451 jdk.internal.loader.AbstractClassLoaderValue sub AbstractClassLoaderValue.java 71 0
zinit.frame 452 java.lang.reflect.Proxy getProxyConstructor Proxy.java 427 0
zinit.frame 453 java.lang.reflect.Proxy newProxyInstance Proxy.java 1037 0
zinit.link 630 6053801755 30737 1 2 451,452,453,443
zinit.span constant 6053828755 6053878910 30737 -
Class 631 0 java.util.function.BiFunction
1798235708898479268 | ClassLoad 631
zinit.bound 617 6050634471 6054745438
1798235708895226106 | ClassInit 617 0 0 30737
1798235708895226106 | ClassInitEnd 617 30737
zinit.bound 618 6050731927 6054745588
1798235708895323562 | ClassInit 618 0 0 30737
1798235708895323562 | ClassInitEnd 618 30737
zinit.bound 619 6051001168 6054745729
1798235708895592803 | ClassInit 619 0 1 30737
1798235708895592803 | ClassInitEnd 619 30737
zinit.bound 620 6051061238 6054745869
1798235708895652873 | ClassInit 620 0 0 30737
1798235708895652873 | ClassInitEnd 620 30737
zinit.bound 621 6051088989 6054745999
1798235708895680624 | ClassInit 621 0 0 30737
1798235708895680624 | ClassInitEnd 621 30737
zinit.bound 622 6051410218 6054746349
1798235708896001853 | ClassInit 622 0 1 30737
1798235708896001853 | ClassInitEnd 622 30737
zinit.bound 271 6051684888 6054746510
1798235708896276523 | ClassInit 271 0 0 30737
1798235708896276523 | ClassInitEnd 271 30737
zinit.bound 626 6053645712 6054746720
1798235708898262876 | ClassInit 626 0 0 30737
1798235708898262876 | ClassInitEnd 626 30737
zinit.bound 628 6053686033 6054746830
1798235708898277668 | ClassInit 628 0 0 30737
1798235708898277668 | ClassInitEnd 628 30737
zinit.bound 629 6053699052 6054747020
1798235708898290687 | ClassInit 629 0 0 30737
1798235708898290687 | ClassInitEnd 629 30737
zinit.observed 6054588033
zinit.compilation 6059208720 java.lang.invoke.MethodType returnType 5 0 0
zinit.span constant 6053940192 6059415518 30737 -
zinit.link 631 6061135704 30737 0 2 364,365,366,367
Class 632 0 java.lang.reflect.Proxy$$Lambda$2/0x00007fd168044540
zinit.supertypes 632 631
zinit.link 632 6061173180 30737 0 2 364,365,366,367
1798235708905797844 | ClassLoad 632
zinit.span callsite 6059467436 6061392126 30737 -
Class 633 0 jdk.internal.loader.AbstractClassLoaderValue$Memoizer
1798235708906020626 | ClassLoad 633
zinit.supertypes 633 185
zinit.frame 454 jdk.internal.loader.AbstractClassLoaderValue computeIfAbsent AbstractClassLoaderValue.java 198 0
zinit.frame 455 java.lang.reflect.Proxy getProxyConstructor Proxy.java 427 0
zinit.link 633 6061433288 30737 1 2 454,455,453,443
Class 634 0 java.lang.reflect.Proxy$ProxyBuilder
1798235708906256338 | ClassLoad 634
zinit.frame 456 java.lang.reflect.Proxy lambda$getProxyConstructor$0 Proxy.java 429 0
zinit.frame 457 java.lang.reflect.Proxy$$Lambda$2/0x00007fd168044540 apply - - 0
zinit.frame 458 jdk.internal.loader.AbstractClassLoaderValue$Memoizer get AbstractClassLoaderValue.java 329 0
zinit.frame 459 jdk.internal.loader.AbstractClassLoaderValue computeIfAbsent AbstractClassLoaderValue.java 205 0
zinit.link 634 6061690701 30737 1 2 456,457,458,459
1798235708906292812 | ClassInit 634 1 0 30737
1798235708906326973 | ClassInitEnd 634 30737
Class 635 0 java.util.Collections$SingletonList
1798235708906398189 | ClassLoad 635
zinit.supertypes 635 241,240,356
zinit.frame 460 java.util.Collections singletonList Collections.java 4931 0
zinit.frame 461 java.lang.reflect.Proxy$ProxyBuilder <init> Proxy.java 656 0
zinit.frame 462 java.lang.reflect.Proxy lambda$getProxyConstructor$0 Proxy.java 429 0
zinit.link 635 6061824932 30737 1 2 460,461,462,457
Class 636 0 java.util.Collections$1
1798235708906458549 | ClassLoad 636
zinit.supertypes 636 220
zinit.frame 463 java.util.Collections singletonIterator Collections.java 4807 0
zinit.frame 464 java.util.Collections$SingletonList iterator Collections.java 4950 0
zinit.frame 465 java.lang.reflect.Proxy$ProxyBuilder referencedTypes Proxy.java 743 0
zinit.frame 466 java.lang.reflect.Proxy$ProxyBuilder <init> Proxy.java 645 0
zinit.link 636 6061871211 30737 1 2 463,464,465,466
Class 637 0 java.lang.PublicMethods
1798235708906546511 | ClassLoad 637
zinit.bound 630 6053801755 6062779982
1798235708898393390 | ClassInit 630 0 0 30737
1798235708898393390 | ClassInitEnd 630 30737
zinit.bound 631 6061135704 6062781444
1798235708905727339 | ClassInit 631 0 1 30737
1798235708905727339 | ClassInitEnd 631 30737
zinit.bound 632 6061173180 6062781694
1798235708905764815 | ClassInit 632 0 1 30737
1798235708905764815 | ClassInitEnd 632 30737
zinit.bound 633 6061433288 6062781804
1798235708906024923 | ClassInit 633 0 0 30737
1798235708906024923 | ClassInitEnd 633 30737
zinit.compilation 6069054755 java.lang.StringLatin1 indexOf 36 0 0
zinit.compilation 6069066763 java.lang.StringLatin1 hashCode 42 0 0
zinit.frame 467 java.lang.Class privateGetPublicMethods Class.java 3426 0
zinit.frame 468 java.lang.Class getMethods Class.java 2019 0
zinit.frame 469 java.lang.reflect.Proxy$ProxyBuilder referencedTypes Proxy.java 744 0
zinit.link 637 6069087584 30737 1 2 467,468,469,466
zinit.supertypes 126 173
zinit.frame 470 java.util.LinkedHashMap newNode LinkedHashMap.java 257 0
zinit.frame 471 java.util.HashMap putVal HashMap.java 629 0
zinit.frame 472 java.util.HashMap put HashMap.java 610 0
zinit.frame 473 java.lang.PublicMethods merge PublicMethods.java 69 0
zinit.link 126 6069252660 30737 1 2 470,471,472,473
Class 638 0 java.util.LinkedHashMap$LinkedValues
1798235708914005626 | ClassLoad 638
zinit.supertypes 638 243
zinit.frame 474 java.util.LinkedHashMap values LinkedHashMap.java 616 0
zinit.frame 475 java.lang.PublicMethods toArray PublicMethods.java 79 0
zinit.frame 476 java.lang.Class privateGetPublicMethods Class.java 3447 0
zinit.link 638 6069431106 30737 1 2 474,475,476,468
Class 639 0 java.util.LinkedHashMap$LinkedHashIterator
1798235708914061709 | ClassLoad 639
Class 640 0 java.util.LinkedHashMap$LinkedValueIterator
1798235708914071464 | ClassLoad 640
zinit.frame 477 java.util.LinkedHashMap$LinkedValues iterator LinkedHashMap.java 626 0
zinit.frame 478 java.lang.PublicMethods toArray PublicMethods.java 79 0
zinit.link 639 6069481311 30737 1 2 477,478,476,468
zinit.supertypes 640 639,220
zinit.link 640 6069488592 30737 1 2 477,478,476,468
Class 641 0 java.util.IdentityHashMap
1798235708914124573 | ClassLoad 641
zinit.supertypes 641 248,308,356,344
zinit.frame 479 java.lang.reflect.Proxy$ProxyBuilder validateProxyInterfaces Proxy.java 699 0
zinit.frame 480 java.lang.reflect.Proxy$ProxyBuilder <init> Proxy.java 648 0
zinit.frame 481 java.lang.reflect.Proxy$ProxyBuilder <init> Proxy.java 656 0
zinit.link 641 6069540489 30737 1 2 479,480,481,462
1798235708914141098 | ClassInit 641 1 1 30737
1798235708914143982 | ClassInitEnd 641 30737
zinit.span constant 6069637083 6069693107 30737 -
zinit.span constant 6069747468 6069801629 30737 -
Class 642 0 java.lang.reflect.Proxy$ProxyBuilder$$Lambda$3/0x00007fd168045630
zinit.supertypes 642 631
zinit.link 642 6070150089 30737 0 2 364,365,366,367
1798235708914751779 | ClassLoad 642
zinit.span callsite 6069806246 6070266833 30737 -
Class 643 0 java.lang.module.ModuleDescriptor$Modifier
1798235708914901111 | ClassLoad 643
zinit.supertypes 643 191
zinit.frame 482 java.lang.reflect.Proxy$ProxyBuilder lambda$getDynamicModule$1 Proxy.java 912 0
zinit.frame 483 java.lang.reflect.Proxy$ProxyBuilder$$Lambda$3/0x00007fd168045630 apply - - 0
zinit.link 643 6070313012 30737 1 2 482,483,458,459
1798235708914913309 | ClassInit 643 1 0 30737
1798235708914920630 | ClassInitEnd 643 30737
Class 644 0 java.lang.module.ModuleDescriptor$Builder
1798235708914957325 | ClassLoad 644
zinit.frame 484 java.lang.module.ModuleDescriptor newModule ModuleDescriptor.java 2331 0
zinit.frame 485 java.lang.reflect.Proxy$ProxyBuilder lambda$getDynamicModule$1 Proxy.java 913 0
zinit.link 644 6070374303 30737 1 2 484,485,483,458
1798235708914974861 | ClassInit 644 1 0 30737
1798235708914980810 | ClassInitEnd 644 30737
Class 645 0 jdk.internal.module.Checks
1798235708915007149 | ClassLoad 645
zinit.frame 486 java.lang.module.ModuleDescriptor$Builder <init> ModuleDescriptor.java 1515 0
zinit.frame 487 java.lang.module.ModuleDescriptor newModule ModuleDescriptor.java 2331 0
zinit.link 645 6070422495 30737 1 2 486,487,485,483
1798235708915023334 | ClassInit 645 1 0 30737
1798235708916952321 | ClassInitEnd 645 30737
zinit.span constant 6072486904 6072540163 30737 -
Class 646 0 java.util.function.Consumer
1798235708917152740 | ClassLoad 646
zinit.bound 635 6061824932 6075747923
1798235708906416567 | ClassInit 635 0 1 30737
1798235708906416567 | ClassInitEnd 635 30737
zinit.bound 636 6061871211 6075749205
1798235708906462846 | ClassInit 636 0 1 30737
1798235708906462846 | ClassInitEnd 636 30737
zinit.bound 637 6069087584 6075753772
1798235708913679219 | ClassInit 637 0 0 30737
1798235708913679219 | ClassInitEnd 637 30737
zinit.bound 126 6069252660 6075753922
1798235708913844295 | ClassInit 126 0 0 30737
1798235708913844295 | ClassInitEnd 126 30737
zinit.bound 638 6069431106 6075754062
1798235708914022741 | ClassInit 638 0 1 30737
1798235708914022741 | ClassInitEnd 638 30737
zinit.bound 639 6069481311 6075754393
1798235708914072946 | ClassInit 639 0 0 30737
1798235708914072946 | ClassInitEnd 639 30737
zinit.bound 640 6069488592 6075754503
1798235708914080227 | ClassInit 640 0 1 30737
1798235708914080227 | ClassInitEnd 640 30737
zinit.bound 642 6070150089 6075754673
1798235708914741724 | ClassInit 642 0 1 30737
1798235708914741724 | ClassInitEnd 642 30737
zinit.compilation 6076997692 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.compilation 6077388184 java.lang.invoke.MemberName testFlags 16 0 0
zinit.compilation 6077395505 java.lang.String equals 56 0 0
Class 647 0 java.lang.Module$ReflectionData
1798235708922244684 | ClassLoad 647
zinit.frame 488 java.lang.Module isReflectivelyExportedOrOpen Module.java 688 0
zinit.frame 489 java.lang.Module implIsExportedOrOpen Module.java 634 0
zinit.frame 490 java.lang.Module isExported Module.java 583 0
zinit.frame 491 sun.invoke.util.VerifyAccess isClassAccessible VerifyAccess.java 212 0
zinit.link 647 6077665177 30737 1 2 488,489,490,491
1798235708922291414 | ClassInit 647 1 0 30737
Class 648 0 java.lang.WeakPairMap
1798235708922296471 | ClassLoad 648
zinit.frame 492 java.lang.Module$ReflectionData <clinit> Module.java 339 0
zinit.link 648 6077711146 30737 1 2 492,488,489,490
1798235708922327948 | ClassInitEnd 647 30737
Class 649 0 java.lang.WeakPairMap$Pair
1798235708922336501 | ClassLoad 649
zinit.frame 493 java.lang.WeakPairMap get WeakPairMap.java 84 0
zinit.frame 494 java.lang.Module isReflectivelyExportedOrOpen Module.java 688 0
zinit.link 649 6077749393 30737 1 2 493,494,489,490
Class 650 0 java.lang.WeakPairMap$Pair$Lookup
1798235708922351313 | ClassLoad 650
zinit.supertypes 650 649
zinit.frame 495 java.lang.WeakPairMap$Pair lookup WeakPairMap.java 205 0
zinit.link 650 6077763424 30737 1 2 495,493,494,489
zinit.span constant 6072614114 6077781361 30737 -
zinit.frame 496 java.lang.invoke.LambdaProxyClassArchive findFromArchive LambdaProxyClassArchive.java - 1
zinit.frame 497 java.lang.invoke.LambdaProxyClassArchive find LambdaProxyClassArchive.java 111 0
zinit.link 646 6083011792 30737 0 2 496,497,335,336
Class 651 0 java.lang.module.ModuleDescriptor$Builder$$Lambda$1/0x800000002
zinit.supertypes 651 646
zinit.link 651 6083099913 30737 0 2 496,497,335,336
1798235708927701493 | ClassLoad 651
zinit.span callsite 6077815221 6083315985 30737 -
Class 652 0 java.util.HashMap$Values
1798235708928095300 | ClassLoad 652
zinit.supertypes 652 243
zinit.frame 498 java.util.HashMap values HashMap.java 1034 0
zinit.frame 499 java.lang.module.ModuleDescriptor$Builder build ModuleDescriptor.java 2118 0
zinit.frame 500 java.lang.reflect.Proxy$ProxyBuilder lambda$getDynamicModule$1 Proxy.java 916 0
zinit.link 652 6083508653 30737 1 2 498,499,500,483
Class 653 0 java.util.HashMap$ValueIterator
1798235708928125525 | ClassLoad 653
zinit.supertypes 653 95,220
zinit.frame 501 java.util.HashMap$Values iterator HashMap.java 1043 0
zinit.frame 502 java.lang.module.ModuleDescriptor$Builder build ModuleDescriptor.java 2118 0
zinit.link 653 6083536204 30737 1 2 501,255,256,502
zinit.frame 503 java.lang.reflect.Proxy$ProxyBuilder lambda$getDynamicModule$1 Proxy.java 917 0
zinit.link 260 6083683473 30737 1 2 503,483,458,459
1798235708928287857 | ClassInit 260 1 0 30737
1798235708928308228 | ClassInitEnd 260 30737
zinit.bound 648 6077711146 6083812271
1798235708922302781 | ClassInit 648 0 0 30737
1798235708922302781 | ClassInitEnd 648 30737
zinit.bound 649 6077749393 6083812652
1798235708922341028 | ClassInit 649 0 0 30737
1798235708922341028 | ClassInitEnd 649 30737
zinit.bound 650 6077763424 6083812882
1798235708922355059 | ClassInit 650 0 0 30737
1798235708922355059 | ClassInitEnd 650 30737
Class 654 0 java.lang.WeakPairMap$WeakRefPeer
1798235708928552963 | ClassLoad 654
Class 655 0 java.lang.WeakPairMap$Pair$Weak
1798235708928562417 | ClassLoad 655
zinit.supertypes 654 317
zinit.frame 504 java.lang.WeakPairMap$Pair weak WeakPairMap.java 201 0
zinit.frame 505 java.lang.WeakPairMap putIfAbsent WeakPairMap.java 123 0
zinit.frame 506 java.lang.Module implAddReads Module.java 488 0
zinit.frame 507 java.lang.Module implAddReads Module.java 449 0
zinit.link 654 6083985173 30737 1 2 504,505,506,507
zinit.supertypes 655 654,649
zinit.link 655 6084020807 30737 1 2 504,505,506,507
Class 656 0 java.lang.WeakPairMap$Pair$Weak$1
1798235708928669417 | ClassLoad 656
zinit.supertypes 656 654
zinit.frame 508 java.lang.WeakPairMap$Pair$Weak <init> WeakPairMap.java 264 0
zinit.frame 509 java.lang.WeakPairMap$Pair weak WeakPairMap.java 201 0
zinit.link 656 6084084462 30737 1 2 508,509,505,506
zinit.span constant 6084188597 6084239112 30737 -
zinit.span constant 6084274225 6084330338 30737 -
zinit.compilation 6090707850 java.lang.String checkBoundsBeginEnd 63 0 0
zinit.compilation 6091028318 java.lang.CharacterDataLatin1 getProperties 11 0 0
zinit.compilation 6091407073 java.lang.String substring 58 0 0
zinit.bound 646 6083011792 6092459428
1798235708927603427 | ClassInit 646 0 1 30737
1798235708927603427 | ClassInitEnd 646 30737
zinit.bound 651 6083099913 6092461331
1798235708927691548 | ClassInit 651 0 1 30737
1798235708927691548 | ClassInitEnd 651 30737
zinit.bound 652 6083508653 6092462413
1798235708928100288 | ClassInit 652 0 1 30737
1798235708928100288 | ClassInitEnd 652 30737
zinit.bound 653 6083536204 6092463254
1798235708928127839 | ClassInit 653 0 1 30737
1798235708928127839 | ClassInitEnd 653 30737
zinit.bound 654 6083985173 6092463925
1798235708928576808 | ClassInit 654 0 0 30737
1798235708928576808 | ClassInitEnd 654 30737
zinit.bound 655 6084020807 6092464225
1798235708928612442 | ClassInit 655 0 0 30737
1798235708928612442 | ClassInitEnd 655 30737
zinit.bound 656 6084084462 6092464345
1798235708928676097 | ClassInit 656 0 0 30737
1798235708928676097 | ClassInitEnd 656 30737
Class 657 0 java.lang.Module$$Lambda$5/0x00007fd168045f88
zinit.supertypes 657 631
zinit.link 657 6099739291 30737 0 2 364,365,366,367
1798235708944363975 | ClassLoad 657
zinit.span callsite 6084335646 6099967431 30737 -
zinit.span constant 6100040299 6100113699 30737 -
zinit.span constant 6100171505 6100233428 30737 -
zinit.compilation 6100417422 java.lang.Object clone - 0 1
Class 658 0 java.lang.WeakPairMap$$Lambda$6/0x00007fd1680461b8
zinit.supertypes 658 170
zinit.link 658 6100887413 30737 0 2 364,365,366,367
1798235708945494972 | ClassLoad 658
zinit.compilation 6101570812 java.lang.invoke.MethodTypeForm canonicalize 74 0 0
Class 659 0 java.lang.invoke.DirectMethodHandle$Constructor
1798235708946275856 | ClassLoad 659
zinit.supertypes 659 282
zinit.frame 510 java.lang.invoke.DirectMethodHandle makeAllocator DirectMethodHandle.java 145 0
zinit.frame 511 java.lang.invoke.DirectMethodHandle make DirectMethodHandle.java 133 0
zinit.frame 512 java.lang.invoke.MethodHandles$Lookup getDirectConstructorCommon MethodHandles.java 4122 0
zinit.frame 513 java.lang.invoke.MethodHandles$Lookup getDirectConstructor MethodHandles.java 4106 0
zinit.link 659 6101690801 30737 1 2 510,511,512,513
1798235708946310548 | ClassInit 659 1 0 30737
1798235708946317138 | ClassInitEnd 659 30737
zinit.span callsite 6100244414 6101884220 30737 -
zinit.span constant 6102216195 6102281152 30737 -
Class 660 0 java.lang.reflect.Proxy$$Lambda$7/0x00007fd168046400
zinit.supertypes 660 117
zinit.link 660 6102611364 30737 0 2 364,365,366,367
1798235708947217841 | ClassLoad 660
zinit.span callsite 6102282964 6102705625 30737 -
Class 661 0 java.lang.reflect.ProxyGenerator
1798235708947604788 | ClassLoad 661
zinit.bound 412 5912714501 6103009714
1798235708947601349 | ClassInit 412 0 0 0
1798235708947601349 | ClassInitEnd 412 0
zinit.bound 507 3004783290 6103018587
1798235708947610222 | ClassInit 507 1 0 0
1798235708947610222 | ClassInitEnd 507 0
zinit.bound 657 6099739291 6102971166
1798235708944330926 | ClassInit 657 0 1 30737
1798235708944330926 | ClassInitEnd 657 30737
zinit.bound 658 6100887413 6102971427
1798235708945479048 | ClassInit 658 0 1 30737
1798235708945479048 | ClassInitEnd 658 30737
zinit.supertypes 661 571
zinit.frame 514 java.lang.reflect.Proxy$ProxyBuilder defineProxyClass Proxy.java 558 0
zinit.frame 515 java.lang.reflect.Proxy$ProxyBuilder build Proxy.java 670 0
zinit.frame 516 java.lang.reflect.Proxy lambda$getProxyConstructor$0 Proxy.java 429 0
zinit.link 661 6103049097 30737 1 2 514,515,516,457
1798235708947655474 | ClassInit 661 1 0 30737
Class 662 0 java.lang.reflect.ProxyGenerator$ProxyMethod
1798235708947762454 | ClassLoad 662
zinit.bound 660 6102611364 6111068704
1798235708947202999 | ClassInit 660 0 0 30737
1798235708947202999 | ClassInitEnd 660 30737
zinit.compilation 6112605275 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.compilation 6112627468 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.compilation 6112629751 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.frame 517 java.lang.reflect.ProxyGenerator <clinit> ProxyGenerator.java 108 0
zinit.link 662 6113198309 30737 1 2 517,514,515,516
Class 663 0 java.util.StringJoiner
1798235708957995181 | ClassLoad 663
zinit.frame 518 java.lang.reflect.Method toShortSignature Method.java 433 0
zinit.frame 519 java.lang.reflect.ProxyGenerator$ProxyMethod <init> ProxyGenerator.java 711 0
zinit.frame 520 java.lang.reflect.ProxyGenerator <clinit> ProxyGenerator.java 108 0
zinit.link 663 6113415463 30737 1 2 518,519,520,514
1798235708958035300 | ClassInit 663 1 0 30737
1798235708958045676 | ClassInitEnd 663 30737
1798235708958173146 | ClassInitEnd 661 30737
zinit.span constant 6113688481 6113737083 30737 -
zinit.span constant 6113788039 6113850853 30737 -
Class 664 0 java.lang.reflect.ProxyGenerator$$Lambda$8/0x00007fd168046b50
zinit.supertypes 664 170
zinit.link 664 6114301134 30737 0 2 364,365,366,367
1798235708958909114 | ClassLoad 664
zinit.span callsite 6113856681 6114453291 30737 -
zinit.span constant 6114551257 6114593601 30737 -
Class 665 0 java.lang.reflect.ProxyGenerator$$Lambda$9/0x00007fd168046d90
zinit.supertypes 665 170
zinit.link 665 6114847119 30737 0 2 364,365,366,367
1798235708959452694 | ClassLoad 665
zinit.span callsite 6114595503 6114926767 30737 -
Class 666 0 java.util.Arrays$ArrayList
1798235708959721646 | ClassLoad 666
zinit.supertypes 666 241,240,356
zinit.frame 521 java.util.Arrays asList Arrays.java 4122 0
zinit.frame 522 java.lang.reflect.ProxyGenerator$ProxyMethod generateMethod ProxyGenerator.java 727 0
zinit.frame 523 java.lang.reflect.ProxyGenerator generateClassFile ProxyGenerator.java 500 0
zinit.frame 524 java.lang.reflect.ProxyGenerator generateProxyClass ProxyGenerator.java 178 0
zinit.link 666 6115140206 30737 1 2 521,522,523,524
Class 667 0 java.lang.reflect.ProxyGenerator$PrimitiveTypeInfo
1798235708960092779 | ClassLoad 667
zinit.frame 525 java.lang.reflect.ProxyGenerator$ProxyMethod codeUnwrapReturnValue ProxyGenerator.java 845 0
zinit.frame 526 java.lang.reflect.ProxyGenerator$ProxyMethod generateMethod ProxyGenerator.java 784 0
zinit.link 667 6115519852 30737 1 2 525,526,523,524
1798235708960133059 | ClassInit 667 1 0 30737
zinit.bound 662 6113198309 6124905862
1798235708957789944 | ClassInit 662 0 0 30737
1798235708957789944 | ClassInitEnd 662 30737
zinit.bound 664 6114301134 6124906072
1798235708958892769 | ClassInit 664 0 1 30737
1798235708958892769 | ClassInitEnd 664 30737
zinit.bound 665 6114847119 6124906212
1798235708959438754 | ClassInit 665 0 1 30737
1798235708959438754 | ClassInitEnd 665 30737
zinit.bound 666 6115140206 6124906332
1798235708959731841 | ClassInit 666 0 1 30737
1798235708959731841 | ClassInitEnd 666 30737
zinit.compilation 6125877520 java.lang.invoke.MemberName isInvocable 8 0 0
zinit.compilation 6125910490 jdk.internal.org.objectweb.asm.ByteVector putUTF8 144 0 0
zinit.compilation 6125914756 java.lang.invoke.MemberName testAnyFlags 15 0 0
zinit.compilation 6125917350 java.lang.String indexOf 29 0 0
zinit.compilation 6125920124 java.lang.String <init> 15 0 0
zinit.compilation 6125921877 java.lang.invoke.MemberName getDeclaringClass 5 0 0
zinit.compilation 6125943599 java.lang.Object getClass - 0 1
1798235708970659509 | ClassInitEnd 667 30737
Class 668 0 jdk.internal.org.objectweb.asm.Edge
1798235708970865647 | ClassLoad 668
zinit.frame 527 jdk.internal.org.objectweb.asm.MethodWriter addSuccessorToCurrentBasicBlock MethodWriter.java 1813 0
zinit.frame 528 jdk.internal.org.objectweb.asm.MethodWriter visitLabel MethodWriter.java 1255 0
zinit.frame 529 jdk.internal.org.objectweb.asm.MethodWriter visitVarInsn MethodWriter.java 995 0
zinit.frame 530 java.lang.reflect.ProxyGenerator$ProxyMethod generateMethod ProxyGenerator.java 794 0
zinit.link 668 6126294092 30737 1 2 527,528,529,530
zinit.span load 6126462303 6126499588 30737 -
zinit.span load 6126509313 6129496087 30737 -
Class 669 2 jdk.proxy1.$Proxy0
zinit.origin 669 - 1
1798235708975110478 | ClassLoad 669
zinit.span load 6130609969 6130635337 30737 -
zinit.span load 6130671851 6130679693 30737 -
Class 670 0 java.lang.reflect.UndeclaredThrowableException
1798235708975388713 | ClassLoad 670
zinit.span load 6130692121 6130800803 30737 670
Class 671 0 java.lang.IllegalAccessException
1798235708975448863 | ClassLoad 671
zinit.span load 6130823347 6130858720 30737 671
zinit.supertypes 669 624,313
zinit.frame 531 java.lang.Class getConstructor0 Class.java 3578 0
zinit.frame 532 java.lang.Class getConstructor Class.java 2271 0
zinit.link 669 6130875665 30737 0 2 369,370,531,532
Class 672 0 java.lang.reflect.Proxy$ProxyBuilder$1
1798235708975528211 | ClassLoad 672
zinit.supertypes 672 117
zinit.frame 533 java.lang.reflect.Proxy$ProxyBuilder build Proxy.java 679 0
zinit.link 672 6130942625 30737 1 2 533,516,457,458
1798235708975600148 | ClassInit 669 1 0 30737
1798235708975650644 | ClassInitEnd 669 30737
Class 673 2 Shapes$Left
zinit.origin 673 1 0
1798235708975968638 | ClassLoad 673
zinit.span load 6131095493 6131391745 30737 673
zinit.frame 534 Shapes main Shapes.java 73 0
zinit.link 673 6131402210 30737 1 2 534
zinit.bound 668 6126294092 6135498841
1798235708970885727 | ClassInit 668 0 0 30737
1798235708970885727 | ClassInitEnd 668 30737
zinit.bound 672 6130942625 6135499131
1798235708975534260 | ClassInit 672 0 0 30737
1798235708975534260 | ClassInitEnd 672 30737
zinit.compilation 6146140542 java.lang.StringLatin1 replace 198 0 0
zinit.compilation 6146158019 java.lang.StringLatin1 equals 36 0 0
zinit.compilation 6146161624 jdk.internal.org.objectweb.asm.SymbolTable get 13 0 0
zinit.compilation 6146165159 jdk.internal.org.objectweb.asm.SymbolTable hash 10 0 0
zinit.compilation 6146168294 jdk.internal.org.objectweb.asm.Symbol <init> 38 0 0
zinit.compilation 6146178539 jdk.internal.org.objectweb.asm.SymbolTable put 150 0 0
zinit.compilation 6146182946 jdk.internal.org.objectweb.asm.ByteVector putShort 52 0 0
zinit.compilation 6146186751 java.util.concurrent.ConcurrentHashMap$Node <init> 20 0 0
zinit.compilation 6146227682 java.lang.invoke.MethodHandle linkToStatic - 0 1
zinit.span constant 6131415080 6146419128 30737 -
Class 674 2 Shapes$$Lambda$10/0x00007fd168005ad0
zinit.supertypes 674 313
zinit.link 674 6146802750 30737 0 2 364,365,366,367
1798235708991417329 | ClassLoad 674
zinit.span callsite 6146432848 6146962589 30737 -
zinit.thread 31065 left\u0020\u007c\u0020VmStart
1798235708992126197 | ClassInit 673 1 0 31065
Class 675 0 java.util.concurrent.locks.AbstractQueuedSynchronizer$Node
1798235708992236000 | ClassLoad 675
Class 676 0 java.util.concurrent.locks.AbstractQueuedSynchronizer$SharedNode
1798235708992241799 | ClassLoad 676
zinit.frame 535 java.util.concurrent.locks.AbstractQueuedSynchronizer acquire AbstractQueuedSynchronizer.java 693 0
zinit.frame 536 java.util.concurrent.locks.AbstractQueuedSynchronizer acquireSharedInterruptibly AbstractQueuedSynchronizer.java 1047 0
zinit.frame 537 java.util.concurrent.CountDownLatch await CountDownLatch.java 230 0
zinit.frame 538 Shapes meet Shapes.java 85 0
zinit.link 675 6147659828 31065 1 2 535,536,537,538
zinit.supertypes 676 675
zinit.link 676 6147681621 31065 1 2 535,536,537,538
1798235708992276461 | ClassInit 675 1 0 31065
1798235708992294478 | ClassInitEnd 675 31065
Class 677 0 java.util.concurrent.locks.AbstractQueuedSynchronizer$ExclusiveNode
1798235708992321878 | ClassLoad 677
zinit.supertypes 677 675
zinit.frame 539 java.util.concurrent.locks.AbstractQueuedSynchronizer tryInitializeHead AbstractQueuedSynchronizer.java 567 0
zinit.frame 540 java.util.concurrent.locks.AbstractQueuedSynchronizer acquire AbstractQueuedSynchronizer.java 701 0
zinit.link 677 6147733108 31065 1 2 539,540,536,537
zinit.frame 541 java.util.concurrent.locks.AbstractQueuedSynchronizer acquire AbstractQueuedSynchronizer.java 715 0
zinit.link 119 6147750153 31065 1 2 541,536,537,538
1798235708992344833 | ClassInit 119 1 0 31065
1798235708992350972 | ClassInitEnd 119 31065
Class 678 2 Shapes$Right
zinit.origin 678 1 0
1798235708992011025 | ClassLoad 678
zinit.span load 6147174404 6147828420 30737 678
zinit.frame 542 Shapes main Shapes.java 75 0
zinit.link 678 6147836963 30737 1 2 542
1798235708992431963 | ClassInit 678 1 0 30737
1798235708992443049 | ClassInitEnd 678 30737
1798235708992465262 | ClassInitEnd 673 31065
zinit.bound 674 6146802750 6155009951
1798235708991394385 | ClassInit 674 0 0 30737
1798235708991394385 | ClassInitEnd 674 30737
zinit.bound 676 6147681621 6155010152
1798235708992294478 | ClassInit 676 0 0 31065
1798235708992294478 | ClassInitEnd 676 31065
zinit.bound 677 6147733108 6155010342
1798235708992324743 | ClassInit 677 0 0 31065
1798235708992324743 | ClassInitEnd 677 31065
zinit.observed 6154803794
zinit.bound 313 6102971577 6224601567
1798235709069193202 | ClassInit 313 0 0 0
1798235709069193202 | ClassInitEnd 313 0
zinit.thread 31061 zinit-replay
zinit.span load 6231633785 6231673825 31061 -
zinit.observed 6260775359
zinit.observed 6461650803
zinit.observed 6661768907
zinit.observed 6861894001
Class 679 0 java.lang.Shutdown
1798235709810366994 | ClassLoad 679
zinit.link 679 6965800186 30737 1 0 -
zinit.thread 30737 DestroyJavaVM
1798235709810400954 | ClassInit 679 1 0 30737
Class 680 0 java.lang.Shutdown$Lock
1798235709810419722 | ClassLoad 680
zinit.frame 543 java.lang.Shutdown <clinit> Shutdown.java 59 0
zinit.link 680 6965832143 30737 1 0 543
1798235709810448295 | ClassInitEnd 679 30737
zinit.observed 6966648090
zinit.bound 680 6965832143 6966916140
1798235709810423778 | ClassInit 680 0 0 30737
1798235709810423778 | ClassInitEnd 680 30737
zinit.bound 501 4947030885 6967048477
1798235709811640112 | ClassInit 501 0 0 0
1798235709811640112 | ClassInitEnd 501 0
zinit.end 6966929089 exit
