// A phone, with real touches in the lower half of its screen, on a generated profile:
// in a recorded one, which bars are wide enough to tap depends on the run.
import assert from "node:assert/strict";
import { pageTest } from "./browser.js";

const phone = { viewport: { width: 390, height: 720 }, hasTouch: true };
const addressOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

/** Scrolls the page so that the bar of that class lies at that height of the screen. */
async function barAt(report, page, name, y) {
  const label = (await report.drawn()).texts.find(({ text }) => text.startsWith(`${name} `));
  assert.ok(label, `${name} has no labelled bar`);
  const moved = await page.evaluate((by) => {
    const before = scrollY;
    scrollBy(0, by);
    return scrollY - before;
  }, label.y - y);
  await report.settle();
  assert.ok(label.y - moved > 400, "the bar is where the sheet will be");
  return { x: label.x + 6, y: label.y - moved };
}

for (const view of ["timeline", "flame"]) {
  pageTest(
    `one tap in the ${view} acts once, and leaves its bar in sight`,
    phone,
    async (report, page) => {
      await report.click(`#${view}-tab`);
      await report.click(".ranked");
      const name = await report.text(".subject");
      await report.click("#panel .icon");
      await page.evaluate(() =>
        addEventListener("click", ({ target }) => (document.clicked = target.localName), true),
      );
      for (const y of [430, 500, 560, 620, 690]) {
        const bar = await barAt(report, page, name, y);
        const before = await page.evaluate(() => scrollY);
        await report.tap(bar);
        assert.equal(await page.evaluate(() => document.clicked), "canvas");
        assert.equal(await report.text(".subject"), name);
        assert.deepEqual(await report.texts("#filters button"), []);
        const sheet = await page.locator("#panel").boundingBox();
        const now = bar.y - ((await page.evaluate(() => scrollY)) - before);
        assert.ok(
          now > 0 && now < sheet.y - 8,
          `the bar is at ${now}, and the sheet at ${sheet.y}`,
        );

        await page.$eval("#panel", (panel) => (panel.scrollTop = panel.scrollHeight));
        const close = await page.locator("#panel .icon").boundingBox();
        assert.ok(close.y >= sheet.y, "the button to close it has scrolled away");
        await report.tap({ x: close.x + close.width / 2, y: close.y + close.height / 2 });
        assert.equal(await page.locator("#panel.details").count(), 0);
      }
    },
  );
}

pageTest(
  "a swipe on the flame graph scrolls the page, or pans sideways",
  phone,
  async (report, page) => {
    await report.click("#flame-tab");
    await report.click("#zoom-in");
    await page.$eval("#flame-chart", (chart) => scrollBy(0, chart.getBoundingClientRect().y - 400));
    const [top, zoom] = [await page.evaluate(() => scrollY), addressOf(page).get("flame")];
    await report.swipe({ x: 250, y: 500 }, -120, 0);
    await page.waitForFunction((zoom) => !location.hash.includes(zoom), zoom);
    await report.swipe({ x: 200, y: 500 }, 0, 150);
    await page.waitForFunction((top) => scrollY < top - 50, top);
    assert.equal(await page.locator("#panel.details").count(), 0);
  },
);
