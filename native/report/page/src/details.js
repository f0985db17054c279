// All that is known of the selected activity, with its stack.
import { button, element, swatch } from "./dom.js";
import { originFilter, packageFilter, rowsFilter } from "./filters.js";
import { formatDuration, formatStart, plural } from "./format.js";
import { packageOf, splitFrame, withoutPackage } from "./names.js";
import { isJit, KIND_NAMES, lengthOf, runsIntoWindow, triggerOf } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Filter } from "./filters.js" */
/** @import { Activity } from "./profile.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {Activity} activity
 * @param {() => void} reveal Shows the selection in the timeline.
 */
export function detailsOf(store, activity, reveal) {
  const { kind, name, late, tags } = activity;
  const close = button("icon", () => store.set({ selected: null }), "×");
  close.ariaLabel = "Close";
  return [
    element(
      "div",
      "panel-head",
      element("h2", "", swatch(`var(--${kind})`), KIND_NAMES[kind]),
      ...(activity.start === null ? [] : [button("link", reveal, "Show in timeline")]),
      close,
    ),
    element("h3", "subject", withoutPackage(name)),
    element(
      "div",
      "tags",
      ...(late ? [element("span", "tag late", isJit(activity) ? "in the window" : "late")] : []),
      ...(runsIntoWindow(store.profile, activity)
        ? [element("span", "tag", "ran on into the window")]
        : []),
      ...tags.map((tag) => element("span", "tag", tag)),
    ),
    ...othersOf(store, activity),
    element(
      "dl",
      "facts",
      ...factsOf(store, activity).flatMap(([term, value]) =>
        value ? [element("dt", "", term), element("dd", "", value)] : [],
      ),
    ),
    ...(isJit(activity) ? [] : stackOf(store, activity)),
  ];
}

/**
 * A box of the flame graph or a mark of the timeline may stand for many events, which the details show in turn.
 * @param {Store} store
 * @param {Activity} activity
 */
function othersOf(store, activity) {
  const isMark = lengthOf(activity) === 0;
  const { kind, row, start } = activity;
  const isAlike = (/** @type {Activity} */ other) =>
    start !== null && other.start === start && other.row === row && other.kind === kind;
  const all = isMark
    ? store.shown.filter((other) => isAlike(other) && lengthOf(other) === 0)
    : store.state.box.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const place = all.indexOf(activity);
  if (all.length < 2 || place < 0) return [];
  const self = formatDuration(all.reduce((sum, { self }) => sum + (self ?? 0), 0));
  const words = isMark
    ? `Number ${place + 1} of the ${plural(all.length, "event")} at this moment. `
    : `Number ${place + 1} by length of the ${plural(all.length, "event")} in its box, whose self time is ${self} in all. `;
  const next = button("link", () => store.set({ selected: all[(place + 1) % all.length] }), "Next");
  next.dataset.entry = "next";
  return [element("p", "among", words, next)];
}

/**
 * @param {Store} store
 * @param {Activity} activity
 * @returns {[string, Child | null][]}
 */
function factsOf(store, activity) {
  const { name, row, start, self, total, parent, jar, loader, classId } = activity;
  const keep = (/** @type {string} */ text, /** @type {Filter} */ filter) =>
    Object.assign(
      button("link", () => store.addFilter(filter), text),
      { title: `Keep only ${text}` },
    );
  const goTo = (/** @type {string} */ text, /** @type {Activity} */ selected) =>
    button("link", () => store.set({ selected }), text);
  const sinceLoad = (start ?? 0) - store.profile.loadStart;
  const offset = sinceLoad > 0 ? ` (${formatDuration(sinceLoad)} after load start)` : "";
  const sibling = store.profile.activities.find(
    (other) => classId !== null && other.classId === classId && other.kind !== activity.kind,
  );
  const packageName = packageOf(name);
  const trigger = triggerOf(activity);
  const linked = store.profile.findings.linked.find((entry) => entry.name === name);
  const measured = !isJit(activity);
  const { running } = activity;
  return [
    ["Self", measured ? formatDuration(self) : null],
    [
      "Total",
      measured ? (running ? `over ${formatDuration(running)}` : formatDuration(total)) : null,
    ],
    ["Start", formatStart(activity) + offset],
    [
      sibling ? KIND_NAMES[sibling.kind] : "",
      sibling ? goTo(`${formatDuration(sibling.self)} self`, sibling) : null,
    ],
    // As the rankings count a class.
    [
      "Both",
      self && sibling?.self && sibling.late === activity.late
        ? `${formatDuration(self + sibling.self)} self`
        : null,
    ],
    ["Only linked", linked?.reason ?? null],
    ["Trigger", trigger && splitFrame(trigger)[1].replace("(", " (")],
    ["Inside", parent && goTo(parent.name, parent)],
    ["Thread", measured ? keep(row.name, rowsFilter(store.profile, [row])) : null],
    ["Package", packageName && keep(packageName, packageFilter(packageName))],
    ["Jar", jar && keep(jar, originFilter("jar", jar))],
    ["Loader", loader && keep(loader, originFilter("loader", loader))],
  ];
}

/**
 * @param {Store} store
 * @param {Activity} activity
 */
function stackOf({ profile }, { stack, stackOfLink, stackIsCut }) {
  if (!stack) {
    const hasStacks = profile.activities.some((other) => other.stack);
    const why = hasStacks ? "None was recorded." : "None was recorded: this profile has no stacks.";
    return [element("h2", "", "Stack"), element("p", "muted", why)];
  }
  const frames = stack.frames.map((frame, index) => {
    const [packagePart, rest] = splitFrame(frame);
    const [method, ...location] = rest.split(/(?=\()/);
    return element(
      "li",
      index === stack.application ? "application" : "",
      element("span", "muted", packagePart),
      element("wbr", ""),
      method,
      element("wbr", ""),
      element("span", "muted", ...location),
    );
  });
  const caveat = "The class was linked at another time, perhaps for other code.";
  return [
    element("h2", "", stackOfLink ? "Stack when it was linked" : "Stack"),
    ...(stackOfLink ? [element("p", "muted", caveat)] : []),
    element("ol", "stack", ...frames),
    ...(stackIsCut ? [element("p", "muted", "Cut here: a larger stacks= keeps more frames.")] : []),
  ];
}
