// The top of the page: the verdict, the late time, and what a reader must know to trust them.
import { button, byId, element, swatch } from "./dom.js";
import { filtersFor } from "./filters.js";
import { formatCount, formatDuration, formatMillis, formatTime, plural } from "./format.js";
import { isJit, isStartUp } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Findings, Profile } from "./profile.js" */
/** @import { Store } from "./store.js" */

const NAMED_UNFINISHED = 3;
/** @type {Record<string, string>} The style of each kind of note that is more than a remark. */
const NOTE_STYLES = { unfinished: "alarm", uncertain: "warning", untimed: "warning" };

/** @param {Findings} findings */
function verdictOf({ verdict, unfinished, late_count: count }) {
  if (unfinished.length > 0)
    return ["late", `${plural(unfinished.length, "initializer")} never ended`];
  return {
    start_up: ["", `Start-up: ${plural(count, "class", "classes")}`],
    clean: ["clean", "No late classes"],
    uncertain: ["uncertain", "Uncertain: classes may be late"],
    late: ["late", plural(count, "late class", "late classes")],
  }[verdict];
}

/** @param {Store} store */
export function mountSummary(store) {
  const { profile } = store;
  const { title, about, loadStart, windowEnd, findings, timeParts } = profile;
  const startUp = isStartUp(profile);
  document.title = `${title} · zinit`;
  document.body.classList.toggle("start-up", startUp);
  byId("title").textContent = title;
  byId("about").append(...about.map((fact) => element("bdi", "tag", fact)));
  [byId("verdict").className, byId("verdict").textContent] = verdictOf(findings);
  const late =
    findings.unfinished.length > 0 ? `${plural(findings.late_count, "class", "classes")} ` : "";
  const span = windowEnd === null ? "" : `in the ${formatDuration(windowEnd - loadStart)} `;
  const moment = startUp ? "VM start" : `load start at ${formatTime(loadStart)}`;
  const all = plural(findings.initialized_count, "class", "classes");
  const since = profile.recordedFrom > 0 ? "while recording" : "in all";
  byId("scope").textContent = `${late}${span}after ${moment} · ${all} initialized ${since}`;
  const total = figure([startUp ? "Time" : "Late time"], formatMillis(findings.late_time.total_ms));
  total.title = "Over all threads, with nested time counted once";
  const parts = timeParts.map(({ kind, label, time, description }) => {
    const name = label[0].toUpperCase() + label.slice(1);
    return Object.assign(figure([swatch(kind), name], formatDuration(time)), {
      title: description,
    });
  });
  byId("figures").append(total, ...parts, ...jitFigures(profile));
  const notes = findings.notes.map((note) => noteLine(store, note));
  const warnings = findings.warnings.map((text) =>
    element("li", "warning", element("span", "sentence", text)),
  );
  const alarms = notes.filter((note) => note.matches(".alarm"));
  byId("notes").append(...new Set([...alarms, ...warnings, ...notes]));
}

/**
 * @param {Store} store
 * @param {Findings["notes"][number]} note
 */
function noteLine(store, { kind, text }) {
  const line = element("li", NOTE_STYLES[kind] ?? "", element("span", "sentence", text));
  if (kind === "unfinished") {
    const { unfinished } = store.profile.findings;
    for (const { name, thread, running_ms: running } of unfinished.slice(0, NAMED_UNFINISHED)) {
      const parts = [element("bdi", "", name), " on ", element("bdi", "", thread)];
      line.append(element("span", "hung", ...parts, ` for ${formatMillis(running)}`));
    }
  }
  const filters = filtersFor(store.profile, "only", kind);
  const show = () => store.set({ view: "table", scope: "all", query: "", filters });
  if (filters.length > 0) line.append(button("link", show, "List them"));
  return line;
}

/** @param {Profile} profile */
function jitFigures({ events }) {
  const timed = events.filter((event) => isJit(event) && event.start !== null);
  const inWindow = (/** @type {string} */ kind) =>
    formatCount(timed.filter((event) => event.late && event.kind === kind).length);
  // A live recording sees no deoptimizations, and a zero would claim that there were none.
  const seen = (/** @type {string} */ kind) => timed.some((event) => event.kind === kind);
  return [
    ["compile", "Compiled in window"],
    ["deopt", "Deoptimized in window"],
  ].flatMap(([kind, label]) => (seen(kind) ? [figure([swatch(kind), label], inWindow(kind))] : []));
}

/**
 * @param {Child[]} label
 * @param {string} value
 */
function figure(label, value) {
  return element("div", "", element("dt", "", ...label), element("dd", "", value));
}
