// The time scale, with load start and the window marked on it.
import { beginDrawing, fillBox } from "./canvas.js";
import { themeValue } from "./colors.js";
import { formatTime } from "./format.js";

/** @import { Profile } from "./profile.js" */
/** @import { Viewport } from "./viewport.js" */

const TICK_SPACING = 90;
const FLAG_HEIGHT = 17;

/** @param {Viewport} viewport */
function ticksOf(viewport) {
  const least = (viewport.length * TICK_SPACING) / viewport.width;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= least) ?? 10);
  const first = Math.ceil(viewport.start / step);
  return Array.from({ length: Math.floor(viewport.end / step) - first + 1 }, (_, index) => {
    const time = (first + index) * step;
    return { x: Math.floor(viewport.toX(time)), label: formatTime(time, step) };
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {number} top
 * @param {number} height
 */
export function drawGrid(context, viewport, top, height) {
  for (const { x } of ticksOf(viewport)) fillBox(context, "grid", x, top, 1, height);
}

/**
 * The pixels of load start and of the window's end. One out of sight lies just beyond the edge.
 * @param {Viewport} viewport
 * @param {Profile} profile
 */
function windowEdges(viewport, { loadStart, windowEnd }) {
  return [loadStart, windowEnd ?? Infinity].map((time) =>
    Math.floor(Math.max(-2, Math.min(viewport.width + 2, viewport.toX(time)))),
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Profile} profile
 * @param {number} top
 * @param {number} height
 */
export function drawWindow(context, viewport, profile, top, height) {
  const [left, right] = windowEdges(viewport, profile);
  fillBox(context, "late-wash", left, top, right - left, height);
  for (const x of [left, right])
    if (x <= viewport.width) fillBox(context, "late", x, top, 1, height);
}

/**
 * @param {HTMLElement} canvas
 * @param {Viewport} viewport
 * @param {Profile} profile
 */
export function drawAxis(canvas, viewport, profile) {
  const { context, height } = beginDrawing(canvas);
  drawWindow(context, viewport, profile, 0, height);
  for (const { x, label } of ticksOf(viewport)) {
    fillBox(context, "line", x, FLAG_HEIGHT + 3, 1, height);
    if (x + context.measureText(label).width > viewport.width) continue;
    context.fillStyle = themeValue("muted");
    context.fillText(label, x + 5, (FLAG_HEIGHT + height) / 2 + 1);
  }
  const [left, right] = windowEdges(viewport, profile);
  const inSight = (/** @type {number} */ x) => x >= 0 && x <= viewport.width;
  const flagWidth = (/** @type {string} */ text) => Math.ceil(context.measureText(text).width) + 12;
  const drawFlag = (/** @type {string} */ text, /** @type {number} */ x) => {
    fillBox(context, "late", x, 0, flagWidth(text), FLAG_HEIGHT);
    context.fillStyle = themeValue("surface");
    context.fillText(text, x + 6, FLAG_HEIGHT / 2 + 0.5);
  };
  const [opening, closing] = [`Load start ${formatTime(profile.loadStart)}`, "Window ends"];
  const [openingWidth, closingWidth] = [flagWidth(opening), flagWidth(closing)];
  // The flags point into the window, or away from it where it is too narrow for them.
  const inward = right - left > openingWidth + closingWidth || left < openingWidth;
  if (inSight(left)) drawFlag(opening, inward ? left : left - openingWidth + 1);
  const closingAt = inward ? right - closingWidth + 1 : right;
  const clear = !inward || !inSight(left) || closingAt > left + openingWidth;
  if (inSight(right) && clear && inSight(closingAt + closingWidth - 1))
    drawFlag(closing, closingAt);
}
