// Merges activities into the tree of a flame graph. Each adds its self time, so none counts twice.
import { packageOf, splitFrame, withoutPackage } from "./names.js";
import { triggerOf } from "./profile.js";

/** @import { Activity, Kind } from "./profile.js" */

/**
 * @typedef {object} FlameNode
 * @property {string} name
 * @property {string} label
 * @property {Activity | null} activity The longest that it stands for. Null if it only groups others.
 * @property {Activity[]} members All that it stands for.
 * @property {boolean} isPackage
 * @property {number} weight Its own time and that of all below it.
 * @property {Partial<Record<Kind, number>>} weights The same, by kind.
 * @property {number} start
 * @property {number} end
 * @property {FlameNode | null} parent
 * @property {Map<string, FlameNode> | null} children
 */

/**
 * @param {FlameNode | null} parent
 * @param {string} name
 * @param {string} label
 * @param {Activity | null} activity
 * @returns {FlameNode}
 */
function flameNode(parent, name, label, activity) {
  return {
    name,
    label,
    activity,
    members: [],
    isPackage: false,
    weight: 0,
    weights: {},
    start: 0,
    end: 0,
    parent,
    children: null,
  };
}

/**
 * @param {FlameNode} parent
 * @param {string} name
 * @param {string} label
 * @param {Activity | null} activity
 */
function childOf(parent, name, label = name, activity = null) {
  const key = `${activity?.kind} ${name}`;
  parent.children ??= new Map();
  const child = parent.children.get(key) ?? flameNode(parent, name, label, activity);
  parent.children.set(key, child);
  return child;
}

/**
 * @param {FlameNode} parent
 * @param {string} frame
 */
function frameNode(parent, frame) {
  return childOf(parent, frame, splitFrame(frame)[1]);
}

/** @type {WeakMap<FlameNode, Map<string, FlameNode>>} For each tree, the nodes of its packages. */
const packageNodes = new WeakMap();

/**
 * @param {FlameNode} root
 * @param {string} name
 * @returns {FlameNode}
 */
function packageNode(root, name) {
  const known = packageNodes.get(root) ?? new Map([["", root]]);
  packageNodes.set(root, known);
  const node =
    known.get(name) ?? childOf(packageNode(root, packageOf(name)), name, withoutPackage(name));
  node.isPackage = node !== root;
  known.set(name, node);
  return node;
}

/**
 * Each grouping finds the node that an activity goes under. With `nests`, it places only the
 * outermost activities, and the others go under the one that they ran in.
 * @type {Record<string, { nests: boolean, place: (root: FlameNode, of: Activity) => FlameNode }>}
 */
export const GROUPINGS = {
  package: {
    nests: false,
    place: (root, { name }) => packageNode(root, packageOf(name)),
  },
  jar: {
    nests: false,
    place: (root, { loader, jar }) =>
      childOf(childOf(root, loader ?? "(loader unknown)"), jar ?? "(jar unknown)"),
  },
  trigger: {
    nests: true,
    place: (root, activity) =>
      frameNode(childOf(root, activity.row.name), triggerOf(activity) ?? "(trigger unknown)"),
  },
  stack: {
    nests: true,
    place: (root, { row, stack, stackOfLink, stackIsCut }) => {
      const thread = childOf(root, row.name);
      if (!stack || stackOfLink) return childOf(thread, "(stack unknown)");
      return stack.frames.reduceRight(
        frameNode,
        stackIsCut ? childOf(thread, "(stack cut)") : thread,
      );
    },
  },
};

/**
 * @param {Activity[]} activities The outer before the inner.
 * @param {string} grouping
 * @param {string} title Of the box that holds all.
 * @returns {FlameNode[][]} The nodes at each depth, the heaviest of a parent's first.
 */
export function flameLevels(activities, grouping, title) {
  const { nests, place } = GROUPINGS[grouping];
  const root = flameNode(null, title, title, null);
  /** @type {Map<Activity | null, FlameNode>} */
  const nodeOf = new Map();
  for (const activity of activities) {
    const { kind, name, self, total } = activity;
    if (!total) continue;
    const parent = nodeOf.get(activity.parent) ?? place(root, activity);
    const own = childOf(parent, name, withoutPackage(name), activity);
    own.members.push(activity);
    if (total > (own.activity?.total ?? 0)) own.activity = activity;
    if (nests) nodeOf.set(activity, own);
    /** @type {FlameNode | null} */
    let node = own;
    for (; node; node = node.parent) {
      node.weight += self ?? 0;
      node.weights[kind] = (node.weights[kind] ?? 0) + (self ?? 0);
    }
  }
  root.end = root.weight;
  const levels = [];
  for (let level = root.weight > 0 ? [root] : []; level.length > 0; level = level.flatMap(spread)) {
    levels.push(level);
  }
  return levels;
}

/**
 * Places a node's children side by side under it.
 * @param {FlameNode} node
 */
function spread({ children, start }) {
  const sorted = children ? [...children.values()].sort((a, b) => b.weight - a.weight) : [];
  for (const child of sorted) {
    child.start = start;
    child.end = start += child.weight;
  }
  return sorted;
}

/**
 * The kinds of work in a node, the heaviest first.
 * @param {FlameNode} node
 */
export function kindsIn({ weights }) {
  return /** @type {[Kind, number][]} */ (Object.entries(weights)).sort(([, a], [, b]) => b - a);
}
