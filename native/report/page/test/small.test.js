// Exact places, times and texts, on small.profile and small.jit.log.
import assert from "node:assert/strict";
import { assertClose, pageTest } from "./browser.js";

const THREAD = String.raw`</script><u>thread</u>\u001b[31m\u202e&amp;`;
const INNER = "<u>Inner&amp;";

/** Turns a pixel of the timeline into seconds, by the labels of the axis. */
async function secondsScale(report) {
  const { texts } = await report.drawn("#axis");
  const [zero, one] = ["0.0 s", "1.0 s"].map((label) => texts.find(({ text }) => text === label).x);
  const { x: origin } = await report.drawn();
  return (x) => (x - origin) / (one - zero);
}

async function labelOf(report, beginning) {
  const { texts } = await report.drawn();
  return texts.find(({ text }) => text.startsWith(beginning));
}

pageTest("bars, load start and the window stand at their times", async (report) => {
  const seconds = await secondsScale(report);
  const assertAt = (actual, expected) => {
    assert.equal(actual.length, expected.length);
    actual.forEach((x, index) => assertClose(seconds(x), expected[index], 0.01));
  };
  const edges = async (color) =>
    (await report.boxesIn(color)).flatMap(({ x, width }) => (width > 3 ? [x, x + width] : [x]));
  assertAt(await edges("late"), [1, 2]);
  assertAt(await edges("load"), [1.15, 1.3]);
  assertAt(await edges("linkage"), [1.4, 1.6]);
  assertAt(await edges("init"), [1.1, 1.9, 1.35, 1.85, 0.5, 0.7, 2.2]);
  assertAt(await edges("compile"), [0.4, 1.2]);
  assertAt(await edges("deopt"), [1.7]);
  assertAt(await edges("retired"), [1.3]);

  assert.ok(await labelOf(report, "Swept"), "a lone tick is named beside it");

  const [outer, inner] = await report.boxesIn("init");
  const [[load], [linkage]] = [await report.boxesIn("load"), await report.boxesIn("linkage")];
  assert.ok(outer.y < inner.y && inner.y === load.y && inner.y < linkage.y);
  const figures = await report.texts("#figures dd");
  assert.deepEqual(figures, ["800 ms", "150 ms", "450 ms", "200 ms", "1", "1"]);
});

pageTest("markup in names stays text in every view", async (report, page) => {
  const assertNoMarkup = async () => {
    assert.equal(await page.locator("u").count(), 0);
    assert.equal(await page.locator("script").count(), 2);
  };
  assert.deepEqual(await report.texts("#about .tag"), [
    "<u>Main",
    "</title><u>vm</u>",
    "hotspot engine",
  ]);
  const rows = await report.texts(".lane-label bdi");
  assert.deepEqual(rows, ["JIT", THREAD, "main", "unknown thread"]);
  await assertNoMarkup();

  const [, inner] = await report.boxesIn("init");
  await page.mouse.click(inner.x + 9, inner.y + 5);
  assert.equal(await report.text("#tooltip strong"), `shop.web.${INNER}`);
  assert.equal(await report.text(".subject"), INNER);
  assert.equal(await report.fact("Thread"), THREAD);
  assert.equal(await report.fact("Jar"), "<u>jar.jar");
  assert.match(await report.fact("Loader"), /<u>loader<\/u>/);
  assert.equal(await report.text(".stack .application"), "shop.<u>Frame.run(<!--<script>:7)");
  await report.click("#panel dt:text-is('Thread') + dd button");
  assert.equal(await report.text("#filters bdi"), `Rows: ${THREAD}`);
  await assertNoMarkup();

  await report.press("2");
  assert.ok(await labelOf(report, INNER));
  await report.press("3", "Backspace");
  assert.ok((await report.column("Name")).includes(`${INNER} shop.web`));
  await report.click("#table-body :text('Deoptimization')");
  assert.match(await report.text(".tags"), /<u>reason<\/u>/);
  await assertNoMarkup();
});

pageTest("details give self time, the parent, and what is not known", async (report) => {
  await report.click(".ranked");
  assert.equal(await report.fact("Self"), "300 ms");
  assert.equal(await report.fact("Total"), "500 ms");
  assert.equal(await report.fact("Load"), "150 ms self");
  await report.click("#panel button:text-is('shop.Outer')");
  assert.equal(await report.fact("Self"), "150 ms");
  assert.deepEqual(await report.texts("#panel h2"), ["Initialization", "Stack"]);

  await report.search("swept");
  await report.press("Enter");
  assert.equal(await report.fact("Self"), "unknown");
  assert.match(await report.fact("Start"), /^≈ 2\.2000 s/);
  await report.search("shop.early");
  await report.press("Enter");
  assert.deepEqual(await report.texts("#panel h2"), ["Initialization", "Stack when it was linked"]);
  await report.press("Enter");
  assert.match(await report.text(".tags"), /tier 3/);
  await report.search("no such class");
  assert.ok(await report.page.isVisible("#nothing"));
});

pageTest("the flame graph counts nested time once in every grouping", async (report, page) => {
  await report.press("2");
  await report.click("#whole-run");
  const expected = {
    package: ["shop  800 ms", "web  450 ms", "Outer  150 ms"],
    jar: ["<u>jar.jar  450 ms", "app  350 ms"],
    trigger: ["<u>Frame.run(<!--<script>:7)  800 ms", "(trigger unknown)  200 ms", "Outer  800 ms"],
    stack: ["Thread.run(Thread.java:840)  800 ms", `${INNER}  500 ms`],
  };
  for (const [grouping, labels] of Object.entries(expected)) {
    await page.selectOption("#grouping", grouping);
    const drawn = (await report.drawn()).texts.map(({ text }) => text);
    for (const label of ["whole run  1 s", ...labels])
      assert.ok(drawn.includes(label), `${label} in ${drawn}`);
  }
  const main = await labelOf(report, "main");
  await page.mouse.click(main.x, main.y);
  assert.equal(await labelOf(report, "Outer"), undefined);
  await report.click("#reset");
  assert.ok(await labelOf(report, "Outer"));
});

pageTest("the theme follows the system and the button", async (report, page) => {
  const brightness = async () => {
    const [{ color }] = await report.boxesIn("grid");
    const background = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    return [parseInt(color.slice(1, 3), 16), Number(background.match(/\d+/))].map((red) =>
      red > 128 ? "light" : "dark",
    );
  };
  assert.deepEqual(await brightness(), ["light", "light"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForSelector(":root[data-theme=dark]");
  assert.deepEqual(await brightness(), ["dark", "dark"]);
  await report.click("#theme");
  assert.deepEqual(await brightness(), ["light", "light"]);
});
