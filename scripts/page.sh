#!/usr/bin/env bash
# The tools that check the HTML report. The product needs none of them.
source "$(dirname "$0")/common.sh"
cd native/report/page

install_packages() {
  need node npm
  # npm writes this file last, so an installation that was interrupted is made again.
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --cache "$ZINIT_CACHE/npm" --no-audit --no-fund --loglevel error >&2
}

install_chromium() {
  local browser=${ZINIT_TEST_CHROMIUM:-chromium}
  if ! has "$browser" && has apt-get && [[ $EUID == 0 ]]; then
    echo "Installing Chromium with apt" >&2
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
      chromium fonts-liberation >/dev/null
  fi
  need "$browser"
}

case ${1:-} in
  install)
    install_packages
    install_chromium
    ;;
  lint)
    install_packages
    npm run --silent lint
    ;;
  *) fail "usage: scripts/page.sh install|lint" ;;
esac
