#!/usr/bin/env bash
# Runs the formatters, linters and type checkers. The harness compiles the Java fixtures with warnings as errors.
source "$(dirname "$0")/common.sh"
need cargo cc
need_or_fetch shellcheck shellcheck
need_or_fetch actionlint actionlint
need_or_fetch cargo-deny cargo-deny

scripts/layers.sh
cargo fmt --all --check
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --workspace --all-targets --locked -- --deny warnings
cargo deny --locked check licenses bans
shellcheck build.sh .ci/* scripts/*.sh fuzz/run.sh
actionlint
scripts/java.sh lint
scripts/page.sh lint
