// The names beside the timeline, by which rows are selected and kept. They are one stop for Tab, and the arrows
// move among them. Only those in sight exist, and the one that Tab stops at.
import { button, byId, element, reconcile, threadLabel } from "./dom.js";
import { formatDuration, plural } from "./format.js";

/** @import { Lane } from "./lanes.js" */
/** @import { Row } from "./profile.js" */
/** @import { Store } from "./store.js" */

/** @type {Record<string, number>} */
const LANE_STEPS = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

export class LaneLabels {
  /** @type {Set<Row>} */
  chosen = new Set();
  /** @type {Lane[]} */
  #lanes = [];
  /** @type {Lane[]} */
  #inSight = [];
  /** @type {Map<Lane, HTMLElement>} */
  #labels = new Map();
  /** @type {Lane | undefined} The one that Tab stops at. */
  #current;
  /** Where a selection with Shift begins. */
  #anchor = 0;
  #holder = byId("lane-labels");
  #changed;

  /**
   * @param {Store} store
   * @param {() => void} changed
   */
  constructor(store, changed) {
    this.#changed = changed;
    byId("keep-rows").addEventListener("click", () => {
      const ids = [...this.chosen].map(({ id }) => id);
      if (ids.length > 0) store.setFilter("rows", ids.join("_"));
    });
  }

  /** @param {Lane[]} lanes */
  setLanes(lanes) {
    const hadFocus = this.#holder.contains(document.activeElement);
    [this.#lanes, this.#inSight, this.#anchor] = [lanes, [], 0];
    this.#current = lanes.find(({ row }) => row === this.#current?.row) ?? lanes[0];
    this.chosen.clear();
    this.#render();
    if (hadFocus) this.#labels.get(this.#current)?.focus();
  }

  /** @param {Lane[]} inSight */
  show(inSight) {
    const before = this.#inSight;
    this.#inSight = inSight;
    if (before[0] === inSight[0] && before.length === inSight.length) return;
    const isFree = !this.#holder.contains(document.activeElement);
    if (isFree && !inSight.some((lane) => lane === this.#current)) this.#current = inSight[0];
    this.#render();
  }

  #render() {
    const wanted = [...new Set(this.#inSight.concat(this.#current ?? []))];
    wanted.sort((a, b) => a.start - b.start);
    reconcile(this.#holder, this.#labels, wanted, (lane) => this.#label(lane));
    for (const [lane, label] of this.#labels) {
      label.tabIndex = lane === this.#current ? 0 : -1;
      label.ariaPressed = String(this.chosen.has(lane.row));
    }
    const { size } = this.chosen;
    byId("keep-rows").hidden = size === 0;
    byId("keep-rows").textContent = `Keep only ${plural(size, "row")}`;
    byId("row-count").hidden = size > 0;
    byId("row-count").textContent = plural(this.#lanes.length, "row");
  }

  /** @param {Lane} lane */
  #label(lane) {
    const { row, count, self, start, end } = lane;
    const figures = [plural(count, "event"), ...(self > 0 ? [formatDuration(self)] : [])];
    const label = button(
      "lane-label",
      ({ shiftKey }) => this.#choose(lane, shiftKey),
      element(
        "span",
        "lane-text",
        element("span", "check"),
        threadLabel(row.name),
        element("span", "name muted", figures.join(" · ")),
      ),
    );
    label.title = row.note;
    Object.assign(label.style, { top: `${start}px`, height: `${end - start}px` });
    label.addEventListener("keydown", (event) => {
      if (!(event.key in LANE_STEPS)) return;
      event.preventDefault();
      this.#moveTo(this.#lanes.indexOf(lane) + LANE_STEPS[event.key]);
    });
    return label;
  }

  /** @param {number} index */
  #moveTo(index) {
    this.#current = this.#lanes[Math.max(0, Math.min(this.#lanes.length - 1, index))];
    this.#render();
    this.#labels.get(this.#current)?.focus();
  }

  /**
   * @param {Lane} lane
   * @param {boolean} extend
   */
  #choose(lane, extend) {
    const index = this.#lanes.indexOf(lane);
    if (extend) {
      const [from, to] = [Math.min(index, this.#anchor), Math.max(index, this.#anchor)];
      for (const { row } of this.#lanes.slice(from, to + 1)) this.chosen.add(row);
    } else if (!this.chosen.delete(lane.row)) {
      this.chosen.add(lane.row);
    }
    [this.#anchor, this.#current] = [index, lane];
    this.#render();
    this.#changed();
  }
}
