#!/usr/bin/env bash
# Runs the tests that need no JVM, and those of recording and replay that need no real application, on a debug build.
source "$(dirname "$0")/common.sh"
need cargo cc javac

export RUST_TEST_THREADS=${RUST_TEST_THREADS:-$(($(nproc) * 2))}
ZINIT_JDKS=${ZINIT_JDKS:-$(javac -version 2>&1 | grep -oP '^javac (1\.)?\K\d+')} \
  cargo test --workspace --locked --no-fail-fast --lib --bins \
  --test offline --test parsers --test requests --test families --test jvm_files --test wrapping \
  --test record --test replay -- --skip servers:: --skip oracle:: --skip churn:: --skip exits:: --skip deferred::
