//! A grpc-java server. `-Dtypes=` is its version of reflection, or else the file that gets its descriptor set.

use std::env;

use super::{App, source};
use crate::{Fixture, maven};

pub fn grpc() -> App {
    let artifacts = ["netty-shaded", "services"].map(|name| format!("io.grpc:grpc-{name}:1.85.1"));
    let mut class_path = maven::with_dependencies(&artifacts.each_ref().map(String::as_str));
    class_path.push(Fixture::at(source("grpc")).class_path(&class_path).compile());
    let class_path = env::join_paths(class_path).unwrap();
    let arguments = vec!["-cp".into(), class_path, "shop.GrpcServer".into()];
    App { name: "grpc-java", oldest_jdk: 8, ready_line: "Serving gRPC", requests: &[], arguments }
}
