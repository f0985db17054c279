//! Standalone Tomcat with one webapp deployed twice, as `/east` and `/west`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{App, Request, source};
use crate::cache::{Tree, cached};
use crate::{Fixture, maven, newest_jdk};

/// Tomcat 9 is the line that runs on JDK 8 to 25.
const ARTIFACTS: [&str; 2] =
    ["org.apache.tomcat:tomcat-catalina:9.0.108", "org.apache.tomcat:tomcat-jasper:9.0.108"];

/// What a distribution has on the JVM's class path besides its logging. All else comes from Tomcat's common loader.
const BOOTSTRAP_CLASSES: [&str; 4] = [
    "org/apache/catalina/startup/Bootstrap",
    "org/apache/catalina/startup/CatalinaProperties",
    "org/apache/catalina/startup/ClassLoaderFactory",
    "org/apache/catalina/security/SecurityClassLoad",
];

const REQUESTS: &[Request] = &[
    Request {
        path: "/east/hello.jsp?name=north",
        status: 200,
        body: "Hello north, from /east: 14",
    },
    Request { path: "/east/quote?item=coffee&count=2", status: 200, body: "/east quotes 6.40" },
    Request {
        path: "/east/prices.jsp",
        status: 200,
        body: "Three of tea cost 7.50, in a new session",
    },
    Request {
        path: "/west/hello.jsp?name=south",
        status: 200,
        body: "Hello south, from /west: 14",
    },
    Request { path: "/west/quote?item=tea&count=4", status: 200, body: "/west quotes 10.00" },
    Request {
        path: "/west/prices.jsp",
        status: 200,
        body: "Three of tea cost 7.50, in a new session",
    },
];

/// Its JSPs were compiled by an earlier start, as on a server that is restarted.
pub fn tomcat() -> App {
    let home = deploy("tomcat", &["east", "west"], REQUESTS);
    installed_in(&home, &home.join("bin/bootstrap"), REQUESTS)
}

/// The home of a Tomcat that has the webapp in the folder `sources` under each of `names`, and has served `requests`.
pub(super) fn deploy(sources: &str, names: &[&str], requests: &'static [Request]) -> PathBuf {
    let jars = maven::with_dependencies(&ARTIFACTS);
    let servlet = Fixture::at(source(sources).join("servlet")).class_path(&jars).compile();
    let inputs = (Tree::read(&source(sources)), Tree::read(&source("tomcat/conf")), &jars);
    cached(sources, inputs, |home| {
        install(home, &jars);
        for webapp in names.iter().map(|name| home.join("webapps").join(name)) {
            Tree::read(&source(sources).join("webapp")).write(&webapp);
            Tree::read(&servlet).write(&webapp.join("WEB-INF/classes"));
        }
        let app = installed_in(home, &home.join("bin/bootstrap"), requests);
        let server = app.start(newest_jdk().java(home));
        server.check_responses();
        server.stop();
    })
}

/// Lays the jars out as a distribution does.
fn install(home: &Path, jars: &[PathBuf]) {
    Tree::read(&source("tomcat/conf")).write(&home.join("conf"));
    let (lib, bootstrap) = (home.join("lib"), home.join("bin/bootstrap"));
    fs::create_dir(&lib).and_then(|()| fs::create_dir_all(&bootstrap)).unwrap();
    for jar in jars {
        let name = jar.file_name().unwrap().to_str().unwrap();
        let is_logging = name.starts_with("tomcat-juli");
        fs::copy(jar, if is_logging { home.join("bin/tomcat-juli.jar") } else { lib.join(name) })
            .unwrap();
        if name.starts_with("tomcat-catalina") {
            newest_jdk()
                .tool("jar", &bootstrap)
                .arg("xf")
                .arg(jar)
                .args(BOOTSTRAP_CLASSES)
                .run()
                .assert_code(0);
        }
    }
}

pub(super) fn installed_in(home: &Path, bootstrap: &Path, requests: &'static [Request]) -> App {
    let arguments = vec![
        format!("-Dcatalina.home={}", home.display()).into(),
        "-Djava.util.logging.manager=org.apache.juli.ClassLoaderLogManager".into(),
        "-cp".into(),
        env::join_paths([bootstrap, &home.join("bin/tomcat-juli.jar")]).unwrap(),
        "org.apache.catalina.startup.Bootstrap".into(),
        "start".into(),
    ];
    App { name: "Tomcat", oldest_jdk: 8, ready_line: "Server startup in", requests, arguments }
}
