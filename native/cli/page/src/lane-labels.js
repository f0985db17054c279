// The names beside the timeline, by which rows are selected and kept. Only those in sight exist.
import { button, byId, element, refill, threadLabel } from "./dom.js";
import { rowsFilter } from "./filters.js";
import { formatDuration, plural } from "./format.js";

/** @import { Lane } from "./lanes.js" */
/** @import { Row } from "./profile.js" */
/** @import { Store } from "./store.js" */

export class LaneLabels {
  /** @type {Set<Row>} */
  chosen = new Set();
  /** @type {Lane[]} */
  #lanes = [];
  /** @type {Lane[]} */
  #inSight = [];
  /** Where a selection with Shift begins. */
  #anchor = 0;
  #changed;

  /**
   * @param {Store} store
   * @param {() => void} changed
   */
  constructor(store, changed) {
    this.#changed = changed;
    byId("keep-rows").addEventListener("click", () => {
      if (this.chosen.size > 0) store.addFilter(rowsFilter([...this.chosen]));
    });
  }

  /** @param {Lane[]} lanes */
  setLanes(lanes) {
    this.#lanes = lanes;
    this.#anchor = 0;
    this.chosen.clear();
    this.#render();
  }

  /** @param {Lane[]} inSight */
  show(inSight) {
    const before = this.#inSight;
    this.#inSight = inSight;
    if (before[0] !== inSight[0] || before.length !== inSight.length) this.#render();
  }

  #render() {
    refill(
      byId("lane-labels"),
      this.#inSight.map((lane) => this.#label(lane)),
    );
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
    label.ariaPressed = String(this.chosen.has(row));
    Object.assign(label.style, { top: `${start}px`, height: `${end - start}px` });
    return label;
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
    this.#anchor = index;
    this.#render();
    this.#changed();
  }
}
