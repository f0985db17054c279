//! The JDK's methods at which a trace need look no further, each with words for a person. Nothing here allows anything.

use zinit_protocol::control::Visibility::{self, Blind, Last, LastWithName, Loading};

/// Loading a class reads files and clocks, but a plan that only links does so too.
pub const LOADING: [(&str, Visibility); 2] = [
    (
        "java.lang.ClassLoader.loadClass java.lang.ClassLoader.loadClassInternal java.lang.ClassLoader.addClass \
         java.lang.ClassLoader.checkPackageAccess java.lang.ClassLoader.findNative",
        Loading,
    ),
    (
        "sun.instrument.InstrumentationImpl.transform jdk.internal.module.Modules.transformedByAgent",
        Blind,
    ),
];

pub const STARTS_THREAD: &str = "starts a thread";
pub const CREATES_THREAD: &str = "creates a thread";

/// Globs of methods, and the rest of a sentence about an initializer, where the method's name does not say enough.
/// The first that matches holds.
pub const STOP_POINTS: &[(&str, Visibility, &str)] = &[
    ("java.lang.System.getProperty", LastWithName, "reads the system property"),
    (
        "java.lang.System.setProperty java.lang.System.clearProperty",
        LastWithName,
        "sets the system property",
    ),
    (
        "java.lang.System.getProperties java.lang.System.setProperties",
        Last,
        "uses the system properties",
    ),
    ("java.lang.System.getenv", LastWithName, "reads the environment variable"),
    ("java.lang.System.getSecurityManager", Visibility::Summary, "asks for the security manager"),
    (
        "java.lang.System.currentTimeMillis java.lang.System.nanoTime *.VM.getNanoTimeAdjustment",
        Last,
        "reads the clock",
    ),
    ("java.lang.System.getLogger java.util.logging.*", Last, "uses the JDK's logging"),
    ("java.lang.System.load* java.lang.Runtime.load*", Last, "loads a native library"),
    ("java.lang.Runtime.exit java.lang.Runtime.halt", Last, "ends the JVM"),
    ("java.lang.Runtime.addShutdownHook", Last, "adds a shutdown hook"),
    (
        "java.lang.Runtime.availableProcessors java.lang.Runtime.*Memory",
        Last,
        "asks for the machine's size",
    ),
    ("java.lang.Thread.start java.lang.VirtualThread.start", Last, STARTS_THREAD),
    // Not the last, so that the trace shows whether it is started too.
    ("java.lang.Thread.<init>", Visibility::Summary, CREATES_THREAD),
    ("java.lang.Thread.sleep", Last, "sleeps"),
    ("java.lang.Thread.currentThread", Visibility::Summary, "looks at the current thread"),
    (
        "java.lang.ThreadLocal.get java.lang.ThreadLocal.set java.lang.ThreadLocal.remove",
        Last,
        "uses a thread local",
    ),
    ("java.util.Locale.getDefault", Last, "reads the default locale"),
    (
        "java.util.TimeZone.getDefault* java.time.ZoneId.systemDefault",
        Last,
        "reads the default time zone",
    ),
    ("java.nio.charset.Charset.defaultCharset", Last, "reads the default charset"),
    (
        "java.nio.charset.Charset.forName java.nio.charset.Charset.lookup",
        Last,
        "looks up a charset by name",
    ),
    (
        "java.util.Random.seedUniquifier java.lang.Math.random java.security.SecureRandom.<init> java.util.UUID.randomUUID",
        Last,
        "takes a random seed",
    ),
    ("java.security.Security.*", Last, "uses the security providers or properties"),
    ("java.util.ServiceLoader.load*", Last, "looks for service providers"),
    ("java.util.ResourceBundle.getBundle", Last, "reads a resource bundle"),
    ("java.sql.DriverManager.*", Last, "uses the registry of JDBC drivers"),
    (
        "java.io.FileInputStream.<init> java.io.FileOutputStream.<init> java.io.RandomAccessFile.<init>",
        Last,
        "opens a file",
    ),
    (
        "java.nio.file.Files.* java.io.UnixFileSystem.get* java.io.UnixFileSystem.list*",
        Last,
        "uses the file system",
    ),
    (
        "java.net.*Socket.<init> java.nio.channels.*Channel.open java.net.InetAddress.get*",
        Last,
        "uses the network",
    ),
    ("java.lang.LinkageError.<init>", Last, "meets a class that is missing or broken"),
    (
        "java.lang.reflect.Method.invoke java.lang.reflect.Constructor.newInstance",
        Last,
        "makes a call by reflection",
    ),
    (
        "java.lang.reflect.Field.getFieldAccessor java.lang.reflect.Field.getOverrideFieldAccessor",
        Last,
        "reaches a field by reflection",
    ),
    ("java.lang.invoke.MethodHandles$Lookup.*", Last, "looks up a method handle"),
    ("java.lang.invoke.MethodType.*", Visibility::Summary, ""),
    (
        "java.lang.Class.desiredAssertionStatus",
        Visibility::Summary,
        "asks whether assertions are on",
    ),
    ("java.lang.Class.forName", LastWithName, "looks up the class"),
    ("java.lang.Class.getResource*", Last, "reads a resource"),
    // The rest lead to shared objects without a static field or a native method, so they must be named here.
    ("java.lang.Class.getClassLoader*", Last, "asks for a class loader"),
    ("java.lang.Class.*", Last, ""),
    (
        "java.lang.invoke.Invokers.getCallSiteTarget",
        Last,
        "calls through a call site that can be changed",
    ),
];

/// They are final, and yet `System.setOut` and its like change them.
pub const STANDARD_STREAMS: [&str; 3] =
    ["java.lang.System.in", "java.lang.System.out", "java.lang.System.err"];
