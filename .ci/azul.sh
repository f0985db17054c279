#!/usr/bin/env bash
# Checks that Azul's detect script runs unchanged on our profiles and agrees with `zinit detect`, and that the
# samples give their stated answers. Neither is ours to ship: both are in a folder beside the checkout.
# Needs the files that `./build.sh demo` leaves.
source "$(dirname "$0")/../scripts/common.sh"

shared=${ZINIT_SHARED:-../shared}
azul=$shared/azul/detect_post_deadline_classinit.sh
zinit=dist/bin/zinit
if [[ ! -e $shared && -z ${ZINIT_SHARED:-} ]]; then
  echo "Left out: the comparison with Azul's script, which is not ours to ship. Set ZINIT_SHARED to a folder with azul/ and samples/."
  # .ci/run shows such a step as left out. By itself it has not failed.
  exit "${ZINIT_LEFT_OUT:-0}"
fi
[[ -f $azul ]] || fail "$azul is missing: set ZINIT_SHARED to the folder that holds azul/ and samples/"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The counts, the verdict, the class lines and the exit code of a command.
verdict() {
  local output code=0
  output=$("$@") || code=$?
  grep -E '^(Total ClassInit events:|Post-load-start ClassInit events:|RESULT:|  - )' <<<"$output" | tr -s ' '
  echo "exit $code"
}

# agree EXIT_CODE PROFILE LOAD_START WINDOW
agree() {
  verdict bash "$azul" "${@:2}" >"$scratch/azul"
  verdict "$zinit" detect "${@:2}" | diff "$scratch/azul" -
  grep -qx "exit $1" "$scratch/azul" || fail "expected exit code $1 for $2"
  echo "Azul's script agrees on ${2##*/}: exit code $1, $(grep -c '^ - ' "$scratch/azul") late classes"
}

agree 1 dist/demo/before.profile 4 3
agree 0 dist/demo/after.profile 4 3
# With load start 0 every class of a real program is compared, lambdas and other hidden classes among them.
java "-agentpath:dist/lib/libzinit.so=profile=$scratch/jar.profile" sun.tools.jar.Main --create --file "$scratch/demo.jar" demo-app/src
agree 1 "$scratch/jar.profile" 0 60
grep -q '/0x' "$scratch/azul" || fail "the profile of jar has no hidden class"

sample=$shared/samples/zing-style.profile
agree 1 "$sample" 10 10
verdict "$zinit" detect "$sample" 10 10 | diff - <(
  cat <<'END'
Total ClassInit events: 6
Post-load-start ClassInit events: 3
RESULT: ANALYSIS NEEDED
 - shop.Audit (+10000ms)
 - shop.Audit$$Lambda$7/0x0000000800c01000 (+12500ms)
 - shop.Ledger (+20000ms)
exit 1
END
)
"$zinit" list "$sample" --load-start 10 --window 10 | diff - <(printf '%s\n' shop.Audit shop.Ledger)

"$zinit" report "$sample" --format json --jit-log "$shared/samples/print-compilation-untiered.log" |
  jq --compact-output '.compilations[] | [.timestamp_ms, .tier, .compile_id, .method, .has_exception_handlers, .is_osr, .is_native]' |
  diff - <(
    cat <<'END'
[null,null,1,"java.lang.String::hashCode",false,false,false]
[null,null,12,"java.io.BufferedReader::readLine",true,false,false]
[null,null,13,"shop.Main::spin",false,true,false]
[null,null,null,"java.lang.Class::isInstance",false,false,true]
END
  )
echo "The samples give their stated answers"
