#!/usr/bin/env bash
# check-binaries.sh FOLDER: its bin/zinit is static, and its lib/libzinit.so needs no more than glibc 2.17 or musl.
# The library exports nothing but its entry points, so that it cannot take the place of a symbol of its host.
source "$(dirname "$0")/common.sh"
need readelf
export LC_ALL=C

library=$1/lib/libzinit.so
needs() {
  readelf --wide --dynamic "$1" | { grep -E 'NEEDED|RPATH|RUNPATH' || true; } | sed -E 's/.*\[(.*)\]/\1/'
}
[[ -z $(needs "$1/bin/zinit") ]] || fail "$1/bin/zinit is not static"
# musl's loader stands in for these alone.
if needs "$library" | grep -vE '^lib(c|m|dl|rt|pthread)\.so\.[0-9]+$'; then
  fail "$library needs the above, which not every system has"
fi
newest=$(readelf --wide --version-info "$library" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
printf '%s\n' "$newest" 2.17 | sort -V -C || fail "$library needs glibc $newest, and 2.17 is the limit"
echo "libzinit.so needs glibc $newest"

exports=$(readelf --wide --dyn-syms "$1/lib/libzinit.so" | awk '$5 ~ /GLOBAL|WEAK/ && $(NF - 1) ~ /^[0-9]+$/ { print $NF }')
grep -qx Agent_OnLoad <<<"$exports" || fail "libzinit.so does not export Agent_OnLoad"
if grep -vE '^(Agent_On(Load|Attach|Unload)|JNI_OnLoad|Java_io_zinit_\w+|zinit_\w+)$' <<<"$exports"; then
  fail "libzinit.so exports the above, which are not entry points"
fi
echo "libzinit.so exports $(sort <<<"$exports" | paste -sd' ')"
