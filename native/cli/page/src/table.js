// The sortable table. Only the lines in sight exist as nodes.
import { colorName } from "./colors.js";
import { button, byId, element, nameLabel, oncePerFrame, swatch, threadLabel } from "./dom.js";
import { formatDuration, formatStart } from "./format.js";
import { KIND_NAMES } from "./profile.js";

/** @import { Child } from "./dom.js" */
/** @import { Activity } from "./profile.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(activity: Activity) => string | number | null} key
 * @property {(activity: Activity) => Child} [cell] The key, unless given.
 * @property {boolean} [numeric]
 * @property {boolean} [largestFirst]
 */

const LINE_HEIGHT = 28;

/**
 * @param {string} title
 * @param {"self" | "total"} field
 * @returns {Column}
 */
function durationColumn(title, field) {
  return {
    title,
    key: (activity) => activity[field],
    cell: (activity) => (activity[field] === null ? "–" : formatDuration(activity[field])),
    numeric: true,
    largestFirst: true,
  };
}

const SELF_COLUMN = durationColumn("Self", "self");

/** @type {Column[]} */
const COLUMNS = [
  { title: "Name", key: ({ name }) => name, cell: nameLabel },
  { title: "Kind", key: ({ kind }) => KIND_NAMES[kind] },
  {
    title: "Late",
    key: ({ late }) => Number(late),
    cell: ({ late }) => (late ? element("span", "tag late", "late") : ""),
    largestFirst: true,
  },
  { title: "Start", key: ({ start }) => start, cell: formatStart, numeric: true },
  SELF_COLUMN,
  durationColumn("Total", "total"),
  { title: "Thread", key: ({ row }) => row.name, cell: ({ row }) => threadLabel(row.name) },
  { title: "Jar", key: ({ jar }) => jar },
];

export class Table {
  /** @type {Activity[]} */
  #sorted = [];
  /** @type {Map<number, HTMLElement>} The lines in sight, by their place in `#sorted`. */
  #lines = new Map();
  #column = SELF_COLUMN;
  #descending = true;
  #scroller = byId("table-scroller");
  #redraw = oncePerFrame(() => this.#render());
  #headers = COLUMNS.map((column) => this.#header(column));
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    byId("table-head").append(...this.#headers);
    this.#scroller.addEventListener("scroll", this.#redraw);
    new ResizeObserver(this.#redraw).observe(this.#scroller);
    store.watchInView("table", ["filters", "query"], () => this.#sort());
    store.watchInView("table", ["selected", "colorBy", "packages"], () => this.#renewLines());
  }

  /** @param {number} lines Moves the selection this far down. */
  step(lines) {
    const { selected } = this.#store.state;
    const from = this.#sorted.findIndex((activity) => activity === selected);
    const index = Math.max(0, Math.min(this.#sorted.length - 1, from + lines));
    this.#store.set({ selected: this.#sorted[index] ?? null });
    const { scrollTop, clientHeight } = this.#scroller;
    const lowest = (index + 2) * LINE_HEIGHT - clientHeight;
    this.#scroller.scrollTop = Math.max(lowest, Math.min(index * LINE_HEIGHT, scrollTop));
  }

  /** @param {Column} column */
  #header(column) {
    const sortBy = () => {
      this.#descending = column === this.#column ? !this.#descending : !!column.largestFirst;
      this.#column = column;
      this.#sort();
    };
    const header = element("div", column.numeric ? "number" : "", button("", sortBy, column.title));
    header.role = "columnheader";
    return header;
  }

  #sort() {
    const direction = this.#descending ? -1 : 1;
    this.#sorted = this.#store.found
      .map((activity) => ({ activity, key: this.#column.key(activity) }))
      .sort(({ key: a }, { key: b }) => {
        // What is unknown is neither small nor large: it goes last either way.
        if (a === null || b === null) return Number(a === null) - Number(b === null);
        return a === b ? 0 : a < b ? -direction : direction;
      })
      .map(({ activity }) => activity);
    const order = this.#descending ? "descending" : "ascending";
    this.#headers.forEach((header, index) => {
      header.ariaSort = COLUMNS[index] === this.#column ? order : null;
    });
    this.#scroller.ariaRowCount = String(this.#sorted.length + 1);
    byId("table-body").style.height = `${this.#sorted.length * LINE_HEIGHT}px`;
    this.#scroller.scrollTop = 0;
    this.#renewLines();
  }

  #render() {
    const { scrollTop, clientHeight } = this.#scroller;
    const first = Math.floor(scrollTop / LINE_HEIGHT);
    const inSight = this.#sorted.slice(first, first + Math.ceil(clientHeight / LINE_HEIGHT) + 1);
    for (const [index, line] of this.#lines) {
      if (index >= first && index < first + inSight.length) continue;
      line.remove();
      this.#lines.delete(index);
    }
    inSight.forEach((activity, offset) => {
      if (this.#lines.has(first + offset)) return;
      const line = this.#line(activity, first + offset);
      const body = byId("table-body");
      body.insertBefore(line, body.children[offset] ?? null);
      this.#lines.set(first + offset, line);
    });
  }

  #renewLines() {
    this.#lines.clear();
    byId("table-body").replaceChildren();
    this.#render();
  }

  /**
   * @param {Activity} activity
   * @param {number} index
   */
  #line(activity, index) {
    const { state } = this.#store;
    const cells = COLUMNS.map(({ key, cell, numeric }) => {
      const content = cell?.(activity) ?? String(key(activity) ?? "–");
      return Object.assign(element("div", numeric ? "number" : "", content), { role: "gridcell" });
    });
    cells[0].prepend(swatch(`var(--${colorName(state, activity)})`));
    const line = element("div", "table-line", ...cells);
    line.role = "row";
    line.ariaRowIndex = String(index + 2);
    line.ariaSelected = String(activity === state.selected);
    Object.assign(line.style, { top: `${index * LINE_HEIGHT}px`, height: `${LINE_HEIGHT}px` });
    line.addEventListener("click", () => this.#store.set({ selected: activity }));
    return line;
  }
}
