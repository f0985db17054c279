// What the side panel shows while nothing is selected: where to look first.
import { colorName } from "./colors.js";
import { button, cutLabel, element, nameLabel } from "./dom.js";
import { formatDuration } from "./format.js";
import { isStartUp, runsIntoWindow } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Event } from "./profile.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Ranked
 * @property {string} key Tells it from the panel's other entries.
 * @property {Child} label
 * @property {number} time Infinite for an initializer that never ended.
 * @property {string} color
 * @property {() => void} action
 */

const RANKED_EVENTS = 10;
const RANKED_JARS = 6;

/** @param {Event} event */
function costOf({ self, running }) {
  return running === null ? (self ?? 0) : Infinity;
}

/**
 * @param {Store} store
 * @param {() => void} reveal Shows the selection in the current view.
 */
export function costliestOf(store, reveal) {
  const measured = store.found.filter(costOf);
  const late = measured.filter((event) => event.late);
  const isLate = late.length > 0 && !isStartUp(store.profile);
  const events = late.length > 0 ? late : measured;
  const scope = isLate ? "late work" : "work";
  const classes = byClass(store, events).map(({ selected, time }) => ({
    key: `event ${selected.id}`,
    label: nameLabel(selected),
    time,
    color: colorName(store.state, selected),
    action: () => {
      store.set({ selected });
      reveal();
    },
  }));
  const jars = byJar(events).map(([jar, time]) => ({
    key: `jar ${jar}`,
    label: cutLabel(jar),
    time,
    color: "muted",
    action: () => store.setFilter(isLate ? "latejar" : "jar", jar),
  }));
  return [
    ...(late.length > 0 ? [] : [element("p", "muted", whyNothingLate(store, measured.length > 0))]),
    ...ranking(`Costliest ${scope}`, classes),
    ...ranking(`Jars behind the ${scope}`, jars),
  ];
}

/**
 * @param {Store} store
 * @param {boolean} hasOtherWork
 */
function whyNothingLate({ found, hasLateWork, profile }, hasOtherWork) {
  let other = hasOtherWork ? " This is the work outside the window." : "";
  if (found.some((event) => runsIntoWindow(profile, event))) {
    other =
      " Some of this work ran on into the window, but began before it and so does not count as late.";
  }
  if (!hasLateWork) return `No work was seen to be late.${other}`;
  if (found.length === 0) return "No event matches.";
  if (found.some(({ late }) => late)) return `The late events here were not timed.${other}`;
  return `None of these events was late.${other}`;
}

/**
 * A class's load and initializer count as one, which the costlier of them stands for.
 * @param {Store} store
 * @param {Event[]} events
 */
function byClass({ search }, events) {
  return [...Map.groupBy(events, (event) => event.classId ?? event).values()]
    .map((events) => {
      const selected = events.reduce((a, b) => (costOf(b) > costOf(a) ? b : a));
      const time = events.reduce((sum, event) => sum + costOf(event), 0);
      return { selected, time, rank: search.rankOf(selected) };
    })
    .sort((a, b) => a.rank - b.rank || b.time - a.time || 0)
    .slice(0, RANKED_EVENTS);
}

/** @param {Event[]} events */
function byJar(events) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const { jar, self } of events) {
    if (jar && self) totals.set(jar, (totals.get(jar) ?? 0) + self);
  }
  return [...totals].sort(([, a], [, b]) => b - a).slice(0, RANKED_JARS);
}

/**
 * @param {string} title
 * @param {Ranked[]} entries The largest first.
 */
function ranking(title, entries) {
  if (entries.length === 0) return [];
  const longest = entries.find(({ time }) => time < Infinity)?.time ?? 1;
  const lines = entries.map(({ key, label, time, color, action }) => {
    const meter = element("span", "meter");
    meter.style.width = `${100 * Math.min(1, time / longest)}%`;
    meter.style.background = `var(--${time < Infinity ? color : "late"})`;
    const figure = element(
      "span",
      "number",
      time < Infinity ? formatDuration(time) : "never ended",
    );
    const line = button("ranked", action, label, figure, meter);
    line.dataset.entry = key;
    return line;
  });
  const head = [element("h2", "", title), element("span", "muted", "self time")];
  return [element("div", "panel-head", ...head), element("div", "ranking", ...lines)];
}
