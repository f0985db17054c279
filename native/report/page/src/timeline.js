// The timeline: what each thread and the JIT did, and when.
import { drawAxis, drawGrid, drawWindow } from "./axis.js";
import { firstReaching } from "./bars.js";
import { fillBox } from "./canvas.js";
import { Chart } from "./chart.js";
import { colorName } from "./colors.js";
import { byId, element, swatch } from "./dom.js";
import { formatRange } from "./filters.js";
import { formatCount, formatDuration, formatStart, formatTime } from "./format.js";
import { LaneLabels } from "./lane-labels.js";
import { layOutLanes } from "./lanes.js";
import { mountMinimap } from "./minimap.js";
import { withoutPackage } from "./names.js";
import { KIND_NAMES, lengthOf } from "./profile.js";

/** @import { Lane, TimeBar } from "./lanes.js" */
/** @import { Profile } from "./profile.js" */
/** @import { Store } from "./store.js" */
/** @import { Viewport } from "./viewport.js" */

/** @param {Store} store */
export function mountTimeline(store) {
  const { profile, state } = store;
  /** @type {Lane[]} */
  let lanes = [];
  /** @type {Chart<TimeBar>} */
  const chart = new Chart(store, "timeline", {
    holds: (bar, event) => bar.event === event,
    highlighter() {
      if (state.query) {
        const found = new Set(store.found);
        return ({ event }) => found.has(event);
      }
      return ({ event }) => state.colorBy === "package" && colorName(state, event) !== "neutral";
    },
    color: ({ event }) => colorName(state, event),
    label: barLabel,
    beside(mark, highlighted) {
      const found = highlighted[firstReaching(highlighted, mark[0].start)];
      const named = [chart.selection?.bar, found].find((bar) => bar && mark.includes(bar));
      const [name, time] = barLabel(named ?? mark[0]);
      return [name, mark.length > 1 ? `and ${formatCount(mark.length - 1)} more` : time];
    },
    drawBackground(context, top, bottom) {
      const inSight = lanes.slice(firstReaching(lanes, top), firstReaching(lanes, bottom) + 1);
      const { width, start: from, end: to, length } = viewport;
      drawGrid(context, viewport, top, bottom - top);
      drawWindow(context, viewport, profile, top, bottom - top);
      for (const { row, start, end } of inSight) {
        if (labels.chosen.has(row)) fillBox(context, "accent-wash", 0, start, width, end - start);
        fillBox(context, "line", 0, end - 1, width, 1);
      }
      labels.show(inSight);
      drawMinimap();
      drawAxis(byId("axis"), viewport, profile);
      byId("range").textContent = [from, to].map((it) => formatTime(it, length / 100)).join(" to ");
    },
    describe: describeBar,
    pick: (bar) => store.set({ selected: bar?.event ?? null }),
    pickRange: (from, to) => store.setFilter("time", formatRange(from, to)),
  });
  const { viewport } = chart;
  // The axis leaves out the time before recording began, which would look as if nothing had happened.
  // Its ends are whole numbers, so that the whole of it compares equal to itself.
  const first = Math.min(
    profile.recordedFrom,
    profile.loadStart,
    profile.events[0]?.start ?? Infinity,
  );
  const margin = Math.ceil((profile.end - first) / 100);
  viewport.reset(profile.end + margin, Math.max(0, first - margin));
  const labels = new LaneLabels(store, chart.redraw);
  const drawMinimap = mountMinimap(store, viewport);
  store.watchInView("timeline", ["filters"], () => {
    lanes = layOutLanes(profile.rows, store.shown);
    labels.setLanes(lanes);
    const levels = lanes.flatMap((lane) => lane.levels);
    chart.setLevels(levels, lanes.at(-1)?.end ?? 0);
  });
  return chart;
}

/**
 * Zooms to the late events, or to the window where there are none.
 * @param {Viewport} viewport
 * @param {Profile} profile
 */
export function zoomToLate(viewport, { loadStart, windowEnd, end, events }) {
  let last = loadStart;
  for (const event of events) {
    const length = lengthOf(event);
    if (event.late && length > 0) last = Math.max(last, (event.start ?? 0) + length);
  }
  // A window may reach far past the end of the recording.
  if (last === loadStart) last = Math.min(windowEnd ?? end, viewport.limit);
  viewport.show(loadStart, last, 0.03);
}

/** @type {(bar: TimeBar) => [string, string]} */
function barLabel({ event: { name, total, running } }) {
  return [withoutPackage(name), total ? formatDuration(total) : running ? "never ended" : ""];
}

/** @param {TimeBar} bar */
function describeBar({ event }) {
  const { kind, name, total, self, running, tags } = event;
  const times = total ? [`${formatDuration(total)} in total`, `${formatDuration(self)} self`] : [];
  if (running) times.push(`over ${formatDuration(running)}`);
  return [
    element("div", "muted", swatch(kind), `${KIND_NAMES[kind]}, time ${formatStart(event)}`),
    element("strong", "", name),
    element("div", "", [...times, ...tags].join(" · ")),
  ];
}
