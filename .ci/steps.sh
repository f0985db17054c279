# Sourced by .ci/run and .ci/release.
# shellcheck shell=bash

# A step that cannot run here says why, and ends with this code.
export ZINIT_LEFT_OUT=77
has_failed=
durations=()
begun=

# Starts a step early, beside others that mostly wait for downloads. `step` with the same words takes its result.
begin() {
  begun=$* begun_log=$(mktemp)
  "$@" >"$begun_log" 2>&1 &
  begun_pid=$!
}

# A failed step does not stop the others, so that one run shows every failure.
step() {
  local started=$SECONDS outcome=ok code=0
  printf '\n=== %s\n' "$*"
  if [[ $* == "$begun" ]]; then
    wait "$begun_pid" || code=$?
    cat "$begun_log"
    rm "$begun_log"
  else
    "$@" || code=$?
  fi
  if ((code == ZINIT_LEFT_OUT)); then
    outcome="LEFT OUT"
  elif ((code != 0)); then
    outcome=FAILED has_failed=yes
  fi
  durations+=("$(printf '%5d s  %-8s  %s' $((SECONDS - started)) "$outcome" "$*")")
  echo "=== ${durations[-1]}"
}

sum_up() {
  printf '\n=== %d s in all\n' "$SECONDS"
  printf '%s\n' "${durations[@]}"
  [[ -z $has_failed ]]
}
