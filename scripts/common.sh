# Sourced by the other scripts: moves to the root of the checkout, and finds or fetches tools.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ROOT=$PWD

export ZINIT_CACHE=${ZINIT_CACHE:-$HOME/.cache/zinit-build}
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export TARGET_DIR
[[ -z ${JAVA_HOME:-} ]] || PATH=$JAVA_HOME/bin:$PATH

fail() {
  echo "build.sh: $*" >&2
  exit 2
}

has() {
  command -v "$1" >/dev/null
}

# need PROGRAM...: stops unless all are on PATH, and says how to get those that are not.
need() {
  local program how missing=
  for program; do
    has "$program" && continue
    case $program in
      cargo) how="install Rust with rustup" ;;
      cc) how="install a C compiler, for example: apt install build-essential" ;;
      java | javac) how="install a JDK, for example: apt install default-jdk-headless" ;;
      mvn) how="install Maven, for example: apt install maven" ;;
      node | npm) how="install Node.js, for example: apt install nodejs npm" ;;
      micromamba) how="install micromamba, the small client for conda-forge" ;;
      musl-gcc) how="install musl's tools, for example: apt install musl-tools" ;;
      readelf | objcopy) how="install it, for example: apt install binutils" ;;
      *) how="install it, for example: apt install $program" ;;
    esac
    echo "build.sh: $program is missing: $how" >&2
    missing=yes
  done
  [[ -z $missing ]] || exit 2
}

# from_conda_forge FOLDER PACKAGE...: installs the packages in that folder of the cache, unless they are there.
from_conda_forge() {
  local prefix=$ZINIT_CACHE/$1
  # An installation writes its history last, so one that was interrupted is made again.
  [[ -s $prefix/conda-meta/history ]] && return
  need micromamba
  echo "Fetching ${*:2} from conda-forge" >&2
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >&2
}

# need_or_fetch PROGRAM PACKAGE: as need, but takes conda-forge's build where micromamba exists.
need_or_fetch() {
  if ! has "$1" && has micromamba; then
    from_conda_forge "$2" "$2"
    PATH=$PATH:$ZINIT_CACHE/$2/bin
  fi
  need "$1"
}

# unpack_debs ROOT PACKAGE...: downloads Debian's packages and unpacks them under ROOT, with apt's options in the array
# apt_options. apt gets a state of its own, in which nothing is installed, so the system learns nothing.
unpack_debs() {
  local root=$1 state=$1-apt package link
  rm -rf "$root" "$state"
  mkdir -p "$state"/{lists,archives}/partial
  touch "$state/status"
  local apt=(apt-get -qq "${apt_options[@]}" -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State::lists=$state/lists" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state")
  "${apt[@]}" update && "${apt[@]}" install --download-only --no-install-recommends "${@:2}" || return
  for package in "$state"/archives/*.deb; do dpkg --extract "$package" "$state/root"; done
  # A JDK's configuration is linked to by absolute paths.
  find "$state/root" -type l -lname '/*' | while read -r link; do ln -sfn "$root$(readlink "$link")" "$link"; done
  mv "$state/root" "$root"
  rm -rf "$state"
}
apt_options=()

VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
export VERSION OLDEST_RUST

# install_libraries BUILT TOP SYMBOLS [OBJCOPY]: the libraries that Cargo left in BUILT go to TOP/lib, stripped.
# Their symbols, which a crash log needs, go to the folder SYMBOLS.
install_libraries() {
  local name objcopy=${4:-objcopy}
  mkdir -p "$2/lib" "$3"
  for name in libzinit libzinit-warmup; do
    "$objcopy" --only-keep-debug "$1/${name/-/_}.so" "$3/$name.so.debug"
    # A new file, since a running JVM may have mapped the old one.
    "$objcopy" --strip-all --add-gnu-debuglink="$3/$name.so.debug" "$1/${name/-/_}.so" "$2/lib/$name.new"
    mv "$2/lib/$name.new" "$2/lib/$name.so"
  done
}

install_dist() {
  install -D "$1" dist/bin/zinit
  install -D -m 644 native/agent/include/zinit.h dist/include/zinit.h
}

# carry FOLDER ARCH: the jars will carry its bin/zinit and its two libraries.
carry() {
  install -D -t "dist/carried/linux-${2/x86_64/amd64}" "$1/bin/zinit" "$1"/lib/libzinit{,-warmup}.so
  install -D -m 644 -t dist/carried/licenses LICENSE
}

# Puts the wrapper's version of Gradle on the PATH if there is none, without the JDK that its package depends on.
fetch_gradle() {
  has gradle && return
  from_conda_forge gradle "gradle=$(grep -oP 'gradle-\K[0-9.]+(?=-bin)' "$ROOT/gradle/wrapper/gradle-wrapper.properties")" --no-deps
  PATH=$PATH:$ZINIT_CACHE/gradle/bin
}

# Runs Gradle in the working folder, on the cache's own home.
run_gradle() {
  local gradle=$ROOT/gradlew
  if has gradle || has micromamba; then
    fetch_gradle
    gradle=gradle
  fi
  GRADLE_USER_HOME=${GRADLE_USER_HOME:-$ZINIT_CACHE/gradle-home} "$gradle" --no-daemon --console=plain "$@"
}

run_maven() {
  need_or_fetch mvn maven
  MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1" mvn --batch-mode --no-transfer-progress "$@"
}

# Points the harness at the build in dist/, so that tests and benchmarks run what is shipped.
use_dist() {
  export ZINIT_TEST_AGENT=$PWD/dist/lib/libzinit.so ZINIT_TEST_CLI=$PWD/dist/bin/zinit
}

# A filter that passes only the tests of these JDKs, given as 17,25, and those of no JDK.
only_jdks() {
  echo "(not test(/::jdk\d+$/) or test(/::jdk(${1//,/|})$/))"
}

# Tests of the JDKs that ZINIT_JDKS and ZINIT_JDKS_<PROGRAM> omit count as skipped. What else was left out is listed at the end.
run_nextest() {
  local filter="all()" variable program code=0
  need_or_fetch cargo-nextest cargo-nextest
  [[ -z ${ZINIT_JDKS:-} ]] || filter=$(only_jdks "$ZINIT_JDKS")
  for variable in "${!ZINIT_JDKS_@}"; do
    program=${variable#ZINIT_JDKS_}
    filter+=" and (not binary(=${program,,}) or $(only_jdks "${!variable}"))"
  done
  ZINIT_TEST_NOTES=$(mktemp)
  export ZINIT_TEST_NOTES
  # Tests spend much of their time waiting for a JVM to reach a moment, so one for each core would leave cores idle.
  NEXTEST_TEST_THREADS=${NEXTEST_TEST_THREADS:-$(($(nproc) * 2))} \
    cargo nextest run --workspace --locked --filterset "$filter" "$@" || code=$?
  sort -u "$ZINIT_TEST_NOTES"
  rm "$ZINIT_TEST_NOTES"
  return "$code"
}
