// A canvas that zooms and pans sideways and scrolls downwards: the base of timeline and flame graph.
import { outlineBar } from "./bars.js";
import { beginDrawing, fillBox, onDrag } from "./canvas.js";
import { oncePerFrame } from "./dom.js";
import { hideTooltip, showTooltip } from "./tooltip.js";
import { Viewport } from "./viewport.js";

/**
 * Positions are in pixels from the top left of the whole chart, however far it is scrolled.
 * @template Bar
 * @typedef {object} Content
 * @property {(pen: CanvasRenderingContext2D, top: number, bottom: number) => void} draw
 * @property {(x: number, y: number) => Bar | undefined} barAt
 * @property {(bar: Bar) => Node[]} describe
 * @property {(bar: Bar | undefined) => void} pick
 * @property {(from: number, to: number) => void} [pickRange] Called for a drag with Shift.
 */

/**
 * @template Bar
 * @typedef {{ bar: Bar, level: { top: number, height: number } }} Place
 */

const ZOOM_PER_WHEEL_PIXEL = 1.003;

/** @template {{ start: number, end: number }} Bar */
export class Chart {
  redraw = oncePerFrame(() => this.#draw());
  viewport = new Viewport();
  /** @type {Place<Bar> | undefined} */
  selection;
  /** @type {Place<Bar> | undefined} The bar that the arrow keys are on. */
  cursor;
  /** @type {[number, number] | null} The pixels between which a range is being dragged. */
  #range = null;
  #canvas;
  #content;

  /**
   * @param {HTMLElement} scroller Holds a sheet as high as the content, with a sticky canvas in it.
   * @param {Content<Bar>} content
   */
  constructor(scroller, content) {
    this.scroller = scroller;
    this.#canvas = /** @type {HTMLCanvasElement} */ (scroller.querySelector("canvas"));
    this.#content = content;
    this.viewport.watch(hideTooltip);
    this.viewport.watch(this.redraw);
    new ResizeObserver(this.redraw).observe(scroller);
    scroller.addEventListener("scroll", this.redraw);
    this.#canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.#canvas.addEventListener("pointermove", (event) => this.#hover(event));
    this.#canvas.addEventListener("pointerleave", hideTooltip);
    this.#canvas.addEventListener("dblclick", (event) => {
      const bar = this.#barUnder(event);
      if (bar) this.#zoomTo(bar);
      else this.viewport.reset();
    });
    onDrag(this.#canvas, (down) => (down.shiftKey ? this.#dragRange(down) : this.#dragChart(down)));
  }

  /** @param {number} height */
  setHeight(height) {
    /** @type {HTMLElement} */ (this.#canvas.parentElement).style.height = `${height}px`;
    this.redraw();
  }

  /** @param {Bar} bar */
  #zoomTo({ start, end }) {
    // An instant has no length to fill the view with, so it gets a millisecond around it.
    const around = start === end ? 5e5 : 0;
    this.viewport.show(start - around, end + around, 0.15);
  }

  zoomToSelection() {
    if (this.selection) this.#zoomTo(this.selection.bar);
    this.bringIn(this.selection);
  }

  /** @param {Place<Bar> | undefined} place */
  bringIn(place) {
    if (!place) return;
    this.viewport.bringIn(place.bar);
    const [{ top, height }, { scrollTop, clientHeight }] = [place.level, this.scroller];
    if (top < scrollTop || top + height > scrollTop + clientHeight) {
      this.scroller.scrollTop = top - clientHeight / 3;
    }
  }

  selectionBottom() {
    if (!this.selection) return undefined;
    const { top, height } = this.selection.level;
    return this.scroller.getBoundingClientRect().top - this.scroller.scrollTop + top + height;
  }

  #draw() {
    const { clientHeight, scrollTop } = this.scroller;
    if (clientHeight === 0) return;
    this.#canvas.style.height = `${clientHeight}px`;
    const { pen, width, height } = beginDrawing(this.#canvas);
    this.viewport.width = Math.max(1, width);
    const top = Math.round(scrollTop);
    pen.translate(0, -top);
    this.#content.draw(pen, top, top + height);
    if (this.selection) outlineBar(pen, this.viewport, this.selection, "text");
    if (this.cursor) outlineBar(pen, this.viewport, this.cursor, "accent");
    if (this.#range) {
      const [from, to] = this.#range;
      fillBox(pen, "accent-wash", from, top, to - from, height);
    }
  }

  /** @param {MouseEvent} event */
  #barUnder({ offsetX, offsetY }) {
    return this.#content.barAt(offsetX, offsetY + this.scroller.scrollTop);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const bar = event.buttons === 0 ? this.#barUnder(event) : undefined;
    this.#canvas.style.cursor = bar ? "pointer" : "";
    if (bar && event.pointerType !== "touch") showTooltip(this.#content.describe(bar), event);
    else hideTooltip();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const { deltaX, deltaY, offsetX, shiftKey } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) this.viewport.pan(deltaX || deltaY);
    else this.viewport.zoom(ZOOM_PER_WHEEL_PIXEL ** -deltaY, offsetX);
  }

  /** @param {PointerEvent} down */
  #dragChart(down) {
    let last = down;
    const bar = this.#barUnder(down);
    return {
      move: (/** @type {PointerEvent} */ event) => {
        this.viewport.pan(last.x - event.x);
        // A finger scrolls by the browser's own means, which go on to the page.
        if (event.pointerType !== "touch") this.scroller.scrollTop += last.y - event.y;
        last = event;
      },
      click: () => this.#content.pick(bar),
    };
  }

  /** @param {PointerEvent} down */
  #dragRange({ offsetX: anchor }) {
    return {
      move: (/** @type {PointerEvent} */ { offsetX }) => {
        this.#range = [anchor, offsetX];
        this.redraw();
      },
      drop: (/** @type {PointerEvent} */ { offsetX }) => {
        const [from, to] = [anchor, offsetX]
          .map((x) => Math.max(0, this.viewport.toValue(x)))
          .sort((a, b) => a - b);
        this.#range = null;
        this.#content.pickRange?.(from, to);
        this.viewport.show(from, to, 0.02);
      },
    };
  }
}
