#!/usr/bin/env bash
# third-party-licenses.sh TARGET: prints the licence of each crate that is linked into the CLI or the agent.
source "$(dirname "$0")/common.sh"
shopt -s nullglob nocaseglob

echo "zinit contains the following crates. Rust's own library is in THIRD-PARTY-LICENSES-rust.html."
echo "The CLI also contains the GNU C Library, under the LGPL 2.1 or later. To link it with another, build zinit from its source."
# Our own crates are those with a path after their version.
cargo tree --locked -p zinit -p zinit-agent -p zinit-warmup --target "$1" --edges normal,no-proc-macro --no-dedupe \
  --prefix none --format '{p} {l}' | grep -vE '^$|^\S+ \S+ \(/' | sort -u |
  while read -r crate version license; do
    printf '\n======== %s %s: %s\n' "$crate" "$version" "$license"
    sources=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${version#v}"/Cargo.toml)
    ((${#sources[@]})) || fail "the source of $crate $version is not in Cargo's cache"
    for file in "${sources[0]%/*}"/{licen[cs]e,copying,copyright,notice}*; do
      [[ ! -f $file ]] || printf '\n---- %s\n%s\n' "${file##*/}" "$(<"$file")"
    done
  done
