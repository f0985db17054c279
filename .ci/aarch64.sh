#!/usr/bin/env bash
# Runs the aarch64 tarball on Debian's arm64 JVM under qemu-user, with each engine. Too slow for .ci/run.
# Needs `./build.sh package aarch64`, and the classes that `./build.sh demo` leaves.
source "$(dirname "$0")/../scripts/common.sh"
has qemu-aarch64 || fail "qemu-aarch64 is missing: apt install qemu-user"

root=$ZINIT_CACHE/debian-arm64
apt_options=(-o APT::Architecture=arm64 -o APT::Architectures=arm64)
[[ -d $root ]] || unpack_debs "$root" default-jre-headless

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar --extract --file "dist/zinit-$(dist/bin/zinit --version | cut -d' ' -f2)-linux-aarch64.tar.gz" --strip-components 1 --directory "$scratch"
cp dist/demo/*.class "$scratch"
cd "$scratch"

java=(qemu-aarch64 -L "$root" "$root/usr/lib/jvm/default-java/bin/java")
"${java[@]}" -version
for engine in hotspot bytecode; do
  agent=-agentpath:lib/libzinit.so=engine=$engine,loadstart=15s,window=10s
  "${java[@]}" "$agent,profile=before.profile,list=late.list" FintechApp 15 10
  grep '^FintechApp' late.list | diff - <(printf 'FintechApp$%s\n' AuditLogger RiskEngine EndOfDaySettlement)
  qemu-aarch64 -L "$root" bin/zinit report before.profile --format json | jq --exit-status ".engine == \"$engine\""
  "${java[@]}" "$agent,profile=after.profile,force=late.list,forceat=8s" FintechApp 15 10
  qemu-aarch64 -L "$root" bin/zinit diff before.profile after.profile
done
