#!/usr/bin/env bash
# Records the example beside a real PostgreSQL, changes its code and a dependency, builds its folder and its image with no
# database, and runs the image. Needs `./build.sh`, root, and the ports 8080, 8081 and 54329.
source "$(dirname "$0")/images.sh"
postgres=$(find /usr/lib/postgresql -name pg_ctl -printf '%h' -quit) || fail "install PostgreSQL, for example: apt install postgresql"
enter_copy examples/stock
PATH=$ROOT/dist/bin:$PATH

data=$scratch/database
database() {
  (cd "$data" && setpriv --reuid nobody --regid nogroup --clear-groups "$postgres/pg_ctl" --silent --pgdata "$data/files" "$@")
}
start_database() {
  database start --log "$data/log" --options "-h 127.0.0.1 -p 54329 -k ''"
}
trap '[[ ! -e $data/files/postmaster.pid ]] || database stop --mode immediate; clean_up' EXIT
install -d -o nobody "$data"
database initdb --options '--username stock --auth trust --no-sync'
export DATABASE_URL='jdbc:postgresql://127.0.0.1:54329/postgres?user=stock' SERVER_ADDRESS=127.0.0.1 no_proxy='*'

# The page has the recording first, and then the build.
page=$ROOT/docs/guides/profile.md
sed '/^## Build/,$d' "$page" >"$scratch/record.md"
sed -n '/^## Build/,$p' "$page" >"$scratch/build.md"
start_database
"$ROOT/.ci/guide.sh" "$scratch/record.md"
database stop

# The next release. Maven fetches the new driver here, since the image's build cannot.
sed -i 's/42\.7\.7/42.7.8/' pom.xml
sed -i 's/\.query(Item.class).list()/&.stream().map(item -> new Item("fresh " + item.name(), item.amount())).toList()/' src/main/java/stock/Stock.java
mvn --batch-mode --quiet package
java -Djarmode=tools -jar target/stock.jar extract --force --destination app
env -u DATABASE_URL "$ROOT/.ci/guide.sh" "$scratch/build.md"

make_root "$scratch/slim" sh
make_image debian:stable-slim "$scratch/slim" PATH=/bin
make_root "$scratch/maven" sh dirname expr ls tr uname
add_jdk "$scratch/maven"
cp -rL "$(dirname "$(realpath "$(command -v mvn)")")/.." "$scratch/maven/maven"
make_image maven:3-eclipse-temurin-25 "$scratch/maven" \
  'JAVA_HOME=/jdk PATH=/jdk/bin:/maven/bin:/bin MAVEN_OPTS="-XX:TieredStopAtLevel=1 -Dmaven.repo.local=/m2"'
(
  # shellcheck disable=SC2317,SC2329 # The guide calls it.
  buildah() { command buildah "$1" --network none --volume "$repository:/m2" "${@:2}"; }
  export -f buildah
  export repository ZINIT_HOME=$ROOT/dist
  "$ROOT/.ci/guide.sh" "$ROOT/docs/guides/containerfile.md"
)
buildah push --quiet stock "docker-archive:$scratch/stock.tar"

start_database
start "The image" in_image "$scratch/stock.tar" --setenv DATABASE_URL "$DATABASE_URL" --setenv SERVER_ADDRESS "$SERVER_ADDRESS"
curl --silent --fail --json '{"name": "tea", "amount": 2}' http://127.0.0.1:8080/items | grep -F '"amount":5'
curl --silent --fail http://127.0.0.1:8080/items | grep -F 'fresh tea' || fail "the image runs the recorded release's code"
stop "The image"
[[ -e $scratch/stock.tar.root/stock/lib/postgresql-42.7.8.jar ]] || fail "the image lacks the new driver"
grep -q 'org.postgresql.Driver source: shared objects file' "$log" || fail "the new driver is not from the cache"
loaded=$(grep -c '\[class,load *\]' "$log")
cached=$(grep -c 'source: shared objects file' "$log")
echo "By the JVM's log, $cached of $loaded classes came from the cache"
((cached * 100 >= loaded * 97)) || fail "that is less than 97%"
