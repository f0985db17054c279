#!/usr/bin/env bash
# Runs every test on the build in dist/. Arguments go to cargo nextest, and leave out the Java tests.
source "$(dirname "$0")/common.sh"
if ! has musl-gcc && has apt-get && [[ $EUID == 0 ]]; then
  apt-get update -qq && apt-get install -qq --yes --no-install-recommends musl-tools >/dev/null
fi
need cargo cc javac curl musl-gcc
need_or_fetch mvn maven
scripts/jdks.sh
scripts/page.sh install
scripts/native.sh
use_dist

code=0
(($#)) || scripts/java.sh test || code=$?
run_nextest "$@" || code=$?
exit "$code"
