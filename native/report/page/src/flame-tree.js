// Merges events into the tree of a flame graph. Each adds its self time, so none counts twice.
import { packageOf, splitFrame, withoutPackage } from "./names.js";

/** @import { Event, Kind } from "./profile.js" */

export class FlameNode {
  /** @type {Event[]} All that it stands for. None if it only groups others. */
  members = [];
  /** @type {Event | null} The longest of them. */
  event = null;
  isPackage = false;
  /** Its own time and that of all below it. */
  weight = 0;
  /** @type {Partial<Record<Kind, number>>} The same, by kind. */
  weights = {};
  start = 0;
  end = 0;
  /** @type {Map<string, FlameNode> | undefined} */
  children;

  /**
   * @param {FlameNode | null} parent
   * @param {string} name
   */
  constructor(parent, name, label = name) {
    this.parent = parent;
    this.name = name;
    this.label = label;
  }

  /**
   * @param {string} name
   * @returns {FlameNode}
   */
  child(name, label = name, key = name) {
    const child = this.children?.get(key) ?? new FlameNode(this, name, label);
    (this.children ??= new Map()).set(key, child);
    return child;
  }

  /** The kinds of work in it, the heaviest first. */
  kinds() {
    return /** @type {[Kind, number][]} */ (Object.entries(this.weights)).sort(
      (a, b) => b[1] - a[1],
    );
  }
}

/** @type {(parent: FlameNode, frame: string) => FlameNode} */
function frameNode(parent, frame) {
  return parent.child(frame, splitFrame(frame)[1]);
}

/** @type {(parent: FlameNode, part: string) => FlameNode} */
function packageNode(parent, part) {
  const node = parent.child(parent.isPackage ? `${parent.name}.${part}` : part, part, part);
  node.isPackage = true;
  return node;
}

/**
 * Each grouping finds the node that an event goes under. With `nests`, it places only the
 * outermost events, and the others go under the one that they ran in.
 * @type {Record<string, { nests: boolean, place: (root: FlameNode, of: Event) => FlameNode }>}
 */
export const GROUPINGS = {
  package: {
    nests: false,
    place: (root, { name }) => (packageOf(name).match(/[^.]+/g) ?? []).reduce(packageNode, root),
  },
  jar: {
    nests: false,
    place: (root, { loader, jar }) =>
      root.child(loader ?? "(loader unknown)").child(jar ?? "(jar unknown)"),
  },
  trigger: {
    nests: true,
    place: (root, { row, trigger }) =>
      frameNode(root.child(row.name), trigger ?? "(trigger unknown)"),
  },
  stack: {
    nests: true,
    place: (root, { row, stack, stackOfLink, stackIsCut }) => {
      const thread = root.child(row.name);
      if (!stack || stackOfLink) return thread.child("(stack unknown)");
      return stack.reduceRight(frameNode, stackIsCut ? thread.child("(stack cut)") : thread);
    },
  },
};

/**
 * @param {Event[]} events The outer before the inner.
 * @param {string} grouping
 * @param {string} title Of the box that holds all.
 * @returns {FlameNode[][]} The nodes at each depth, the heaviest of a parent's first.
 */
export function flameLevels(events, grouping, title) {
  const { nests, place } = GROUPINGS[grouping];
  const root = new FlameNode(null, title);
  /** @type {Map<Event | null, FlameNode>} */
  const nodeOf = new Map();
  for (const event of events) {
    const { kind, name, self, total } = event;
    if (!total) continue;
    const parent = nodeOf.get(event.parent) ?? place(root, event);
    const own = parent.child(name, withoutPackage(name), `${kind} ${name}`);
    own.members.push(event);
    if (total > (own.event?.total ?? 0)) own.event = event;
    if (nests) nodeOf.set(event, own);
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
