//! The three servers that the first-request benchmarks share, their traffic, and their plans.

use std::net::Ipv4Addr;
use std::path::Path;
use std::time::{Duration, Instant};

use zinit_requests::{Client, Requests, Status};
use zinit_tests::apps::{self, App, Server};
use zinit_tests::{Launch, PATIENCE, Scratch, free_port, wait_until};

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
    exit_option: Option<&'static str>,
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
        let on_refresh = Some("-Dspring.context.exit=onRefresh");
        let (app, moment, post, exit_option) = match self {
            Self::Quarkus => (apps::quarkus(), "listen", POST_JSON, None),
            Self::QuarkusForCache => (apps::quarkus_for_cache(), "listen", POST_JSON, None),
            Self::SpringJpa => (apps::spring_jpa(), "listen", POST_JSON, on_refresh),
            Self::Tomcat => (apps::tomcat_library(), "accept", POST_FORM, None),
        };
        Subject { app, moment, post, exit_option }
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
        [(GET, book), (GET, book), (self.post, DUE)].map(|(request, expected)| {
            let request = &Requests::read(request.as_bytes(), Path::new(""), &|_| None).unwrap()[0];
            let mut client = Client::new(Some((Ipv4Addr::LOCALHOST, server.port).into())).unwrap();
            let response = client.send(request, PATIENCE).unwrap();
            let body = String::from_utf8_lossy(&response.body);
            assert!(
                response.status == Status::Http(200) && body.contains(expected),
                "{body}\n{}",
                server.process
            );
            milliseconds(response.time)
        })
    }

    /// Runs that CLI's `fix` on a GET and the POST, and returns the option that replays its plan.
    pub fn fix(&self, bench: &Bench, cli: &Path, files: &Scratch, name: &str) -> String {
        files.write("fix.http", format!("{TRAINING_GET}\n\n###\n{}", self.post));
        let moment = format!("forceat={}", self.moment);
        let fix = ["fix", "--requests", "fix.http", "--runs", "0", "--agent", &moment, "-o", name];
        self.run_under(bench, Launch::new(cli, files).args(fix), &[]);
        format!("force={},{moment}", files.join(name).display())
    }

    /// Spring's recipe ends the training when its context is refreshed. The others are stopped once they have started.
    pub fn train_by_recipe(&self, bench: &Bench, files: &Scratch, name: &str) {
        let java = bench.jdk.java(files).arg(format!("-XX:AOTCacheOutput={name}"));
        let training = match self.exit_option {
            Some(option) => self.app.launch(java.arg(option), free_port()).run(),
            None => self.app.start(java).stop(),
        };
        assert!(files.join(name).exists(), "{training}");
    }

    /// Ends zinit's command with the application's.
    pub fn run_under(&self, bench: &Bench, zinit: Launch, options: &[String]) -> String {
        let java = zinit.timeout(5 * PATIENCE).arg("--").arg(bench.jdk.bin("java")).args(options);
        self.app.launch(java, free_port()).run().assert_code(0).stdout.clone()
    }
}
