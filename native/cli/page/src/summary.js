// The top of the page: the verdict, the late time and the warnings.
import { byId, element, swatch } from "./dom.js";
import { formatCount, formatDuration, formatTime, plural } from "./format.js";
import { isJit, isStartUp } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Profile } from "./profile.js" */

const TIME_PARTS = /** @type {const} */ ([
  ["load", "Late loading", "Loading"],
  ["init", "Late initializers", "Initializers"],
  ["linkage", "Late linkage", "Linkage"],
]);

/** @param {Profile} profile */
function verdictOf(profile) {
  const { lateCount } = profile;
  if (isStartUp(profile)) return ["", `Start-up: ${plural(lateCount, "class", "classes")}`];
  if (lateCount === 0) return ["clean", "No late classes"];
  return ["late", plural(lateCount, "late class", "late classes")];
}

/** @param {Profile} profile */
export function mountSummary(profile) {
  const { title, about, classCount, loadStart, windowEnd, lateTime } = profile;
  const startUp = isStartUp(profile);
  document.title = `${title} · zinit`;
  document.body.classList.toggle("start-up", startUp);
  byId("title").textContent = title;
  byId("about").append(...about.map((fact) => element("bdi", "tag", fact)));
  [byId("verdict").className, byId("verdict").textContent] = verdictOf(profile);
  const span = windowEnd === null ? "" : `in the ${formatDuration(windowEnd - loadStart)} `;
  const moment = startUp ? "VM start" : `load start at ${formatTime(loadStart)}`;
  const all = plural(classCount, "class", "classes");
  byId("scope").textContent = `${span}after ${moment} · ${all} initialized in all`;
  byId("figures").append(
    ...TIME_PARTS.map(([kind, late, plain]) =>
      figure(kind, startUp ? plain : late, formatDuration(lateTime[kind])),
    ),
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
