// Whether the views show the late work or the whole run, and what they say when that is nothing.
import { button, byId } from "./dom.js";
import { formatCount, plural } from "./format.js";

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function mountScope(store) {
  const showAll = () => store.set({ scope: "all" });
  byId("late-only").addEventListener("click", () => store.set({ scope: "late" }));
  byId("whole-run").addEventListener("click", showAll);
  store.watch(["filters", "query"], () => {
    const { found, state, profile, lateOnly, hasLateWork } = store;
    byId("late-only").ariaPressed = String(lateOnly);
    byId("whole-run").ariaPressed = String(!lateOnly);
    const all = plural(profile.events.length, "event");
    const narrowed = found.length < profile.events.length || state.query;
    const count = narrowed ? `${formatCount(found.length)} of ${all}` : all;
    byId("count").textContent = `${count}, ${lateOnly ? "late only" : "whole run"}`;
    const late = hasLateWork ? "No late event matches. " : "No work was seen to be late. ";
    byId("nothing").hidden = found.length > 0;
    byId("nothing").replaceChildren(
      ...(lateOnly ? [late, button("link", showAll, "Show the whole run")] : ["No event matches."]),
    );
  });
}
