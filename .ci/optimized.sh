#!/usr/bin/env bash
# Runs the Rust tests on the optimized build that `./build.sh release` has left in dist/. .ci/run tests a quicker one.
source "$(dirname "$0")/../scripts/common.sh"
use_dist
run_nextest "$@"
