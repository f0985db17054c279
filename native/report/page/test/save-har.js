// Opens a page in Chromium, and saves what it sent: node save-har.js URL FILE
import { launch } from "./launch.js";

const [url, path] = process.argv.slice(2);
const browser = await launch();
const context = await browser.newContext({ recordHar: { path } });
const page = await context.newPage();
await page.goto(url);
await page.waitForFunction(() => document.title === "done");
await context.close();
await browser.close();
