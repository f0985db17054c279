#!/usr/bin/env bash
# Runs the tests that need no JVM, and those of recording and replay that need no real application, on a debug build.
source "$(dirname "$0")/common.sh"
need cargo cc javac

export ZINIT_JDKS=${ZINIT_JDKS:-$(javac -version 2>&1 | grep -oP '^javac (1\.)?\K\d+')}
run_nextest --profile quick
