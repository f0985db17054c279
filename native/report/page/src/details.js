// All that is known of the selected event, with its stack.
import { button, element, factList, swatch } from "./dom.js";
import { formatDuration, formatStart, plural } from "./format.js";
import { packageOf, splitFrame, withoutPackage } from "./names.js";
import { isJit, KIND_NAMES, lengthOf, runsIntoWindow } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Event } from "./profile.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {Event} event
 * @param {() => void} reveal Shows the selection in the timeline.
 */
export function detailsOf(store, event, reveal) {
  const { kind, name, late, tags } = event;
  const close = button("icon", () => store.set({ selected: null }), "×");
  close.ariaLabel = "Close";
  return [
    element(
      "div",
      "panel-head",
      element("h2", "", swatch(kind), KIND_NAMES[kind]),
      ...(event.start === null ? [] : [button("link", reveal, "Show in timeline")]),
      close,
    ),
    element("h3", "subject", withoutPackage(name)),
    element(
      "div",
      "tags",
      ...(late ? [element("span", "tag late", isJit(event) ? "in the window" : "late")] : []),
      ...(runsIntoWindow(store.profile, event)
        ? [element("span", "tag", "ran on into the window")]
        : []),
      ...tags.map((tag) => element("span", "tag", tag)),
    ),
    ...othersOf(store, event),
    factList(factsOf(store, event)),
    ...(isJit(event) ? [] : stackOf(store, event)),
  ];
}

/**
 * A box of the flame graph or a mark of the timeline may stand for many events, which the details show in turn.
 * @param {Store} store
 * @param {Event} event
 */
function othersOf(store, event) {
  const isMark = lengthOf(event) === 0;
  const { kind, row, start } = event;
  const isAlike = (/** @type {Event} */ other) =>
    start !== null && other.start === start && other.row === row && other.kind === kind;
  const all = isMark
    ? store.shown.filter((other) => isAlike(other) && lengthOf(other) === 0)
    : store.state.box.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const place = all.indexOf(event);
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
 * @param {Event} event
 */
function factsOf(store, event) {
  const { name, row, start, self, total, parent, jar, loader, classId, trigger, running } = event;
  /** @type {(key: string, text: string | null, value?: string | null) => Child | null} */
  const keep = (key, text, value = text) => {
    if (!text) return null;
    const link = button("link", () => store.setFilter(key, value), text);
    return Object.assign(link, { title: `Keep only ${text}` });
  };
  const goTo = (/** @type {string} */ text, /** @type {Event} */ selected) =>
    button("link", () => store.set({ selected }), text);
  const sinceLoad = (start ?? 0) - store.profile.loadStart;
  const offset = sinceLoad > 0 ? ` (${formatDuration(sinceLoad)} after load start)` : "";
  const sibling = store.profile.events.find(
    (other) => classId !== null && other.classId === classId && other.kind !== event.kind,
  );
  const linked = store.profile.findings.linked.find((entry) => entry.name === name);
  const measured = !isJit(event);
  return [
    ["Self", measured ? formatDuration(self) : null],
    [
      "Total",
      measured ? (running ? `over ${formatDuration(running)}` : formatDuration(total)) : null,
    ],
    ["Start", formatStart(event) + offset],
    sibling
      ? [KIND_NAMES[sibling.kind], goTo(`${formatDuration(sibling.self)} self`, sibling)]
      : [],
    // As the rankings count a class.
    [
      "Both",
      self && sibling?.self && sibling.late === event.late
        ? `${formatDuration(self + sibling.self)} self`
        : null,
    ],
    ["Only linked", linked?.reason ?? null],
    ["Trigger", trigger && splitFrame(trigger)[1].replace("(", " (")],
    ["Inside", parent && goTo(parent.name, parent)],
    ["Thread", measured ? keep("rows", row.name, String(row.id)) : null],
    ["Package", keep("package", packageOf(name))],
    ["Jar", keep("jar", jar)],
    ["Loader", keep("loader", loader)],
  ];
}

/**
 * @param {Store} store
 * @param {Event} event
 */
function stackOf({ profile }, { stack, applicationFrame, stackOfLink, stackIsCut }) {
  if (!stack) {
    const hasStacks = profile.events.some((other) => other.stack);
    const why = hasStacks ? "None was recorded." : "None was recorded: this profile has no stacks.";
    return [element("h2", "", "Stack"), element("p", "muted", why)];
  }
  const frames = stack.map((frame, index) => {
    const [packagePart, rest] = splitFrame(frame);
    const [method, ...location] = rest.split(/(?=\()/);
    return element(
      "li",
      index === applicationFrame ? "application" : "",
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
