#!/usr/bin/env bash
# Installs the system packages that the checks need. The build scripts fetch all else into the cache.
source "$(dirname "$0")/../scripts/common.sh"
need cargo micromamba

declare -A package_of=(
  [cc]=build-essential [readelf]=binutils [javac]=default-jdk-headless [mvn]=maven
  [npm]=npm [curl]=curl [git]=git [jq]=jq [musl-gcc]=musl-tools
)
[[ ${1:-} != release ]] || package_of+=([buildah]=buildah [runc]=runc [bwrap]=bubblewrap [pg_ctlcluster]=postgresql [qemu-aarch64]=qemu-user)
missing=()
for program in "${!package_of[@]}"; do
  has "$program" || missing+=("${package_of[$program]}")
done
# Also for the tests, which download the Zero VM.
apt-get update -qq
if ((${#missing[@]})); then
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
fi

scripts/jdks.sh
scripts/page.sh install
