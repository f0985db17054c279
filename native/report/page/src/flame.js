// The flame graph: where the measured time went.
import { Chart } from "./chart.js";
import { colorName } from "./colors.js";
import { byId, element, inputById, swatch } from "./dom.js";
import { flameLevels } from "./flame-tree.js";
import { formatDuration, plural } from "./format.js";
import { KIND_NAMES } from "./profile.js";

/** @import { Place } from "./chart.js" */
/** @import { FlameNode } from "./flame-tree.js" */
/** @import { Store } from "./store.js" */

const FLAME_PITCH = 25;

/** @param {Store} store */
export function mountFlame(store) {
  const { state } = store;
  /** @type {Chart<FlameNode>} */
  const chart = new Chart(store, "flame", {
    holds: ({ members }, event) => members.includes(event),
    highlighter() {
      const { search } = store;
      if (!state.query) return () => false;
      return (it) =>
        it.event ? it.members.some((one) => search.finds(one)) : search.isIn(it.name);
    },
    color: (it) =>
      colorName(state, { name: it.name, kind: it.event?.kind ?? `${it.kinds()[0][0]}-tint` }),
    label: (node) => [node.label, formatDuration(node.weight)],
    describe: (node) => describeNode(node, chart.viewport.limit),
    pick(node) {
      if (node !== chart.cursor?.bar) setCursor(chart, undefined);
      if (node && !node.event) chart.viewport.show(node.start, node.end);
      else store.set({ selected: node?.event ?? null, box: node?.members ?? [] });
    },
  });
  const grouping = inputById("grouping");
  grouping.addEventListener("change", () => store.set({ grouping: grouping.value }));
  store.watch(["grouping"], () => (grouping.value = state.grouping));
  let builtFor = "";
  store.watchInView("flame", ["filters", "grouping"], () => {
    const { shown, lateOnly } = store;
    const wanted = JSON.stringify([lateOnly, state.grouping, state.filters]);
    // A visit to another view changes the scope and changes it back, which must not cost the zoom.
    if (wanted === builtFor) return;
    builtFor = wanted;
    setCursor(chart, undefined);
    const levels = flameLevels(shown, state.grouping, lateOnly ? "late work" : "whole run").map(
      (bars, depth) => ({ bars, top: depth * FLAME_PITCH, height: FLAME_PITCH - 1 }),
    );
    byId("flame-empty").hidden = levels.length > 0 || shown.length === 0;
    chart.setLevels(levels, levels.length * FLAME_PITCH);
    chart.viewport.reset(levels[0]?.bars[0].weight ?? 0);
  });
  return chart;
}

/**
 * Moves the cursor to the box around it, to the widest inside it, or to a neighbour.
 * @param {Chart<FlameNode>} chart
 * @param {"up" | "down" | "left" | "right"} direction
 */
export function moveCursor(chart, direction) {
  const [first] = chart.levels;
  if (!first) return;
  const from = chart.cursor ?? chart.selection ?? { bar: first.bars[0], level: first };
  const depth = from.level.top / FLAME_PITCH + { up: -1, down: 1, left: 0, right: 0 }[direction];
  const level = chart.levels[depth];
  const bars = level?.bars.filter(({ weight }) => weight > 0) ?? [];
  const bar = {
    up: from.bar.parent,
    down: bars.find(({ parent }) => parent === from.bar),
    left: bars[bars.indexOf(from.bar) - 1],
    right: bars[bars.indexOf(from.bar) + 1],
  }[direction];
  setCursor(chart, bar ? { bar, level } : from);
}

/**
 * @param {Chart<FlameNode>} chart
 * @param {Place<FlameNode> | undefined} cursor
 */
function setCursor(chart, cursor) {
  chart.cursor = cursor;
  byId("flame-caption").textContent = cursor
    ? `${cursor.bar.name} · ${formatDuration(cursor.bar.weight)}`
    : "Width is measured time. A package includes its subpackages.";
  chart.scrollTo(cursor);
  chart.redraw();
}

/**
 * @param {FlameNode} node
 * @param {number} whole The weight of the root.
 */
function describeNode(node, whole) {
  const { name, event, members, isPackage, weight } = node;
  const many = members.length > 1 && `${plural(members.length, "event")}; click for the longest`;
  const share = `${((100 * weight) / whole).toFixed(1)}% of all${isPackage ? ", with its subpackages" : ""}`;
  const parts = node
    .kinds()
    .map(([kind, time]) => [swatch(kind), `${KIND_NAMES[kind]} ${formatDuration(time)}`]);
  return [
    element("div", "muted", event ? many || KIND_NAMES[event.kind] : "Click to zoom"),
    element("strong", "", name),
    element("div", "", `${formatDuration(weight)} · ${share}`),
    ...parts.map((part) => element("div", "muted", ...part)),
  ];
}
