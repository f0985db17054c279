// 50,000 classes stay smooth because a frame's work depends on the window and not on the profile.
// That is asserted here in shapes, nodes and lookups, which a busy machine does not change.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawLevel } from "../src/bars.js";
import { Viewport } from "../src/viewport.js";
import { pageTest } from "./browser.js";

const MOST_SHAPES = 12_000;
const MOST_NODES = 1_000;

async function assertLight(report) {
  const { boxes, texts } = await report.drawn();
  const shapes = boxes.length + texts.length;
  assert.ok(shapes > 20 && shapes < MOST_SHAPES, `${shapes} shapes`);
  await assertFewNodes(report);
}

async function assertFewNodes({ page }) {
  const nodes = await page.locator("*").count();
  assert.ok(nodes < MOST_NODES, `${nodes} nodes`);
}

pageTest("every view does bounded work, and loses no class", async (report, page) => {
  assert.match(await report.text("#scope"), /50,000 classes/);
  assert.equal(await report.count(), 100_000);
  assert.equal(await report.text("#row-count"), "1,004 rows");
  for (const keys of [[], [..."wwww"], [..."wwwwwwwwdd"], ["0"], ["2"], [..."wwwwww"], ["1"]]) {
    await report.press(...keys);
    await assertLight(report);
  }

  await page.$eval("#timeline-chart", (chart) => chart.scrollTo(0, chart.scrollHeight));
  await assertLight(report);
  assert.equal((await report.texts(".lane-label bdi")).at(-1), "worker-1004");

  await report.press("3");
  await report.click("#table-head :text-is('Start')");
  await page.$eval("#table-scroller", (table) => table.scrollTo(0, table.scrollHeight));
  await report.settle();
  assert.match((await report.column("Name")).at(-1), /^Class49999 /);
  await assertFewNodes(report);

  // One bar of a hundredth of a pixel is still drawn once it is searched for.
  await report.press("1");
  await page.$eval("#timeline-chart", (chart) => chart.scrollTo(0, 0));
  await report.search("Class30000");
  assert.equal((await report.boxesIn("load")).length, 1);
  await assertLight(report);
});

test("a level looks at about one bar for each pixel, however many it holds", () => {
  // Outside a browser there is no style sheet to read the colours from.
  globalThis.document = {};
  globalThis.getComputedStyle = () => ({ getPropertyValue: (name) => name });
  const bars = Array.from({ length: 200_000 }, (_, index) => ({
    start: index * 10,
    end: index * 10 + 7,
  }));
  const viewport = new Viewport();
  viewport.width = 1000;
  viewport.reset(bars.at(-1).end);
  let [lookedAt, painted] = [0, 0];
  const color = () => (lookedAt++, "load");
  const pen = { fillRect: (x, y, width) => (painted += width) };
  drawLevel(pen, viewport, { bars, top: 0, height: 1 }, { color });
  assert.ok(lookedAt <= 2 * viewport.width, `${lookedAt} bars`);
  assert.equal(painted, viewport.width);
});
