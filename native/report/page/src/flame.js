// The flame graph: where the measured time went.
import { barNear, drawLevel, outlineBar } from "./bars.js";
import { Chart } from "./chart.js";
import { colorName } from "./colors.js";
import { byId, element, inputById, swatch } from "./dom.js";
import { flameLevels, kindsIn } from "./flame-tree.js";
import { formatDuration, plural } from "./format.js";
import { KIND_NAMES } from "./profile.js";

/** @import { FlameNode } from "./flame-tree.js" */
/** @import { Activity, Kind } from "./profile.js" */
/** @import { Store } from "./store.js" */

const FLAME_PITCH = 25;

export class Flame {
  /** @type {{ bars: FlameNode[], stressed: FlameNode[], top: number, height: number }[]} */
  #levels = [];
  /** @type {{ node: FlameNode, depth: number } | undefined} */
  #selection;
  /** @type {{ node: FlameNode, depth: number } | undefined} The box that the arrow keys are on. */
  #cursor;
  /** What the tree was built of. */
  #builtFor = "";
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    /** @type {Chart<FlameNode>} */
    this.chart = new Chart(byId("flame-chart"), {
      draw: (pen, top, bottom) => this.#draw(pen, top, bottom),
      barAt: (x, y) =>
        barNear(this.#levels[Math.floor(y / FLAME_PITCH)]?.bars ?? [], this.chart.viewport, x),
      describe: (node) => this.#describe(node),
      pick: (node) => this.#pick(node),
    });
    const grouping = inputById("grouping");
    grouping.addEventListener("change", () => store.set({ grouping: grouping.value }));
    store.watch(["grouping"], () => (grouping.value = store.state.grouping));
    store.watchInView("flame", ["filters", "grouping"], () => this.#build());
    store.watchInView("flame", ["filters", "grouping", "query", "selected"], () => this.#stress());
    store.watch(["theme", "colorBy", "packages"], this.chart.redraw);
  }

  zoomToSelection() {
    if (!this.#selection) return;
    this.chart.zoomTo(this.#selection.node);
    this.chart.scrollTo(this.#levels[this.#selection.depth]);
  }

  /** @param {Activity} activity */
  bringIn(activity) {
    // What was not timed has no box, but others that were found may have.
    const depth = this.#levels.findIndex(({ stressed }) => stressed.length > 0);
    const other = depth < 0 ? undefined : { node: this.#levels[depth].stressed[0], depth };
    const place = this.#locate(activity) ?? other;
    if (place) this.chart.bringIn(place.node, this.#levels[place.depth]);
  }

  selectionBottom() {
    return this.#selection && this.chart.bottomInWindow(this.#levels[this.#selection.depth]);
  }

  /** @param {Activity | null} activity */
  #locate(activity) {
    for (const [depth, { bars }] of this.#levels.entries()) {
      const node = activity && bars.find(({ members }) => members.includes(activity));
      if (node) return { node, depth };
    }
    return undefined;
  }

  /**
   * Moves the cursor to the box around it, to the widest inside it, or to a neighbour.
   * @param {"up" | "down" | "left" | "right"} direction
   */
  move(direction) {
    const root = this.#levels[0]?.bars[0];
    if (!root) return;
    const { node, depth } = this.#cursor ?? this.#selection ?? { node: root, depth: 0 };
    const newDepth = depth + { up: -1, down: 1, left: 0, right: 0 }[direction];
    const bars = this.#levels[newDepth]?.bars.filter(({ weight }) => weight > 0) ?? [];
    const next = {
      up: node.parent,
      down: bars.find(({ parent }) => parent === node),
      left: bars[bars.indexOf(node) - 1],
      right: bars[bars.indexOf(node) + 1],
    }[direction];
    this.#setCursor(next ? { node: next, depth: newDepth } : { node, depth });
  }

  pickAtCursor() {
    if (this.#cursor) this.#pick(this.#cursor.node);
  }

  /** @param {{ node: FlameNode, depth: number } | undefined} cursor */
  #setCursor(cursor) {
    this.#cursor = cursor;
    byId("flame-caption").textContent = cursor
      ? `${cursor.node.name} · ${formatDuration(cursor.node.weight)}`
      : "Width is measured time. A package includes its subpackages.";
    if (cursor) this.chart.bringIn(cursor.node, this.#levels[cursor.depth]);
    this.chart.redraw();
  }

  /** @param {FlameNode | undefined} node */
  #pick(node) {
    if (node !== this.#cursor?.node) this.#setCursor(undefined);
    if (node && !node.activity) this.chart.viewport.show(node.start, node.end);
    else this.#store.set({ selected: node?.activity ?? null, box: node?.members ?? [] });
  }

  #build() {
    const { shown, state, lateOnly } = this.#store;
    const filters = state.filters.map(({ key, value }) => [key, value]);
    const wanted = JSON.stringify([lateOnly, state.grouping, filters]);
    // A visit to another view changes the scope and changes it back, which must not cost the zoom.
    if (wanted === this.#builtFor) return;
    this.#builtFor = wanted;
    this.#setCursor(undefined);
    this.#levels = flameLevels(shown, state.grouping, lateOnly ? "late work" : "whole run").map(
      (bars, depth) => ({
        bars,
        stressed: [],
        top: depth * FLAME_PITCH,
        height: FLAME_PITCH - 1,
      }),
    );
    byId("flame-empty").hidden = this.#levels.length > 0 || shown.length === 0;
    this.chart.setHeight(this.#levels.length * FLAME_PITCH);
    this.chart.viewport.reset(this.#levels[0]?.bars[0].weight ?? 0);
  }

  #stress() {
    const { query, selected } = this.#store.state;
    const { search } = this.#store;
    const isFound = (/** @type {FlameNode} */ { name, activity, members }) =>
      activity ? members.some((member) => search.finds(member)) : search.isIn(name);
    this.#selection = this.#locate(selected);
    for (const level of this.#levels) level.stressed = query ? level.bars.filter(isFound) : [];
    this.chart.redraw();
  }

  /** @param {FlameNode} node */
  #describe(node) {
    const { name, activity, members, isPackage, weight } = node;
    const count = members.length;
    const heading = (/** @type {Kind} */ kind) =>
      count > 1 ? `${plural(count, "event")}; click for the longest` : KIND_NAMES[kind];
    const share = ((100 * weight) / this.chart.viewport.limit).toFixed(1);
    return [
      element("div", "muted", activity ? heading(activity.kind) : "Click to zoom"),
      element("strong", "", name),
      element(
        "div",
        "",
        `${formatDuration(weight)} · ${share}% of all${isPackage ? ", with its subpackages" : ""}`,
      ),
      ...kindsIn(node).map(([kind, time]) =>
        element(
          "div",
          "muted",
          swatch(`var(--${kind})`),
          `${KIND_NAMES[kind]} ${formatDuration(time)}`,
        ),
      ),
    ];
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} top
   * @param {number} bottom
   */
  #draw(pen, top, bottom) {
    const { viewport } = this.chart;
    const { state } = this.#store;
    const color = (/** @type {FlameNode} */ node) =>
      colorName(state, {
        name: node.name,
        kind: node.activity?.kind ?? `${kindsIn(node)[0][0]}-tint`,
      });
    /** @type {(node: FlameNode) => [string, string]} */
    const label = (node) => [node.label, formatDuration(node.weight)];
    const inSight = this.#levels.slice(top / FLAME_PITCH, bottom / FLAME_PITCH + 1);
    for (const level of inSight) {
      drawLevel(pen, viewport, level, { color: state.query ? () => "faded" : color, label });
      drawLevel(pen, viewport, { ...level, bars: level.stressed }, { color, label });
    }
    for (const [place, color] of /** @type {const} */ ([
      [this.#selection, "text"],
      [this.#cursor, "accent"],
    ])) {
      if (place) outlineBar(pen, viewport, place.node, this.#levels[place.depth], color);
    }
  }
}
