// The page says what the text and the JSON say, and each view says what it shows.
import assert from "node:assert/strict";
import { assertSaysAllOf, pageTest, readJsonReport } from "./browser.js";

const verdictOf = ({ page }) => page.$eval("#verdict", (it) => [it.className, it.textContent]);

pageTest("the advice is the JSON's, and a class is ranked once", async (report, page) => {
  await assertSaysAllOf(report, readJsonReport(), "small.profile");
  assert.ok(await page.isVisible(".steps code:has-text('zinit list small.profile --plan')"));
  await report.click("#breakdown-title");
  assert.ok(await page.isVisible("#breakdown h2:text-is('What a plan would remove')"));
  const ranked = await report.texts("[data-entry^=event]");
  assert.deepEqual(
    ranked.filter((line) => line.includes("Inner")),
    ["<u>Inner&amp; shop.web450 ms"],
  );
});

pageTest("a doubt is never shown as clean", { of: "uncertain" }, async (report) => {
  assert.deepEqual(await verdictOf(report), ["uncertain", "Uncertain: classes may be late"]);
  await assertSaysAllOf(report, readJsonReport("uncertain"), "small.profile");
  await report.click("#notes button");
  assert.deepEqual(await report.column("Name"), ["Swept shop"]);
});

pageTest(
  "a hang comes first, and pins and cut stacks are named",
  { of: "hung" },
  async (report) => {
    assert.deepEqual(await verdictOf(report), ["late", "2 initializers never ended"]);
    await assertSaysAllOf(report, readJsonReport("hung"), "hung.profile");
    assert.deepEqual(await report.texts("#notes li:first-child .hung"), [
      "shop.Types on request-1 for 1.8 s",
      "shop.Context on request-2 for 1.75 s",
    ]);
    assert.deepEqual(await report.texts(".ranked .number"), [
      "never ended",
      "never ended",
      "50 ms",
    ]);
    const [, types] = await report.boxesIn("init");
    assert.ok(types.width > 300, "its bar goes on to the end");
    assert.match(await report.text("#breakdown"), /shop\.Rates # captures the <u>time<\/u> zone/);
    await report.click(".ranked");
    assert.match(await report.text("#panel"), /over 1\.8 s.*Cut here/);
  },
);

pageTest("time that was not recorded is not drawn as idle", { of: "deferred" }, async (report) => {
  await assertSaysAllOf(report, readJsonReport("deferred"), "deferred.profile");
  assert.match(await report.text("#notes"), /recording began at 1s/);
  assert.match(await report.text("#scope"), /3 classes initialized while recording$/);
  const whole = await report.range();
  assert.deepEqual([whole.from, whole.to], [0.98, 3.02]);
  await report.press("+", "-", "-");
  assert.deepEqual(await report.range(), whole);
  await report.page.waitForURL((url) => !url.hash.includes("timeline="));
});

pageTest("with nothing late, the page says so", { of: "clean" }, async (report) => {
  assert.deepEqual(await verdictOf(report), ["clean", "No late classes"]);
  assert.match(await report.text("#panel p"), /^No work was seen to be late.*outside the window/);
  await report.press("3");
  assert.match(await report.text("#count"), /whole run/);
  await report.click("#late-only");
  assert.equal(await report.text("#panel"), "No work was seen to be late.");
  await report.click("#nothing button");
  assert.ok((await report.column("Name")).includes("Early shop"));
});

pageTest("flame graph, table and jars open on the late work", async (report, page) => {
  assert.match(await report.text("#count"), /whole run/);
  await report.press("2");
  assert.equal((await report.drawn()).texts[0].text, "late work  800 ms");
  await report.press("3");
  assert.equal(await page.getAttribute("#late-only", "aria-pressed"), "true");
  assert.deepEqual(new Set(await report.column("Late")), new Set(["late"]));
  assert.ok(await page.isVisible(`#table-body [title="<u>jar.jar"]`), "a jar has a tooltip");
  await report.press("1");
  await report.click("[data-entry^=jar]");
  assert.equal(await report.count(), 2);
  assert.match(await report.text("#filters"), /^Late in jar/);
});

pageTest(
  "search finds jars, threads and frames; no filter hides what is asked for",
  async (report) => {
    for (const [query, count] of [
      ["jar.jar", 2],
      ["MAIN", 1],
      ["Thread.java:840", 4],
    ]) {
      await report.search(query);
      assert.equal(await report.count(), count, query);
    }
    await report.search("");
    await report.click(".ranked");
    await report.click("#reset");
    await report.click(".legend-entry:text-is('Initialization')");
    await report.click(".legend-entry:text-is('Linkage')");
    await report.click("#panel :text-is('Show in timeline')");
    assert.deepEqual(await report.texts("#filters bdi"), ["No linkage"]);
    assert.ok((await report.range()).length < 1);
  },
);

pageTest(
  "it says why a class was only linked, and advises the cache",
  { of: "planned" },
  async (report) => {
    const reason = "it is not proven safe, since it reads the clock";
    assert.ok((await report.texts("#breakdown dd")).includes(`shop.Rates: ${reason}`));
    assert.match(
      (await report.texts(".steps code")).at(-1),
      /^zinit build planned\.profile --ship/,
    );
    await report.click(".ranked");
    assert.equal(await report.fact("Only linked"), reason);
  },
);

pageTest(
  "work that fills the window is not called outside it",
  { of: "filled" },
  async (report) => {
    assert.match(await report.text("#panel p"), /ran on into the window, but began before it/);
  },
);

pageTest(
  "zooming to late shows a window that outlasts the recording",
  { of: "quiet" },
  async (report) => {
    await report.click("#zoom-late");
    const { from, to } = await report.range();
    assert.ok(from > 3.4 && from <= 3.5 && to >= 4, `${from} to ${to}`);
  },
);
