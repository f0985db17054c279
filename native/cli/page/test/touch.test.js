// A phone, with real touches in the lower half of its screen, on Spring Boot's profile.
import assert from "node:assert/strict";
import { pageTest } from "./browser.js";

const phone = { viewport: { width: 390, height: 720 }, hasTouch: true };
const addressOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

/** Scrolls the page so that a labelled bar of a class lies at that height of the screen. */
async function barAt(report, page, y) {
  const { texts } = await report.drawn();
  const boxes = [...(await report.boxesIn("load")), ...(await report.boxesIn("init"))];
  const chart = await page.locator("section:not([hidden]) > .chart").boundingBox();
  const isInChart = (text) => text.y > chart.y + 10 && text.y < chart.y + chart.height - 10;
  // A box may begin before its labelled bar, since thin neighbours are painted with that.
  const isOnBar = (text) =>
    boxes.some(
      ({ x, y, width }) => x < text.x && text.x + 16 < x + width && Math.abs(y + 10 - text.y) < 6,
    );
  const label = texts.find((text) => /^[A-Z]/.test(text.text) && isInChart(text) && isOnBar(text));
  const moved = await page.evaluate((by) => {
    const before = scrollY;
    scrollBy(0, by);
    return scrollY - before;
  }, label.y - y);
  await report.settle();
  assert.ok(label.y - moved > 400, "the bar is where the sheet will be");
  return { x: label.x + 6, y: label.y - moved, text: label.text.split(/ {2}|…/)[0] };
}

for (const view of ["timeline", "flame"]) {
  pageTest(
    `one tap in the ${view} acts once, and leaves its bar in sight`,
    phone,
    async (report, page) => {
      await report.click(`#${view}-tab`);
      // The costliest work of a run may be a call site, which has no class's name.
      await report.click(".ranked >> text=/^[A-Z]/");
      await report.click("#panel .icon");
      for (const y of [430, 500, 560, 620, 690]) {
        const bar = await barAt(report, page, y);
        const before = await page.evaluate(() => scrollY);
        await report.tap(bar);
        assert.ok((await report.text(".subject")).startsWith(bar.text), bar.text);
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
