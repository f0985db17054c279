// The sortable table. Only the lines in sight exist as nodes.
import { colorName } from "./colors.js";
import {
  button,
  byId,
  cutLabel,
  element,
  nameLabel,
  oncePerFrame,
  reconcile,
  swatch,
  threadLabel,
} from "./dom.js";
import { formatDuration, formatStart } from "./format.js";
import { KIND_NAMES } from "./profile.js";
import { OPENING_STATE } from "./store.js";

/** @import { Child } from "./dom.js" */
/** @import { Event } from "./profile.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(event: Event) => string | number | null} key
 * @property {(event: Event) => Child} [cell] The key, unless given.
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
    key: (event) => (event.running === null ? event[field] : Infinity),
    cell: (event) => {
      if (event.running !== null) return "never ended";
      return event[field] === null ? "–" : formatDuration(event[field]);
    },
    numeric: true,
    largestFirst: true,
  };
}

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
  durationColumn("Self", "self"),
  durationColumn("Total", "total"),
  { title: "Thread", key: ({ row }) => row.name, cell: ({ row }) => threadLabel(row.name) },
  {
    title: "Jar or reason",
    key: ({ jar, reason }) => jar ?? reason,
    cell: ({ jar, reason }) => cutLabel(jar ?? reason ?? "–"),
  },
];

/** What `order` of the state can be. */
export const ORDERS = COLUMNS.flatMap(({ title }) => [title, `-${title}`]);

export class Table {
  /** @type {Event[]} */
  sorted = [];
  /** @type {Map<Event, HTMLElement>} The lines in sight. */
  #lines = new Map();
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
    store.watchInView("table", ["filters", "query", "order"], () => this.#sort());
    store.watchInView("table", ["selected", "colorBy", "packages"], () => this.#renewLines());
  }

  /**
   * Moves the selection down. If that is out of sight, a single step begins at the first line that is not.
   * @param {number} lines
   */
  step(lines) {
    const { scrollTop, clientHeight } = this.#scroller;
    const first = Math.ceil(Math.floor(scrollTop) / LINE_HEIGHT);
    const from = this.#selectedIndex();
    const isInSight = from >= first && (from + 1) * LINE_HEIGHT < scrollTop + clientHeight;
    const index = isInSight ? from + lines : first + (Math.abs(lines) === 1 ? 0 : lines);
    const selected = this.sorted[Math.max(0, Math.min(this.sorted.length - 1, index))];
    this.#store.set({ selected: selected ?? null });
  }

  /** @param {number} pages Downwards. */
  turnPage(pages) {
    this.step(pages * Math.max(2, Math.floor(this.#scroller.clientHeight / LINE_HEIGHT) - 1));
  }

  selectionBottom() {
    const { top } = byId("table-body").getBoundingClientRect();
    return this.#selectedIndex() < 0 ? undefined : top + (this.#selectedIndex() + 1) * LINE_HEIGHT;
  }

  /** @param {Event} event Only the selection is scrolled to, since the best matches are on top. */
  scrollToEvent(event) {
    const index = event === this.#store.state.selected ? this.#selectedIndex() : -1;
    if (index < 0) return;
    const { scrollTop, clientHeight } = this.#scroller;
    const lowest = (index + 2) * LINE_HEIGHT - clientHeight;
    this.#scroller.scrollTop = Math.max(lowest, Math.min(index * LINE_HEIGHT, scrollTop));
  }

  #selectedIndex() {
    const { selected } = this.#store.state;
    return selected ? this.sorted.indexOf(selected) : -1;
  }

  /** @param {Column} column */
  #header(column) {
    const orders = [column.title, `-${column.title}`];
    const [first, second] = column.largestFirst ? orders.reverse() : orders;
    const sortBy = () =>
      this.#store.set({ order: this.#store.state.order === first ? second : first });
    const header = element("div", column.numeric ? "number" : "", button("", sortBy, column.title));
    header.role = "columnheader";
    return header;
  }

  #sort() {
    const { order } = this.#store.state;
    const column = COLUMNS[Math.floor(ORDERS.indexOf(order) / 2)];
    const direction = order === column.title ? 1 : -1;
    // An order that the user chose holds for all lines.
    const rankOf = (/** @type {Event} */ event) =>
      order === OPENING_STATE.order ? this.#store.search.rankOf(event) : 0;
    this.sorted = this.#store.found
      .map((event) => ({ event, key: column.key(event), rank: rankOf(event) }))
      .sort(({ key: a, rank }, { key: b, rank: otherRank }) => {
        if (rank !== otherRank) return rank - otherRank;
        // What is unknown is neither small nor large: it goes last either way.
        if (a === null || b === null) return Number(a === null) - Number(b === null);
        return a === b ? 0 : a < b ? -direction : direction;
      })
      .map(({ event }) => event);
    const sorted = direction < 0 ? "descending" : "ascending";
    this.#headers.forEach((header, index) => {
      header.ariaSort = COLUMNS[index] === column ? sorted : null;
    });
    this.#scroller.ariaRowCount = String(this.sorted.length + 1);
    byId("table-body").style.height = `${this.sorted.length * LINE_HEIGHT}px`;
    this.#scroller.scrollTop = 0;
    this.#renewLines();
  }

  #render() {
    const { scrollTop, clientHeight } = this.#scroller;
    const first = Math.floor(scrollTop / LINE_HEIGHT);
    const inSight = this.sorted.slice(first, first + Math.ceil(clientHeight / LINE_HEIGHT) + 1);
    reconcile(byId("table-body"), this.#lines, inSight, (it, at) => this.#line(it, first + at));
    this.#scroller.ariaActiveDescendantElement =
      this.#scroller.querySelector("[aria-selected=true]");
  }

  #renewLines() {
    this.#lines.clear();
    byId("table-body").replaceChildren();
    this.#render();
  }

  /**
   * @param {Event} event
   * @param {number} index
   */
  #line(event, index) {
    const { state } = this.#store;
    const cells = COLUMNS.map(({ key, cell, numeric }) => {
      const content = cell?.(event) ?? String(key(event) ?? "–");
      return Object.assign(element("div", numeric ? "number" : "", content), { role: "gridcell" });
    });
    cells[0].prepend(swatch(colorName(state, event)));
    const line = element("div", "table-line", ...cells);
    line.role = "row";
    line.ariaRowIndex = String(index + 2);
    line.ariaSelected = String(event === state.selected);
    Object.assign(line.style, { top: `${index * LINE_HEIGHT}px`, height: `${LINE_HEIGHT}px` });
    line.addEventListener("click", () => this.#store.set({ selected: event }));
    return line;
  }
}
