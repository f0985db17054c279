#!/usr/bin/env bash
# check-binaries.sh FOLDER: its bin/zinit is static, and its two libraries need no more than glibc 2.17 or musl.
# A library exports nothing but its entry points, so that it cannot take the place of a symbol of its host.
source "$(dirname "$0")/common.sh"
need readelf
export LC_ALL=C

needs() {
  readelf --wide --dynamic "$1" | { grep -E 'NEEDED|RPATH|RUNPATH' || true; } | sed -E 's/.*\[(.*)\]/\1/'
}
[[ -z $(needs "$1/bin/zinit") ]] || fail "$1/bin/zinit is not static"

# check_library FILE ENTRY_POINT OTHER_ENTRY_POINTS
check_library() {
  local newest exports
  # musl's loader stands in for these alone.
  if needs "$1" | grep -vE '^lib(c|m|dl|rt|pthread)\.so\.[0-9]+$'; then
    fail "$1 needs the above, which not every system has"
  fi
  newest=$(readelf --wide --version-info "$1" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
  printf '%s\n' "$newest" 2.17 | sort -V -C || fail "$1 needs glibc $newest, and 2.17 is the limit"

  exports=$(readelf --wide --dyn-syms "$1" | awk '$5 ~ /GLOBAL|WEAK/ && $(NF - 1) ~ /^[0-9]+$/ { print $NF }')
  grep -qx "$2" <<<"$exports" || fail "$1 does not export $2"
  if grep -vxE "$2${3:+|$3}" <<<"$exports"; then
    fail "$1 exports the above, which are not entry points"
  fi
  echo "${1##*/} needs glibc $newest, and exports $(sort <<<"$exports" | paste -sd' ')"
}

check_library "$1/lib/libzinit.so" Agent_OnLoad 'Agent_On(Attach|Unload)|JNI_OnLoad|Java_io_zinit_\w+|zinit_\w+'
check_library "$1/lib/libzinit-warmup.so" zinit_warmup
