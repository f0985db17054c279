// The whole run in a strip above the timeline: where the work is, and which part is in view.
import { drawWindow } from "./axis.js";
import { beginDrawing, fillBox, onDrag } from "./canvas.js";
import { byId } from "./dom.js";
import { isJit, KINDS } from "./profile.js";
import { Viewport } from "./viewport.js";

/** @import { Activity } from "./profile.js" */
/** @import { Store } from "./store.js" */

const COLUMN_WIDTH = 4;

export class Overview {
  #canvas = byId("overview");
  #whole = new Viewport();
  /** @type {{ of: Activity[], columns: number[][] }} Events of each kind in each column. */
  #histogram = { of: [], columns: [] };
  #store;
  #viewport;

  /**
   * @param {Store} store
   * @param {Viewport} viewport The timeline's.
   */
  constructor(store, viewport) {
    this.#store = store;
    this.#viewport = viewport;
    this.#whole.reset(viewport.limit, viewport.origin);
    onDrag(this.#canvas, (down) => {
      const anchor = this.#whole.toValue(down.offsetX);
      return {
        move: ({ offsetX }) => {
          const { origin, limit } = viewport;
          const time = Math.max(origin, Math.min(limit, this.#whole.toValue(offsetX)));
          viewport.show(Math.min(anchor, time), Math.max(anchor, time));
        },
        click: () => viewport.show(anchor - viewport.length / 2, anchor + viewport.length / 2),
      };
    });
  }

  draw() {
    const { pen, height } = beginDrawing(this.#canvas);
    const { width } = this.#viewport;
    this.#whole.width = width;
    drawWindow(pen, this.#whole, this.#store.profile, 0, height);
    const columns = this.#columns(Math.ceil(width / COLUMN_WIDTH));
    const totals = columns.map((counts) => counts.reduce((sum, count) => sum + count));
    const highest = Math.max(...totals);
    columns.forEach((counts, column) => {
      // The square root keeps a few late classes visible beside the thousands of start-up.
      const columnHeight = Math.max(2, Math.sqrt(totals[column] / highest) * (height - 6));
      let top = height;
      counts.forEach((count, kind) => {
        if (count === 0) return;
        const part = (columnHeight * count) / totals[column];
        top -= part;
        fillBox(pen, KINDS[kind], column * COLUMN_WIDTH, top, COLUMN_WIDTH - 1, part);
      });
    });
    if (this.#viewport.length === this.#whole.length) return;
    const [left, right] = [this.#viewport.start, this.#viewport.end].map((time) =>
      Math.round(this.#whole.toX(time)),
    );
    fillBox(pen, "veil", 0, 0, left, height);
    fillBox(pen, "veil", right, 0, width - right, height);
    for (const x of [left, right]) fillBox(pen, "accent", x - 1, 0, 2, height);
  }

  /** @param {number} length */
  #columns(length) {
    const { found } = this.#store;
    if (this.#histogram.of !== found || this.#histogram.columns.length !== length) {
      const columns = Array.from({ length }, () => KINDS.map(() => 0));
      for (const activity of found) {
        if (activity.start === null || isJit(activity)) continue;
        const column = Math.floor(this.#whole.toX(activity.start) / COLUMN_WIDTH);
        columns[Math.min(length - 1, column)][KINDS.indexOf(activity.kind)] += 1;
      }
      this.#histogram = { of: found, columns };
    }
    return this.#histogram.columns;
  }
}
