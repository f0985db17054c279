//! Which word of a command is the `java` launcher, and how far its options reach.
//!
//! A missed launcher still gets the agent through the environment, while a script's argument that is taken for one
//! breaks the script. So doubt counts against the word.

use std::ffi::OsString;
use std::path::Path;

/// Programs that run the rest of their words as a command.
const WRAPPERS: [&str; 22] = [
    "chrt",
    "command",
    "doas",
    "dumb-init",
    "env",
    "exec",
    "ionice",
    "ltrace",
    "nice",
    "nohup",
    "numactl",
    "prlimit",
    "runuser",
    "setpriv",
    "setsid",
    "stdbuf",
    "strace",
    "sudo",
    "taskset",
    "time",
    "timeout",
    "tini",
];

/// The wrappers' options whose value is the next word, and may be any name.
const WRAPPER_TAKES_A_NAME: [&str; 10] =
    ["-u", "-g", "-o", "-s", "-C", "--user", "--group", "--unset", "--signal", "--chdir"];

/// How the options begin that few programs but a JVM take.
const JVM_OPTIONS: [&str; 16] = [
    "-X",
    "-D",
    "-jar",
    "-cp",
    "-classpath",
    "--class-path",
    "--module",
    "--add-",
    "--enable-preview",
    "--enable-native-access",
    "-agentlib:",
    "-agentpath:",
    "-javaagent:",
    "-verbose:",
    "-server",
    "-ea",
];

/// The launcher's options whose value is the next word, which is then not the main class.
const TAKE_A_VALUE: [&str; 14] = [
    "-cp",
    "-classpath",
    "--class-path",
    "-p",
    "--module-path",
    "--upgrade-module-path",
    "--add-modules",
    "--limit-modules",
    "--add-exports",
    "--add-opens",
    "--add-reads",
    "--patch-module",
    "--enable-native-access",
    "--source",
];

pub fn launcher_index(words: &[OsString]) -> Option<usize> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let words: Vec<&str> = words.iter().map(|word| &**word).collect();
    let program = wrapped_program(&words);
    if words.get(program).is_some_and(|word| Path::new(word).ends_with("java")) {
        return Some(program);
    }
    let before_launcher = words.windows(3).position(|words| {
        let is_value = words[0].starts_with('-') && words[0] != "--";
        let is_java = words[1] == "java" || Path::new(words[1]).ends_with("bin/java");
        is_java && !is_value && JVM_OPTIONS.iter().any(|option| words[2].starts_with(option))
    });
    before_launcher.map(|index| index + 1)
}

/// The index of the first word that is neither a wrapper nor a wrapper's own argument.
fn wrapped_program(words: &[&str]) -> usize {
    let mut index = 0;
    while let Some(word) = words.get(index) {
        let is_wrapper = WRAPPERS.iter().any(|wrapper| Path::new(word).ends_with(wrapper));
        // An option, a number such as a priority or a time limit, or a variable.
        let is_argument =
            word.starts_with(|c: char| c == '-' || c.is_ascii_digit()) || word.contains('=');
        if !is_wrapper && (index == 0 || !is_argument) {
            break;
        }
        index += if WRAPPER_TAKES_A_NAME.contains(word) { 2 } else { 1 };
    }
    index
}

/// What follows the main class, jar or module belongs to the application.
pub fn count_jvm_options(words: &[OsString]) -> usize {
    let mut count = 0;
    while let Some(word) = words.get(count).map(|word| word.to_string_lossy()) {
        if !word.starts_with(['-', '@']) || word.starts_with("--module=") {
            break;
        }
        count += if TAKE_A_VALUE.contains(&&*word) { 2 } else { 1 };
    }
    count.min(words.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_the_launcher_only_where_a_program_would_stand() {
        for (command, expected) in [
            ("java Main java", Some(0)),
            ("/opt/jdk/java Main", Some(0)),
            ("/usr/bin/env -u LANG A=b nice -n 5 timeout 10s /jdk/bin/java Main", Some(9)),
            ("sudo -u java java Main", Some(3)),
            ("./pin-cores.sh java -jar shop.jar", Some(1)),
            ("perf stat -- java -XX:ProfileLogOut=p Main", Some(3)),
            ("./start.sh --lang java", None),
            ("./start.sh --lang java -Dport=1", None),
            ("./start.sh --jvm /jdk/bin/java -Xmx1g", None),
            ("./start.sh java", None),
            ("./start.sh java -p 8080", None),
            ("./start.sh time java", None),
            ("env A=b ./start.sh java", None),
            ("nice -n 5 ./start.sh --lang java", None),
            ("env -u", None),
        ] {
            let words: Vec<OsString> = command.split(' ').map(OsString::from).collect();
            assert_eq!(launcher_index(&words), expected, "{command}");
        }
    }
}
