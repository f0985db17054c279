//! Artifacts from Maven Central. Coordinates are `group:artifact:version[:type[:classifier]]`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cache::{cached, lock};
use crate::{Launch, Scratch, cache_dir, newest_jdk};

const DEPENDENCY_PLUGIN: &str = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";

/// One artifact, without its dependencies.
pub fn artifact(coordinates: &str) -> PathBuf {
    copy_dependencies(&[coordinates], false).remove(0)
}

/// These artifacts and all that they need at run time.
pub fn with_dependencies(coordinates: &[&str]) -> Vec<PathBuf> {
    copy_dependencies(coordinates, true)
}

/// Runs `mvn` in `dir` on the cache's own local repository. Maven 3 does not lock that, so runs take turns.
pub fn run(dir: &Path, args: &[&str]) {
    let _turn = lock("maven");
    let mvn = Launch::new("mvn", dir)
        .env("JAVA_HOME", &newest_jdk().home)
        .env(
            "MAVEN_OPTS",
            std::env::var("MAVEN_OPTS").unwrap_or_default() + " -XX:TieredStopAtLevel=1",
        )
        .timeout(Duration::from_secs(900));
    let repository = format!("-Dmaven.repo.local={}", cache_dir().join("m2").display());
    mvn.args(["--batch-mode", "--quiet", &repository]).args(args).run().assert_code(0);
}

fn copy_dependencies(coordinates: &[&str], transitive: bool) -> Vec<PathBuf> {
    let dir = cached(coordinates[0], (coordinates, transitive), |dir| {
        let project = Scratch::new();
        project.write("pom.xml", pom(coordinates, transitive));
        let goal = format!("{DEPENDENCY_PLUGIN}:copy-dependencies");
        run(project.path(), &[&goal, &format!("-DoutputDirectory={}", dir.display())]);
    });
    let mut files: Vec<_> = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn pom(coordinates: &[&str], transitive: bool) -> String {
    const NOTHING_ELSE: &str = "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>";
    let dependency = |coordinates: &&str| {
        let fields = ["groupId", "artifactId", "version", "type", "classifier"]
            .iter()
            .zip(coordinates.split(':'));
        let fields: String = fields.map(|(tag, value)| format!("<{tag}>{value}</{tag}>")).collect();
        format!("<dependency>{fields}{}</dependency>", if transitive { "" } else { NOTHING_ELSE })
    };
    format!(
        "<project><modelVersion>4.0.0</modelVersion><groupId>io.zinit</groupId><artifactId>fetch</artifactId>\
         <version>0</version><dependencies>{}</dependencies></project>",
        coordinates.iter().map(dependency).collect::<String>()
    )
}
