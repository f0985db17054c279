// The flame graph: where the measured time went.
import { barNear, drawLevel } from "./bars.js";
import { Chart } from "./chart.js";
import { colorName } from "./colors.js";
import { byId, element, inputById, swatch } from "./dom.js";
import { flameLevels, kindsIn } from "./flame-tree.js";
import { formatDuration, plural } from "./format.js";
import { KIND_NAMES } from "./profile.js";

/** @import { Place } from "./chart.js" */
/** @import { FlameNode } from "./flame-tree.js" */
/** @import { Activity, Kind } from "./profile.js" */
/** @import { Store } from "./store.js" */

const FLAME_PITCH = 25;

export class Flame {
  /** @type {{ bars: FlameNode[], stressed: FlameNode[], top: number, height: number }[]} */
  #levels = [];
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

  /** @param {Activity} activity */
  bringIn(activity) {
    // What was not timed has no box, but others that were found may have.
    const level = this.#levels.find(({ stressed }) => stressed.length > 0);
    this.chart.bringIn(this.#locate(activity) ?? (level && { bar: level.stressed[0], level }));
  }

  /** @param {Activity | null} activity */
  #locate(activity) {
    for (const level of this.#levels) {
      const bar = activity && level.bars.find(({ members }) => members.includes(activity));
      if (bar) return { bar, level };
    }
    return undefined;
  }

  /**
   * Moves the cursor to the box around it, to the widest inside it, or to a neighbour.
   * @param {"up" | "down" | "left" | "right"} direction
   */
  move(direction) {
    const [first] = this.#levels;
    if (!first) return;
    const from = this.chart.cursor ?? this.chart.selection ?? { bar: first.bars[0], level: first };
    const depth = from.level.top / FLAME_PITCH + { up: -1, down: 1, left: 0, right: 0 }[direction];
    const level = this.#levels[depth];
    const bars = level?.bars.filter(({ weight }) => weight > 0) ?? [];
    const bar = {
      up: from.bar.parent,
      down: bars.find(({ parent }) => parent === from.bar),
      left: bars[bars.indexOf(from.bar) - 1],
      right: bars[bars.indexOf(from.bar) + 1],
    }[direction];
    this.#setCursor(bar ? { bar, level } : from);
  }

  pickAtCursor() {
    if (this.chart.cursor) this.#pick(this.chart.cursor.bar);
  }

  /** @param {Place<FlameNode> | undefined} cursor */
  #setCursor(cursor) {
    this.chart.cursor = cursor;
    byId("flame-caption").textContent = cursor
      ? `${cursor.bar.name} · ${formatDuration(cursor.bar.weight)}`
      : "Width is measured time. A package includes its subpackages.";
    this.chart.bringIn(cursor);
    this.chart.redraw();
  }

  /** @param {FlameNode | undefined} node */
  #pick(node) {
    if (node !== this.chart.cursor?.bar) this.#setCursor(undefined);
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
    this.chart.selection = this.#locate(selected);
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
  }
}
