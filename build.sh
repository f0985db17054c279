#!/usr/bin/env bash
# Builds, tests and packages zinit. Each command is a script in scripts/.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'END'
usage: ./build.sh [COMMAND]
  (none)    dist/bin/zinit, the libraries in dist/lib, and dist/include/zinit.h
  demo      find, fix and verify the late classes of a small application
  quick     the tests that need no JVM, and those of recording and replay on one JDK
  test      every test, Rust and Java; arguments go to cargo nextest and leave out the Java tests
  java      dist/lib/zinit.jar
  lint      formatters, linters and type checkers
  bench     the benchmarks; arguments go to the benchmark
  package   dist/zinit-<version>-<os>-<arch>.tar.gz; takes architectures, x86_64 or aarch64
  install   the jar and the build plugins, into your local Maven repository
  release   dist/release: both tarballs, the jars as a Maven repository, and checksums
END
}

case "${1:-}" in
  "") exec scripts/native.sh ;;
  java) scripts/native.sh && exec scripts/java.sh build ;;
  install) scripts/native.sh && exec scripts/java.sh publish "${@:2}" ;;
  demo | quick | test | lint | bench | package | release) exec "scripts/$1.sh" "${@:2}" ;;
  help | -h | --help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
