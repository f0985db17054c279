//! The three servers that the first-request benchmarks share, their traffic, and their plans.

use std::net::Ipv4Addr;
use std::path::Path;
use std::time::{Duration, Instant};

use zinit_requests::{Client, Requests, Status};
use zinit_tests::apps::{self, App, Server};
use zinit_tests::{Launch, Scratch, TIMEOUT, free_port, maven, wait_until, zinit};

use crate::Bench;
use crate::timing::milliseconds;

/// Every variant rests this long before its first request, as a pod does until its probe has passed.
pub const REST: Duration = Duration::from_millis(300);

/// What `fix` and warm-up are given. The measured traffic asks for another book, so that no cache has the answer.
pub const TRAINING_GET: &str = "GET /books/1";
const GET: &str = "GET /books/2";
const POST_JSON: &str = r#"POST /loans
Content-Type: application/json

{"book": 2, "reader": "north", "from": "2024-01-05", "weeks": 3}"#;
const POST_FORM: &str = "POST /loans
Content-Type: application/x-www-form-urlencoded

book=2&reader=north&from=2024-01-05&weeks=3";
/// What the response to either must hold.
const DUE: &str = "2024-01-26";

pub struct Subject {
    pub app: App,
    pub moment: &'static str,
    pub post: &'static str,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Name {
    Quarkus,
    QuarkusForCache,
    SpringJpa,
    Tomcat,
}

impl Name {
    pub fn build(self) -> Subject {
        let (app, moment, post) = match self {
            Self::Quarkus => (apps::quarkus(), "listen", POST_JSON),
            Self::QuarkusForCache => (apps::quarkus_for_cache(), "listen", POST_JSON),
            Self::SpringJpa => (apps::spring_jpa(), "listen", POST_JSON),
            Self::Tomcat => (apps::tomcat_library(), "accept", POST_FORM),
        };
        Subject { app, moment, post }
    }
}

impl Subject {
    /// Also gives the milliseconds until it was ready. With `ready=ready` among the options, that includes the file.
    pub fn start(&self, bench: &Bench, scratch: &Scratch, options: &[String]) -> (Server, f64) {
        let start = Instant::now();
        let server = self.app.start(bench.jdk.java(scratch).args(options));
        if options.iter().any(|option| option.contains("ready=")) {
            wait_until("the ready file", || scratch.join("ready").exists());
        }
        (server, milliseconds(start.elapsed()))
    }

    /// The times of two GETs and a POST, each on a new connection.
    pub fn traffic(&self, server: &Server) -> [f64; 3] {
        let book = self.app.requests[0].body;
        [(GET, book), (GET, book), (self.post, DUE)]
            .map(|(request, expected)| times(server.port, request, expected).next().unwrap())
    }

    /// The times of GETs on one connection, without end.
    pub fn gets(&self, port: u16) -> impl Iterator<Item = f64> {
        times(port, GET, self.app.requests[0].body)
    }

    /// Runs that CLI's `fix` on a GET and the POST, and returns the option that replays its plan.
    pub fn fix(&self, bench: &Bench, cli: &Path, files: &Scratch, name: &str) -> String {
        files.write("fix.http", format!("{TRAINING_GET}\n\n###\n{}", self.post));
        let moment = format!("forceat={}", self.moment);
        let fix = ["fix", "--requests", "fix.http", "--runs", "0", "--agent", &moment, "-o", name];
        self.run_under(bench, Launch::new(cli, files).args(fix), &[]);
        format!("force={},{moment}", files.join(name).display())
    }

    /// Has the JDK train its own cache on the traffic, and returns the option that uses it.
    pub fn train(&self, bench: &Bench, files: &Scratch, options: &[String], posts: bool) -> String {
        let [writes, reads] = match bench.jdk.version {
            25.. => ["AOTCacheOutput", "AOTCache"],
            _ => ["ArchiveClassesAtExit", "SharedArchiveFile"],
        };
        let cache = files.join(if posts { "trained" } else { "narrow" });
        let java = bench.jdk.java(files).arg(format!("-XX:{writes}={}", cache.display()));
        // The JDK crashes as it writes a cache that was trained beside OpenTelemetry's agent.
        let trainable = |it| {
            if str::starts_with(it, "-javaagent") { "--add-modules=java.instrument" } else { it }
        };
        let server = self.app.start(java.args(options.iter().map(String::as_str).map(trainable)));
        if posts {
            self.traffic(&server);
        } else {
            self.gets(server.port).take(2).for_each(drop);
        }
        let training = server.stop();
        assert!(cache.exists(), "{training}");
        format!("-XX:{reads}={}", cache.display())
    }

    /// Records the traffic as production would, runs `zinit build` on that, and returns the options that it ships.
    pub fn build(
        &self,
        bench: &Bench,
        files: &Scratch,
        options: &[String],
        more: &str,
    ) -> Vec<String> {
        let recording = format!("profile=profile,loadstart={},window=all", self.moment);
        let server = self.app.start(bench.jdk.java(files).agent(&recording).args(options));
        self.traffic(&server);
        server.stop();
        let (folder, start) = (files.join("shipped"), Instant::now());
        let build =
            zinit(files).args(["build", "profile", "--agent", &format!("ready=ready,{more}")]);
        let build = build.arg("--ship").arg(&folder).arg("--ship-at").arg(&folder);
        let summary = self.run_under(bench, build, options);
        println!(
            "
`zinit build` took {:.1} s:

{summary}",
            start.elapsed().as_secs_f64()
        );
        files.read("shipped/jvm.args").lines().map(str::to_owned).collect()
    }

    /// Ends zinit's command with the application's.
    pub fn run_under(&self, bench: &Bench, zinit: Launch, options: &[String]) -> String {
        let java = zinit.timeout(5 * TIMEOUT).arg("--").arg(bench.jdk.bin("java")).args(options);
        self.app.launch(java, free_port()).run().assert_code(0).stdout.clone()
    }
}

fn times(port: u16, request: &str, expected: &str) -> impl Iterator<Item = f64> {
    let requests = Requests::read(request.as_bytes(), Path::new(""), &|_| None).unwrap();
    let mut client = Client::new(Some((Ipv4Addr::LOCALHOST, port).into())).unwrap();
    std::iter::repeat_with(move || {
        let response = client.send(&requests[0], TIMEOUT).unwrap();
        let body = String::from_utf8_lossy(&response.body);
        assert!(response.status == Status::Http(200) && body.contains(expected), "{body}");
        milliseconds(response.time)
    })
}

/// OpenTelemetry's agent, which exports nothing here.
pub fn telemetry_agent() -> Vec<String> {
    let jar = maven::artifact("io.opentelemetry.javaagent:opentelemetry-javaagent:2.34.0");
    let off =
        ["traces.exporter", "metrics.exporter", "logs.exporter", "java.enabled.resource.providers"];
    let off = off.map(|name| format!("-Dotel.{name}=none"));
    off.into_iter().chain([format!("-javaagent:{}", jar.display())]).collect()
}

/// The same JVM options, with more for zinit's agent.
pub fn with_options(options: &[String], more: &str) -> Vec<String> {
    let extend = |it: &String| {
        if it.starts_with("-agentpath") { format!("{it},{more}") } else { it.clone() }
    };
    options.iter().map(extend).collect()
}
