//! Files as people save, mail and paste them give the clean file's result.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use zinit_tests::Scratch;

use crate::jit_log::{LOG, with_log};
use crate::support::{READERS, on, shop, zinit};

fn as_people_keep(text: &str) -> [(&'static str, Vec<u8>); 8] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("BOM", format!("\u{feff}{text}").into()),
        ("PowerShell's UTF-16", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("blank lines", text.replace('\n', "\n\n").into()),
        ("trailing blanks", text.replace('\n', " \t\n").into()),
        ("no last line end", text.trim_end().into()),
        ("a title", format!("Shop, Tuesday's run\n\n{text}").into()),
        ("a Latin-1 title", [b"Caf\xe9\n", text.as_bytes()].concat()),
    ]
}

pub fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn profiles() {
    for command in READERS {
        let clean = on(shop(), command);
        assert!(clean.stdout.contains("shop.Slow"), "{clean}");
        for (how, bytes) in as_people_keep(&shop()) {
            let run = on(bytes, command);
            assert_eq!(
                (run.status, &run.stdout, &*run.stderr),
                (clean.status, &clean.stdout, ""),
                "{command}: {how}"
            );
        }
    }
}

#[test]
fn jit_logs() {
    let clean = with_log(LOG, "report p --format json");
    for (how, bytes) in as_people_keep(LOG) {
        let run = with_log(bytes, "report p --format json");
        assert_eq!((&run.assert_code(0).stdout, &*run.stderr), (&clean.stdout, ""), "{how}");
    }
}

#[test]
fn gzipped_files() {
    let scratch = Scratch::new();
    scratch.write("p.gz", gzip(&shop()));
    scratch.write("jit.log.gz", gzip(LOG));
    assert_eq!(
        zinit(&scratch, "report p.gz --jit-log jit.log.gz").assert_code(0).stdout,
        with_log(LOG, "report p").stdout
    );
}

#[test]
fn a_cut_off_last_line_loses_only_itself() {
    let whole = shop();
    let goodbye = whole.find("1700000012001000000 | ClassInitEnd").unwrap();
    let clean = on(&whole, "export p --format folded").stdout;
    for length in goodbye..whole.len() {
        assert_eq!(
            on(&whole[..length], "export p --format folded").assert_code(0).stdout,
            clean,
            "cut at {length}"
        );
    }
}

#[test]
fn another_version_of_the_format_warns_and_goes_on() {
    for command in READERS {
        let run = on(shop().replace("ZingProfile 64", "ZingProfile 65"), command);
        assert_eq!(run.status, on(shop(), command).status, "{run}");
        run.assert_stdout_has("shop.Slow");
        assert!(
            format!("{}{}", run.stdout, run.stderr).contains("ZingProfile version 65"),
            "{run}"
        );
    }
}
