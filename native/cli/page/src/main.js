// Puts the page together.
import { mountTheme } from "./colors.js";
import { mountCommands } from "./commands.js";
import { costliestOf } from "./costliest.js";
import { detailsOf } from "./details.js";
import { byId } from "./dom.js";
import { Flame } from "./flame.js";
import { mountPackagePicker } from "./package-picker.js";
import { unpack } from "./profile.js";
import { Store } from "./store.js";
import { mountSummary } from "./summary.js";
import { Table } from "./table.js";
import { Timeline } from "./timeline.js";
import { mountFilters, mountSearch, mountTabs } from "./toolbar.js";

function main() {
  const store = new Store(unpack(JSON.parse(byId("data").textContent ?? "")));
  mountTheme(store);
  mountSummary(store.profile);
  mountTabs(store);
  mountFilters(store);
  mountPackagePicker(store);
  const views = { timeline: new Timeline(store), flame: new Flame(store), table: new Table(store) };
  mountCommands(store, views);

  const reveal = () => {
    if (store.state.view === "timeline") views.timeline.zoomToSelection();
    if (store.state.view === "flame") views.flame.zoomToSelection();
    if (store.state.view === "table") views.table.step(0);
  };
  const revealInTimeline = () => {
    store.set({ view: "timeline" });
    reveal();
  };
  mountSearch(store, reveal);
  store.watch(["selected", "filters", "query", "colorBy", "packages"], () => {
    const { selected } = store.state;
    byId("panel").replaceChildren(
      ...(selected ? detailsOf(store, selected, revealInTimeline) : costliestOf(store, reveal)),
    );
    byId("panel").scrollTop = 0;
  });
}

main();
