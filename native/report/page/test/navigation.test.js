// The address, the keyboard and a phone's screen, on a profile with many threads.
import assert from "node:assert/strict";
import { LAPTOP, pageTest, PHONE } from "./browser.js";

async function viewOf(report) {
  const { page } = report;
  return {
    range: await report.range(),
    search: await page.inputValue("#search"),
    tab: await report.text("[role=tab][aria-selected=true]"),
    texts: await report.texts("#count, #chips bdi, .subject"),
  };
}

const selectedLine = async ({ page }) =>
  Number(await page.getAttribute("#table-body [aria-selected=true]", "aria-rowindex"));

pageTest("a reload keeps the view, and Back undoes one step at a time", async (report, page) => {
  const steps = [
    () => report.press("w"),
    () => report.click(".legend-entry:text-is('Load')"),
    () => report.search("Class12"),
    () => report.click(".ranked"),
    () => report.click("#panel dt:text-is('Thread') + dd button"),
    () => report.click("#whole-run"),
  ];
  const views = [await viewOf(report)];
  for (const step of steps) {
    await step();
    views.push(await viewOf(report));
  }
  await page.reload();
  assert.deepEqual(await viewOf(report), views.pop());
  for (const view of views.reverse()) {
    await report.back();
    assert.deepEqual(await viewOf(report), view);
  }
});

pageTest(
  "the address holds the other views, and nonsense in it is ignored",
  async (report, page) => {
    await report.press("3");
    await report.click("#table-head :text-is('Name')");
    const names = await report.column("Name");
    await page.reload();
    await report.settle();
    assert.deepEqual(await report.column("Name"), names);

    await report.press("2");
    await page.selectOption("#grouping", "trigger");
    await report.click("#zoom-in");
    const { texts } = await report.drawn();
    await page.reload();
    assert.deepEqual((await report.drawn()).texts, texts);

    const nonsense =
      "view=x&grouping=constructor&order=1&rows=-1_x&time=2_1&event=1e9&timeline=a_b&color=x&valueOf=x&%";
    await page.evaluate((hash) => (location.hash = hash), nonsense);
    await page.waitForSelector("#timeline");
    assert.equal(await report.text("#count"), "4,000 events, whole run");
  },
);

pageTest(
  "Tab passes the timeline, and the focus is never lost",
  { viewport: LAPTOP },
  async (report, page) => {
    await page.focus("#timeline-chart");
    await report.press("Tab");
    const first = await report.focusedText();
    await report.press(...Array(12).fill("ArrowDown"));
    const thirteenth = await report.focusedText();
    assert.notEqual(thirteenth, first);
    await page.$eval("#timeline-chart", (chart) => chart.scrollTo(0, 0));
    await report.settle();
    assert.equal(await report.focusedText(), thirteenth);
    await report.press("Space", "k");
    assert.equal(await report.text("#row-count"), "1 row");
    assert.equal(await report.focusedText(), thirteenth);
    await page.focus(".chip");
    await report.press("Enter");
    assert.ok(await report.hasFocus("#timeline-chart"));
    await report.press("Tab", "Tab");
    assert.ok(await report.hasFocus(".legend-entry"));

    await page.focus(".ranked >> nth=2");
    const entry = await report.focusedText();
    await report.press("Enter");
    assert.ok(await report.hasFocus("#panel.details"));
    await report.press("Escape");
    assert.equal(await report.focusedText(), entry);
    await report.press("/", "Escape");
    assert.ok(await report.hasFocus("#timeline-chart"));
  },
);

pageTest("keys act only on the view in use", { viewport: LAPTOP }, async (report, page) => {
  const whole = await report.range();
  await report.press("3", "w", "l", "1");
  await page.focus(".ranked");
  await report.press("w", "ArrowDown");
  assert.deepEqual(await report.range(), whole);
  assert.equal(await page.$eval("#timeline-chart", (chart) => chart.scrollTop), 0);

  await report.press("3", "PageDown");
  const afterPage = await selectedLine(report);
  assert.ok(afterPage > 8);
  await report.press("ArrowDown");
  assert.equal(await selectedLine(report), afterPage + 1);
  await page.$eval("#table-scroller", (table) => table.scrollTo(0, 28 * 100));
  await report.press("ArrowDown");
  assert.equal(await selectedLine(report), 102);

  await report.press("Escape", "2", "ArrowDown");
  assert.match(await report.text("#flame-caption"), /^large · /);
  await report.press("ArrowDown");
  const widest = await report.text("#flame-caption");
  await report.press("ArrowRight");
  assert.notEqual(await report.text("#flame-caption"), widest);
  await report.press("ArrowLeft");
  assert.equal(await report.text("#flame-caption"), widest);
  await report.press("Enter", "ArrowDown", "Enter");
  assert.ok((await report.text("#flame-caption")).includes(`.${await report.text(".subject")} · `));
});

pageTest("on a phone nothing opens off the screen", { viewport: PHONE }, async (report, page) => {
  const assertOnScreen = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    assert.ok(
      x >= 0 && x + width <= PHONE.width && y >= 0 && y + height <= PHONE.height + 1,
      selector,
    );
  };
  assert.ok((await page.$eval("html", (root) => root.scrollWidth)) <= PHONE.width);
  await report.click("#by-package");
  await assertOnScreen("#package-picker");
  await report.press("Escape");
  await report.click("#table-tab");
  await report.click("#table-body .table-line");
  await assertOnScreen("#panel");
  await assertOnScreen(".subject");
});
