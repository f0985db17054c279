#!/usr/bin/env bash
# Runs each fuzz target for a number of seconds (default 60). Needs nightly Rust and cargo-fuzz.
set -euo pipefail
cd "$(dirname "$0")"

seconds=${1:-60}
mkdir -p corpus/{classfile,profile,plan,options,requests}
cp -r seeds/* corpus/
javac -g -d corpus/classfile ../tests/fixtures/compat/shapes/*.java
for target in classfile profile plan options requests; do
  cargo +nightly fuzz run --sanitizer none --debug-assertions "$target" -- -max_total_time="$seconds" -timeout=10
done
