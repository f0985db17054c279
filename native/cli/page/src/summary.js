// The top of the page: the verdict, the late time and the warnings.
import { byId, element, swatch } from "./dom.js";
import { formatCount, formatDuration, formatTime, plural } from "./format.js";
import { isJit } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Profile } from "./profile.js" */

const LATE_PARTS = /** @type {const} */ ([
  ["load", "Late loading"],
  ["init", "Late initializers"],
  ["linkage", "Late linkage"],
]);

/** @param {Profile} profile */
export function mountSummary(profile) {
  const { title, engine, lateCount, classCount, loadStart, windowEnd, lateTime } = profile;
  document.title = `${title} · zinit`;
  byId("title").textContent = title;
  byId("engine").textContent = engine === null ? "" : `${engine} engine`;
  byId("verdict").className = lateCount > 0 ? "late" : "clean";
  byId("verdict").textContent =
    lateCount > 0 ? plural(lateCount, "late class", "late classes") : "No late classes";
  const span = windowEnd === null ? "" : `in the ${formatDuration(windowEnd - loadStart)} `;
  byId("scope").textContent =
    `${span}after load start at ${formatTime(loadStart)} · ` +
    `${plural(classCount, "class", "classes")} initialized in all`;
  byId("figures").append(
    ...LATE_PARTS.map(([kind, label]) => figure(kind, label, formatDuration(lateTime[kind]))),
    ...jitFigures(profile),
  );
  byId("warnings").append(...profile.warnings.map((warning) => element("li", "", warning)));
}

/** @param {Profile} profile */
function jitFigures({ activities }) {
  const timed = activities.filter((activity) => isJit(activity) && activity.start !== null);
  const inWindow = (/** @type {string} */ kind) =>
    formatCount(timed.filter((activity) => activity.late && activity.kind === kind).length);
  // A live recording sees no deoptimizations, and a zero would claim that there were none.
  const seen = (/** @type {string} */ kind) => timed.some((activity) => activity.kind === kind);
  return [
    ["compile", "Compiled in window"],
    ["deopt", "Deoptimized in window"],
  ].flatMap(([kind, label]) => (seen(kind) ? [figure(kind, label, inWindow(kind))] : []));
}

/**
 * @param {string} color
 * @param {string} label
 * @param {Child} value
 */
function figure(color, label, value) {
  const term = element("dt", "", swatch(`var(--${color})`), label);
  return element("div", "", term, element("dd", "", value));
}
