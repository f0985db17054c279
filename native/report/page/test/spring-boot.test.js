// What a user does with the report of a real Spring Boot run. The JSON report is the reference.
import assert from "node:assert/strict";
import { assertClose, assertSaysAllOf, millisOf, pageTest, readJsonReport } from "./browser.js";

const json = readJsonReport();
const { classes, load_start_ms: loadStart } = json;
const late = classes.filter((entry) => entry.late);
const MIDDLE = { x: 640, y: 500 };

async function keepOnlyInitializations(report) {
  for (const kind of await report.texts(".legend-entry")) {
    if (kind !== "Initialization") await report.click(`.legend-entry:text-is("${kind}")`);
  }
}

pageTest("the verdict and the counts are those of the JSON report", async (report) => {
  assert.ok(late.length > 100);
  assert.equal(await report.text("#verdict"), `${late.length.toLocaleString("en")} late classes`);
  assert.equal(json.advice.length, 4);
  await assertSaysAllOf(report, json, "shop.profile");
  const jars = (await report.texts("[data-entry^=jar] bdi")).slice(0, 3);
  assert.deepEqual(
    jars,
    json.jars.slice(0, 3).map(({ name }) => name),
  );
  const { texts } = await report.drawn("#axis");
  const flag = texts.find(({ text }) => text.startsWith("Load start"));
  assertClose(millisOf(flag.text), loadStart, 1);
  for (const kind of ["load", "init", "linkage", "compile"]) {
    assert.ok((await report.boxesIn(kind)).length > 0, kind);
  }

  const all = await report.count();
  await keepOnlyInitializations(report);
  assert.equal(await report.count(), classes.filter((entry) => entry.start_ms !== null).length);
  await report.click("#late-only");
  assert.equal(await report.count(), late.length);
  await report.click("#reset");
  assert.equal(await report.count(), all);
});

pageTest("mouse and keyboard zoom, pan and reset", async (report, page) => {
  const whole = await report.range();
  const changeBy = async (action) => {
    const before = await report.range();
    await action();
    const after = await report.range();
    return { zoom: before.length / after.length, shift: after.from - before.from };
  };
  const wheel = (x, y) => async () => {
    await page.mouse.move(MIDDLE.x, MIDDLE.y);
    await page.mouse.wheel(x, y);
  };
  assert.ok((await changeBy(wheel(0, -500))).zoom > 3);
  assert.ok((await changeBy(wheel(100, 0))).shift > 0);
  const dragged = await changeBy(() => report.drag(MIDDLE, { ...MIDDLE, x: MIDDLE.x + 200 }));
  assert.ok(dragged.shift < 0);
  assertClose(dragged.zoom, 1, 0.03);
  await report.click("#reset");
  assert.deepEqual(await report.range(), whole);

  assertClose((await changeBy(() => report.press("w", "+"))).zoom, 2.25, 0.1);
  assert.ok((await changeBy(() => report.press("d"))).shift > 0);
  assert.ok((await changeBy(() => report.press("ArrowLeft"))).shift < 0);
  assert.ok((await changeBy(() => report.press("s"))).zoom < 1);
  await report.press("l");
  const around = await report.range();
  assertClose(around.from, loadStart / 1000, around.length / 10);
  await report.press("0");
  assert.deepEqual(await report.range(), whole);

  const { x, y, width } = await page.locator("#minimap").boundingBox();
  await report.drag({ x: x + width / 4, y: y + 9 }, { x: x + width / 2, y: y + 9 });
  assertClose((await report.range()).from, whole.length / 4, whole.length / 50);

  const all = await report.count();
  await page.keyboard.down("Shift");
  await report.drag(MIDDLE, { ...MIDDLE, x: MIDDLE.x + 200 });
  assert.match(await report.text("#filters"), /^Began/);
  assert.ok((await report.count()) < all);
});

pageTest("several rows are kept, and the filter comes off again", async (report) => {
  const before = await report.text("#row-count");
  const [jit, first, second] = await report.texts(".lane-label bdi");
  assert.equal(jit, "JIT");
  assert.match(first, /^http-nio-.*-exec-/);
  await report.click(".lane-label >> nth=0");
  await report.click(".lane-label >> nth=2", { modifiers: ["Shift"] });
  assert.equal(await report.text("#keep-rows"), "Keep only 3 rows");
  await report.click(".lane-label >> nth=0");
  await report.click("#keep-rows");
  assert.deepEqual(await report.texts(".lane-label bdi"), [first, second]);
  assert.deepEqual(await report.boxesIn("compile"), []);
  await report.click("#filters .chip");
  assert.equal(await report.text("#row-count"), before);
});

pageTest("search finds a class, and a click on its bar shows its stack", async (report, page) => {
  const frames = [...new Set(classes.flatMap(({ stack }) => stack))];
  const [costliest] = late
    .filter(({ stack, name, self_ms }) => self_ms && stack.length > 0 && /^org\./.test(name))
    .filter(({ name }) => classes.filter((other) => other.name.includes(name)).length === 1)
    .filter(({ name }) => !frames.some((frame) => frame.includes(name)))
    .sort((a, b) => b.self_ms - a.self_ms);
  await keepOnlyInitializations(report);
  await report.press("/");
  await page.keyboard.insertText(costliest.name.toUpperCase());
  assert.equal(await report.count(), 1);
  await report.press("Enter", "Escape", "Escape");
  assert.equal(await page.locator(".stack").count(), 0);

  const [bar, ...others] = await report.boxesIn("init");
  assert.deepEqual(others, []);
  await page.mouse.click(bar.x + bar.width / 2, bar.y + 5);
  assert.deepEqual(await report.texts(".stack li"), costliest.stack);
  assert.equal(await report.fact("Thread"), costliest.thread);
  assertClose(millisOf(await report.fact("Self")), costliest.self_ms);
});

pageTest("picked packages take their own colours", async (report, page) => {
  await report.click("#by-package");
  for (const name of ["org.springframework", "org.h2"]) {
    await page.fill("#package-search", name);
    await report.press("Enter");
  }
  await report.press("Escape");
  assert.deepEqual(await report.texts("#picked-packages bdi"), ["org.springframework", "org.h2"]);
  assert.deepEqual(await report.boxesIn("load"), []);
  assert.ok((await report.boxesIn("palette-0")).length > 0);
  await report.click("#picked-packages .chip");
  assert.deepEqual(await report.boxesIn("palette-0"), []);
  assert.ok((await report.boxesIn("palette-1")).length > 0);
  await report.click("#by-kind");
  assert.ok((await report.boxesIn("load")).length > 0);
});

pageTest("the flame graph adds up, and the table sorts", async (report) => {
  await keepOnlyInitializations(report);
  await report.click("#flame-tab");
  await report.click("#whole-run");
  const [root] = (await report.drawn()).texts;
  const selfTimes = classes.map((entry) => entry.self_ms ?? 0);
  assertClose(
    millisOf(root.text),
    selfTimes.reduce((sum, time) => sum + time),
  );

  await report.click("#table-tab");
  const shown = (await report.column("Self")).map(millisOf);
  selfTimes.sort((a, b) => b - a);
  assert.ok(shown.length > 10);
  shown.forEach((time, index) => assertClose(time, selfTimes[index]));

  const names = classes.map(({ name }) => name).sort();
  for (const expected of [names[0], names.at(-1)]) {
    await report.click("#table-head :text-is('Name')");
    assert.equal(await report.page.getAttribute("#table-body .name", "title"), expected);
  }
  await report.press("ArrowDown", "ArrowDown");
  assert.ok(names.at(-2).endsWith(await report.text(".subject")));
});
