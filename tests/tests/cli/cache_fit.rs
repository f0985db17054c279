//! The agent's check of a cache. The oracle is the same JVM without the cache, and the JVM's log says what came from it.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use zinit_tests::{
    Finished, Jdk, Launch, Scratch, fixture, jdks, newest_jdk, on_each_jdk, write_jar,
};

use crate::zinit;

const CACHE: &str = "-XX:SharedArchiveFile=app.cache";
/// `main.jar` names `ext/codex.jar`. Both `lib` and `patch` have an atlas.
const CLASS_PATH: [&str; 5] =
    ["main.jar", "lib/atlas-1.jar", "patch/atlas.jar", "more/bible.jar", "more/diary.jar"];

/// Every edition has the same size and date, as from a reproducible build.
fn pack(scratch: &Scratch, jar: &str, class: &str, edition: char) {
    let mut bytes = fs::read(fixture("shelf").join(format!("{class}.class"))).unwrap();
    let place = bytes.windows(9).position(|it| it == b"edition A");
    place.into_iter().for_each(|at| bytes[at + 8] = edition as u8);
    let mut files = vec![(format!("{class}.class"), bytes)];
    if class == "Shelf" {
        let manifest = b"Manifest-Version: 1.0\r\nClass-Path: gone.jar ext/co\r\n dex.jar\r\n";
        files.push(("META-INF/MANIFEST.MF".into(), manifest.into()));
    }
    let file = write_jar(&scratch.write(jar, ""), files);
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(86_400)).unwrap();
}

/// The application in a folder of its own, with the cache of `built` if that is given.
fn release(built: Option<&Scratch>) -> Scratch {
    let scratch = Scratch::new();
    let books = ["", "$Atlas", "$Atlas", "$Bible", "$Diary", "$Codex"];
    for (jar, book) in CLASS_PATH.iter().chain(&["ext/codex.jar"]).zip(books) {
        pack(
            &scratch,
            jar,
            &format!("Shelf{book}"),
            if jar.starts_with("patch") { 'P' } else { 'A' },
        );
    }
    scratch.write("app.plan", "Shelf$Atlas link\nShelf$Codex link\n");
    built.inspect(|built| {
        fs::hard_link(built.join("app.cache"), scratch.join("app.cache")).unwrap()
    });
    scratch
}

/// With the jars of `more` against the file system's order, as another host may list them.
fn class_path(scratch: &Scratch) -> Vec<String> {
    let mut entries = Vec::from(CLASS_PATH.map(String::from));
    if scratch.join("more").read_dir().unwrap().next().unwrap().unwrap().file_name() == "bible.jar"
    {
        entries.swap(3, 4);
    }
    entries
}

fn build(jdk: &Jdk) -> (Scratch, Vec<String>) {
    let scratch = release(None);
    let entries = class_path(&scratch);
    let cache = zinit(&scratch).args(["cache", "app.plan", "-o", "app.cache", "--"]);
    cache.arg(jdk.bin("java")).class_path(&entries).arg("Shelf").run().assert_code(0);
    (scratch, entries)
}

fn cached(jdk: &Jdk, folder: &Path, options: &str) -> Launch {
    let java = jdk.light_java(folder).arg("-Xlog:class+load:file=loads:none:filecount=0");
    java.agent(&format!("force=app.plan,forceat=mark,{options}"))
}

/// Returns the run with the cache, and whether the application's classes came from that.
#[track_caller]
fn assert_as_without(jdk: &Jdk, folder: &Path, cache: &str, words: &[&str]) -> (Finished, bool) {
    let run = cached(jdk, folder, "").arg(cache).args(words).arg("Shelf").run();
    let plain = jdk.light_java(folder).args(words).arg("Shelf").run();
    assert_eq!(run.assert_code(0).stdout, plain.assert_code(0).stdout, "{jdk}, {words:?}: {run}");
    let loads = fs::read_to_string(folder.join("loads")).unwrap();
    let is_used = loads.contains("\nShelf source: shared objects file");
    assert_eq!(
        run.stderr.matches("does not use the cache").count(),
        usize::from(!is_used),
        "{jdk}: {run}"
    );
    (run, is_used)
}

/// Makes the change of that number, and returns how the agent is to name it. `None` if the cache still fits.
fn change(
    kind: usize,
    scratch: &Scratch,
    entries: &mut Vec<String>,
    random: &mut fastrand::Rng,
) -> Option<String> {
    let place = random.usize(1..entries.len());
    let jar = entries[place].clone();
    let book = ["Shelf$Atlas", "Shelf$Bible", "Shelf$Diary"]
        .into_iter()
        .find(|it| jar.contains(&it[6..].to_lowercase()))
        .unwrap_or("Shelf$Codex");
    let edition = random.char('Q'..='Z');
    match kind {
        0 => {
            pack(scratch, &jar, book, edition);
            Some(format!("{jar} has changed since it was built"))
        }
        1 => {
            pack(scratch, "ext/codex.jar", "Shelf$Codex", edition);
            Some("ext/codex.jar has changed since it was built".into())
        }
        // The older copy stays behind.
        2 => {
            entries[place] = jar.replace(".jar", "-next.jar");
            pack(scratch, &entries[place], book, edition);
            Some(format!("the class path has {} in the place of {jar}", entries[place]))
        }
        3 => {
            entries.swap(1, 2);
            Some(format!("{} comes before {} on the class path", entries[1], entries[2]))
        }
        4 => {
            entries.insert(place, format!("new/{edition}.jar"));
            pack(scratch, &entries[place], book, edition);
            Some(format!("new/{edition}.jar is new on the class path, ahead of {jar}"))
        }
        5 => {
            entries.remove(place);
            Some(format!("{jar} is missing from the class path"))
        }
        6 => {
            pack(scratch, "gone.jar", "Shelf$Codex", edition);
            Some("gone.jar is new on the class path".into())
        }
        7 => {
            entries.push(format!("last/{edition}.jar"));
            pack(scratch, &entries[entries.len() - 1], book, edition);
            None
        }
        _ => {
            entries[place] = format!("renamed {edition}/{}", jar.replace('/', "-"));
            scratch.write(&entries[place], fs::read(scratch.join(&jar)).unwrap());
            None
        }
    }
}

#[test]
fn a_wildcard_is_named_and_so_are_two_of_its_jars_that_hold_one_class() {
    let scratch = release(None);
    let build = || {
        let cache = zinit(&scratch).args(["cache", "app.plan", "-o", "app.cache", "--"]);
        let java = cache.arg(newest_jdk().bin("java"));
        java.args(["-cp", "main.jar:lib/atlas-1.jar:more/*", "Shelf"]).run()
    };
    build().assert_code(0).assert_stdout_has("Each host lists more/* in an order of its own");
    pack(&scratch, "more/copy.jar", "Shelf$Bible", 'B');
    build().assert_code(0).assert_stdout_has("both hold Shelf$Bible.class, so the order of more/*");
}

const KINDS: usize = 9;

on_each_jdk!(whatever_changes_on_a_class_path_its_own_code_runs_and_an_unchanged_copy_keeps_the_cache from 17);
fn whatever_changes_on_a_class_path_its_own_code_runs_and_an_unchanged_copy_keeps_the_cache(
    jdk: &Jdk,
) {
    let (built, original) = build(jdk);
    let mut random = fastrand::Rng::with_seed(jdk.version.into());
    for round in 0..KINDS + 3 {
        let (scratch, mut entries) = (release(Some(&built)), original.clone());
        let kinds = if round < KINDS { vec![round] } else { random.choose_multiple(0..KINDS, 2) };
        let causes = Vec::from_iter(
            kinds.iter().filter_map(|&kind| change(kind, &scratch, &mut entries, &mut random)),
        );
        let (run, is_used) =
            assert_as_without(jdk, scratch.path(), CACHE, &["-cp", &entries.join(":")]);
        if round < KINDS {
            assert_eq!(is_used, causes.is_empty(), "{jdk}, change {round}: {run}");
            causes.iter().for_each(|cause| _ = run.assert_stderr_has(cause));
        }
    }
    a_copy_keeps_the_cache(jdk, &built, &original);
    doubt_and_flags_withhold_it(jdk, &built, &original.join(":"));
}

/// With new dates, started from elsewhere by whole paths, and with a wildcard.
fn a_copy_keeps_the_cache(jdk: &Jdk, built: &Scratch, entries: &[String]) {
    let (copy, elsewhere) = (release(Some(built)), release(None));
    for jar in CLASS_PATH {
        File::open(copy.join(jar)).unwrap().set_modified(SystemTime::now()).unwrap();
    }
    let whole = Vec::from_iter(entries.iter().map(|it| copy.join(it).display().to_string()));
    let whole_cache = format!("-XX:SharedArchiveFile={}", copy.join("app.cache").display());
    for (folder, cache, class_path) in [
        (&copy, CACHE, entries.join(":")),
        (&elsewhere, &whole_cache, whole.join(":")),
        (&copy, CACHE, entries[..3].join(":") + ":more/*"),
    ] {
        let (run, is_used) = assert_as_without(jdk, folder.path(), cache, &["-cp", &class_path]);
        assert!(is_used, "{jdk}, {class_path}: {run}");
    }
}

fn doubt_and_flags_withhold_it(jdk: &Jdk, built: &Scratch, class_path: &str) {
    let scratch = release(Some(built));
    pack(&scratch, "boot.jar", "Shelf$Atlas", 'B');
    let whole = fs::read(built.join("app.cache")).unwrap();
    scratch.write("cut.cache", &whole[..whole.len() - 30]);
    let strict = |jdk: &Jdk, words: &[&str]| {
        let java = cached(jdk, scratch.path(), "strict=true,log=debug").arg(CACHE).args(words);
        java.args(["--dry-run", "-cp", class_path, "Shelf"]).run()
    };
    let fitting = strict(jdk, &[]);
    fitting.assert_code(0).assert_stderr_has("checking the cache took");
    // Before virtual threads an environment costs nothing.
    assert_eq!(fitting.stderr.contains("takes a JVMTI environment"), jdk.version < 21, "{fitting}");
    for (flag, cause) in [
        ("-XX:SharedArchiveFile=cut.cache", "its inventory of jars is damaged"),
        ("-XX:-UseCompressedOops", "built with -XX:+UseCompressedOops, and this JVM has -XX:-Use"),
        ("-Xbootclasspath/a:boot.jar", "boot.jar is new on the bootstrap class path"),
        ("--module-path=lib", "lib/atlas-1.jar is new on the module path"),
        ("-Xshare:off", "a JVM with -Xshare:off uses none"),
    ] {
        strict(jdk, &[flag]).assert_code(1).assert_stderr_has(cause);
    }
    // Only the JVM can tell that a file which is not zinit's is no cache either.
    strict(jdk, &["-XX:SharedArchiveFile=app.plan"])
        .assert_code(1)
        .assert_stderr_has("its own checks refuse");
    if let Some(other) = jdks().into_iter().find(|it| it.version >= 11 && it.version != jdk.version)
    {
        let run = cached(other, scratch.path(), "").args([CACHE, "-cp", class_path, "Shelf"]).run();
        run.assert_code(0)
            .assert_stderr_has(&format!("built with JDK {}", jdk.version))
            .assert_stderr_has(&format!("this is JDK {}", other.version));
    }

    pack(&scratch, "lib/atlas-1.jar", "Shelf$Atlas", 'N');
    let overridden = [
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+AutoCreateSharedArchive",
        "-XX:-AutoCreateSharedArchive",
        "-cp",
        class_path,
    ];
    assert!(!assert_as_without(jdk, scratch.path(), CACHE, &overridden).1);
    let required =
        cached(jdk, scratch.path(), "").args([CACHE, "-Xshare:on", "-cp", class_path, "Shelf"]);
    required.run().assert_code(1).assert_stderr_has("lib/atlas-1.jar has changed");
}
