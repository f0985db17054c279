// What the keys and the zoom buttons do. A view takes keys only while it shows, and nothing else has the focus.
import { byId } from "./dom.js";
import { moveCursor } from "./flame.js";
import { focusView } from "./focus.js";
import { zoomToLate } from "./timeline.js";
import { VIEWS } from "./toolbar.js";

/** @import { Views } from "./main.js" */
/** @import { Store } from "./store.js" */
/** @typedef {Record<string, () => void>} Keys By the key's name, in lower case. */

const ZOOM_STEP = 1.5;
const PAN_STEP = 120;
const SCROLL_STEP = 60;
const ZOOM_BUTTONS = { "zoom-in": "w", "zoom-out": "s", reset: "0", "zoom-late": "l" };

/**
 * @param {Views["timeline" | "flame"]} chart
 * @returns {Keys}
 */
function zoomKeys(chart) {
  const { viewport } = chart;
  const [zoomIn, zoomOut] = [() => viewport.zoom(ZOOM_STEP), () => viewport.zoom(1 / ZOOM_STEP)];
  return {
    w: zoomIn,
    "+": zoomIn,
    "=": zoomIn,
    s: zoomOut,
    "-": zoomOut,
    a: () => viewport.pan(-PAN_STEP),
    d: () => viewport.pan(PAN_STEP),
    f: () => chart.zoomToSelection(),
  };
}

/**
 * @param {Store} store
 * @param {Views} views
 * @returns {Record<string, Keys>}
 */
function keysOfViews({ profile }, { timeline, flame, table }) {
  const { viewport, scroller } = timeline;
  return {
    timeline: {
      ...zoomKeys(timeline),
      l: () => zoomToLate(viewport, profile),
      k: () => byId("keep-rows").click(),
      arrowleft: () => viewport.pan(-PAN_STEP),
      arrowright: () => viewport.pan(PAN_STEP),
      arrowup: () => (scroller.scrollTop -= SCROLL_STEP),
      arrowdown: () => (scroller.scrollTop += SCROLL_STEP),
    },
    flame: {
      ...zoomKeys(flame),
      arrowleft: () => moveCursor(flame, "left"),
      arrowright: () => moveCursor(flame, "right"),
      arrowup: () => moveCursor(flame, "up"),
      arrowdown: () => moveCursor(flame, "down"),
      enter: () => flame.pickAtCursor(),
    },
    table: {
      arrowup: () => table.step(-1),
      arrowdown: () => table.step(1),
      pageup: () => table.turnPage(-1),
      pagedown: () => table.turnPage(1),
      home: () => table.step(-Infinity),
      end: () => table.step(Infinity),
    },
  };
}

/**
 * @param {HTMLElement} focused
 * @param {string} key
 */
function reachesView(focused, key) {
  if (focused === document.body) return true;
  // Other controls have their own use for Enter and the arrows, but none for a letter.
  if (key === "enter") return focused.matches(".chart");
  return focused.closest(key.length === 1 ? "#workspace" : "#views, #zoom, #reset") !== null;
}

/**
 * @param {Store} store
 * @param {Views} views
 */
export function mountCommands(store, views) {
  const viewKeys = keysOfViews(store, views);
  /** @type {Keys} */
  const pageKeys = {
    backspace: () => store.set({ filters: store.state.filters.slice(0, -1) }),
    0: () => {
      store.clearFilters();
      for (const chart of [views.timeline, views.flame]) chart.viewport.reset();
    },
    "/": () => byId("search").focus(),
    "?": () => byId("help").showPopover(),
    escape: () => store.set({ selected: null }),
  };
  VIEWS.forEach((view, index) => {
    pageKeys[index + 1] = () => {
      store.set({ view });
      focusView(store);
    };
  });
  for (const [id, key] of Object.entries(ZOOM_BUTTONS)) {
    byId(id).addEventListener("click", () => (viewKeys[store.state.view][key] ?? pageKeys[key])());
  }
  document.addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const [target, key] = [/** @type {HTMLElement} */ (event.target), event.key.toLowerCase()];
    if (ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (document.querySelector(":popover-open")) return;
    if (target.matches("input, select")) {
      if (key === "escape") {
        event.preventDefault();
        focusView(store);
      }
      return;
    }
    const ofView = reachesView(target, key) ? viewKeys[store.state.view][key] : undefined;
    const run = ofView ?? pageKeys[key];
    if (!run) return;
    event.preventDefault();
    if (ofView && target === document.body) focusView(store);
    run();
  });
}
