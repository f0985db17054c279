#!/usr/bin/env bash
# Writes dist/zinit-<version>-linux-<arch>.tar.gz, for this machine's architecture or the one named.
source "$(dirname "$0")/common.sh"
need cargo cc readelf micromamba

host=$(uname -m)
arch=${1:-$host}
case $arch in
  x86_64) platform=linux-64 ;;
  aarch64) platform=linux-aarch64 ;;
  *) fail "cannot package for $arch: name x86_64 or aarch64" ;;
esac

# The machine's own build writes the completions and the manual.
scripts/native.sh
name=zinit-$(dist/bin/zinit --version | cut -d' ' -f2)-linux-$arch
top=$TARGET_DIR/package/$name
rm -rf "$top"
mkdir -p "$top"/{bin,lib,share/{man/man1,doc/zinit}}

# A program needs the glibc that it was linked against, so this links against the oldest that Rust supports.
from_conda_forge "gcc-$arch" "gcc_impl_$platform" "sysroot_$platform=2.17"
tools=$ZINIT_CACHE/gcc-$arch/bin/$arch-conda-linux-gnu
# The compiler's built-in specs: those that conda installs would put the cache's path in the binaries.
"$tools-gcc" -dumpspecs >"$TARGET_DIR/package/$arch.specs"
linking=(-C "linker=$tools-gcc" -C "link-arg=-specs=$TARGET_DIR/package/$arch.specs")

target=$arch-unknown-linux-gnu
cargo=(cargo rustc --release --locked)
built=$TARGET_DIR/release
if [[ $arch != "$host" ]]; then
  if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
    from_conda_forge "rust-$arch" rust "rust-std-$target"
    cargo=(env "RUSTC=$ZINIT_CACHE/rust-$arch/bin/rustc" "${cargo[@]}" --target-dir "$TARGET_DIR/conda")
    built=$TARGET_DIR/conda/release
  fi
  cargo+=(--target "$target")
  built=${built%release}$target/release
fi
"${cargo[@]}" -p zinit-agent --lib -- "${linking[@]}"
ZINIT_AGENT_ON_DISK=1 "${cargo[@]}" -p zinit --bin zinit -- "${linking[@]}"
install "$built/libzinit.so" "$top/lib"
install "$built/zinit" "$top/bin"
scripts/check-binaries.sh "$top"

# The jar carries the library in dist/, which is for this machine's architecture.
if [[ $arch == "$host" ]]; then
  install "$built/libzinit.so" dist/lib
  scripts/java.sh build
  cp dist/lib/zinit.jar "$top/lib"
fi
cp -r dist/include LICENSE "$top"
cp -r README.md CONTRIBUTING.md docs "$top/share/doc/zinit"
scripts/third-party-licenses.sh "$target" >"$top/THIRD-PARTY-LICENSES"
cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$top/THIRD-PARTY-LICENSES-rust.html"

dist/bin/zinit man-pages "$top/share/man/man1"
for completion in bash:bash-completion/completions/zinit zsh:zsh/site-functions/_zinit fish:fish/vendor_completions.d/zinit.fish; do
  dist/bin/zinit completions "${completion%%:*}" | install -D -m 644 /dev/stdin "$top/share/${completion#*:}"
done

tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --mode=go=rX \
  --file "dist/$name.tar.gz" --directory "${top%/*}" "$name"
echo "dist/$name.tar.gz"
