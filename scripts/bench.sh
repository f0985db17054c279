#!/usr/bin/env bash
# Runs the benchmarks on the build in dist/.
source "$(dirname "$0")/common.sh"
need cargo cc javac
need_or_fetch mvn maven
scripts/native.sh
use_dist

cargo run --release --locked -p zinit-bench -- "$@"
