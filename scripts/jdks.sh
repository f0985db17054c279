#!/usr/bin/env bash
# Fetches those JDKs of the test matrix that the system lacks. The harness names any that is still missing.
source "$(dirname "$0")/common.sh"

# conda-forge has the long-term releases. The others come from Debian's unstable suite.
conda_versions=" 8 11 17 21 25 "

is_in_system() {
  local javac
  for javac in /usr/lib/jvm/*/bin/javac; do
    grep -qsE "^JAVA_VERSION=\"(1\.)?$1[.\"]" "${javac%/bin/javac}/release" && return
  done
}

# These need a newer libc than the system's, so their programs are pointed at the one that is unpacked beside them.
from_debian_unstable() {
  local root=$ZINIT_CACHE/debian-unstable-$1 archive libraries loader home program version packages=()
  has apt-get || return
  # shellcheck disable=SC2016
  archive=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
  [[ -n $archive ]] || return
  echo "Fetching JDK $* from Debian's unstable suite" >&2
  mkdir -p "$ZINIT_CACHE"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $archive unstable main" >"$root.list"
  apt_options=(-o "Dir::Etc::SourceList=$root.list" -o Dir::Etc::SourceParts=-)
  for version; do packages+=("openjdk-$version-jdk-headless"); done
  unpack_debs "$root" patchelf "${packages[@]}" || return
  libraries=$root/usr/lib/$(uname -m)-linux-gnu
  loader=$(echo "$libraries"/ld-linux*)
  for version; do
    home=$root/usr/lib/jvm/java-$version-openjdk-$(dpkg --print-architecture)
    for program in "$home"/bin/* "$home/lib/jspawnhelper"; do
      "$loader" --library-path "$libraries" "$root/usr/bin/patchelf" \
        --set-interpreter "$loader" --force-rpath --set-rpath "$home/lib:$libraries" "$program" || return
    done
    ln -sfn "$home" "$ZINIT_CACHE/jdk-$version"
  done
}

versions=${ZINIT_JDKS:-8,11,17,21,25,26,27,28}
unstable=()
for version in ${versions//,/ }; do
  if is_in_system "$version"; then
    continue
  elif [[ $conda_versions != *" $version "* ]]; then
    [[ -e $ZINIT_CACHE/jdk-$version ]] || unstable+=("$version")
  elif ! has micromamba || ! from_conda_forge "jdk-$version" "openjdk=$version"; then
    echo "build.sh: JDK $version could not be fetched, which takes micromamba" >&2
  fi
done
if ((${#unstable[@]})) && ! from_debian_unstable "${unstable[@]}"; then
  echo "build.sh: JDK ${unstable[*]} could not be fetched, which takes Debian's apt" >&2
fi
