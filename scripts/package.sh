#!/usr/bin/env bash
# package.sh [ARCH...]: writes dist/zinit-<version>-linux-<arch>.tar.gz, for this machine's architecture or those named.
source "$(dirname "$0")/common.sh"
need cargo cc readelf micromamba

host=$(uname -m)
(($#)) || set -- "$host"
top_of() {
  echo "$TARGET_DIR/package/zinit-$VERSION-linux-$1"
}

# build ARCH: fills bin/ and lib/ of that tarball's folder.
build() {
  local arch=$1 platform top tools target=$1-unknown-linux-gnu
  case $arch in
    x86_64) platform=linux-64 ;;
    aarch64) platform=linux-aarch64 ;;
    *) fail "cannot package for $arch: name x86_64 or aarch64" ;;
  esac
  top=$(top_of "$arch")
  rm -rf "$top"
  mkdir -p "$top"/{bin,lib,share/{man/man1,doc/zinit}}

  # A program needs the glibc that it was linked against, so this links against the oldest that Rust supports.
  from_conda_forge "gcc-$arch" "gcc_impl_$platform" "sysroot_$platform=2.17"
  tools=$ZINIT_CACHE/gcc-$arch/bin/$arch-conda-linux-gnu
  # The compiler's built-in specs: those that conda installs would put the cache's path in the binaries.
  "$tools-gcc" -dumpspecs >"$TARGET_DIR/package/$arch.specs"
  local linking=(-C "linker=$tools-gcc" -C "link-arg=-specs=$TARGET_DIR/package/$arch.specs")

  # The TLS library has parts in C.
  local cargo=(env "CC_${target//-/_}=$tools-gcc" "AR_${target//-/_}=$tools-ar" ZINIT_AGENT_ON_DISK=1)
  local flags=(--release --locked) built=$TARGET_DIR
  if [[ $arch != "$host" ]]; then
    if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
      # The newest compiler there may have no library for this target yet.
      from_conda_forge "rust-$OLDEST_RUST-$arch" "rust=$OLDEST_RUST" "rust-std-$target=$OLDEST_RUST"
      cargo+=("RUSTC=$ZINIT_CACHE/rust-$OLDEST_RUST-$arch/bin/rustc")
      built=$TARGET_DIR/conda
    fi
    flags+=(--target "$target" --target-dir "$built")
    built=$built/$target
  fi
  "${cargo[@]}" cargo rustc "${flags[@]}" -p zinit-agent --lib -- "${linking[@]}"
  "${cargo[@]}" cargo rustc "${flags[@]}" -p zinit-warmup --lib -- "${linking[@]}"
  # Static, so that it runs on musl too. That glibc is too old to be static and relocatable at once.
  "${cargo[@]}" cargo rustc "${flags[@]}" -p zinit --bin zinit -- "${linking[@]}" \
    -C target-feature=+crt-static -C relocation-model=static -C strip=symbols
  install_libraries "$built/release" "$top" "$top/share/zinit/symbols" "$tools-objcopy"
  install "$built/release/zinit" "$top/bin"
  scripts/check-binaries.sh "$top"
  carry "$top" "$arch"
}

pack() {
  local top completion
  top=$(top_of "$1")
  cp dist/lib/zinit.jar "$top/lib"
  cp -r dist/include dist/carried/licenses/* "$top"
  git ls-files -z README.md CHANGELOG.md CONTRIBUTING.md docs examples | xargs -0 cp --parents --target-directory "$top/share/doc/zinit"
  dist/bin/zinit man-pages "$top/share/man/man1"
  for completion in bash:bash-completion/completions/zinit zsh:zsh/site-functions/_zinit fish:fish/vendor_completions.d/zinit.fish; do
    dist/bin/zinit completions "${completion%%:*}" | install -D -m 644 /dev/stdin "$top/share/${completion#*:}"
  done
  tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --mode=go=rX \
    --file "dist/${top##*/}.tar.gz" --directory "${top%/*}" "${top##*/}"
  echo "dist/${top##*/}.tar.gz"
}

# The machine's own build writes the completions and the manual.
if [[ " $* " != *" $host "* ]]; then
  scripts/native.sh
else
  rm -rf dist/carried
fi
for arch; do build "$arch"; done
if [[ " $* " == *" $host "* ]]; then
  install_dist "$(top_of "$host")/bin/zinit"
  install -D -t dist/lib "$(top_of "$host")"/lib/*.so
  install -D -m 644 -t dist/symbols "$(top_of "$host")"/share/zinit/symbols/*
fi

scripts/third-party-licenses.sh "$1-unknown-linux-gnu" >dist/carried/licenses/THIRD-PARTY-LICENSES
cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" dist/carried/licenses/THIRD-PARTY-LICENSES-rust.html
scripts/java.sh build
for arch; do pack "$arch"; done
