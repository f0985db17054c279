#!/usr/bin/env bash
# Checks that imports point one way: no circle between the modules of any crate, and none against the agent's layers.
# layers.sh CRATE_SOURCES... checks those folders instead of the project's.
source "$(dirname "$0")/common.sh"
export LC_ALL=C

# The agent's modules, from the top down. A module may import only from the lines below its own.
agent_layers=(
  "entry"
  "agent"
  "moment"
  "startup"
  "quickstart record replay warmup control"
  "engine trace"
  "cache checksums class_loads definitions events outputs lifecycle"
  "invocation"
  "hotspot"
  "jvmti"
  "log clock"
  "names os"
)

# The first segment of each path that follows PREFIX in a file: `a` and `B` of `crate::{a::x, B}`.
first_segments() {
  sed 's|//.*||' "$2" | tr '\n' ' ' | { grep -oP "(?<![:\w])$1\K(\w+|(\{(?:[^{}]|(?2))*\}))" || true; } |
    sed -E 's/^\{|\}$//g; :inner; s/\{[^{}]*\}//; t inner; s/,/\n/g' | sed -nE 's/^ *(\w+).*/\1/p'
}

# Prints "importer imported" for the top-level modules in one crate's sources.
imports() {
  local file path module name root
  declare -A owner=()
  # Names that the crate's root hands on stand for the modules that define them.
  for root in "$1"/{lib,main}.rs; do
    [[ -f $root ]] || continue
    while read -r module; do
      owner[$module]=$module
      for name in $(first_segments "$module::" "$root"); do owner[$name]=$module; done
    done < <(grep -oP '^(pub )?mod \K\w+' "$root")
  done
  while read -r file; do
    path=${file#"$1"/}
    module=${path%%[/.]*}
    # As many `super::` as lead from this file to the crate's root.
    root=$(sed -E 's|/mod\.rs$||; s|[^/]+/?|super::|g' <<<"$path")
    for name in $(first_segments "(?:crate::|$root)" "$file"); do
      [[ ${owner[$name]:-$module} == "$module" ]] || echo "$module ${owner[$name]}"
    done
  done < <(find "$1" -name '*.rs' ! -path "$1/lib.rs" ! -path "$1/main.rs") | sort -u
}

check_agent_layers() {
  local number module imported
  declare -A layer=()
  for number in "${!agent_layers[@]}"; do
    for module in ${agent_layers[number]}; do layer[$module]=$number; done
  done
  while read -r module imported; do
    [[ -v layer[$module] && -v layer[$imported] ]] || fail "give $module and $imported their layers in scripts/layers.sh"
    ((layer[$module] < layer[$imported])) || fail "the agent's $module imports $imported, which is not below it"
  done
}

(($#)) || set -- native/*/src tests/src bench/src
for sources; do
  edges=$(imports "$sources")
  tsort <<<"$edges" >/dev/null || fail "the modules above import each other in $sources"
  [[ $sources != */agent/src ]] || check_agent_layers <<<"$edges"
done
