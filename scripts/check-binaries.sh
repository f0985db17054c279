#!/usr/bin/env bash
# check-binaries.sh FOLDER: its bin/zinit and lib/libzinit.so run on any system with glibc 2.17, and the
# library exports nothing but its entry points, so that it cannot take the place of a symbol of its host.
source "$(dirname "$0")/common.sh"
need readelf
export LC_ALL=C

for file in "$1/bin/zinit" "$1/lib/libzinit.so"; do
  newest=$(readelf --wide --version-info "$file" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
  printf '%s\n' "$newest" 2.17 | sort -V -C || fail "$file needs glibc $newest, and 2.17 is the limit"
  needs=$(readelf --wide --dynamic "$file" | grep -E 'NEEDED|RPATH|RUNPATH' | grep -oP '\[\K[^]]+')
  if grep -vE '^(lib(c|m|dl|rt|pthread|gcc_s)|ld-linux[^.]*)\.so\.[0-9]+$' <<<"$needs"; then
    fail "$file needs the above, which not every system has"
  fi
  echo "${file##*/} needs glibc $newest"
done

exports=$(readelf --wide --dyn-syms "$1/lib/libzinit.so" | awk '$5 ~ /GLOBAL|WEAK/ && $(NF - 1) ~ /^[0-9]+$/ { print $NF }')
grep -qx Agent_OnLoad <<<"$exports" || fail "libzinit.so does not export Agent_OnLoad"
if grep -vE '^(Agent_On(Load|Attach|Unload)|JNI_OnLoad|Java_io_zinit_\w+|zinit_\w+)$' <<<"$exports"; then
  fail "libzinit.so exports the above, which are not entry points"
fi
echo "libzinit.so exports $(sort <<<"$exports" | paste -sd' ')"
