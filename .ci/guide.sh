#!/usr/bin/env bash
# guide.sh PAGE...: runs the pages' console blocks in the working folder, and holds what they print to the page.
# Each line that a page shows must be printed, figures aside. A line `...` stands for what the page leaves out.
set -euo pipefail

fence='```'
log=$(mktemp)
trap 'jobs -p | xargs -r kill; rm "$log"' EXIT

without_figures() {
  sed -E 's/[0-9]+([.,][0-9]+)*/N/g; s/[[:space:]]+/ /g; s/^ //; s/ $//'
}

# The pages have the example in /src/orders.
printed() {
  local text
  text=$(<"$log")
  without_figures <<<"${text//"$PWD"//src/orders}"
}

stop() {
  cat "$log"
  echo "$page: $*" >&2
  exit 1
}

for page; do
  mapfile -t lines < <(sed -n "/^${fence}console$/,/^$fence$/{/^$fence/!p}" "$page")
  ((${#lines[@]})) || stop "it has no command"
  for line in "${lines[@]}"; do
    if [[ $line == '$ '* ]]; then
      echo "$line"
      : >"$log"
      command=${line#$ }
      eval "${command//8080/${SERVER_PORT:-8080}}" >>"$log" 2>&1 </dev/null || stop "this failed: $command"
    elif [[ -n $line && $line != ... ]]; then
      grep -qxF -e "$(without_figures <<<"$line")" <<<"$(printed)" || stop "this was not printed: $line"
    fi
  done
done
