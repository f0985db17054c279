// The side panel: the details of the selection, else the costliest work.
import { costliestOf } from "./costliest.js";
import { detailsOf } from "./details.js";
import { byId } from "./dom.js";
import { focusView } from "./focus.js";

/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {() => void} reveal Shows the selection in the current view.
 */
export function mountPanel(store, reveal) {
  const panel = byId("panel");
  const revealInTimeline = () => {
    store.set({ view: "timeline" });
    if (store.state.selected) store.unhide(store.state.selected);
    reveal();
    byId("workspace").scrollIntoView({ block: "nearest" });
  };
  /** The entry of the rankings that last had the focus, which gets it back. */
  let entry = "";
  panel.addEventListener("focusin", ({ target }) => {
    entry = /** @type {HTMLElement} */ (target).dataset.entry ?? entry;
  });
  store.watch(["selected", "filters", "query", "colorBy", "packages"], () => {
    const { selected } = store.state;
    const hadFocus = panel.contains(document.activeElement);
    if (!hadFocus) entry = "";
    panel.classList.toggle("details", selected !== null);
    panel.replaceChildren(
      ...(selected ? detailsOf(store, selected, revealInTimeline) : costliestOf(store, reveal)),
    );
    panel.scrollTop = 0;
    if (!hadFocus) return;
    const origin = [...panel.querySelectorAll("button")].find((it) => it.dataset.entry === entry);
    // In a narrow window the rankings are at the page's end, and the focus would scroll there.
    if (origin || selected) (origin ?? panel).focus({ preventScroll: true });
    else focusView(store);
  });
}
