// Starts the system's Chromium. With ZINIT_TEST_FIREFOX naming a Firefox, it takes that instead.
import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

const { ZINIT_TEST_CHROMIUM = "chromium", ZINIT_TEST_FIREFOX } = process.env;
const pathOf = (name) => execFileSync("sh", ["-c", 'command -v "$0"', name]).toString().trim();

export function launch() {
  return ZINIT_TEST_FIREFOX
    ? firefox.launch({ channel: "moz-firefox", executablePath: pathOf(ZINIT_TEST_FIREFOX) })
    : chromium.launch({
        executablePath: pathOf(ZINIT_TEST_CHROMIUM),
        args: ["--disable-gpu", "--disable-quic"],
      });
}
