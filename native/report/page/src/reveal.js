// Keeps what was found or selected in sight: in its view, and on a phone also above the details.
import { byId, oncePerFrame } from "./dom.js";

/** @import { Views } from "./main.js" */
/** @import { Store } from "./store.js" */

/** Between the selection and the sheet of details, or the top of the window. */
const ROOM = 48;

/**
 * Must be mounted after the views and the panel.
 * @param {Store} store
 * @param {Record<string, Views[keyof Views]>} views
 */
export function mountReveal(store, views) {
  const view = () => views[store.state.view];
  const clearSheet = oncePerFrame(() => {
    const [panel, bottom] = [byId("panel"), view().selectionBottom()];
    if (bottom === undefined || getComputedStyle(panel).position !== "fixed") return;
    const lowest = panel.getBoundingClientRect().top - ROOM / 2;
    if (bottom > lowest || bottom < ROOM) scrollBy(0, bottom - lowest + ROOM / 2);
  });
  store.watch(["query"], () => {
    if (store.state.query && store.found.length > 0) view().scrollToEvent(store.found[0]);
  });
  store.watch(["selected", "view"], () => {
    const { selected, query } = store.state;
    const wanted = selected ?? (query ? store.found[0] : undefined);
    if (wanted) view().scrollToEvent(wanted);
    clearSheet();
  });
}
