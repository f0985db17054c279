#!/usr/bin/env bash
# The jar and the two build plugins. All but `lint` need dist/carried, which `./build.sh` fills.
source "$(dirname "$0")/common.sh"
need java

# The JDKs in the folders where the other tests look, separated by colons. With none, Gradle's own is used.
installed_jdks() {
  local javac
  for javac in "$ZINIT_CACHE"/jdk-*/bin/javac /usr/lib/jvm/*/bin/javac; do
    if [ -x "$javac" ]; then dirname "$(dirname "$(realpath "$javac")")"; fi
  done | sort -u | paste -sd:
}

# Builds the example against the published jar, and runs it with that jar as its agent.
check_maven_example() {
  local published=$1 example=agent-java/build/maven-example output
  test -s "$published-sources.jar"
  test -s "$published-javadoc.jar"
  rm -rf "$example"
  cp -r agent-java/maven-example "$example"
  run_maven --quiet --file "$example" "$in_cache" compile
  output=$(java "-javaagent:$published.jar=force=$example/classes.list,forceat=mark" -cp "$example/target/classes" example.Service)
  [[ $output == $'Pricing is ready\ntaking traffic; replayed: true' ]] || fail "the Maven example printed: $output"
  echo "The Maven example runs with the published jar"
}

in_cache=-Dmaven.repo.local=$ZINIT_CACHE/m2
maven_plugin=(--file plugins/maven)
# Maven would keep the binaries of an earlier build.
rm -rf plugins/maven/target/classes/io/zinit/plugin/linux-*

case ${1:-} in
  build)
    run_gradle --quiet :agent-java:jar :demo-app:jar
    install -D -m 644 "agent-java/build/libs/zinit-$VERSION.jar" dist/lib/zinit.jar
    ;;
  test)
    # Side by side, since both mostly wait for services to settle.
    maven_log=$(mktemp)
    trap 'wait; cat "$maven_log"; rm "$maven_log"' EXIT
    run_maven "${maven_plugin[@]}" "$in_cache" --activate-profiles invoker verify >"$maven_log" 2>&1 &
    invoker=$!
    run_gradle "-Pjdks=$(installed_jdks)" "$in_cache" check :agent-java:publishToMavenLocal
    wait "$invoker"
    check_maven_example "$ZINIT_CACHE/m2/io/zinit/zinit/$VERSION/zinit-$VERSION"
    test -s "plugins/maven/target/zinit-maven-plugin-$VERSION.jar" || fail "the Maven plugin's version is not $VERSION"
    ;;
  lint)
    run_gradle --quiet testClasses :agent-java:javadoc :gradle-plugin:javadoc validatePlugins
    run_maven --quiet "${maven_plugin[@]}" "$in_cache" compile
    ;;
  publish)
    run_gradle --quiet "${@:2}" publishToMavenLocal
    run_maven --quiet "${maven_plugin[@]}" "${@:2}" install
    ;;
  release)
    run_gradle --quiet publishAllPublicationsToReleaseRepository
    run_maven --quiet "${maven_plugin[@]}" "$in_cache" --activate-profiles release deploy \
      "-DaltDeploymentRepository=release::file:$ROOT/dist/release/maven"
    ;;
  *) fail "usage: scripts/java.sh build|test|lint|publish|release" ;;
esac
