// Draws and finds bars on one level of a chart. The work depends on the pixels, not on the bars:
// whatever ends inside a pixel that is already painted is skipped by a binary search.
import { fillBox, fitText } from "./canvas.js";
import { themeValue } from "./colors.js";

/** @import { Viewport } from "./viewport.js" */
/** @typedef {{ start: number, end: number }} Interval A level holds them in order, without overlap. */

const LABEL_PADDING = 4;
/** A thinner bar is drawn this wide where nothing follows it closely. */
const LONE_WIDTH = 3;
const NARROWEST_LABEL = 30;
const NARROWEST_LABEL_BESIDE = 130;
/** How far the pointer may miss a thin bar, in pixels. */
const HIT_SLOP = 3;

/**
 * The position of the first interval that ends at `value` or after it.
 * @param {Interval[]} level
 * @param {number} value
 */
export function firstReaching(level, value) {
  let [low, high] = [0, level.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (level[middle].end < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The left edge and width of a bar, in whole pixels and never too thin to see.
 * @param {Viewport} viewport
 * @param {Interval} bar
 */
function extentOf(viewport, { start, end }) {
  const left = Math.floor(Math.max(0, viewport.toX(start)));
  return [left, Math.max(1, Math.floor(Math.min(viewport.width, viewport.toX(end))) - left)];
}

/** @param {string} fill */
function textColorOn(fill) {
  if (fill === "faded") return "muted";
  return fill === "neutral" || fill.endsWith("-tint") ? "text" : "ink";
}

/**
 * @template {Interval} Bar
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {{ bars: Bar[], top: number, height: number }} level
 * @param {{ color: (bar: Bar) => string, label: (bar: Bar) => [string, string],
 *   beside?: (mark: Bar[]) => [string, string] }} style Thin bars that lie close are one mark, which `beside`
 *   labels in the free room after it.
 */
export function drawLevel(context, viewport, { bars, top, height }, { color, label, beside }) {
  // Thin bars of one colour that touch are painted as one box.
  let run = { fill: "", left: 0, right: 0 };
  const paintRun = () => {
    if (run.right > run.left)
      fillBox(context, run.fill, run.left, top, run.right - run.left, height);
    run.left = run.right;
  };
  const write = (
    /** @type {string} */ text,
    /** @type {string} */ textColor,
    /** @type {number} */ x,
  ) => {
    context.fillStyle = themeValue(textColor);
    context.fillText(text, x + LABEL_PADDING, top + height / 2 + 0.5);
  };
  let index = firstReaching(bars, viewport.start);
  let markBegins = index;
  while (index < bars.length && bars[index].start <= viewport.end) {
    const [place, bar] = [index, bars[index]];
    const [left, width] = extentOf(viewport, bar);
    index = Math.max(index + 1, firstReaching(bars, viewport.toValue(left + width)));
    const nextLeft = Math.min(viewport.width, viewport.toX(bars[index]?.start ?? Infinity));
    const room = nextLeft - left - width;
    const fill = color(bar);
    if (fill !== run.fill || left > run.right) {
      paintRun();
      run = { fill, left, right: left };
    }
    if (width > LONE_WIDTH) run.right = left + width - 1;
    else run.right = left + (room > 2 * LONE_WIDTH ? LONE_WIDTH : width);
    if (width >= NARROWEST_LABEL) {
      paintRun();
      write(fitText(context, label(bar), width - 2 * LABEL_PADDING), textColorOn(fill), left);
    } else if (beside && room >= NARROWEST_LABEL_BESIDE) {
      const mark = bars.slice(width > LONE_WIDTH ? place : markBegins, index);
      write(fitText(context, beside(mark), room - 4 * LABEL_PADDING), "muted", run.right);
    }
    if (width > LONE_WIDTH || room > 2 * LONE_WIDTH) markBegins = index;
  }
  paintRun();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {{ bar: Interval, level: { top: number, height: number } }} place
 * @param {string} color
 */
export function outlineBar(context, viewport, { bar, level }, color) {
  if (bar.end < viewport.start || bar.start > viewport.end) return;
  const [left, width] = extentOf(viewport, bar);
  context.strokeStyle = themeValue(color);
  context.lineWidth = 2;
  context.strokeRect(left - 1, level.top - 1, width + 2, level.height + 2);
}

/**
 * @template {Interval} Bar
 * @param {Bar[]} bars
 * @param {Viewport} viewport
 * @param {number} x
 * @returns {Bar | undefined}
 */
export function barNear(bars, viewport, x) {
  const distance = (/** @type {Bar} */ { start, end }) =>
    Math.max(viewport.toX(start) - x, x - viewport.toX(end));
  const index = firstReaching(bars, viewport.toValue(x));
  return bars
    .slice(Math.max(0, index - 1), index + 1)
    .filter((bar) => distance(bar) <= HIT_SLOP)
    .sort((a, b) => distance(a) - distance(b))[0];
}
