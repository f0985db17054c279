#!/usr/bin/env bash
# What enters every production JVM stays small, and has no network stack in it.
source "$(dirname "$0")/../scripts/common.sh"

most_bytes=$((4 << 20))
bytes=$(stat --format %s dist/lib/libzinit.so)
crates=$(cargo tree --locked -p zinit-agent --edges normal,no-proc-macro --prefix none --format '{lib}' | cut -d' ' -f1 | sort -u)
echo "libzinit.so has $bytes bytes, from $(wc -l <<<"$crates") crates"
((bytes <= most_bytes)) || fail "libzinit.so may have $most_bytes bytes at most"
if grep -E 'tls|ssl|http|hyper|tonic|tokio|^(h2|ring)$' <<<"$crates"; then
  fail "the agent depends on the above, which belong in libzinit-warmup.so"
fi
