//! Spring Boot services. The plain one has web, Jackson, and JDBC on H2.

use std::fs;
use std::path::{Path, PathBuf};

use super::{App, Request, source};
use crate::cache::{Tree, cached};
use crate::{Scratch, maven, newest_jdk, repository};

const REQUESTS: &[Request] = &[
    Request {
        path: "/orders/2",
        status: 200,
        body: r#"{"id":2,"customer":"south","total":250.00,"placed":"2024-02-11"}"#,
    },
    Request {
        path: "/orders?customer=north",
        status: 200,
        body: concat!(
            r#"[{"id":1,"customer":"north","total":19.90,"placed":"2024-01-05"},"#,
            r#"{"id":3,"customer":"north","total":7.25,"placed":"2024-03-20"}]"#
        ),
    },
    Request {
        path: "/revenue",
        status: 200,
        body: r#"[{"customer":"north","total":27.15},{"customer":"south","total":250.00}]"#,
    },
    Request { path: "/orders/9", status: 404, body: "" },
];

/// As one fat jar, whose classes come from Boot's own loader.
pub fn spring_boot() -> App {
    from_jar("Spring Boot", built().join("shop.jar"))
}

/// As a thin jar beside its libraries: the layout that CDS and the AOT cache need.
pub fn spring_boot_extracted() -> App {
    from_jar("Spring Boot, extracted", built().join("extracted/shop.jar"))
}

/// A form login with a CSRF token before `/orders`, and springdoc's document. Its user is `clerk`.
pub fn spring_security() -> App {
    let jar = build(&source("spring-security"), "bank.jar").join("extracted/bank.jar");
    App { ready_line: "Started Bank in", requests: &[], ..from_jar("Spring Security", jar) }
}

/// The manual's example, built without zinit's plugin.
pub fn example_jar() -> PathBuf {
    build(&repository().join("examples/orders"), "orders.jar").join("orders.jar")
}

impl App {
    /// Puts the jar on the class path of `main_class`, which is in `classes` and calls the jar's launcher.
    pub fn started_by(mut self, classes: PathBuf, main_class: &str) -> Self {
        let jar = self.arguments.pop().expect("-jar and its file");
        let class_path = std::env::join_paths([classes.into(), jar]).unwrap();
        Self { arguments: vec!["-cp".into(), class_path, main_class.into()], ..self }
    }
}

fn from_jar(name: &'static str, jar: PathBuf) -> App {
    let arguments = vec!["-jar".into(), jar.into()];
    App { name, oldest_jdk: 17, ready_line: "Started Shop in", requests: REQUESTS, arguments }
}

fn built() -> PathBuf {
    build(&source("spring-boot"), "shop.jar")
}

/// A folder with the fat jar of the project in `sources`, and with the same in `extracted/`.
pub(super) fn build(sources: &Path, jar: &str) -> PathBuf {
    let mut tree = Tree::read(sources);
    // Somebody may have built it in place.
    tree.0.retain(|(path, _)| path.starts_with("src") || path.as_os_str() == "pom.xml");
    cached(jar, (&tree, jar), |dir| {
        let project = Scratch::new();
        tree.write(project.path());
        // No phase, which would fetch a test runner for no test, and need the example's own plugin.
        maven::run(
            project.path(),
            &["resources:resources", "compiler:compile", "jar:jar", "spring-boot:repackage"],
        );
        fs::copy(project.join("target").join(jar), dir.join(jar)).unwrap();
        let extract = ["-Djarmode=tools", "-jar", jar, "extract", "--destination", "extracted"];
        newest_jdk().java(dir).args(extract).run().assert_code(0);
    })
}
