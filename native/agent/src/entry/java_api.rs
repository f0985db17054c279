//! The native methods of `io.zinit.Native`.

use jni::errors::{LogErrorAndDefault, Result};
use jni::objects::{JClass, JIntArray, JObjectArray, JString};
use jni::{Env, EnvUnowned, NativeMethod, jni_str};

use super::c_api::{zinit_await_replay, zinit_dump, zinit_is_active, zinit_mark_load_start};
use super::running;
use crate::invocation::StartMode;
use crate::jvmti::Vm;
use crate::replay::{Counts, Reply};
use crate::{hotspot, log};

#[unsafe(export_name = "Java_io_zinit_Native_start")]
extern "system" fn start<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    options: JString<'local>,
) -> bool {
    let is_refused = env.with_env(|env| -> Result<bool> {
        // SAFETY: this is the JVM's own pointer.
        let vm = unsafe { Vm::from_raw(env.get_java_vm()?.get_raw()) };
        let options = options.try_to_string(env)?;
        hotspot::exclude_open_ports();
        Ok(vm.is_some_and(|vm| {
            running::start(vm, &options, StartMode::JavaAgent).map_err(log::error).is_err()
        }))
    });
    // A fault of ours is no reason to stop the application.
    !is_refused.resolve::<LogErrorAndDefault>()
}

#[unsafe(export_name = "Java_io_zinit_Native_share")]
extern "system" fn share<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    copy: JClass<'local>,
) {
    let methods = [
        (jni_str!("isActive"), jni_str!("()Z"), is_active as *mut _),
        (jni_str!("markLoadStart"), jni_str!("()Z"), mark_load_start as *mut _),
        (
            jni_str!("replay"),
            jni_str!("(Ljava/lang/String;[I)[Ljava/lang/String;"),
            replay as *mut _,
        ),
        (jni_str!("forcedReplay"), jni_str!("([I)[Ljava/lang/String;"), forced_replay as *mut _),
        (jni_str!("awaitReplay"), jni_str!("(J)Z"), await_replay as *mut _),
        (jni_str!("dump"), jni_str!("()Z"), dump as *mut _),
    ];
    // SAFETY: each function has the signature that stands beside it, and the library is never unloaded.
    env.with_env(|env| unsafe {
        env.register_native_methods(
            &copy,
            &methods.map(|(name, signature, function)| {
                NativeMethod::from_raw_parts(name, signature, function)
            }),
        )
    })
    .resolve::<LogErrorAndDefault>();
}

#[unsafe(export_name = "Java_io_zinit_Native_isActive")]
extern "system" fn is_active(_: EnvUnowned<'_>, _: JClass<'_>) -> bool {
    zinit_is_active()
}

#[unsafe(export_name = "Java_io_zinit_Native_markLoadStart")]
extern "system" fn mark_load_start(_: EnvUnowned<'_>, _: JClass<'_>) -> bool {
    zinit_mark_load_start()
}

#[unsafe(export_name = "Java_io_zinit_Native_awaitReplay")]
extern "system" fn await_replay(_: EnvUnowned<'_>, _: JClass<'_>, millis: i64) -> bool {
    zinit_await_replay(millis.try_into().unwrap_or(0))
}

#[unsafe(export_name = "Java_io_zinit_Native_dump")]
extern "system" fn dump(_: EnvUnowned<'_>, _: JClass<'_>) -> bool {
    zinit_dump()
}

#[unsafe(export_name = "Java_io_zinit_Native_replay")]
extern "system" fn replay<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    file: JString<'local>,
    numbers: JIntArray<'local>,
) -> JObjectArray<'local, JString<'local>> {
    env.with_env(|env| {
        let file = file.try_to_string(env)?;
        answer(env, running::confirmed().map(|it| it.replay.replay_file(file.as_ref())), &numbers)
    })
    .resolve::<LogErrorAndDefault>()
}

#[unsafe(export_name = "Java_io_zinit_Native_forcedReplay")]
extern "system" fn forced_replay<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    numbers: JIntArray<'local>,
) -> JObjectArray<'local, JString<'local>> {
    env.with_env(|env| answer(env, running::live().map(|it| it.replay.forced()), &numbers))
        .resolve::<LogErrorAndDefault>()
}

/// Fills `numbers` and returns the texts, both as `ReplayResult` takes them: the message, then each failure's name and cause.
fn answer<'local>(
    env: &mut Env<'local>,
    reply: Option<Reply>,
    numbers: &JIntArray<'local>,
) -> Result<JObjectArray<'local, JString<'local>>> {
    let without_counts = |status, message: &str| (status, message.to_owned(), Counts::default());
    let (status, message, counts) = match reply.unwrap_or(Reply::NoAgent) {
        Reply::Done(counts) => (0, counts.to_string(), counts),
        Reply::NoAgent => without_counts(1, "the zinit agent is not running"),
        Reply::Unreadable(problem) => without_counts(2, &problem),
        Reply::Unfinished => without_counts(3, "the replay is still under way"),
        Reply::NotAsked => without_counts(4, "the agent has no option force"),
    };
    let values = [
        status,
        counts.initialized,
        counts.linked,
        counts.already_done,
        counts.not_found,
        counts.failed(),
        counts.waiting,
        counts.excluded,
        counts.unsealed,
        counts.duration.as_secs() as u32,
        counts.duration.subsec_nanos(),
    ];
    // The jar of another release may know fewer.
    let known = numbers.len(env)?.min(values.len());
    numbers.set_region(env, 0, &values.map(u32::cast_signed)[..known])?;

    let texts =
        JObjectArray::<JString<'_>>::new(env, 1 + 2 * counts.failures.len(), JString::null())?;
    let failures = counts.failures.into_iter().flat_map(<[String; 2]>::from);
    for (index, text) in [message].into_iter().chain(failures).enumerate() {
        let string = env.new_string(text)?;
        texts.set_element(env, index, &string)?;
        env.delete_local_ref(string);
    }
    Ok(texts)
}
