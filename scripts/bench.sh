#!/usr/bin/env bash
# Runs the benchmarks on the build in dist/.
source "$(dirname "$0")/common.sh"
need cargo cc javac
need_or_fetch mvn maven
# The load generator.
PATH=$PATH:$ZINIT_CACHE/vegeta/bin
if ! has vegeta; then
  need_or_fetch go go
  GOBIN=$ZINIT_CACHE/vegeta/bin go install github.com/tsenart/vegeta/v12@v12.12.0
fi
scripts/native.sh
use_dist

cargo run --release --locked -p zinit-bench -- "$@"
