//! What warm-up, a plan and the AOT cache each take off a warmed GET and off a POST that warm-up never sends.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use zinit_profile::requests::{Client, Requests};
use zinit_tests::apps::{self, App, Server};
use zinit_tests::{PATIENCE, Scratch, agent_flag, cached, wait_until, zinit};

use crate::Bench;
use crate::timing::milliseconds;
use crate::trial::{Column, Trial, Variant};

/// Every variant rests this long before its first request, as a pod does until its probe has passed.
const REST: Duration = Duration::from_millis(300);

const WARMUP: &str = "/books/1";
/// Another book than warm-up asks for, so that no cache has the answer.
const GET: &str = "/books/2";
const POST_JSON: &str = r#"POST /loans
Content-Type: application/json

{"book": 2, "reader": "north", "from": "2024-01-05", "weeks": 3}"#;
const POST_FORM: &str = "POST /loans
Content-Type: application/x-www-form-urlencoded

book=2&reader=north&from=2024-01-05&weeks=3";
/// What the response to either must hold.
const DUE: &str = "2024-01-26";

struct Subject {
    app: App,
    moment: &'static str,
    post: &'static str,
}

pub fn quarkus(bench: &Bench) {
    compare(bench, || Subject { app: apps::quarkus(), moment: "listen", post: POST_JSON });
}

pub fn spring_jpa(bench: &Bench) {
    compare(bench, || Subject { app: apps::spring_jpa(), moment: "listen", post: POST_JSON });
}

pub fn tomcat(bench: &Bench) {
    compare(bench, || Subject { app: apps::tomcat_library(), moment: "accept", post: POST_FORM });
}

fn compare(bench: &Bench, build: fn() -> Subject) {
    if !bench.has_jdk(25, "the AOT cache") {
        return;
    }
    let (subject, files) = (build(), Scratch::new());
    let cache = subject.aot_cache(bench);
    let plan = subject.plan(bench, &files);
    let warmup = format!("warmup={}", files.write("warmup.http", WARMUP).display());
    let both = format!("{plan},{warmup}");
    // With `strict`, a warm-up that failed would leave no ready file.
    let agent =
        |work| agent_flag(&format!("{work},forceat={},ready=ready,strict=true", subject.moment));
    let variants: [Variant; 6] = [
        ("cold", vec![]),
        ("the plan", vec![agent(&plan)]),
        ("warm-up", vec![agent(&warmup)]),
        ("both", vec![agent(&both)]),
        ("the AOT cache", cache.clone()),
        ("all three", [cache, vec![agent(&both)]].concat()),
    ];
    let columns = [
        Column::Compared("first GET ms"),
        Column::Plain("second GET ms"),
        Column::Compared("first POST ms"),
        Column::Added("until ready ms"),
    ];
    let title = format!("Warm-up of {}", subject.app.name);
    let trial = Trial { title: &title, columns: &columns, rounds: 9 };
    // Making the plan has filled the page cache.
    trial.run_together(bench, &variants, |round| {
        let figures: Vec<[f64; 4]> = round.iter().map(|it| subject.measure(bench, it)).collect();
        figures.into_iter().map(|figures| figures.map(Some).to_vec()).collect()
    });
}

impl Subject {
    fn measure(&self, bench: &Bench, options: &[String]) -> [f64; 4] {
        let scratch = Scratch::new();
        let start = Instant::now();
        let server = self.app.start(bench.jdk.java(&scratch).args(options));
        if options.iter().any(|option| option.contains("ready=")) {
            wait_until("the ready file", || scratch.join("ready").exists());
        }
        let until_ready = milliseconds(start.elapsed());
        std::thread::sleep(REST);
        let [first, second, post] = self.traffic(&server);
        [first, second, post, until_ready]
    }

    /// The times of two GETs and a POST, each on a new connection.
    fn traffic(&self, server: &Server) -> [f64; 3] {
        let book = self.app.requests[0].body;
        [(GET, book), (GET, book), (self.post, DUE)].map(|(request, expected)| {
            let request = &Requests::read(request.as_bytes()).unwrap()[0];
            let mut client = Client::new(Some((Ipv4Addr::LOCALHOST, server.port).into()));
            let response = client.send(request, PATIENCE).unwrap();
            let body = String::from_utf8_lossy(&response.body);
            assert!(
                response.status == 200 && body.contains(expected),
                "{body}\n{}",
                server.process
            );
            milliseconds(response.time)
        })
    }

    /// Records the traffic, and returns the option that replays its default plan.
    fn plan(&self, bench: &Bench, files: &Scratch) -> String {
        let options = format!("profile=profile,loadstart={},window=1h", self.moment);
        let server = self.app.start(bench.jdk.java(files).agent(&options));
        wait_until("load start", || files.read("profile").contains("zinit.loadstart"));
        self.traffic(&server);
        server.stop();
        zinit(files).args(["list", "profile", "--plan", "-o", "plan"]).run().assert_code(0);
        format!("force={}", files.join("plan").display())
    }

    /// Trains a cache on start-up and the traffic, the POST included, and returns the options that insist on it.
    fn aot_cache(&self, bench: &Bench) -> Vec<String> {
        let command = format!("{:?}", self.app.launch(bench.jdk.java("."), 0).into_command());
        let folder = cached("aot-cache", (command, self.post), |dir| {
            let server = self.app.start(bench.jdk.java(dir).arg("-XX:AOTCacheOutput=app.aot"));
            self.traffic(&server);
            let training = server.stop();
            assert!(dir.join("app.aot").exists(), "{training}");
        });
        vec![format!("-XX:AOTCache={}", folder.join("app.aot").display()), "-XX:AOTMode=on".into()]
    }
}
