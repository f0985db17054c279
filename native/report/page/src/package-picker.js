// Lets the user colour by kind, or by packages of their choice.
import { PALETTE_SIZE } from "./colors.js";
import { button, byId, element, inputById, refill, swatch } from "./dom.js";
import { formatCount } from "./format.js";
import { packageChain, packageOf } from "./names.js";
import { chip } from "./toolbar.js";

/** @import { Event } from "./profile.js" */
/** @import { Store } from "./store.js" */

const PACKAGES_OFFERED = 60;
/** The first part of a reversed domain says nothing about the code below it. */
const BARE_DOMAIN = /^(com|org|net|io|ch|de)$/;

/**
 * Every package, with the events in it and below it, the busiest first.
 * @param {Event[]} events
 */
function countPackages(events) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [packageName, { length }] of Map.groupBy(events, ({ name }) => packageOf(name))) {
    for (const outer of packageChain(packageName))
      counts.set(outer, (counts.get(outer) ?? 0) + length);
  }
  return [...counts].filter(([name]) => !BARE_DOMAIN.test(name)).sort(([, a], [, b]) => b - a);
}

/**
 * @param {Store} store
 * @param {string} name
 */
function togglePackage(store, name) {
  const packages = new Map(store.state.packages);
  if (!packages.delete(name)) {
    const taken = new Set(packages.values());
    let free = 0;
    while (taken.has(free)) free += 1;
    packages.set(name, free % PALETTE_SIZE);
  }
  store.set({ packages, colorBy: packages.size > 0 ? "package" : "kind" });
}

/** @param {Store} store */
export function mountPackagePicker(store) {
  const { state } = store;
  const [picker, search] = [byId("package-picker"), inputById("package-search")];
  const mark = (/** @type {string} */ name) =>
    state.packages.has(name)
      ? swatch(`palette-${state.packages.get(name)}`)
      : element("span", "swatch empty");
  /** @type {[string, number][]} Counted when the picker first opens. */
  let counts = [];
  const offered = () => {
    const typed = search.value.trim().toLowerCase();
    return counts.filter(([name]) => name.toLowerCase().includes(typed)).slice(0, PACKAGES_OFFERED);
  };
  const offer = () => {
    const options = offered().map(([name, count]) => {
      const parts = [element("bdi", "name", name), element("span", "muted", formatCount(count))];
      const option = button("option", () => togglePackage(store, name), mark(name), ...parts);
      option.ariaPressed = String(state.packages.has(name));
      return option;
    });
    refill(byId("package-options"), options.length > 0 ? options : ["No such package."]);
  };
  picker.addEventListener("beforetoggle", () => {
    if (counts.length === 0) counts = countPackages(store.profile.events);
    if (state.packages.size > 0) store.set({ colorBy: "package" });
    const { bottom, right } = byId("by-package").getBoundingClientRect();
    picker.style.setProperty("--below", `${bottom}px`);
    picker.style.setProperty("--from-right", `${innerWidth - right}px`);
    offer();
  });
  search.addEventListener("input", offer);
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && offered().length > 0) togglePackage(store, offered()[0][0]);
    // Firefox would only clear the field.
    if (event.key === "Escape") {
      event.preventDefault();
      picker.hidePopover();
    }
  });
  byId("by-kind").addEventListener("click", () => store.set({ colorBy: "kind" }));
  store.watch(["colorBy", "packages"], () => {
    const byPackage = state.colorBy === "package";
    document.body.dataset.colorBy = state.colorBy;
    byId("by-kind").ariaPressed = String(!byPackage);
    byId("by-package").ariaPressed = String(byPackage);
    const picked = byPackage ? [...state.packages.keys()] : [];
    refill(
      byId("picked-packages"),
      picked.map((name) => chip(name, () => togglePackage(store, name), mark(name))),
    );
    offer();
  });
}
