//! The native methods of `io.zinit.Native`.

use jni::errors::{LogErrorAndDefault, Result};
use jni::objects::{JClass, JIntArray, JObjectArray, JString};
use jni::{Env, EnvUnowned, NativeMethod, jni_str};

use super::c_api::{zinit_await_replay, zinit_dump, zinit_is_active, zinit_mark_load_start};
use super::{api, running};
use crate::agent::Arrival;
use crate::jvmti::Vm;
use crate::replay::{Reply, Tally};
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
        hotspot::pass_over_open_ports();
        Ok(vm.is_some_and(|vm| {
            running::start(vm, &options, Arrival::Launcher).map_err(log::error).is_err()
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
        let reply = api::replay(file.try_to_string(env)?.as_ref());
        answer(env, reply, &numbers)
    })
    .resolve::<LogErrorAndDefault>()
}

#[unsafe(export_name = "Java_io_zinit_Native_forcedReplay")]
extern "system" fn forced_replay<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    numbers: JIntArray<'local>,
) -> JObjectArray<'local, JString<'local>> {
    env.with_env(|env| answer(env, api::forced_replay(), &numbers)).resolve::<LogErrorAndDefault>()
}

/// Fills `numbers` and returns the texts, both as `ReplayResult` takes them.
fn answer<'local>(
    env: &mut Env<'local>,
    reply: Reply,
    numbers: &JIntArray<'local>,
) -> Result<JObjectArray<'local, JString<'local>>> {
    let (status, tally) = match &reply {
        Reply::Done(tally) => (0, tally.clone()),
        Reply::NoAgent => (1, Tally::default()),
        Reply::Unreadable(_) => (2, Tally::default()),
        Reply::Unfinished => (3, Tally::default()),
        Reply::NotAsked => (4, Tally::default()),
    };
    let values = [
        status,
        tally.initialized,
        tally.linked,
        tally.already_done,
        tally.not_found,
        tally.failed(),
        tally.waiting,
        tally.excluded,
        tally.unsealed,
        tally.duration.as_secs() as u32,
        tally.duration.subsec_nanos(),
    ];
    // The jar of another release may know fewer.
    let known = numbers.len(env)?.min(values.len());
    numbers.set_region(env, 0, &values.map(u32::cast_signed)[..known])?;
    strings(env, &texts(reply))
}

/// The message, then the name and the cause of each failure.
fn texts(reply: Reply) -> Vec<String> {
    match reply {
        Reply::Done(tally) => {
            let message = tally.to_string();
            [message]
                .into_iter()
                .chain(tally.failures.into_iter().flat_map(<[String; 2]>::from))
                .collect()
        }
        Reply::NoAgent => vec!["the zinit agent is not running".to_owned()],
        Reply::NotAsked => vec!["the agent has no option force".to_owned()],
        Reply::Unreadable(problem) => vec![problem],
        Reply::Unfinished => vec!["the replay is still under way".to_owned()],
    }
}

fn strings<'local>(
    env: &mut Env<'local>,
    texts: &[String],
) -> Result<JObjectArray<'local, JString<'local>>> {
    let array = JObjectArray::<JString<'_>>::new(env, texts.len(), JString::null())?;
    for (index, text) in texts.iter().enumerate() {
        let string = env.new_string(text)?;
        array.set_element(env, index, &string)?;
        env.delete_local_ref(string);
    }
    Ok(array)
}
