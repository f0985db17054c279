// Opens a report in the folder ZINIT_PAGES in a browser, offline, and watches it.
// tests/tests/explain/page.rs makes the pages and runs these tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./launch.js";

const { ZINIT_PAGES } = process.env;
const browser = await launch();
after(() => browser.close());

export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844 };

/** What `zinit report --format json` says of the profile of the page of that name. */
export function readJsonReport(name = "report") {
  return JSON.parse(readFileSync(join(ZINIT_PAGES, `${name}.json`), "utf8"));
}

/** Runs in the page: keeps on each canvas what its last frame drew, in the window's coordinates. */
function recordDrawing() {
  const pen = CanvasRenderingContext2D.prototype;
  const watch = (method, record) => {
    const original = pen[method];
    pen[method] = function (...args) {
      record(this, ...args);
      original.apply(this, args);
    };
  };
  const place = ({ canvas: { frame } }, x, y) => ({ x: frame.x + x, y: frame.y + y });
  watch("scale", ({ canvas }) => {
    const { x, y } = canvas.getBoundingClientRect();
    canvas.frame = { x, y, boxes: [], texts: [] };
  });
  watch("translate", ({ canvas }, _, y) => (canvas.frame.y += y));
  watch("fillRect", (pen, x, y, width) =>
    pen.canvas.frame.boxes.push({ ...place(pen, x, y), width, color: pen.fillStyle }),
  );
  watch("fillText", (pen, text, x, y) =>
    pen.canvas.frame.texts.push({ ...place(pen, x, y), text }),
  );
}

class Report {
  constructor(page) {
    this.page = page;
  }

  /** Waits until what the last action asked for is drawn. */
  settle() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async click(selector, options) {
    await this.page.locator(selector).first().click(options);
    await this.settle();
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
    await this.settle();
  }

  async tap({ x, y }) {
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  /** By Chromium's own input, so that the browser decides what scrolls. */
  async swipe({ x, y }, right, down) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let step = 1; step <= 8; step++) {
      await touch("touchMove", { x: x + (right * step) / 8, y: y + (down * step) / 8 });
      await this.settle();
    }
    await touch("touchEnd");
    await this.settle();
  }

  async back() {
    await this.page.evaluate(
      () => new Promise((done) => (addEventListener("popstate", () => done()), history.back())),
    );
  }

  async search(text) {
    await this.page.fill("#search", text);
    await this.settle();
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  async drawn(selector = "section:not([hidden]) > .chart canvas") {
    await this.settle();
    return JSON.parse(await this.page.$eval(selector, ({ frame }) => JSON.stringify(frame)));
  }

  /** The boxes of the current chart that have this colour of the style sheet. */
  async boxesIn(colorName, selector) {
    const color = await this.page.$eval(
      ":root",
      (root, name) => getComputedStyle(root).getPropertyValue(`--${name}`),
      colorName,
    );
    return (await this.drawn(selector)).boxes.filter((box) => box.color === color);
  }

  /** The timeline's visible stretch, in seconds. */
  async range() {
    await this.settle();
    const [from, to] = (await this.text("#range")).match(/[\d.]+/g).map(Number);
    return { from, to, length: to - from };
  }

  /** How many events pass the filters and the search. */
  async count() {
    return parseInt((await this.text("#count")).replaceAll(",", ""));
  }

  /** The cells of a column of the table, for the lines in sight. */
  async column(title) {
    const index = (await this.texts("#table-head button")).indexOf(title);
    return this.texts(`#table-body [role=gridcell]:nth-child(${index + 1})`);
  }

  /** Whether the element that has the keyboard's focus matches. */
  hasFocus(selector) {
    return this.page.evaluate((selector) => document.activeElement.matches(selector), selector);
  }

  focusedText() {
    return this.page.evaluate(() => document.activeElement.textContent);
  }

  /** A line of the selected event's details. */
  fact(term) {
    return this.text(`#panel dt:text-is("${term}") + dd`);
  }
}

/** A test on a fresh page. It also fails if the page logs anything, throws or asks for any URL. */
export function pageTest(name, ...optionsAndBody) {
  const body = optionsAndBody.pop();
  const [{ of = "report", viewport = { width: 1440, height: 900 }, hasTouch = false } = {}] =
    optionsAndBody;
  const url = pathToFileURL(join(ZINIT_PAGES, `${of}.html`)).href;
  test(name, async () => {
    const page = await browser.newPage({ viewport, hasTouch, isMobile: hasTouch, offline: true });
    const trouble = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => trouble.push(error.stack));
    page.on("console", (message) => trouble.push(message.text()));
    page.on(
      "request",
      (request) => request.url().split("#")[0] === url || trouble.push(request.url()),
    );
    await page.addInitScript(recordDrawing);
    await page.goto(url);
    assert.deepEqual(trouble, []);
    const report = new Report(page);
    await report.settle();
    await body(report, page);
    assert.deepEqual(trouble, []);
    await page.close();
  });
}

/** The page's figures, notes and advice are those of the JSON report. */
export async function assertSaysAllOf(report, json, profileName) {
  const { total_ms, load_ms, init_ms, linkage_ms } = json.late_time;
  const assertTime = (text, millis) =>
    millis === null ? assert.equal(text, "unknown") : assertClose(millisOf(text), millis);
  const figures = await report.texts("#figures dd");
  [total_ms, load_ms, init_ms, linkage_ms].forEach((time, at) => assertTime(figures[at], time));
  assert.deepEqual(
    (await report.texts("#notes .sentence")).sort(),
    [...json.warnings, ...json.notes.map(({ text }) => text)].sort(),
  );
  assert.deepEqual(
    await report.texts(".steps p"),
    json.advice.map(({ text }) => text),
  );
  assert.deepEqual(
    await report.texts(".steps code"),
    json.advice.map(({ command }) => command.replace("PROFILE", profileName)),
  );
  for (const [title, removable] of [
    ["a plan would", true],
    ["no plan can", false],
  ]) {
    const part = `#breakdown section:has(h2:text-is("What ${title} remove"))`;
    const [times, words] = [await report.texts(`${part} dt`), await report.texts(`${part} dd`)];
    const shares = json.replay.filter((share) => share.removable === removable);
    assert.equal(times.length, shares.length);
    shares.forEach(({ self_ms, description, events }, at) => {
      assertTime(times[at], self_ms);
      assert.ok(words[at].startsWith(`${description} (${events.toLocaleString("en")} event`));
    });
  }
}

/** Milliseconds from a text such as "1.5 s" or "120 µs". */
export function millisOf(text) {
  const [, number, unit] = text.match(/([\d.]+) (s|ms|µs|ns)/);
  return Number(number) * { s: 1e3, ms: 1, µs: 1e-3, ns: 1e-6 }[unit];
}

export function assertClose(actual, expected, tolerance = Math.abs(expected) / 100) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}
