// Levels of bars on a canvas that zooms and pans sideways and scrolls downwards: the base of timeline and flame graph.
import { barNear, drawLevel, outlineBar } from "./bars.js";
import { beginDrawing, fillBox, onDrag } from "./canvas.js";
import { byId, oncePerFrame } from "./dom.js";
import { hideTooltip, showTooltip } from "./tooltip.js";
import { Viewport } from "./viewport.js";

/** @import { Event } from "./profile.js" */
/** @import { Store } from "./store.js" */

/**
 * @template Bar
 * @typedef {object} Content
 * @property {(bar: Bar, event: Event) => boolean} holds
 * @property {() => (bar: Bar) => boolean} highlighter Asked again when the search or the colours change.
 * @property {(bar: Bar) => string} color
 * @property {(bar: Bar) => [string, string]} label
 * @property {(mark: Bar[], highlighted: Bar[]) => [string, string]} [beside] As for `drawLevel`.
 * @property {(context: CanvasRenderingContext2D, top: number, bottom: number) => void} [drawBackground]
 * @property {(bar: Bar) => Node[]} describe
 * @property {(bar: Bar | undefined) => void} pick
 * @property {(from: number, to: number) => void} [pickRange] Called for a drag with Shift.
 */

/**
 * Positions are in pixels from the top of the whole chart, however far it is scrolled. The highlighted bars are drawn
 * last, so that a neighbour in the same pixel cannot hide them.
 * @template Bar
 * @typedef {{ bars: Bar[], highlighted?: Bar[], top: number, height: number }} Level
 */

/**
 * @template Bar
 * @typedef {{ bar: Bar, level: Level<Bar> }} Place
 */

const ZOOM_PER_WHEEL_PIXEL = 1.003;

/** @template {{ start: number, end: number }} Bar */
export class Chart {
  redraw = oncePerFrame(() => this.#draw());
  viewport = new Viewport();
  /** @type {Level<Bar>[]} */
  levels = [];
  /** @type {Place<Bar> | undefined} */
  selection;
  /** @type {Place<Bar> | undefined} The bar that the arrow keys are on. */
  cursor;
  /** @type {[number, number] | null} The pixels between which a range is being dragged. */
  #range = null;
  #canvas;
  #content;
  #store;

  /**
   * @param {Store} store
   * @param {string} view Its scroller holds a sheet as high as the content, with a sticky canvas in it.
   * @param {Content<Bar>} content
   */
  constructor(store, view, content) {
    this.#store = store;
    this.scroller = byId(`${view}-chart`);
    this.#canvas = /** @type {HTMLCanvasElement} */ (this.scroller.querySelector("canvas"));
    this.#content = content;
    this.viewport.watch(hideTooltip);
    this.viewport.watch(this.redraw);
    new ResizeObserver(this.redraw).observe(this.scroller);
    this.scroller.addEventListener("scroll", this.redraw);
    this.#canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.#canvas.addEventListener("pointermove", (event) => this.#hover(event));
    this.#canvas.addEventListener("pointerleave", hideTooltip);
    this.#canvas.addEventListener("dblclick", (event) => {
      const bar = this.#barUnder(event);
      if (bar) this.#zoomTo(bar);
      else this.viewport.reset();
    });
    onDrag(this.#canvas, (down) => (down.shiftKey ? this.#dragRange(down) : this.#dragChart(down)));
    store.watchInView(view, ["query", "colorBy", "packages"], () => this.#highlight());
    store.watchInView(view, ["selected"], () => this.#select());
    store.watch(["theme"], this.redraw);
  }

  /**
   * @param {Level<Bar>[]} levels
   * @param {number} height
   */
  setLevels(levels, height) {
    this.levels = levels;
    /** @type {HTMLElement} */ (this.#canvas.parentElement).style.height = `${height}px`;
    this.#highlight();
    this.#select();
  }

  #highlight() {
    const isHighlighted = this.#content.highlighter();
    for (const level of this.levels) level.highlighted = level.bars.filter(isHighlighted);
    this.redraw();
  }

  #select() {
    this.selection = this.#locate(this.#store.state.selected);
    this.redraw();
  }

  /** @param {Event | null} event */
  #locate(event) {
    for (const level of this.levels) {
      const bar = event && level.bars.find((bar) => this.#content.holds(bar, event));
      if (bar) return { bar, level };
    }
    return undefined;
  }

  /** @param {Event} event */
  scrollToEvent(event) {
    // What was not timed has no bar, but others that were found may have.
    const level = this.levels.find((it) => this.#store.state.query && it.highlighted?.length);
    this.scrollTo(
      this.#locate(event) ?? (level?.highlighted && { bar: level.highlighted[0], level }),
    );
  }

  /** @param {Bar} bar */
  #zoomTo({ start, end }) {
    // An instant has no length to fill the view with, so it gets a millisecond around it.
    const around = start === end ? 5e5 : 0;
    this.viewport.show(start - around, end + around, 0.15);
  }

  pickAtCursor() {
    if (this.cursor) this.#content.pick(this.cursor.bar);
  }

  zoomToSelection() {
    if (this.selection) this.#zoomTo(this.selection.bar);
    this.scrollTo(this.selection);
  }

  /** @param {Place<Bar> | undefined} place */
  scrollTo(place) {
    if (!place) return;
    this.viewport.scrollTo(place.bar);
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
    const { context, width, height } = beginDrawing(this.#canvas);
    this.viewport.width = Math.max(1, width);
    const top = Math.round(scrollTop);
    context.translate(0, -top);
    this.#content.drawBackground?.(context, top, top + height);
    const { color, label, beside } = this.#content;
    for (const level of this.levels) {
      if (level.top + level.height < top || level.top > top + height) continue;
      const { highlighted = [] } = level;
      drawLevel(context, this.viewport, level, {
        color: this.#store.state.query ? () => "faded" : color,
        label,
        beside: beside && ((mark) => beside(mark, highlighted)),
      });
      drawLevel(context, this.viewport, { ...level, bars: highlighted }, { color, label });
    }
    if (this.selection) outlineBar(context, this.viewport, this.selection, "text");
    if (this.cursor) outlineBar(context, this.viewport, this.cursor, "accent");
    if (this.#range) {
      const [from, to] = this.#range;
      fillBox(context, "accent-wash", from, top, to - from, height);
    }
  }

  /** @param {MouseEvent} event */
  #barUnder({ offsetX, offsetY }) {
    const y = offsetY + this.scroller.scrollTop;
    const level = this.levels.find(({ top, height }) => y >= top && y < top + height + 1);
    // In the order in which they name a mark that they share.
    const selected = level && this.selection?.level === level ? [this.selection.bar] : [];
    const near = (/** @type {Bar[]} */ bars = []) => barNear(bars, this.viewport, offsetX);
    return near(selected) ?? near(level?.highlighted) ?? near(level?.bars);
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
