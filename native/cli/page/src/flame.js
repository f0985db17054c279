// The flame graph: where the measured time went.
import { barNear, drawLevel, outlineBar } from "./bars.js";
import { Chart } from "./chart.js";
import { colorName } from "./colors.js";
import { byId, element, inputById, swatch } from "./dom.js";
import { flameLevels, kindsIn } from "./flame-tree.js";
import { formatDuration, plural } from "./format.js";
import { KIND_NAMES } from "./profile.js";

/** @import { FlameNode } from "./flame-tree.js" */
/** @import { Kind } from "./profile.js" */
/** @import { Store } from "./store.js" */

const FLAME_PITCH = 25;

export class Flame {
  /** @type {{ bars: FlameNode[], stressed: FlameNode[], top: number, height: number }[]} */
  #levels = [];
  /** @type {{ node: FlameNode, depth: number } | undefined} */
  #selection;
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
      pick: (node) => {
        if (node && !node.activity) this.chart.viewport.show(node.start, node.end);
        else store.set({ selected: node?.activity ?? null });
      },
    });
    const grouping = inputById("grouping");
    grouping.addEventListener("change", () => store.set({ grouping: grouping.value }));
    store.watchInView("flame", ["filters", "grouping"], () => this.#build());
    store.watchInView("flame", ["filters", "grouping", "query", "selected"], () => this.#stress());
    store.watch(["theme", "colorBy", "packages"], this.chart.redraw);
  }

  zoomToSelection() {
    if (this.#selection) this.chart.zoomTo(this.#selection.node);
  }

  #build() {
    const { shown, state } = this.#store;
    this.#levels = flameLevels(shown, state.grouping).map((bars, depth) => ({
      bars,
      stressed: [],
      top: depth * FLAME_PITCH,
      height: FLAME_PITCH - 1,
    }));
    byId("flame-empty").hidden = this.#levels.length > 0 || shown.length === 0;
    this.chart.setHeight(this.#levels.length * FLAME_PITCH);
    this.chart.viewport.reset(this.#levels[0]?.bars[0].weight ?? 0);
  }

  #stress() {
    const { query, selected } = this.#store.state;
    this.#selection = undefined;
    this.#levels.forEach((level, depth) => {
      level.stressed = query ? level.bars.filter(({ name }) => this.#store.matches(name)) : [];
      const node = selected && level.bars.find(({ activity }) => activity === selected);
      if (node) this.#selection = { node, depth };
    });
    this.chart.redraw();
  }

  /** @param {FlameNode} node */
  #describe(node) {
    const { name, activity, count, weight } = node;
    const heading = (/** @type {Kind} */ kind) =>
      count > 1 ? `${plural(count, "event")}; click for the longest` : KIND_NAMES[kind];
    const share = ((100 * weight) / this.chart.viewport.limit).toFixed(1);
    return [
      element("div", "muted", activity ? heading(activity.kind) : "Click to zoom"),
      element("strong", "", name),
      element("div", "", `${formatDuration(weight)} · ${share}% of all`),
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
    const selection = this.#selection;
    if (selection) outlineBar(pen, viewport, selection.node, this.#levels[selection.depth]);
  }
}
