// What a new user tries first, on orders.profile and orders.jit.log.
import assert from "node:assert/strict";
import { LAPTOP, pageTest, PHONE } from "./browser.js";

const laptop = { viewport: LAPTOP };

pageTest("work stands under the name that its thread had at the time", laptop, async (report) => {
  await report.press("3");
  await report.click("#whole-run");
  for (const [typed, thread] of [
    ["lang.Boot", "thread 7"],
    ["shop.Main", "main"],
    ["Farewell", "DestroyJavaVM"],
    ["pool-1", "pool-1"],
    ["JdbcTemplate", "export-job"],
  ]) {
    await report.search(typed);
    assert.deepEqual(await report.column("Thread"), [thread, thread], "its load and initializer");
  }
});

pageTest(
  "closing the details leaves a narrow window where it was",
  { viewport: { width: 800, height: 600 } },
  async (report, page) => {
    const scrolled = () => page.evaluate(() => scrollY);
    await report.press("3");
    for (const [opener, focused] of [
      ["#table-body .table-line", "#table-scroller"],
      [".ranked >> nth=4", ".ranked"],
    ]) {
      await report.click(opener);
      const before = await scrolled();
      await report.click("#panel .icon");
      assert.equal(await scrolled(), before, opener);
      assert.ok(await report.hasFocus(focused), opener);
    }
  },
);

pageTest(
  "a shared mark has the name of what is selected or found",
  laptop,
  async (report, page) => {
    const label = async () => (await report.drawn()).texts.find(({ text }) => text.includes("::"));
    const [mark] = await report.boxesIn("deopt");
    await page.mouse.click(mark.x + 1, mark.y + 5);
    const names = [];
    for (let turn = 0; turn < 3; turn++) {
      names.push(await report.text(".subject"));
      assert.equal((await label()).text, `${names.at(-1)}  and 2 more`);
      await report.click(".among button");
    }
    assert.deepEqual(names.sort(), ["Cart::add", "Prices::sum", "Stock::take"]);
    await report.press("Escape");
    await report.search("Prices");
    assert.equal((await label()).text, "Prices::sum  and 2 more");
  },
);

pageTest("the JIT's reasons are found, and stand in the table", laptop, async (report) => {
  await report.press("3");
  await report.search("made not entrant: uncommon trap");
  assert.deepEqual(await report.column("Name"), ["Cart::add shop", "Stock::take shop"]);
  assert.deepEqual(await report.column("Start"), ["1.5000 s", "1.5000 s"]);
  assert.deepEqual(await report.column("Jar or reason"), ["uncommon trap", "uncommon trap"]);
});

pageTest("search takes what people paste", laptop, async (report) => {
  await report.press("3");
  const jdbc = ["JdbcTemplate", "JdbcUtils"];
  for (const [typed, classes] of [
    ["src/main/java/shop/Orders.java", ["Orders", ...jdbc]],
    [String.raw`C:\shop\src\shop\Orders.java:12`, ["Orders", ...jdbc]],
    ["src/main/java/other/Orders.java", []],
    ["BOOT-INF/classes/shop/Tiny.class", ["Tiny"]],
    ["BOOT-INF/lib/spring-jdbc-6.2.19.jar", jdbc],
    ["jar:nested:/srv/shop.jar/!BOOT-INF/lib/spring-jdbc-6.2.19.jar!/", jdbc],
    ["\tat java.lang.Thread.run(java.base@25.0.3/Thread.java:1583)", ["Orders", ...jdbc]],
    ["java.base/java.lang.Thread.run(Thread.java:1583)", ["Orders", ...jdbc]],
    ["org.springframework.jdbc.*", jdbc],
    ["org.*.support.*Utils", ["JdbcUtils"]],
  ]) {
    await report.search(typed);
    const found = (await report.column("Name")).map((name) => name.split(" ")[0]);
    assert.deepEqual(new Set(found), new Set(classes), typed);
  }
});

pageTest("Enter goes through the table's rows in their order", laptop, async (report, page) => {
  await report.press("3");
  await report.search("jdbc");
  const rows = [];
  for (const key of ["Enter", "Enter", "Enter", "Shift+Enter"]) {
    await report.press(key);
    rows.push(await page.getAttribute("#table-body [aria-selected=true]", "aria-rowindex"));
  }
  assert.deepEqual(rows, ["2", "3", "4", "3"]);
});

pageTest("the advice leaves a laptop's screen to the timeline", laptop, async (report, page) => {
  assert.equal((await report.texts("#advice code")).length, 4);
  const { height } = await page.locator("#timeline-chart").boundingBox();
  assert.ok(height >= 6 * 46, `${height} px are under six rows`);
  assert.equal(await page.$eval("html", (root) => root.scrollHeight), LAPTOP.height);
});

pageTest("a command breaks only between its words", async (report, page) => {
  await report.click("#breakdown-title");
  const linesOfWords = (words) =>
    words.map((word) => {
      const range = document.createRange();
      range.selectNodeContents(word);
      return range.getClientRects().length;
    });
  for (const width of [LAPTOP.width, 900, PHONE.width]) {
    await page.setViewportSize({ width, height: 720 });
    const lines = await page.$$eval("#advice code span", linesOfWords);
    assert.deepEqual(new Set(lines), new Set([1]), `at ${width} px`);
  }
});

pageTest("Reset takes off the zoom, the filters and the search", laptop, async (report, page) => {
  const [all, whole] = [await report.count(), await report.range()];
  await report.press("w");
  await report.click(".legend-entry");
  await report.click("#late-only");
  await report.search("jdbc");
  await report.click("#reset");
  assert.deepEqual([await report.count(), await report.range()], [all, whole]);
  assert.equal(await page.inputValue("#search"), "");
});

pageTest("microseconds get no advice", { of: "tiny" }, async (report) => {
  assert.equal(await report.text("#verdict"), "1 late class");
  assert.deepEqual(await report.texts("#advice code"), [
    "zinit build orders.profile --ship . -- java ...",
  ]);
});
