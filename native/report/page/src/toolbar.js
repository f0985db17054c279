// The controls above the views: tabs, search, the legend and the removable filters.
import { button, byId, element, inputById, refill, swatch } from "./dom.js";
import { KIND_NAMES, KINDS } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Event } from "./profile.js" */
/** @import { Store } from "./store.js" */

export const VIEWS = ["timeline", "flame", "table"];

/** @param {Store} store */
export function mountTabs(store) {
  VIEWS.forEach((view, index) => {
    const tab = byId(`${view}-tab`);
    tab.addEventListener("click", () => store.set({ view }));
    tab.addEventListener("keydown", ({ key, altKey, metaKey }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step || altKey || metaKey) return;
      const next = byId(`${VIEWS.at((index + step) % VIEWS.length)}-tab`);
      next.focus();
      next.click();
    });
    store.watch(["view"], () => {
      tab.ariaSelected = String(store.state.view === view);
      byId(view).hidden = store.state.view !== view;
    });
  });
  store.watch(["view"], () => (document.body.dataset.view = store.state.view));
}

/**
 * @param {Store} store
 * @param {() => Event[]} matches In the order of the current view.
 * @param {() => void} reveal Shows the selection in the current view.
 */
export function mountSearch(store, matches, reveal) {
  const search = inputById("search");
  search.addEventListener("input", () => store.set({ query: search.value.trim() }));
  search.addEventListener("keydown", ({ key, shiftKey }) => {
    if (key !== "Enter" || store.found.length === 0) return;
    const found = matches();
    const current = found.findIndex((event) => event === store.state.selected);
    const next = shiftKey ? Math.max(0, current) - 1 : current + 1;
    store.set({ selected: found.at(next % found.length) });
    reveal();
  });
  store.watch(["query"], () => {
    if (search.value.trim() !== store.state.query) search.value = store.state.query;
  });
}

/**
 * @param {string} label
 * @param {() => void} remove
 * @param {Child[]} marks
 */
export function chip(label, remove, ...marks) {
  const node = button("chip", remove, ...marks, element("bdi", "name", label), "×");
  node.title = label;
  node.ariaLabel = `Remove ${label}`;
  return node;
}

/** @param {Store} store */
export function mountFilters(store) {
  const present = new Set(store.profile.events.map(({ kind }) => kind));
  for (const kind of KINDS.filter((kind) => present.has(kind))) {
    const toggle = () => store.setFilter(kind, store.hasFilter(kind) ? null : "hidden");
    const entry = button("legend-entry", toggle, swatch(kind), KIND_NAMES[kind]);
    entry.title = "Show or hide this kind";
    byId("legend").append(entry);
    store.watch(["filters"], () => (entry.ariaPressed = String(!store.hasFilter(kind))));
  }
  const chips = () =>
    store.state.filters.map((it) => chip(it.label, () => store.setFilter(it.key, null)));
  store.watch(["filters"], () => refill(byId("filters"), chips()));
}
