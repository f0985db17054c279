//! All that a self-contained initializer may ask of the JDK beyond its plain Java code. What has no row leaves a class linked.
//!
//! Each row has a class of its name in `tests/fixtures/harmless`, which is proven with the row and not without it.

use Allowed::{Calls, CallsBy, Constants, Containers, Initializers, Results, Tables, Values};

pub struct Row {
    #[cfg_attr(not(test), expect(dead_code, reason = "it names the row's test"))]
    pub name: &'static str,
    pub allows: &'static [Allowed],
}

/// Each text is a list of globs, separated by blanks.
pub enum Allowed {
    /// Methods whose insides are passed over. They must call no method of an argument that could be the JDK's and have state.
    Calls(&'static str),
    /// The same, where the result is one or all of an enum's constants, and is judged as if it had been read from their fields.
    Results(&'static str),
    /// Native methods or stop points, and the classes that may call them.
    CallsBy(&'static str, &'static str),
    /// Static fields that the JDK's own code may read, although they could be changed.
    Tables(&'static str),
    /// Classes whose initializers may run at any time.
    Initializers(&'static str),
    /// Classes whose initializers must be waited for, but whose immutable fields are the same in every run.
    Constants(&'static str),
    /// Classes whose instances never change in a way that shows.
    Values(&'static str),
    /// The same, as long as what they hold does not.
    Containers(&'static str),
}

const ANY: &str = "*";
/// A caller outside the JDK is matched as the empty name.
const JDK: &str = "?*";

pub const ROWS: &[Row] = &[
    // Copying and comparing touch only the objects that the caller already has.
    Row {
        name: "Copying",
        allows: &[
            CallsBy(
                "java.lang.System.arraycopy java.lang.Object.clone java.lang.Object.getClass",
                ANY,
            ),
            CallsBy("java.lang.reflect.Array.* java.lang.J9VMInternals.primitiveClone", ANY),
            Calls(
                "jdk.internal.util.ArraysSupport.vectorizedMismatch *.misc.Unsafe.allocateUninitializedArray",
            ),
            Initializers(
                "java.util.Arrays jdk.internal.util.ArraysSupport jdk.internal.util.Preconditions",
            ),
            Tables("jdk.internal.util.Preconditions.*"),
        ],
    },
    // Arithmetic is a function of its arguments. A cache of boxes gives equal boxes whenever it is filled.
    Row {
        name: "Numbers",
        allows: &[
            CallsBy("java.lang.Double.* java.lang.Float.* java.lang.StrictMath.*", ANY),
            Calls(
                "java.lang.Double.toString java.lang.Double.parseDouble java.lang.Float.toString java.lang.Float.parseFloat",
            ),
            Initializers(
                "java.lang.Byte* java.lang.Short* java.lang.Integer* java.lang.Long* java.lang.Float java.lang.Double",
            ),
            Initializers(
                "java.lang.Boolean java.lang.Void java.lang.Math java.lang.StrictMath jdk.internal.util.DecimalDigits",
            ),
            Tables(
                "java.lang.Byte$*.* java.lang.Short$*.* java.lang.Integer$*.* java.lang.Long$*.* java.lang.Integer.* java.lang.Long.* jdk.internal.util.DecimalDigits.*",
            ),
            CallsBy("*.misc.Unsafe.get* *.misc.Unsafe.put*", "jdk.internal.util.DecimalDigits"),
            Calls("*.FloatingDecimal.appendTo *.FloatingDecimal.toJavaFormatString"),
            Tables(
                "java.lang.FdLibm$*.* jdk.internal.math.MathUtils.* jdk.internal.math.*ToDecimal.*",
            ),
        ],
    },
    // A string caches its hash, and Unicode's tables are never written. Interning gives equal strings whoever comes first.
    Row {
        name: "Text",
        allows: &[
            Values("java.lang.String"),
            CallsBy("java.lang.String.intern java.lang.StringUTF16.isBigEndian", ANY),
            Initializers(
                "java.lang.String java.lang.String$* java.lang.StringLatin1 java.lang.StringUTF16 java.lang.StringCoding",
            ),
            Initializers(
                "java.lang.StringConcatHelper java.lang.AbstractStringBuilder java.lang.StringBuffer java.lang.Character*",
            ),
            Tables("java.lang.Character*.* java.lang.String*.* java.util.StringJoiner.JLA"),
            Tables(
                "java.util.Base64$*.* java.util.UUID.NIBBLES java.util.HexFormat.* jdk.internal.util.HexDigits.*",
            ),
        ],
    },
    // The JDK's own assertions are off, or else nothing is proven. The application's can be turned on at any time.
    Row { name: "Assertions", allows: &[CallsBy("java.lang.Class.desiredAssertionStatus", JDK)] },
    // The specification leaves an identity hash arbitrary, so no moment has the right one.
    Row {
        name: "IdentityHashes",
        allows: &[
            CallsBy("java.lang.Object.hashCode java.lang.System.identityHashCode", ANY),
            Calls("java.lang.J9VMInternals.fastIdentityHashCode"),
        ],
    },
    // These hand out what a class file says. Their caches only spare reading it again, and they lead to no class that is not sealed.
    Row {
        name: "ClassFacts",
        allows: &[
            Values("java.lang.Class"),
            Calls("java.lang.Class.cast java.lang.Class.asSubclass java.lang.Class.toString"),
            Calls(
                "java.lang.Class.getName java.lang.Class.getSimpleName java.lang.Class.getTypeName",
            ),
            Calls(
                "java.lang.Class.getPackageName java.lang.Class.descriptorString java.lang.Class.getModifiers",
            ),
            Calls(
                "java.lang.Class.getSuperclass java.lang.Class.getInterfaces java.lang.Class.getComponentType",
            ),
            Calls("java.lang.Class.componentType java.lang.Class.arrayType"),
            Calls("java.lang.Class.getPrimitiveClass java.lang.Class.isValue"),
            CallsBy("jdk.internal.value.ValueClass.isFlatArray*", JDK),
            Calls(
                "java.lang.Class.isInstance java.lang.Class.isAssignableFrom java.lang.Class.isInterface java.lang.Class.isArray",
            ),
            Calls(
                "java.lang.Class.isPrimitive java.lang.Class.isEnum java.lang.Class.isRecord java.lang.Class.isHidden",
            ),
            Calls(
                "java.lang.Class.isAnonymousClass java.lang.Class.isLocalClass java.lang.Class.isMemberClass",
            ),
        ],
    },
    // The JDK keeps a copy of each enum's constants. The constants themselves are judged, with their enum.
    Row {
        name: "Enums",
        allows: &[
            Results(
                "java.lang.Class.getEnumConstantsShared java.lang.Class.getEnumConstants java.lang.Enum.valueOf",
            ),
            Containers("java.lang.Enum"),
            Initializers("java.util.EnumSet java.util.EnumMap"),
        ],
    },
    // The launcher sets these bridges between the JDK's packages once. What is called through them is judged.
    Row {
        name: "Bridges",
        allows: &[
            Calls(
                "*.SharedSecrets.getJavaLangAccess *.SharedSecrets.getJavaUtilCollectionAccess *.misc.Unsafe.getUnsafe",
            ),
            Calls("com.ibm.oti.vm.VM.getVMLangAccess"),
            Initializers("*.misc.Unsafe java.lang.System java.lang.Object"),
            Initializers("java.lang.Runtime jdk.internal.misc.PreviewFeatures"),
        ],
    },
    // Their shared objects are empty, or mere markers. `Set.of` orders by a salt that is drawn once, as the JVM starts.
    Row {
        name: "Collections",
        allows: &[
            Initializers(
                "java.util.Collections* java.util.ImmutableCollections* java.util.ArrayList java.util.HashSet",
            ),
            Initializers(
                "java.util.TreeSet java.util.TreeMap* java.util.HashMap$TreeNode java.util.IdentityHashMap java.util.Optional*",
            ),
            Containers(
                "java.util.ImmutableCollections$List? java.util.ImmutableCollections$List12",
            ),
            Containers("java.util.ImmutableCollections$Set? java.util.ImmutableCollections$Set12"),
            Containers("java.util.ImmutableCollections$Map? java.util.Collections$SingletonMap"),
            Containers("java.util.AbstractList java.util.AbstractMap"),
            Tables("java.util.ImmutableCollections.*"),
            Calls(
                "java.util.HashMap.comparableClassFor java.util.concurrent.ConcurrentHashMap.comparableClassFor",
            ),
            Initializers("java.util.BitSet java.util.Properties"),
        ],
    },
    // These reach only the fields of the object that they are called on.
    Row {
        name: "Atomics",
        allows: &[
            CallsBy(
                "*.misc.Unsafe.*",
                "java.util.concurrent.ConcurrentHashMap* java.util.concurrent.atomic.Atomic*",
            ),
            CallsBy(
                "*.misc.Unsafe.*",
                "java.lang.invoke.VarHandle*$FieldInstance* java.lang.invoke.VarHandle*$Array java.lang.invoke.ArrayVarHandle",
            ),
            CallsBy("*.misc.Unsafe.*Fence", ANY),
            Initializers(
                "java.util.concurrent.ConcurrentHashMap* java.util.concurrent.atomic.Atomic* java.lang.invoke.VarHandle*",
            ),
            Tables("java.util.concurrent.atomic.Atomic*.*"),
            Calls("java.util.concurrent.atomic.Atomic*FieldUpdater.newUpdater"),
            CallsBy("*.misc.Unsafe.*bjectFieldOffset* *.misc.Unsafe.array*", JDK),
            CallsBy(
                "*.misc.Unsafe.*",
                "java.util.concurrent.ConcurrentLinked* java.util.concurrent.atomic.Striped64",
            ),
            Initializers("java.util.concurrent.atomic.Striped64"),
            Tables(
                "java.util.concurrent.ConcurrentHashMap.* java.util.concurrent.ConcurrentLinked*.* java.util.concurrent.atomic.Striped64.*",
            ),
            Calls("java.lang.invoke.VarForm.* java.lang.invoke.VarHandle.getMethodHandle"),
            CallsBy("java.lang.invoke.MethodType.*", JDK),
            Tables("java.lang.invoke.VarHandle$Access*.*"),
        ],
    },
    // Linking gives the same code at any time. The lambda that it makes, and what is called through the link, are judged.
    Row {
        name: "Lambdas",
        allows: &[
            Calls(
                "java.lang.invoke.MethodHandleNatives.link* java.lang.invoke.MethodHandleNatives.findMethodHandleType",
            ),
            Calls(
                "java.lang.invoke.Invokers.checkCustomized java.lang.invoke.DirectMethodHandle.ensureInitialized",
            ),
            Calls(
                "*.MethodHandleResolver.resolveInvokeDynamic *.MethodHandleResolver.sendResolveMethodHandle *.MethodHandleResolver.linkCallerMethod",
            ),
            CallsBy("*.misc.Unsafe.allocateInstance", "java.lang.invoke.DirectMethodHandle"),
            Initializers("java.lang.invoke.*"),
            Tables("java.lang.invoke.LambdaForm$*.* java.lang.invoke.MethodHandleStatics.*"),
        ],
    },
    // A stack trace names the thread's frames, but nothing depends on it until it is read, which has no row.
    Row {
        name: "Exceptions",
        allows: &[
            CallsBy("java.lang.Throwable.fillInStackTrace", ANY),
            Initializers("java.lang.Throwable"),
            Tables("java.lang.Throwable.* java.lang.Error.*"),
        ],
    },
    // Every JDK has the same standard charsets, and they have no state. Finding one by name, or the default one, has no row.
    Row {
        name: "Charsets",
        allows: &[
            Values(
                "sun.nio.cs.US_ASCII sun.nio.cs.ISO_8859_1 sun.nio.cs.UTF_8 sun.nio.cs.UTF_16 sun.nio.cs.UTF_16?E",
            ),
            Initializers(
                "java.nio.charset.Charset java.nio.charset.StandardCharsets java.nio.charset.CodingErrorAction sun.nio.cs.*",
            ),
            Values("java.nio.charset.CodingErrorAction java.nio.charset.CoderResult"),
            Initializers("java.nio.charset.CoderResult* java.nio.charset.Charset*coder"),
            Calls("java.nio.charset.Charset.atBugLevel"),
        ],
    },
    // A locale caches its hash and its tag. The default one has no row.
    Row { name: "Locales", allows: &[Values("java.util.Locale"), Constants("java.util.Locale")] },
    // A compiled pattern is never changed by matching.
    Row {
        name: "Patterns",
        allows: &[
            Values("java.util.regex.Pattern"),
            Initializers("java.util.regex.*"),
            Tables("java.util.regex.*.*"),
        ],
    },
    // Their tables of powers grow on demand, and give the same numbers whoever fills them.
    Row {
        name: "BigNumbers",
        allows: &[
            Values("java.math.BigInteger java.math.BigDecimal"),
            Initializers("java.math.*"),
            Tables("java.math.*.*"),
            Calls(
                "java.math.BigDecimal.expandBigIntegerTenPowers java.math.BigInteger.getRadixConversionCache",
            ),
            Calls("java.math.BigDecimal.toString"),
        ],
    },
    // The counter only spreads thread locals over a table. Using one has no row.
    Row {
        name: "NewThreadLocals",
        allows: &[Calls("java.lang.ThreadLocal.<init>"), Initializers("java.lang.ThreadLocal")],
    },
    // Either of the JDK's two sorts may be chosen by a property. Both are stable, and call only the comparator.
    Row { name: "Sorting", allows: &[Constants("java.util.Arrays$LegacyMergeSort")] },
    // A sequential stream only calls what it is given. Its tables of flags and its sets of characteristics are never written.
    Row {
        name: "Streams",
        allows: &[
            Initializers(
                "java.util.stream.Collectors java.util.stream.StreamOpFlag* java.util.stream.Nodes",
            ),
            Tables(
                "java.util.stream.Collectors.CH_* java.util.stream.StreamOpFlag*.* java.util.stream.Nodes.*",
            ),
            Constants("java.util.stream.Tripwire java.util.Tripwire"),
        ],
    },
    // The JDK asks before it does something else, which is judged. The caller is always one of the initializer's own frames.
    Row {
        name: "Privileges",
        allows: &[
            CallsBy("java.lang.System.getSecurityManager *.reflect.Reflection.getCallerClass", JDK),
            CallsBy(
                "*.AccessController.doPrivileged *.AccessController.ensureMaterializedForStackWalk",
                ANY,
            ),
            Initializers("java.security.AccessController"),
        ],
    },
    // A handle to an instance field reaches only the objects that it is given. One to a static field or a method has no row.
    Row {
        name: "FieldHandles",
        allows: &[
            Calls(
                "java.lang.invoke.MethodHandles.lookup java.lang.invoke.MethodHandles$Lookup.findVarHandle",
            ),
            Calls(
                "java.lang.invoke.MethodHandles.arrayElementVarHandle java.lang.invoke.MethodHandles.byteArrayViewVarHandle",
            ),
        ],
    },
    // A buffer on the heap reaches only its own array. The processor's byte order is the same for the JVM's whole life.
    Row {
        name: "Buffers",
        allows: &[
            Values("java.nio.ByteOrder"),
            Initializers(
                "java.nio.ByteOrder java.nio.*Buffer java.nio.Bits *.misc.ScopedMemoryAccess",
            ),
            CallsBy(
                "*.misc.Unsafe.get* *.misc.Unsafe.put*",
                "java.nio.Heap*Buffer *.misc.ScopedMemoryAccess",
            ),
            CallsBy("java.util.zip.CRC32.update*", ANY),
            Tables("jdk.internal.util.ByteArray*.*"),
            CallsBy(
                "*.misc.Unsafe.get* *.misc.Unsafe.put*",
                "java.lang.invoke.VarHandleByteArrayAs*$ArrayHandle",
            ),
            Initializers("*.misc.UnsafeConstants"),
        ],
    },
    // An offset caches its rules, which follow from it. The default zone and the named ones have no row.
    Row { name: "ZoneOffsets", allows: &[Values("java.time.ZoneOffset")] },
    // The queue that stands for none takes nothing in.
    Row {
        name: "WeakReferences",
        allows: &[
            Tables("java.lang.ref.ReferenceQueue.NULL*"),
            Initializers("java.lang.ref.Reference java.lang.ref.ReferenceQueue"),
        ],
    },
];

#[cfg(test)]
mod tests;
