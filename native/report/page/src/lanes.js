// Lays events out for the timeline: a lane for each row, a level for each depth of nesting.
import { isJit, JIT_KINDS, lengthOf } from "./profile.js";

/** @import { Level } from "./chart.js" */
/** @import { Event, Row } from "./profile.js" */

/**
 * @typedef {{ start: number, end: number, event: Event }} TimeBar
 *
 * @typedef {object} Lane
 * @property {Row} row
 * @property {Level<TimeBar>[]} levels
 * @property {number} count
 * @property {number} self
 * @property {number} start Its top, in pixels.
 * @property {number} end Its bottom.
 */

const BAR_HEIGHT = 17;
const TICK_HEIGHT = 10;
const LANE_PADDING = 7;
const LOWEST_LANE = 46;

/**
 * @param {Row[]} rows
 * @param {Event[]} events In order of time.
 * @returns {Lane[]}
 */
export function layOutLanes(rows, events) {
  /** @type {Map<Row, TimeBar[]>} */
  const barsOf = new Map(rows.map((row) => [row, []]));
  for (const event of events) {
    const { start, row } = event;
    if (start !== null) barsOf.get(row)?.push({ start, end: start + lengthOf(event), event });
  }
  /** @type {Lane[]} */
  const lanes = [];
  for (const [row, bars] of barsOf) {
    if (bars.length > 0) lanes.push(layOutLane(row, bars, lanes.at(-1)?.end ?? 0));
  }
  return lanes;
}

/**
 * @param {Row} row
 * @param {TimeBar[]} bars
 * @param {number} start
 * @returns {Lane}
 */
function layOutLane(row, bars, start) {
  const ofKind = (/** @type {string} */ kind) => bars.filter((bar) => bar.event.kind === kind);
  const jit = isJit(bars[0].event);
  const ticks = jit ? [] : bars.filter((bar) => bar.start === bar.end);
  const depths = jit ? JIT_KINDS.map(ofKind) : byDepth(bars);
  let bottom = start + LANE_PADDING;
  const levels = [ticks, ...depths]
    .filter((level) => level.length > 0)
    .map((level) => {
      const instants = jit || level === ticks;
      const [top, height] = [bottom, instants ? TICK_HEIGHT : BAR_HEIGHT];
      bottom += height + (instants ? 2 : 1);
      return { bars: level, top, height };
    });
  const self = bars.reduce((sum, { event }) => sum + (event.self ?? 0), 0);
  const end = Math.max(bottom + LANE_PADDING, start + LOWEST_LANE);
  return { row, levels, count: bars.length, self, start, end };
}

/**
 * Depth follows from the times, so that a bar moves up when a filter takes away the one around it.
 * @param {TimeBar[]} bars
 */
function byDepth(bars) {
  /** @type {TimeBar[][]} */
  const depths = [];
  /** @type {number[]} */
  const openUntil = [];
  for (const bar of bars) {
    if (bar.start === bar.end) continue;
    while ((openUntil.at(-1) ?? Infinity) <= bar.start) openUntil.pop();
    (depths[openUntil.length] ??= []).push(bar);
    openUntil.push(bar.end);
  }
  return depths;
}
