#!/usr/bin/env bash
# Does the main job outside the checkout: from the tarball, from `cargo install --git`, and from the jar alone.
# Needs `./build.sh package`, and the classes that `./build.sh demo` leaves.
source "$(dirname "$0")/../scripts/common.sh"

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch"/{classes,tarball,jar}
javac -d "$scratch/classes" tests/fixtures/proof/Shop.java
cp dist/demo/*.class "$scratch/classes"
tar --extract --file "dist/zinit-$VERSION-linux-$(uname -m).tar.gz" --directory "$scratch/tarball"
cd "$scratch"
jar cf app.jar -C classes .

# Leaving out optimization only saves time.
CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_OPT_LEVEL=0 nice cargo install --quiet --locked --git "file://$checkout" --rev "$(git -C "$checkout" rev-parse HEAD)" \
  --root installed --target-dir "$TARGET_DIR/installed" zinit &
installing=$!

app=(-cp "$scratch/classes" FintechApp 3 2)
timing=loadstart=3s,window=2s

# main_job NAME COMMAND: the command takes agent options and then java's arguments.
main_job() {
  "$2" "profile=$1-before.profile,list=$1.list,$timing" "${app[@]}" >/dev/null
  grep '^FintechApp' "$1.list" | diff - <(printf 'FintechApp$%s\n' AuditLogger RiskEngine EndOfDaySettlement)
  "$2" "profile=$1-after.profile,force=$1.list,forceat=1s,$timing" "${app[@]}" >/dev/null
  "$zinit" diff "$1-before.profile" "$1-after.profile" | grep -x 'RESULT: FIXED'
  echo "The main job runs from the $1"
}

server=(-cp "$scratch/classes" Shop 0)
echo /price >load.http

# prove NAME: fix, and then verify with warm-up.
prove() {
  "$zinit" fix --requests load.http --runs 0 --max-late 15ms -o "$1.plan" -- java "${server[@]}" | grep -x 'RESULT: FIXED'
  "$zinit" verify "$1.plan" --requests load.http --agent warmup=load.http -- java "${server[@]}" | grep -x 'RESULT: VERIFIED'
  echo "fix, verify and warm-up run from the $1"
}

# ship NAME: builds a folder from the main job's profile, and starts with it.
ship() {
  "$zinit" build "$1-before.profile" --ship "$1-folder" --ship-at "$scratch/$1-folder" -- java -cp app.jar FintechApp
  java "@$1-folder/jvm.args" -Xlog:class+load -cp app.jar FintechApp 1 1 | grep 'FintechApp.RiskEngine source: shared objects file'
  echo "build runs from the $1"
}

with_cli() {
  "$zinit" run --agent "$1" -- java "${@:2}"
}

with_jar() {
  java "-javaagent:jar/zinit.jar=$1" "${@:2}"
}

top=(tarball/*)
((${#top[@]} == 1)) || fail "the tarball has more than one top folder"
for file in include/zinit.h LICENSE THIRD-PARTY-LICENSES share/man/man1/zinit{,-fix}.1 \
  share/{bash-completion/completions/zinit,zsh/site-functions/_zinit,fish/vendor_completions.d/zinit.fish}; do
  [[ -s ${top[0]}/$file ]] || fail "the tarball lacks $file"
done
# Through a link, as from a folder on PATH.
zinit=$scratch/zinit
ln -s "${top[0]}/bin/zinit" "$zinit"
[[ $("$zinit" agent-path) -ef ${top[0]}/lib/libzinit.so ]] || fail "the tarball's CLI does not use the tarball's agent"
musl-ldd "${top[0]}/lib/libzinit.so"
musl-ldd "${top[0]}/lib/libzinit-warmup.so"
main_job tarball with_cli
prove tarball
ship tarball

cp "${top[0]}/lib/zinit.jar" jar
main_job jar with_jar
timeout 60 java -javaagent:jar/zinit.jar=force=tarball.plan,forceat=listen,warmup=load.http,ready=ready "${server[@]}" 2>jar.log &
until [[ -e ready ]] || ! kill -0 $!; do sleep 0.1; done
kill $!
grep 'warm-up sent 20 requests.* 0 failed' jar.log || fail "warm-up does not run from the jar: $(<jar.log)"

wait "$installing"
zinit=$scratch/installed/bin/zinit
export XDG_CACHE_HOME=$scratch/cache
[[ $("$zinit" agent-path) == "$XDG_CACHE_HOME"/zinit/*/libzinit.so ]] || fail "the installed CLI does not carry its agent"
main_job installation with_cli
prove installation
ship installation
