//! Debian's Zero VM, unpacked into the cache. It is HotSpot without machine code, so it has no call stub.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zinit_tests::{Launch, Scratch, announce, cached};

const PACKAGES: [&str; 2] = ["openjdk-17-jre-zero", "openjdk-17-jre-headless"];

/// `java -zero`, to run in `dir`. `None`, with a note, where apt does not offer it.
pub fn zero_vm(dir: &Scratch) -> Option<Launch> {
    let is_offered = Path::new("/etc/debian_version").exists()
        && Launch::new("apt-cache", dir).args(["show", PACKAGES[0]]).run().status.success();
    if !is_offered {
        announce(&format!("the Zero VM is left out: apt has no {}", PACKAGES[0]));
        return None;
    }
    let root = cached("zero-vm", PACKAGES, unpack);
    let mut java = files_in(&root.join("usr/lib/jvm")).map(|home| home.join("bin/java"));
    Some(Launch::new(java.find(|java| java.exists()).unwrap(), dir).arg("-zero"))
}

fn files_in(dir: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path())
}

fn unpack(root: &Path) {
    let downloads = Scratch::new();
    Launch::new("apt-get", &downloads).arg("download").args(PACKAGES).run().assert_code(0);
    for package in files_in(downloads.path()) {
        Launch::new("dpkg", root).arg("-x").arg(package).arg(".").run().assert_code(0);
    }
    // Its configuration is linked to /etc, where the system may have none.
    let entries: Vec<_> = WalkDir::new(root).into_iter().map(Result::unwrap).collect();
    for link in entries {
        let Ok(target) = fs::read_link(link.path()) else { continue };
        if let Ok(from_root) = target.strip_prefix("/") {
            fs::remove_file(link.path()).unwrap();
            symlink(Path::new(&"../".repeat(link.depth() - 1)).join(from_root), link.path())
                .unwrap();
        }
    }
}
