#!/usr/bin/env bash
# Records FintechApp, shows its late classes, replays them in a second run, and compares the two runs.
# With --built it takes dist/ as it is.
source "$(dirname "$0")/common.sh"
need cargo cc java javac
[[ ${1:-} == --built ]] || scripts/native.sh

sources=$PWD/demo-app/src/main/java
PATH=$PWD/dist/bin:$PATH
rm -rf dist/demo
mkdir dist/demo
cd dist/demo

# Java 8 bytecode concatenates strings without invokedynamic, which would make dozens of JDK classes late too.
javac -source 8 -target 8 -Xlint:all,-options -Werror -d . "$sources/FintechApp.java"

show() {
  echo "\$ $*"
  "$@"
}

agent=-agentpath:../lib/libzinit.so
app=(-cp . FintechApp 4 3)
timing=loadstart=4s,window=3s

printf '\n1. Record a run whose load starts after 4 s. The files are in dist/demo.\n'
show java "$agent=profile=before.profile,list=late.list,$timing" "${app[@]}"

printf '\n2. See which classes were initialized under load.\n'
show zinit detect before.profile || [[ $? == 1 ]]
show cat late.list

printf '\n3. Run again, and initialize that list after 2 s.\n'
show java "$agent=profile=after.profile,force=late.list,forceat=2s,$timing" "${app[@]}"

printf '\n4. Compare the two runs.\n'
show zinit diff before.profile after.profile
