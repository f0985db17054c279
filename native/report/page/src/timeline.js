// The timeline: what each thread and the JIT did, and when.
import { drawAxis, drawGrid, drawWindow } from "./axis.js";
import { barNear, drawLevel, firstReaching } from "./bars.js";
import { fillBox } from "./canvas.js";
import { Chart } from "./chart.js";
import { colorName } from "./colors.js";
import { byId } from "./dom.js";
import { timeFilter } from "./filters.js";
import { formatCount, formatDuration, formatTime } from "./format.js";
import { LaneLabels } from "./lane-labels.js";
import { layOutLanes } from "./lanes.js";
import { withoutPackage } from "./names.js";
import { Overview } from "./overview.js";
import { lengthOf } from "./profile.js";
import { activityTooltip } from "./tooltip.js";

/** @import { Lane, Level, TimeBar } from "./lanes.js" */
/** @import { Activity, Profile } from "./profile.js" */
/** @import { Store } from "./store.js" */

/**
 * The axis leaves out the time before recording began, which would look as if nothing had happened.
 * Its ends are whole numbers, so that the whole of it compares equal to itself.
 * @param {Profile} profile
 */
function axisOf({ recordedFrom, loadStart, end, activities }) {
  const first = Math.min(recordedFrom, loadStart, activities[0]?.start ?? Infinity);
  const margin = Math.ceil((end - first) / 100);
  return { origin: Math.max(0, first - margin), limit: end + margin };
}

export class Timeline {
  /** @type {Lane[]} */
  #lanes = [];
  #store;
  #labels;
  #overview;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    /** @type {Chart<TimeBar>} */
    this.chart = new Chart(byId("timeline-chart"), {
      draw: (pen, top, bottom) => this.#draw(pen, top, bottom),
      barAt: (x, y) => this.#barAt(x, y),
      describe: ({ activity }) => activityTooltip(activity),
      pick: (bar) => store.set({ selected: bar?.activity ?? null }),
      pickRange: (from, to) => store.addFilter(timeFilter(from, to)),
    });
    const { origin, limit } = axisOf(store.profile);
    this.chart.viewport.reset(limit, origin);
    this.#labels = new LaneLabels(store, this.chart.redraw);
    this.#overview = new Overview(store, this.chart.viewport);
    store.watchInView("timeline", ["filters"], () => {
      this.#lanes = layOutLanes(store.profile.rows, store.shown);
      this.#labels.setLanes(this.#lanes);
      this.chart.setHeight(this.#lanes.at(-1)?.end ?? 0);
    });
    store.watchInView("timeline", ["filters", "query", "colorBy", "packages"], () =>
      this.#stress(),
    );
    store.watchInView("timeline", ["filters", "selected"], () => {
      this.chart.selection = this.#locate(store.state.selected);
      this.chart.redraw();
    });
    store.watch(["theme"], this.chart.redraw);
  }

  /** Zooms to the late activities, or to the window where there are none. */
  zoomToLate() {
    const { loadStart, windowEnd, end, activities } = this.#store.profile;
    let last = loadStart;
    for (const activity of activities) {
      const length = lengthOf(activity);
      if (activity.late && length > 0) last = Math.max(last, (activity.start ?? 0) + length);
    }
    const { viewport } = this.chart;
    // A window may reach far past the end of the recording.
    viewport.show(
      loadStart,
      last > loadStart ? last : Math.min(windowEnd ?? end, viewport.limit),
      0.03,
    );
  }

  /** @param {Activity} activity */
  bringIn(activity) {
    this.chart.bringIn(this.#locate(activity));
  }

  /** @param {Activity | null} activity */
  #locate(activity) {
    for (const level of this.#lanes.find(({ row }) => row === activity?.row)?.levels ?? []) {
      const bar = level.bars.find((bar) => bar.activity === activity);
      if (bar) return { bar, level };
    }
    return undefined;
  }

  #stress() {
    const { state, found } = this.#store;
    const matches = new Set(state.query ? found : []);
    const isStressed = (/** @type {TimeBar} */ { activity }) =>
      state.query
        ? matches.has(activity)
        : state.colorBy === "package" && colorName(state, activity) !== "neutral";
    for (const { levels } of this.#lanes) {
      for (const level of levels) level.stressed = level.bars.filter(isStressed);
    }
    this.chart.redraw();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #barAt(x, y) {
    const { viewport } = this.chart;
    const lane = this.#lanes[firstReaching(this.#lanes, y)];
    const level = lane?.levels.find(({ top, height }) => y >= top && y <= top + height + 1);
    if (!level) return undefined;
    // In the order in which they name a mark that they share.
    const selected = this.chart.selection?.level === level ? [this.chart.selection.bar] : [];
    const near = (/** @type {TimeBar[]} */ bars) => barNear(bars, viewport, x);
    return near(selected) ?? near(level.stressed) ?? near(level.bars);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} top
   * @param {number} bottom
   */
  #draw(pen, top, bottom) {
    const { viewport } = this.chart;
    const { profile } = this.#store;
    const lanes = this.#lanes.slice(
      firstReaching(this.#lanes, top),
      firstReaching(this.#lanes, bottom) + 1,
    );
    drawGrid(pen, viewport, top, bottom - top);
    drawWindow(pen, viewport, profile, top, bottom - top);
    for (const { row, start, end, levels } of lanes) {
      if (this.#labels.chosen.has(row)) {
        fillBox(pen, "accent-wash", 0, start, viewport.width, end - start);
      }
      fillBox(pen, "line", 0, end - 1, viewport.width, 1);
      for (const level of levels) {
        if (level.top + level.height >= top && level.top <= bottom) this.#drawBars(pen, level);
      }
    }
    this.#labels.show(lanes);
    this.#overview.draw();
    drawAxis(byId("axis"), viewport, profile);
    const [from, to] = [viewport.start, viewport.end].map((time) =>
      formatTime(time, viewport.length / 100),
    );
    byId("range").textContent = `${from} to ${to}`;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Level} level
   */
  #drawBars(pen, level) {
    const { viewport } = this.chart;
    const { state } = this.#store;
    const color = (/** @type {TimeBar} */ { activity }) => colorName(state, activity);
    /** @type {(bar: TimeBar) => [string, string]} */
    const label = ({ activity }) => [
      withoutPackage(activity.name),
      activity.total ? formatDuration(activity.total) : activity.running ? "never ended" : "",
    ];
    /** @type {(mark: TimeBar[]) => [string, string]} */
    const beside = (mark) => {
      const stressed = level.stressed[firstReaching(level.stressed, mark[0].start)];
      const named = [this.chart.selection?.bar, stressed].find((bar) => bar && mark.includes(bar));
      const [name, time] = label(named ?? mark[0]);
      return [name, mark.length > 1 ? `and ${formatCount(mark.length - 1)} more` : time];
    };
    drawLevel(pen, viewport, level, { color: state.query ? () => "faded" : color, label, beside });
    drawLevel(pen, viewport, { ...level, bars: level.stressed }, { color, label });
  }
}
