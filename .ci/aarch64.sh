#!/usr/bin/env bash
# Runs the aarch64 tarball on Debian's arm64 JVM under qemu-user, with each engine.
# Needs `./build.sh package aarch64`, and the classes that `./build.sh demo` leaves.
source "$(dirname "$0")/../scripts/common.sh"
has qemu-aarch64 || fail "qemu-aarch64 is missing: apt install qemu-user"

root=$ZINIT_CACHE/debian-arm64
apt_options=(-o APT::Architecture=arm64 -o APT::Architectures=arm64)
[[ -d $root ]] || unpack_debs "$root" default-jre-headless

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar --extract --file "dist/zinit-$VERSION-linux-aarch64.tar.gz" --strip-components 1 --directory "$scratch"
cp dist/demo/*.class "$scratch"
cd "$scratch"

java=(qemu-aarch64 -L "$root" "$root/usr/lib/jvm/default-java/bin/java")
musl=$ZINIT_CACHE/debian-arm64-musl
[[ -d $musl ]] || (cd "$ROOT" && unpack_debs "$musl" musl)
qemu-aarch64 "$musl/lib/aarch64-linux-musl/libc.so" --list lib/libzinit.so
qemu-aarch64 "$musl/lib/aarch64-linux-musl/libc.so" --list lib/libzinit-warmup.so
"${java[@]}" -version
for engine in hotspot bytecode; do
  agent=-agentpath:lib/libzinit.so=engine=$engine,loadstart=15s,window=10s
  "${java[@]}" "$agent,profile=before.profile,list=late.list" FintechApp 15 10
  grep '^FintechApp' late.list | diff - <(printf 'FintechApp$%s\n' AuditLogger RiskEngine EndOfDaySettlement)
  qemu-aarch64 bin/zinit report before.profile --format json | jq --exit-status ".engine == \"$engine\""
  qemu-aarch64 bin/zinit list before.profile --init all -o late.plan
  "${java[@]}" "$agent,profile=after.profile,force=late.plan,forceat=8s" FintechApp 15 10
  qemu-aarch64 bin/zinit diff before.profile after.profile
done
