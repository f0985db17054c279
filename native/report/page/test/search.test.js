// Searching, and figures that must be seen to agree, on Spring Boot's profile.
import assert from "node:assert/strict";
import { assertClose, LAPTOP, millisOf, pageTest, readJsonReport } from "./browser.js";

const json = readJsonReport();

pageTest("search takes paths, words, files and pasted frames", async (report) => {
  await report.click("#table-tab");
  const frame = json.triggers
    .map(({ frame }) => frame)
    .find((it) => it?.startsWith("shop.Orders.one"));
  const pasted = [
    `\tat ${frame}`,
    `at app//${frame} ~[classes/:na]`,
    frame.slice(5).replace("(", " ("),
  ];
  await report.search(frame);
  const count = await report.count();
  assert.ok(count > 0);
  for (const typed of pasted) {
    await report.search(typed);
    assert.equal(await report.count(), count, typed);
  }
  for (const [typed, first] of [
    ["jdbc/support", /jdbc\.support/],
    ["spring jdbc", /springframework.*jdbc/],
    ["JdbcUtils.class", /^JdbcUtils /],
    ["org/springframework/jdbc/support/JdbcUtils.java", /^JdbcUtils /],
  ]) {
    await report.search(typed);
    assert.match((await report.column("Name"))[0], first);
    assert.match(await report.text(".ranked .name"), first);
  }
});

pageTest(
  "what is found or selected comes into the flame graph's view",
  { viewport: LAPTOP },
  async (report, page) => {
    await report.click("#flame-tab");
    await page.selectOption("#grouping", "stack");
    const scrolled = () => page.$eval("#flame-chart", ({ scrollTop }) => scrollTop);
    await report.search("JdbcUtils.class");
    assert.ok((await scrolled()) > 0);
    await page.$eval("#flame-chart", (chart) => (chart.scrollTop = 0));
    await report.click(".ranked");
    const chart = await page.locator("#flame-chart").boundingBox();
    const label = (await report.drawn()).texts.find(({ text }) => text.startsWith("JdbcUtils "));
    assert.ok(label.y > chart.y && label.y < chart.y + chart.height);
  },
);

pageTest("a ranked class's details have the figure of the ranking", async (report, page) => {
  for (let place = 0; place < 5; place++) {
    const entry = page.locator(".ranked").nth(place);
    const listed = millisOf(await entry.locator(".number").textContent());
    await entry.click();
    const hasBoth = await page.locator('#panel dt:text-is("Both")').count();
    assertClose(millisOf(await report.fact(hasBoth ? "Both" : "Self")), listed);
    await report.press("Escape");
  }
});

pageTest("a box of many events says so, and leads to the others", async (report, page) => {
  await report.click("#flame-tab");
  assert.match(await report.text("#flame-caption"), /includes its subpackages/);
  // How wide the box is in the whole graph depends on the run, so zoom to it.
  await report.search("invokedynamic");
  await report.click(".ranked");
  await report.click("#panel .icon");
  await report.search("");
  const box = (await report.drawn()).texts.find(({ text }) => text.startsWith("(invokedynamic"));
  await page.mouse.click(box.x + 4, box.y);
  assert.match(await report.text(".among"), /^Number 1 by length of the \d+ events/);
  const longest = millisOf(await report.fact("Total"));
  await report.click(".among button");
  assert.match(await report.text(".among"), /^Number 2 /);
  assert.ok(millisOf(await report.fact("Total")) <= longest);
});

pageTest("the theme, the flame graph's zoom and the scope are not lost", async (report, page) => {
  await report.click("#theme");
  await page.reload();
  assert.equal(await page.getAttribute(":root", "data-theme"), "dark");

  await report.click("#flame-tab");
  await report.click("#zoom-in");
  const zoomed = await report.drawn();
  await report.click("#timeline-tab");
  await report.click("#flame-tab");
  assert.deepEqual((await report.drawn()).texts, zoomed.texts);

  await report.click("#timeline-tab");
  const all = await report.count();
  await report.click('.ranked[data-entry^="jar"]');
  await report.click("#filters .chip");
  assert.equal(await report.count(), all);
});

pageTest(
  "no name in the details is cut, and a command can be copied again",
  async (report, page) => {
    await report.search("JdbcUtils.class");
    await report.click(".ranked");
    const isCut = (links) => links.some((link) => link.scrollWidth > link.clientWidth);
    assert.equal(await page.$$eval("#panel .facts .link", isCut), false);
    await report.click(".steps button");
    await page.waitForSelector('.steps button:text-matches("Copied|Selected")');
    await page.waitForSelector('#first-step button:text-is("Copy")');
  },
);
