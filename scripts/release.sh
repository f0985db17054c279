#!/usr/bin/env bash
# Builds all of a release into dist/release: the tarballs, the jars as a Maven repository, and checksums.
source "$(dirname "$0")/common.sh"
need sha256sum

rm -rf dist/release
mkdir -p dist/release
scripts/package.sh x86_64 aarch64
cp "dist/zinit-$VERSION"-linux-{x86_64,aarch64}.tar.gz dist/release
scripts/java.sh release

cd dist/release
for artifact in zinit zinit-maven-plugin zinit-gradle-plugin; do
  for ending in .pom .jar -sources.jar -javadoc.jar; do
    file=maven/io/zinit/$artifact/$VERSION/$artifact-$VERSION$ending
    [[ -s $file ]] || fail "the release lacks $file"
  done
done
sums=$(find . -type f -printf '%P\0' | sort -z | xargs -0 sha256sum)
echo "$sums" >SHA256SUMS
echo dist/release
