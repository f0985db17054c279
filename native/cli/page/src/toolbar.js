// The controls above the views: tabs, search, the legend and the removable filters.
import { button, byId, element, inputById, refill, swatch } from "./dom.js";
import { LATE_FILTER, withoutKindFilter } from "./filters.js";
import { formatCount, plural } from "./format.js";
import { KIND_NAMES, KINDS } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Store } from "./store.js" */

export const VIEWS = ["timeline", "flame", "table"];

/** @param {Store} store */
export function mountTabs(store) {
  for (const view of VIEWS) {
    byId(`${view}-tab`).addEventListener("click", () => store.set({ view }));
    store.watch(["view"], () => {
      byId(`${view}-tab`).ariaSelected = String(store.state.view === view);
      byId(view).hidden = store.state.view !== view;
    });
  }
  store.watch(["view"], () => (document.body.dataset.view = store.state.view));
}

/**
 * @param {Store} store
 * @param {() => void} reveal Shows the selection in the current view.
 */
export function mountSearch(store, reveal) {
  const search = inputById("search");
  search.addEventListener("input", () => store.set({ query: search.value.trim().toLowerCase() }));
  search.addEventListener("keydown", ({ key, shiftKey }) => {
    const { found, state } = store;
    if (key !== "Enter" || found.length === 0) return;
    const current = found.findIndex((activity) => activity === state.selected);
    const next = shiftKey ? Math.max(0, current) - 1 : current + 1;
    store.set({ selected: found.at(next % found.length) });
    reveal();
  });
  store.watch(["filters", "query"], () => {
    const { found, state, profile } = store;
    const all = plural(profile.activities.length, "event");
    const narrowed = state.query || state.filters.length > 0;
    byId("count").textContent = narrowed ? `${formatCount(found.length)} of ${all}` : all;
    byId("nothing").hidden = found.length > 0;
  });
}

/**
 * @param {string} label
 * @param {() => void} remove
 * @param {Child[]} marks
 */
export function chip(label, remove, ...marks) {
  const node = button("chip", remove, ...marks, element("bdi", "name", label), "×");
  node.ariaLabel = `Remove ${label}`;
  return node;
}

/** @param {Store} store */
export function mountFilters(store) {
  byId("late-only").addEventListener("click", () => store.toggleFilter(LATE_FILTER));
  const present = new Set(store.profile.activities.map(({ kind }) => kind));
  for (const kind of KINDS.filter((kind) => present.has(kind))) {
    const toggle = () => store.toggleFilter(withoutKindFilter(kind));
    const entry = button("legend-entry", toggle, swatch(`var(--${kind})`), KIND_NAMES[kind]);
    entry.title = "Show or hide this kind";
    byId("legend").append(entry);
    store.watch(["filters"], () => (entry.ariaPressed = String(!store.hasFilter(kind))));
  }
  store.watch(["filters"], () => {
    const { filters } = store.state;
    byId("late-only").ariaPressed = String(store.hasFilter(LATE_FILTER.key));
    refill(byId("filters"), [
      ...filters.map(({ key, label }) => chip(label, () => store.removeFilter(key))),
      ...(filters.length > 1
        ? [button("link", () => store.set({ filters: [] }), "Clear all")]
        : []),
    ]);
  });
}
