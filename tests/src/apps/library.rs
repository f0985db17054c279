//! One small lending library, written for three servers. Each has `GET /books/ID` and `POST /loans`.

use super::{App, Request, source, tomcat};
use crate::cache::{Tree, cached};
use crate::{Scratch, maven, newest_jdk};

const BOOK_AS_JSON: &[Request] = &[Request {
    path: "/books/2",
    status: 200,
    body: r#"{"id":2,"title":"Maps","published":"2011-09-30"}"#,
}];
const BOOK_AS_PAGE: &[Request] =
    &[Request { path: "/books/2", status: 200, body: "<h1>Maps</h1>\n<p>Published in 2011</p>" }];

/// Quarkus REST with Jackson. A loan is posted as JSON.
pub fn quarkus() -> App {
    quarkus_as("fast-jar", "Quarkus")
}

/// The same in the layout that Quarkus has for the JDK's cache, with its jars on the class path.
pub fn quarkus_for_cache() -> App {
    quarkus_as("aot-jar", "Quarkus as aot-jar")
}

fn quarkus_as(layout: &str, name: &'static str) -> App {
    let sources = Tree::read(&source("quarkus"));
    let built = cached("quarkus", (&sources, layout), |dir| {
        let project = Scratch::new();
        sources.write(project.path());
        let no_report = "-Dquarkus.analytics.disabled=true";
        let layout = format!("-Dquarkus.package.jar.type={layout}");
        maven::run(project.path(), &[no_report, &layout, "compile", "jar:jar", "quarkus:build"]);
        Tree::read(&project.join("target/quarkus-app")).write(dir);
    });
    App {
        name,
        oldest_jdk: 17,
        ready_line: "Installed features",
        requests: BOOK_AS_JSON,
        arguments: vec!["-jar".into(), built.join("quarkus-run.jar").into()],
    }
}

/// Spring Data JPA on Hibernate and H2, extracted as the AOT cache needs it. A loan is posted as JSON.
pub fn spring_jpa() -> App {
    let built = super::spring_boot::build(&source("spring-jpa"), "library.jar").join("extracted");
    App {
        name: "Spring Boot with JPA",
        oldest_jdk: 17,
        ready_line: "Started Library in",
        requests: BOOK_AS_JSON,
        arguments: vec!["-jar".into(), built.join("library.jar").into()],
    }
}

/// A servlet and a JSP, which an earlier start has compiled. A loan is posted as a form.
pub fn tomcat_library() -> App {
    let home = tomcat::deploy("tomcat-library", &["ROOT"], BOOK_AS_PAGE);
    // The AOT cache takes no folder on the class path.
    let jar = cached("tomcat-bootstrap", &home, |dir| {
        let jar = newest_jdk().tool("jar", home.join("bin/bootstrap"));
        jar.arg("cf").arg(dir.join("bootstrap.jar")).arg("org").run().assert_code(0);
    });
    tomcat::installed_in(&home, &jar.join("bootstrap.jar"), BOOK_AS_PAGE)
}
