#!/usr/bin/env bash
# The Gradle side of the build. All but `lint` need dist/lib/libzinit.so, which the jar carries.
set -euo pipefail
cd "$(dirname "$0")/.."

cache=${ZINIT_CACHE:-$HOME/.cache/zinit-build}

run_gradle() {
    local gradle
    if command -v gradle >/dev/null; then
        gradle=gradle
    elif command -v micromamba >/dev/null; then
        gradle=$cache/gradle/bin/gradle
        # The package would bring a JDK of its own as a dependency.
        [ -x "$gradle" ] || micromamba create --quiet --yes --no-deps --prefix "$cache/gradle" \
            --channel conda-forge "gradle=$(sed -n 's/.*gradle-\(.*\)-bin.zip/\1/p' gradle/wrapper/gradle-wrapper.properties)"
    else
        gradle=./gradlew
    fi
    GRADLE_USER_HOME=${GRADLE_USER_HOME:-$cache/gradle-home} "$gradle" --no-daemon --console=plain "$@"
}

# One JDK of each folder that the other tests look in, separated by colons. Empty means Gradle's own.
installed_jdks() {
    local javac
    for javac in "$cache"/jdk-*/bin/javac /usr/lib/jvm/*/bin/javac; do
        if [ -x "$javac" ]; then dirname "$(dirname "$(realpath "$javac")")"; fi
    done | sort -u | paste -sd:
}

# Builds the example against the published jar, and runs it with that jar as its agent.
check_maven_example() {
    local version=$1 published=$2 example=agent-java/build/maven-example output
    test -s "$published-sources.jar"
    test -s "$published-javadoc.jar"
    rm -rf "$example"
    cp -r agent-java/maven-example "$example"
    mvn --batch-mode --quiet --file "$example" "-Dmaven.repo.local=$cache/m2" compile
    output=$(java "-javaagent:$published.jar=force=$example/classes.list,forceat=mark" -cp "$example/target/classes" example.Service)
    if [ "$output" != $'Pricing is ready\ntaking traffic; replayed: true' ]; then
        echo "the Maven example printed, with zinit $version: $output" >&2
        return 1
    fi
    echo "the Maven example runs with io.zinit:zinit:$version"
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

case ${1:-} in
build)
    run_gradle --quiet :agent-java:jar :demo-app:jar
    install -D -m 644 "agent-java/build/libs/zinit-$version.jar" dist/lib/zinit.jar
    ;;
test)
    run_gradle "-Pjdks=$(installed_jdks)" "-Dmaven.repo.local=$cache/m2" check :agent-java:publishToMavenLocal
    check_maven_example "$version" "$cache/m2/io/zinit/zinit/$version/zinit-$version"
    ;;
lint)
    run_gradle --quiet testClasses :agent-java:javadoc
    ;;
publish)
    run_gradle --quiet :agent-java:publishToMavenLocal
    ;;
*)
    echo "usage: scripts/java.sh build|test|lint|publish" >&2
    exit 2
    ;;
esac
