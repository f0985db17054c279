# Sourced by the examples' checks: builds and runs images with no registry and no container engine, and ends what they start.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"
need buildah runc bwrap jq curl ldd
need_or_fetch mvn maven

scratch=$(mktemp -d)
service=
clean_up() {
  [[ -z $service ]] || kill "$service"
  rm -rf "$scratch"
}
trap clean_up EXIT
chmod 755 "$scratch"
repository=$ZINIT_CACHE/m2
export MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1 -Dmaven.repo.local=$repository"
export CONTAINERS_STORAGE_CONF=$scratch/storage.conf
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s/images"\nrunroot = "%s/run"\n' "$scratch" "$scratch" >"$CONTAINERS_STORAGE_CONF"

# The JDK with the most to gain from a cache, of those that Gradle runs on.
JAVA_HOME=$(for home in /usr/lib/jvm/*25* "$ZINIT_CACHE"/jdk-25/lib/jvm; do [[ ! -x $home/bin/javac ]] || realpath "$home"; done | head -n 1)
[[ -n $JAVA_HOME ]] || fail "JDK 25 is missing: run scripts/jdks.sh"
export JAVA_HOME
without_rust=$JAVA_HOME/bin
while read -r -d: folder; do [[ -x $folder/cargo ]] || without_rust+=:$folder; done <<<"$PATH:"
PATH=$without_rust
! has cargo || fail "cargo is still on the PATH"
options=-Xlog:class+load,class+init

# enter_copy EXAMPLE: outside the checkout, as a team has it.
enter_copy() {
  mkdir "$scratch/a project"
  git ls-files -z "$1" | xargs -0 cp --parents --target-directory "$scratch/a project"
  cd "$scratch/a project/$1" || exit
}

# make_root FOLDER [PROGRAM...]: a file system with these programs, and the libraries that they, the JDK and zinit need.
make_root() {
  local program programs=()
  mkdir -p "$1"/{proc,dev,bin}
  mkdir -m 1777 "$1/tmp"
  for program in "${@:2}"; do programs+=("$(type -P "$program")"); done
  ((${#programs[@]} == 0)) || cp --dereference "${programs[@]}" "$1/bin"
  # ldd fails for a CLI that is static.
  { ldd "${programs[@]}" "$JAVA_HOME"/{bin/java,lib/server/libjvm.so,lib/lib{java,zip,nio,net}.so} "$ROOT"/dist/{bin/zinit,lib/*.so} || true; } |
    grep -oP '(^\s|=> )\K/\S+' | grep -vF "$JAVA_HOME" | sort -u | xargs -n 1 cp --dereference --parents --target-directory "$1"
}

# add_jdk FOLDER: at /jdk.
add_jdk() {
  cp -rL "$JAVA_HOME" "$1/jdk" 2>/dev/null || [[ -x $1/jdk/bin/java ]]
  rm -f "$1/jdk/lib/src.zip"
}

# make_image TAG FOLDER VARIABLES: it stands in for the registry's image of that name.
make_image() {
  printf 'FROM scratch\nCOPY . /\nENV %s\n' "$3" >"$2.Containerfile"
  buildah build --quiet --network none --tag "$1" --file "$2.Containerfile" "$2"
}

# in_image ARCHIVE [BWRAP_FLAG...]: as its own user, on a read-only root.
in_image() {
  local root config container user entry
  container=$(buildah from "docker-archive:$1")
  root=$(buildah mount "$container")
  config=$(buildah inspect "$container" | jq .OCIv1.config)
  user=$(jq -r .User <<<"$config")
  ((user > 0)) || fail "the image runs as root"
  mapfile -t entry < <(jq -r '.Entrypoint[]' <<<"$config")
  cp -a "$root" "$1.root"
  exec setpriv --reuid "$user" --regid "$user" --clear-groups bwrap --ro-bind "$1.root" / --proc /proc --dev /dev --tmpfs /tmp \
    --unshare-pid --die-with-parent --chdir "$(jq -r .WorkingDir <<<"$config")" --clearenv \
    --setenv PATH "$(jq -r '.Env[] | select(startswith("PATH="))[5:]' <<<"$config")" --setenv JDK_JAVA_OPTIONS "$options" \
    "${@:2}" "${entry[@]}"
}

log=$scratch/log

# start NAME COMMAND...: returns once the service's ready port is open. Its output goes to $log.
start() {
  "${@:2}" >"$log" 2>&1 &
  service=$!
  until (: </dev/tcp/127.0.0.1/8081) 2>/dev/null; do
    kill -0 "$service" || fail "$1 ended: $(grep -v '^\[[0-9]' "$log")"
    sleep 0.05
  done
}

# stop NAME: fails if the agent has warned.
stop() {
  kill "$service"
  wait "$service" || true
  service=
  grep '^\[zinit\]' "$log"
  ! grep -E '^\[zinit\] warning|no seal' "$log" || fail "$1 has the warning above"
}
