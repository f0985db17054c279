// Puts the page together.
import { mountAddress } from "./address.js";
import { mountAdvice } from "./advice.js";
import { mountTheme } from "./colors.js";
import { mountCommands } from "./commands.js";
import { byId } from "./dom.js";
import { mountFlame } from "./flame.js";
import { mountFocusKeeper } from "./focus.js";
import { mountPackagePicker } from "./package-picker.js";
import { mountPanel } from "./panel.js";
import { unpack } from "./profile.js";
import { mountReveal } from "./reveal.js";
import { mountScope } from "./scope.js";
import { Store } from "./store.js";
import { mountSummary } from "./summary.js";
import { Table } from "./table.js";
import { mountTimeline } from "./timeline.js";
import { mountFilters, mountSearch, mountTabs } from "./toolbar.js";

/** @typedef {{ timeline: ReturnType<typeof mountTimeline>, flame: ReturnType<typeof mountFlame>, table: Table }} Views */

function main() {
  const store = new Store(unpack(JSON.parse(byId("data").textContent ?? "")));
  mountTheme(store);
  mountSummary(store);
  mountAdvice(store.profile);
  mountTabs(store);
  mountScope(store);
  mountFilters(store);
  mountPackagePicker(store);
  const [timeline, flame, table] = [mountTimeline(store), mountFlame(store), new Table(store)];
  const views = { timeline, flame, table };
  mountCommands(store, views);

  // The table has no zoom.
  const reveal = () => ({ timeline, flame })[store.state.view]?.zoomToSelection();
  const matches = () => (store.state.view === "table" ? table.sorted : store.found);
  mountSearch(store, matches, reveal);
  mountPanel(store, reveal);
  mountReveal(store, views);
  mountFocusKeeper(store);
  mountAddress(store, { timeline: timeline.viewport, flame: flame.viewport });
}

main();
