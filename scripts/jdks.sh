#!/usr/bin/env bash
# Fetches those JDKs of the test matrix that the system lacks. The harness names any that is still missing.
source "$(dirname "$0")/common.sh"

if ! has micromamba; then
  echo "build.sh: with micromamba installed, the tests would fetch the JDKs that they lack" >&2
  exit
fi

is_in_system() {
  local javac
  for javac in /usr/lib/jvm/*/bin/javac; do
    grep -qsE "^JAVA_VERSION=\"(1\.)?$1[.\"]" "${javac%/bin/javac}/release" && return
  done
}

versions=${ZINIT_JDKS:-8,11,17,21,25}
for version in ${versions//,/ }; do
  is_in_system "$version" || from_conda_forge "jdk-$version" "openjdk=$version" ||
    echo "build.sh: JDK $version could not be fetched" >&2
done
