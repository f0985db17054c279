//! The bindings are young, and a slip in them would corrupt the host. So the C compiler checks
//! every function, callback, event and capability that the agent uses against the JDK's `jvmti.h`.

use std::mem::offset_of;
use std::path::PathBuf;
use std::process::Command;

use jvmti2_sys::{
    jvmtiEventCallbacks, jvmtiFrameInfo, jvmtiInterface_1_, jvmtiLineNumberEntry, jvmtiThreadInfo,
};

use super::{Capabilities, Event};

/// Pairs of a C expression and the value that Rust has for it.
macro_rules! offsets {
    ($c_type:literal, $rust_type:ty, $version:tt, [$($field:ident)*]) => {
        [$((format!("offsetof({}, {})", $c_type, stringify!($field)), offset_of!($rust_type, $version.$field))),*]
    };
    ($type:ty, [$($field:ident)*]) => {
        [
            (format!("sizeof({})", stringify!($type)), size_of::<$type>()),
            $((format!("offsetof({}, {})", stringify!($type), stringify!($field)), offset_of!($type, $field))),*
        ]
    };
}

macro_rules! events {
    ($($event:ident)*) => { [$((stringify!($event).to_owned(), Event::$event as usize)),*] };
}

fn include_folder() -> PathBuf {
    let home = std::env::var_os("JAVA_HOME").map(PathBuf::from).unwrap_or_else(|| {
        let path = std::env::var_os("PATH").unwrap();
        let javac = std::env::split_paths(&path)
            .map(|folder| folder.join("javac"))
            .find(|javac| javac.exists());
        javac.expect("a JDK on PATH").canonicalize().unwrap().ancestors().nth(2).unwrap().to_owned()
    });
    home.join("include")
}

#[test]
fn the_bindings_match_the_jdks_header() {
    let mut facts = Vec::new();
    facts.extend(offsets!("struct jvmtiInterface_1_", jvmtiInterface_1_, v1, [
        SetEventNotificationMode GetThreadInfo GetTopThreadGroups Allocate Deallocate GetClassSignature
        GetClassStatus GetSourceFileName GetClassModifiers GetClassMethods GetClassFields GetImplementedInterfaces
        IsInterface GetClassLoader GetFieldName GetFieldModifiers GetMethodName GetMethodDeclaringClass
        GetMethodModifiers GetLineNumberTable GetMethodLocation GetLoadedClasses GetStackTrace GetTag SetTag
        GetObjectsWithTags SetEventCallbacks GenerateEvents DisposeEnvironment
        GetSystemProperty GetPhase AddCapabilities SetBreakpoint SetFieldAccessWatch SetFieldModificationWatch
        GetLocalObject GetBytecodes GetObjectHashCode IsFieldSynthetic AddToBootstrapClassLoaderSearch
    ]));
    facts.extend(offsets!("struct jvmtiInterface_1_", jvmtiInterface_1_, v1_1, [FollowReferences GetConstantPool RetransformClasses]));
    facts.extend(offsets!("struct jvmtiInterface_1_", jvmtiInterface_1_, v9, [GetAllModules]));
    facts.extend(offsets!("jvmtiEventCallbacks", jvmtiEventCallbacks, v1, [
        VMInit VMDeath ThreadStart ClassFileLoadHook ClassLoad ClassPrepare CompiledMethodLoad
        DynamicCodeGenerated ObjectFree Breakpoint MethodEntry MethodExit FieldAccess FieldModification
    ]));
    facts.extend(offsets!(
        "struct jvmtiInterface_1_",
        jvmtiInterface_1_,
        v11,
        [SetHeapSamplingInterval]
    ));
    facts.extend(offsets!("jvmtiEventCallbacks", jvmtiEventCallbacks, v11, [SampledObjectAlloc]));
    facts.extend(offsets!(jvmtiThreadInfo, [name thread_group context_class_loader]));
    facts.extend(offsets!(jvmtiFrameInfo, [method location]));
    facts.extend(offsets!(jvmtiLineNumberEntry, [start_location line_number]));
    facts.extend(events!(
        JVMTI_EVENT_VM_INIT JVMTI_EVENT_VM_DEATH JVMTI_EVENT_THREAD_START JVMTI_EVENT_CLASS_FILE_LOAD_HOOK
        JVMTI_EVENT_CLASS_LOAD JVMTI_EVENT_CLASS_PREPARE
        JVMTI_EVENT_COMPILED_METHOD_LOAD JVMTI_EVENT_DYNAMIC_CODE_GENERATED JVMTI_EVENT_OBJECT_FREE
        JVMTI_EVENT_BREAKPOINT JVMTI_EVENT_METHOD_ENTRY JVMTI_EVENT_METHOD_EXIT JVMTI_EVENT_FIELD_ACCESS
        JVMTI_EVENT_FIELD_MODIFICATION JVMTI_EVENT_SAMPLED_OBJECT_ALLOC
    ));
    facts.push(("sizeof(jvmtiCapabilities)".to_owned(), size_of::<Capabilities>()));
    // The first 44 are those of JDK 11.
    facts.extend(Capabilities::all().iter_names().take(44).map(|(name, flag)| {
        (format!("bits((jvmtiCapabilities){{.{} = 1}})", name.to_lowercase()), flag.bits() as usize)
    }));

    let prints: String = facts
        .iter()
        .map(|(expression, _)| format!("printf(\"%zu\\n\", (size_t){expression});\n"))
        .collect();
    let source = format!(
        "#include <jvmti.h>\n#include <stddef.h>\n#include <stdio.h>\n#include <string.h>\n\
         static size_t bits(jvmtiCapabilities all) {{ size_t low; memcpy(&low, &all, sizeof low); return low; }}\n\
         int main(void) {{\n{prints}}}\n"
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("layout.c"), source).unwrap();
    let include = include_folder();
    let mut compiler = Command::new("cc");
    compiler
        .arg("layout.c")
        .arg("-I")
        .arg(&include)
        .arg("-I")
        .arg(include.join("linux"))
        .current_dir(&folder);
    assert!(compiler.status().unwrap().success());

    let printed =
        String::from_utf8(Command::new(folder.path().join("a.out")).output().unwrap().stdout)
            .unwrap();
    let in_c: Vec<(String, usize)> = facts
        .iter()
        .zip(printed.lines())
        .map(|((expression, _), value)| (expression.clone(), value.parse().unwrap()))
        .collect();
    assert_eq!(facts, in_c);
}
