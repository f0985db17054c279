// Keeps the keyboard's focus on the page when the control that had it is hidden or removed.
import { byId } from "./dom.js";

/** @import { Store } from "./store.js" */

/** @type {Record<string, string>} What takes the keys in each view. */
const FOCUS_TARGETS = { timeline: "timeline-chart", flame: "flame-chart", table: "table-scroller" };

/** @param {Store} store */
export function focusView({ state }) {
  byId(FOCUS_TARGETS[state.view]).focus({ preventScroll: true });
}

/**
 * Must be mounted after all that changes the page.
 * @param {Store} store
 */
export function mountFocusKeeper(store) {
  /** @type {EventTarget | null} */
  let last = null;
  document.addEventListener("focusin", ({ target }) => (last = target));
  store.watch(["view", "scope", "filters", "query", "colorBy", "packages", "selected"], () => {
    if (last instanceof Element && !last.checkVisibility()) focusView(store);
  });
}
