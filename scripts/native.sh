#!/usr/bin/env bash
# Builds the agent and the CLI into dist/, with the header of the C API.
source "$(dirname "$0")/common.sh"
need cargo cc

ZINIT_AGENT_ON_DISK=1 cargo build --release --locked -p zinit-agent -p zinit
# install replaces a file. cp would write into a library that a running JVM has mapped.
install -D "$TARGET_DIR/release/libzinit.so" dist/lib/libzinit.so
install -D "$TARGET_DIR/release/zinit" dist/bin/zinit
install -D -m 644 native/agent/include/zinit.h dist/include/zinit.h
