// What the side panel shows while nothing is selected: where to look first.
import { colorName } from "./colors.js";
import { button, element, nameLabel } from "./dom.js";
import { originFilter } from "./filters.js";
import { formatDuration } from "./format.js";
import { isStartUp } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{ label: Child, time: number, color: string, action: () => void }} Ranked */

const RANKED_ACTIVITIES = 10;
const RANKED_JARS = 6;

/**
 * @param {Store} store
 * @param {() => void} reveal Shows the selection in the current view.
 */
export function costliestOf(store, reveal) {
  const measured = store.found.filter(({ self }) => self);
  const late = measured.filter((activity) => activity.late);
  const activities = late.length > 0 ? late : measured;
  const scope = late.length > 0 && !isStartUp(store.profile) ? "late work" : "work";
  if (activities.length === 0) return [element("p", "muted", "Nothing here has a measured time.")];
  const costliest = activities
    .sort((a, b) => (b.self ?? 0) - (a.self ?? 0))
    .slice(0, RANKED_ACTIVITIES)
    .map((selected) => ({
      label: nameLabel(selected),
      time: selected.self ?? 0,
      color: colorName(store.state, selected),
      action: () => {
        store.set({ selected });
        reveal();
      },
    }));
  /** @type {Map<string, number>} */
  const timeOfJar = new Map();
  for (const { jar, self } of activities) {
    if (jar) timeOfJar.set(jar, (timeOfJar.get(jar) ?? 0) + (self ?? 0));
  }
  const jars = [...timeOfJar]
    .sort(([, a], [, b]) => b - a)
    .slice(0, RANKED_JARS)
    .map(([jar, time]) => ({
      label: element("bdi", "name", jar),
      time,
      color: "muted",
      action: () => store.addFilter(originFilter("jar", jar)),
    }));
  return [
    ...ranking(`Costliest ${scope}`, costliest),
    ...ranking(`Jars behind the ${scope}`, jars),
  ];
}

/**
 * @param {string} title
 * @param {Ranked[]} entries The largest first.
 */
function ranking(title, entries) {
  if (entries.length === 0) return [];
  const lines = entries.map(({ label, time, color, action }) => {
    const meter = element("span", "meter");
    meter.style.width = `${(100 * time) / entries[0].time}%`;
    meter.style.background = `var(--${color})`;
    return button("ranked", action, label, element("span", "number", formatDuration(time)), meter);
  });
  const head = [element("h2", "", title), element("span", "muted", "self time")];
  return [element("div", "panel-head", ...head), element("div", "ranking", ...lines)];
}
