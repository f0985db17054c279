// What every canvas here needs: sharp pixels, a font, text that fits, and dragging.
import { themeValue } from "./colors.js";

/** A shorter move is a click by an unsteady hand. */
const DRAG_THRESHOLD = 4;
const TOUCH_DRAG_THRESHOLD = 12;

/**
 * Clears a canvas and sizes it to its box, so that it can be drawn on in CSS pixels.
 * @param {HTMLElement} node
 */
export function beginDrawing(node) {
  const canvas = /** @type {HTMLCanvasElement} */ (node);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const pixels = [width, height].map((length) => Math.round(length * devicePixelRatio));
  // Setting a size allocates a new bitmap.
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1])
    [canvas.width, canvas.height] = pixels;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = `11px ${themeValue("sans")}`;
  context.textBaseline = "middle";
  return { context, width, height };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} color The name of a variable of the style sheet.
 * @param {[x: number, y: number, width: number, height: number]} box
 */
export function fillBox(context, color, ...box) {
  context.fillStyle = themeValue(color);
  context.fillRect(...box);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {[text: string, figure: string]} label The figure is shown whole or not at all.
 * @param {number} room
 */
export function fitText(context, [text, figure], room) {
  const whole = `${text}  ${figure}`;
  if (context.measureText(whole).width <= room) return whole;
  const { width } = context.measureText(text);
  if (width <= room) return text;
  return `${text.slice(0, Math.max(1, Math.floor((text.length * room) / width) - 2))}…`;
}

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} move
 * @property {(event: PointerEvent) => void} [drop]
 * @property {() => void} [click] In place of the others, if nothing moved.
 */

/**
 * @param {HTMLElement} node
 * @param {(down: PointerEvent) => Drag} begin
 */
export function onDrag(node, begin) {
  /** @type {Drag["click"]} */
  let click;
  // Not at pointerup: a tap's click comes after that, and would land on whatever had opened.
  node.addEventListener("click", () => click?.());
  node.addEventListener("pointerdown", (down) => {
    if (down.button !== 0) return;
    const drag = begin(down);
    const threshold = down.pointerType === "touch" ? TOUCH_DRAG_THRESHOLD : DRAG_THRESHOLD;
    click = drag.click;
    const listening = new AbortController();
    const { signal } = listening;
    let moved = false;
    const move = (/** @type {PointerEvent} */ event) => {
      moved ||= Math.hypot(event.x - down.x, event.y - down.y) >= threshold;
      if (!moved) return;
      click = undefined;
      drag.move(event);
    };
    const release = (/** @type {PointerEvent} */ up) => moved && drag.drop?.(up);
    node.setPointerCapture(down.pointerId);
    node.addEventListener("pointermove", move, { signal });
    node.addEventListener("pointerup", release, { signal });
    node.addEventListener("lostpointercapture", () => listening.abort(), { signal });
  });
}
