//! A gRPC server's first call after warm-up, against a cold JVM's second.

use std::net::Ipv4Addr;
use std::path::Path;

use zinit_requests::{Client, Requests};
use zinit_tests::{Scratch, TIMEOUT, agent_flag, apps, wait_until};

use crate::Bench;
use crate::experiment::{Column, Experiment, Variant};
use crate::subjects::REST;
use crate::timing::milliseconds;

const CALL: &str = "GRPC /grpc.health.v1.Health/Check\n\n{\"service\": \"orders\"}";

pub fn run(bench: &Bench) {
    let (app, files) = (apps::grpc(), Scratch::new());
    let call = &Requests::read(CALL.as_bytes(), Path::new(""), &|_| None).unwrap()[0];
    // Each on a new connection.
    let time = |port| {
        let mut client = Client::new(Some((Ipv4Addr::LOCALHOST, port).into())).unwrap();
        let response = client.send(call, TIMEOUT).unwrap();
        assert!(!response.status.is_error(), "{}", response.status);
        milliseconds(response.time)
    };
    // Reflection is asked here, and so by no measured call.
    let server = app.start(bench.jdk.java(&files));
    time(server.port);
    server.stop();

    let file = files.write("warmup.http", CALL);
    let agent = |more| {
        vec![agent_flag(&format!(
            "warmup={},forceat=listen,ready=ready,strict=true{more}",
            file.display()
        ))]
    };
    let variants: [Variant; 3] = [
        ("a cold JVM's second call", vec![]),
        ("the first call after warm-up", agent("")),
        ("the same with `warmuprounds=auto`", agent(",warmuprounds=auto")),
    ];
    let columns = [Column::Compared("ms"), Column::Plain("the cold first call, ms")];
    Experiment { title: "A call of grpc-java", columns: &columns, rounds: 11 }.run(
        bench,
        &variants,
        |options| {
            let scratch = Scratch::new();
            let server = app.start(bench.jdk.java(&scratch).args(options));
            let cold = options.is_empty().then(|| time(server.port));
            wait_until("the ready file", || cold.is_some() || scratch.join("ready").exists());
            std::thread::sleep(REST);
            vec![Some(time(server.port)), cold]
        },
    );
}
