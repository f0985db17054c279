#!/usr/bin/env bash
# Builds the agent and the CLI into dist/, with the header of the C API.
source "$(dirname "$0")/common.sh"
need cargo cc objcopy

# A static CLI runs on musl too. Some systems keep the C library for that in a package of its own.
static=()
[[ $(cc -print-file-name=libc.a) != /* ]] || static=(-C target-feature=+crt-static)
cargo build --release --locked -p zinit-agent -p zinit-warmup
ZINIT_AGENT_ON_DISK=1 cargo rustc --release --locked -p zinit --bin zinit -- "${static[@]}" -C strip=symbols
install_dist "$TARGET_DIR/release/zinit"
install_libraries "$TARGET_DIR/release" dist dist/symbols
rm -rf dist/carried
carry dist "$(uname -m)"
