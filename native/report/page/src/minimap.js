// The whole run in a strip above the timeline: where the work is, and which part is in view.
import { drawWindow } from "./axis.js";
import { beginDrawing, fillBox, onDrag } from "./canvas.js";
import { byId } from "./dom.js";
import { isJit, KINDS } from "./profile.js";
import { Viewport } from "./viewport.js";

/** @import { Store } from "./store.js" */

const COLUMN_WIDTH = 4;

/**
 * Returns what draws it.
 * @param {Store} store
 * @param {Viewport} viewport The timeline's.
 */
export function mountMinimap(store, viewport) {
  const [canvas, whole] = [byId("minimap"), new Viewport()];
  whole.reset(viewport.limit, viewport.origin);
  onDrag(canvas, (down) => {
    const anchor = whole.toValue(down.offsetX);
    return {
      move: ({ offsetX }) => {
        const time = Math.max(whole.origin, Math.min(whole.limit, whole.toValue(offsetX)));
        viewport.show(Math.min(anchor, time), Math.max(anchor, time));
      },
      click: () => viewport.show(anchor - viewport.length / 2, anchor + viewport.length / 2),
    };
  });
  /** @type {number[][] | null} The events of each kind in each column. Null when they must be counted again. */
  let columns = null;
  store.watch(["filters", "query"], () => (columns = null));
  return () => {
    const { context, height } = beginDrawing(canvas);
    const { width } = viewport;
    if (whole.width !== width) [whole.width, columns] = [width, null];
    columns ??= histogram(store, whole);
    drawWindow(context, whole, store.profile, 0, height);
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
        fillBox(context, KINDS[kind], column * COLUMN_WIDTH, top, COLUMN_WIDTH - 1, part);
      });
    });
    if (viewport.length === whole.length) return;
    const [left, right] = [viewport.start, viewport.end].map((time) => Math.round(whole.toX(time)));
    fillBox(context, "veil", 0, 0, left, height);
    fillBox(context, "veil", right, 0, width - right, height);
    for (const x of [left, right]) fillBox(context, "accent", x - 1, 0, 2, height);
  };
}

/**
 * @param {Store} store
 * @param {Viewport} whole
 */
function histogram({ found }, whole) {
  const length = Math.ceil(whole.width / COLUMN_WIDTH);
  const columns = Array.from({ length }, () => KINDS.map(() => 0));
  for (const event of found) {
    if (event.start === null || isJit(event)) continue;
    const column = Math.floor(whole.toX(event.start) / COLUMN_WIDTH);
    columns[Math.min(length - 1, column)][KINDS.indexOf(event.kind)] += 1;
  }
  return columns;
}
