// Keeps the view in the address, so that a reload, a link, Back and Forward all find it again.
import { PALETTE_SIZE } from "./colors.js";
import { filtersFor, formatRange, parseRange } from "./filters.js";
import { GROUPINGS } from "./flame-tree.js";
import { OPENING_STATE } from "./store.js";
import { ORDERS } from "./table.js";
import { VIEWS } from "./toolbar.js";

/** @import { Profile } from "./profile.js" */
/** @import { State, Store } from "./store.js" */
/** @import { Viewport } from "./viewport.js" */

/** What changes many times in one gesture: a turn of the wheel, a typed word, a held key. */
const GRADUAL = ["timeline", "flame", "search", "event"];
/** A longer pause, in milliseconds, ends a gesture. */
const GESTURE_PAUSE = 800;
/** Browsers ignore a page that rewrites its address much more often. */
const REWRITE_PAUSE = 100;

const WORDS = /** @type {const} */ (["view", "scope", "colorBy", "grouping", "order"]);

/**
 * @param {State} state
 * @param {Record<string, Viewport>} viewports
 */
function addressOf(state, viewports) {
  const address = new URLSearchParams();
  for (const key of WORDS) if (state[key] !== OPENING_STATE[key]) address.set(key, state[key]);
  for (const { key, value } of state.filters) address.set(key, value);
  if (state.query) address.set("search", state.query);
  for (const [name, place] of state.packages) address.append("color", `${place}_${name}`);
  if (state.selected) address.set("event", String(state.selected.id));
  for (const [view, { start, end, length, origin, limit }] of Object.entries(viewports)) {
    // A hidden flame graph may be out of date, and its zoom with it.
    const counts = length < limit - origin && (view === "timeline" || view === state.view);
    if (counts) address.set(view, formatRange(start, end));
  }
  return address;
}

/**
 * Whatever in `address` makes no sense for this profile is left out.
 * @param {URLSearchParams} address
 * @param {Profile} profile
 * @returns {Partial<State>}
 */
function stateOf(address, profile) {
  const word = (/** @type {typeof WORDS[number]} */ key, /** @type {string[]} */ known) =>
    known.find((word) => word === address.get(key)) ?? OPENING_STATE[key];
  const colors = address.getAll("color").map((color) => color.match(/^(\d{1,3})_(.+)/));
  const event = Number(address.get("event") ?? NaN);
  return {
    view: word("view", VIEWS),
    scope: word("scope", ["late", "all"]),
    colorBy: word("colorBy", ["package"]),
    grouping: word("grouping", Object.keys(GROUPINGS)),
    order: word("order", ORDERS),
    filters: [...new Map(address)].flatMap(([key, value]) => filtersFor(profile, key, value)),
    query: address.get("search")?.trim() ?? "",
    packages: new Map(colors.flatMap((it) => (it ? [[it[2], Number(it[1]) % PALETTE_SIZE]] : []))),
    selected: profile.events.find(({ id }) => id === event) ?? null,
  };
}

/**
 * @param {Store} store
 * @param {Record<string, Viewport>} viewports By the name of their view.
 */
export function mountAddress(store, viewports) {
  let current = new URLSearchParams();
  let gesture = { key: "", at: 0 };
  let rewriting = 0;
  const rewrite = () => {
    clearTimeout(rewriting);
    rewriting = 0;
    history.replaceState(null, "", `#${current}`);
  };
  const save = () => {
    const next = addressOf(store.state, viewports);
    const keys = [...new Set([...current.keys(), ...next.keys()])];
    const changed = keys.filter((key) => `${current.getAll(key)}` !== `${next.getAll(key)}`);
    if (changed.length === 0) return;
    const key = changed.every((key) => GRADUAL.includes(key)) ? changed.sort().join() : "";
    const continues = key && key === gesture.key && performance.now() - gesture.at < GESTURE_PAUSE;
    if (rewriting && !continues) rewrite();
    [current, gesture] = [next, { key, at: performance.now() }];
    if (continues) rewriting ||= window.setTimeout(rewrite, REWRITE_PAUSE);
    else history.pushState(null, "", `#${current}`);
  };
  const restore = () => {
    clearTimeout(rewriting);
    const address = new URLSearchParams(location.hash.slice(1));
    store.set(stateOf(address, store.profile));
    for (const [view, viewport] of Object.entries(viewports)) {
      const range = parseRange(address.get(view));
      if (range) viewport.show(range[0], range[1]);
      else viewport.reset();
    }
    [current, gesture, rewriting] = [addressOf(store.state, viewports), { key: "", at: 0 }, 0];
  };
  addEventListener("popstate", restore);
  restore();
  // One action may set several things, and is one step back.
  const saveSoon = () => queueMicrotask(save);
  store.watch([...WORDS, "filters", "query", "packages", "selected"], saveSoon);
  for (const viewport of Object.values(viewports)) viewport.watch(saveSoon);
}
