// A profile of Zing's has no stacks, loaders, loads or thread names.
import assert from "node:assert/strict";
import { pageTest } from "./browser.js";

pageTest("what Zing does not record is unknown, not zero", async (report) => {
  assert.equal(await report.text("#verdict"), "1 late class");
  assert.deepEqual(await report.texts("#figures dd"), ["4 s", "unknown", "4 s", "unknown"]);
  assert.match(await report.text("#notes"), /Zing's, which times only initializers/);
  assert.deepEqual(await report.texts(".lane-label bdi"), ["thread 4250", "thread 4242"]);
  await report.click(".ranked");
  assert.equal(await report.text(".subject"), "Late");
  assert.match(await report.text("#panel"), /this profile has no stacks/);
  assert.doesNotMatch(await report.text("#panel"), /Loader|Jar/);
});
