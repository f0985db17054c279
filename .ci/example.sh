#!/usr/bin/env bash
# Builds the example as a team would: outside the checkout, from the release's Maven repository, and without Rust.
# Then it runs what Maven and Gradle wrote, and both images. Needs `./build.sh release`, root, and the ports 8080 and 8081.
source "$(dirname "$0")/../scripts/common.sh"
need buildah runc bwrap jq curl python3 ldd
need_or_fetch mvn maven

scratch=$(mktemp -d)
service=
trap '[[ -z $service ]] || kill "$service"; rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
repository=$ZINIT_CACHE/m2
rm -rf "$repository/io/zinit"
mkdir -p "$repository/io"
cp -r dist/release/maven/io/zinit "$repository/io"
mkdir "$scratch/a project"
git ls-files -z examples/orders | xargs -0 cp --parents --target-directory "$scratch/a project"
cd "$scratch/a project/examples/orders"

# The JDK with the most to gain from a cache, of those that Gradle runs on.
JAVA_HOME=$(for home in /usr/lib/jvm/*25* "$ZINIT_CACHE"/jdk-25/lib/jvm; do [[ ! -x $home/bin/javac ]] || realpath "$home"; done | head -n 1)
[[ -n $JAVA_HOME ]] || fail "JDK 25 is missing: run scripts/jdks.sh"
export JAVA_HOME
without_rust=$JAVA_HOME/bin
while read -r -d: folder; do [[ -x $folder/cargo ]] || without_rust+=:$folder; done <<<"$PATH:"
PATH=$without_rust
! has cargo || fail "cargo is still on the PATH"
options=-Xlog:class+load,class+init

# check NAME FOLDER COMMAND...: the command starts the service, which must be warm once its ready port is open.
check() {
  local log=$scratch/log before sealed late
  "${@:3}" >"$log" 2>&1 &
  service=$!
  until (: </dev/tcp/127.0.0.1/8081) 2>/dev/null; do
    kill -0 "$service" || fail "$1 ended: $(grep -v '^\[[0-9]' "$log")"
    sleep 0.05
  done
  before=$(wc -l <"$log")
  curl --silent --fail --noproxy '*' --json '{"item": "tea", "due": "2031-02-03"}' http://127.0.0.1:8080/orders | grep 2031-02-03
  late=$(tail -n "+$((before + 1))" "$log" | grep -c 'source: \(file\|jar\|jrt\):' || true)
  kill "$service"
  wait "$service" || true
  service=
  grep '^\[zinit\]' "$log"
  ! grep -E '^\[zinit\] warning|no seal' "$log" || fail "$1 has the warning above"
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

# in_image ARCHIVE: as its own user, on a read-only root.
in_image() {
  local root config container
  container=$(buildah from "docker-archive:$1")
  root=$(buildah mount "$container")
  config=$(buildah inspect "$container" | jq .OCIv1.config)
  local user entry
  user=$(jq -r .User <<<"$config")
  ((user > 0)) || fail "the image runs as root"
  mapfile -t entry < <(jq -r '.Entrypoint[]' <<<"$config")
  cp -a "$root" "$1.root"
  exec setpriv --reuid "$user" --regid "$user" --clear-groups bwrap --ro-bind "$1.root" / --proc /proc --dev /dev --tmpfs /tmp \
    --unshare-pid --die-with-parent --chdir "$(jq -r .WorkingDir <<<"$config")" \
    --clearenv --setenv PATH /jdk/bin --setenv JDK_JAVA_OPTIONS "$options" "${entry[@]}"
}

# The guides' commands run as they are written. These give them the repository and this machine's base image.
fetch_gradle
export GRADLE_USER_HOME=${GRADLE_USER_HOME:-$ZINIT_CACHE/gradle-home}
export GRADLE_OPTS="-Dmaven.repo.local=$repository -Dorg.gradle.daemon=false -Dorg.gradle.console=plain"
export MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1 -Dmaven.repo.local=$repository -Djib.from.image=tar://$scratch/base.tar -Djib.baseImageCache=$scratch/jib"
export CONTAINERS_STORAGE_CONF=$scratch/storage.conf
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s/images"\nrunroot = "%s/run"\n' "$scratch" "$scratch" >"$CONTAINERS_STORAGE_CONF"

"$ROOT/.ci/guide.sh" "$ROOT/docs/guides/build.md"
check "Maven's folder" target/zinit from_copy target/zinit
check "Gradle's folder" build/zinit from_copy build/zinit
sed -i 's/"tea"/"green tea"/' src/main/java/orders/Orders.java
mv build.gradle build.gradle.kts
gradle --configuration-cache zinitFix | grep 'RESULT: FIXED'

# The base has the JDK and the libraries that it needs, and no shell.
base=$scratch/base
mkdir -p "$base"/root/{proc,dev,tmp}
cp -rL "$JAVA_HOME" "$base/root/jdk" 2>/dev/null || [[ -x $base/root/jdk/bin/java ]]
rm -rf "$base"/root/jdk/{jmods,lib/src.zip,man,legal}
ldd "$JAVA_HOME"/{bin/java,lib/server/libjvm.so,lib/lib{java,zip,nio,net}.so} "$ROOT"/dist/lib/libzinit{,-warmup}.so | grep -oP '(^\s|=> )\K/\S+' |
  grep -vF "$JAVA_HOME" | sort -u | xargs cp --dereference --parents --target-directory "$base/root"
printf 'FROM scratch\nCOPY root /\nENV PATH=/jdk/bin\n' >"$base/Containerfile"
buildah build --quiet --network none --tag eclipse-temurin:25-jdk "$base"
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
