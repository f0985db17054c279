#!/usr/bin/env bash
# Builds what no test does: the product with the oldest Rust that the README names, and the fuzz targets.
source "$(dirname "$0")/../scripts/common.sh"

oldest=$OLDEST_RUST
grep -q "Rust $oldest" README.md || fail "the README does not name Rust $oldest, as Cargo.toml does"
from_conda_forge "rust-$oldest" "rust=$oldest" "rust-std-$(uname -m)-unknown-linux-gnu=$oldest" --no-deps
toolchain=$ZINIT_CACHE/rust-$oldest/bin
"$toolchain/rustc" --version
RUSTC=$toolchain/rustc cargo build --quiet --locked -p zinit -p zinit-agent --target-dir "$TARGET_DIR/oldest"

# Running them takes a nightly compiler, but building them does not.
CXXFLAGS=-O0 cargo build --quiet --manifest-path fuzz/Cargo.toml --target-dir "$TARGET_DIR/fuzz"
