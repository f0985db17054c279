//! A Netty HTTP server.

use std::env;

use super::{App, Request, source};
use crate::{Fixture, maven};

const VERSION: &str = "4.1.141.Final";

const REQUESTS: &[Request] = &[
    Request { path: "/hello?name=north&name=s%C3%BCd", status: 200, body: "Hello north and süd" },
    Request { path: "/hello", status: 400, body: "No name" },
];

#[derive(Clone, Copy, Debug)]
pub enum Transport {
    Nio,
    Epoll,
}

pub fn netty(transport: Transport) -> App {
    let architecture = env::consts::ARCH.replace("aarch64", "aarch_64");
    let mut class_path = maven::with_dependencies(&[
        &format!("io.netty:netty-codec-http:{VERSION}"),
        &format!("io.netty:netty-transport-native-epoll:{VERSION}:jar:linux-{architecture}"),
    ]);
    class_path.push(Fixture::at(source("netty")).class_path(&class_path).compile());
    let (name, argument, ready_line) = match transport {
        Transport::Nio => ("Netty on NIO", "nio", "Listening with NioServerSocketChannel"),
        Transport::Epoll => ("Netty on epoll", "epoll", "Listening with EpollServerSocketChannel"),
    };
    let arguments = vec![
        "-cp".into(),
        env::join_paths(class_path).unwrap(),
        "shop.NettyServer".into(),
        argument.into(),
    ];
    App { name, oldest_jdk: 8, ready_line, requests: REQUESTS, arguments }
}
