#!/usr/bin/env bash
# Builds the example as a team would: outside the checkout, from the release's Maven repository, and without Rust.
# Then it runs what Maven and Gradle wrote, and both images. Needs `./build.sh release`, root, and the ports 8080 and 8081.
source "$(dirname "$0")/images.sh"
need python3

rm -rf "$repository/io/zinit"
mkdir -p "$repository/io"
cp -r dist/release/maven/io/zinit "$repository/io"
enter_copy examples/orders

# check NAME FOLDER COMMAND...: the command starts the service, which must be warm once its ready port is open.
check() {
  local before sealed late
  start "$1" "${@:3}"
  before=$(wc -l <"$log")
  curl --silent --fail --noproxy '*' --json '{"item": "tea", "due": "2031-02-03"}' http://127.0.0.1:8080/orders | grep 2031-02-03
  late=$(tail -n "+$((before + 1))" "$log" | grep -c 'source: \(file\|jar\|jrt\):' || true)
  stop "$1"
  grep -q 'orders.Orders[$]Wish source: shared objects file' "$log" || fail "$1 does not use its cache"
  # By the JVM's own log, each sealed class was initialized before the first request.
  sealed=$(awk '/ seal=/ { gsub(/\./, "/", $1); print $1 }' "$2/zinit.plan" | sort -u)
  [[ -n $sealed ]] || fail "the plan of $1 has no seal"
  if comm -23 - <(head -n "$before" "$log" | grep -oP "Initializing '\K[^']+" | sort -u) <<<"$sealed" | grep .; then
    fail "$1 did not initialize the above early"
  fi
  ((late < 10)) || fail "the first request to $1 loaded $late classes from outside the cache"
  echo "$1 starts warm: $(wc -l <<<"$sealed") seals hold, and its first request read $late classes from jars"
}

# from_copy FOLDER: with new dates, as a copy has.
from_copy() {
  cd "$(mktemp -d -p "$scratch" 'a copy.XXXX')"
  cp -r "$OLDPWD/$1/." .
  exec java "$options" @jvm.args -jar app.jar
}

# The guides' commands run as they are written. These give them the repository and this machine's base image.
fetch_gradle
export GRADLE_USER_HOME=${GRADLE_USER_HOME:-$ZINIT_CACHE/gradle-home}
export GRADLE_OPTS="-Dmaven.repo.local=$repository -Dorg.gradle.daemon=false -Dorg.gradle.console=plain"
MAVEN_OPTS+=" -Djib.from.image=tar://$scratch/base.tar -Djib.baseImageCache=$scratch/jib"

"$ROOT/.ci/guide.sh" "$ROOT/docs/guides/build.md"
check "Maven's folder" target/zinit from_copy target/zinit
check "Gradle's folder" build/zinit from_copy build/zinit
sed -i 's/"tea"/"green tea"/' src/main/java/orders/Orders.java
mv build.gradle build.gradle.kts
gradle --configuration-cache zinitFix | grep 'RESULT: FIXED'

# The base has the JDK and the libraries that it needs, and no shell.
make_root "$scratch/base"
add_jdk "$scratch/base"
make_image eclipse-temurin:25-jdk "$scratch/base" PATH=/jdk/bin
buildah push --quiet eclipse-temurin:25-jdk "docker-archive:$scratch/base.tar"

# That guide builds the folder once more, for Jib.
cp -r target/zinit "$scratch/first"
"$ROOT/.ci/guide.sh" "$ROOT/docs/guides/image.md"
buildah push --quiet orders "docker-archive:$scratch/orders.tar"
cp target/jib-image.tar "$scratch/jib.tar"
check "The Containerfile's image" "$scratch/first" in_image "$scratch/orders.tar"
check "Jib's image" target/zinit in_image "$scratch/jib.tar"

validator=$ZINIT_CACHE/kubernetes-validate
[[ -x $validator/bin/kubernetes-validate ]] || { python3 -m venv "$validator" && "$validator/bin/pip" install --quiet kubernetes-validate==1.37.0; }
"$validator/bin/kubernetes-validate" --strict deployment.yaml
sed s/tcpSocket/tcpPort/ deployment.yaml >"$scratch/wrong.yaml"
! "$validator/bin/kubernetes-validate" --strict "$scratch/wrong.yaml" >/dev/null || fail "the validator takes a wrong manifest too"
