#!/usr/bin/env bash
# The Gradle side of the build. All but `lint` need dist/lib/libzinit.so, which the jar carries.
source "$(dirname "$0")/common.sh"
need java

run_gradle() {
  local gradle=./gradlew
  if has gradle; then
    gradle=gradle
  elif has micromamba; then
    # The wrapper's version, without the JDK that the package depends on.
    from_conda_forge gradle "gradle=$(grep -oP 'gradle-\K[0-9.]+(?=-bin)' gradle/wrapper/gradle-wrapper.properties)" --no-deps
    gradle=$ZINIT_CACHE/gradle/bin/gradle
  fi
  GRADLE_USER_HOME=${GRADLE_USER_HOME:-$ZINIT_CACHE/gradle-home} "$gradle" --no-daemon --console=plain "$@"
}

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
  mvn --batch-mode --quiet --file "$example" "-Dmaven.repo.local=$ZINIT_CACHE/m2" compile
  output=$(java "-javaagent:$published.jar=force=$example/classes.list,forceat=mark" -cp "$example/target/classes" example.Service)
  [[ $output == $'Pricing is ready\ntaking traffic; replayed: true' ]] || fail "the Maven example printed: $output"
  echo "The Maven example runs with the published jar"
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

case ${1:-} in
  build)
    run_gradle --quiet :agent-java:jar :demo-app:jar
    install -D -m 644 "agent-java/build/libs/zinit-$version.jar" dist/lib/zinit.jar
    ;;
  test)
    need_or_fetch mvn maven
    run_gradle "-Pjdks=$(installed_jdks)" "-Dmaven.repo.local=$ZINIT_CACHE/m2" check :agent-java:publishToMavenLocal
    check_maven_example "$ZINIT_CACHE/m2/io/zinit/zinit/$version/zinit-$version"
    ;;
  lint) run_gradle --quiet testClasses :agent-java:javadoc ;;
  publish) run_gradle --quiet :agent-java:publishToMavenLocal ;;
  *) fail "usage: scripts/java.sh build|test|lint|publish" ;;
esac
