// Puts the page together.
import { mountAddress } from "./address.js";
import { mountAdvice } from "./advice.js";
import { mountTheme } from "./colors.js";
import { mountCommands } from "./commands.js";
import { byId } from "./dom.js";
import { Flame } from "./flame.js";
import { mountFocusKeeper } from "./focus.js";
import { mountPackagePicker } from "./package-picker.js";
import { mountPanel } from "./panel.js";
import { unpack } from "./profile.js";
import { mountReveal } from "./reveal.js";
import { mountScope } from "./scope.js";
import { Store } from "./store.js";
import { mountSummary } from "./summary.js";
import { Table } from "./table.js";
import { Timeline } from "./timeline.js";
import { mountFilters, mountSearch, mountTabs } from "./toolbar.js";

function main() {
  const store = new Store(unpack(JSON.parse(byId("data").textContent ?? "")));
  mountTheme(store);
  mountSummary(store);
  mountAdvice(store.profile);
  mountTabs(store);
  mountScope(store);
  mountFilters(store);
  mountPackagePicker(store);
  const views = { timeline: new Timeline(store), flame: new Flame(store), table: new Table(store) };
  mountCommands(store, views);

  /** @type {Record<string, (Timeline | Flame)["chart"]>} The table has none. */
  const charts = { timeline: views.timeline.chart, flame: views.flame.chart };
  const reveal = () => charts[store.state.view]?.zoomToSelection();
  const matches = () => (store.state.view === "table" ? views.table.sorted : store.found);
  mountSearch(store, matches, reveal);
  mountPanel(store, reveal);
  mountReveal(store, views);
  mountFocusKeeper(store);
  mountAddress(store, { timeline: charts.timeline.viewport, flame: charts.flame.viewport });
}

main();
