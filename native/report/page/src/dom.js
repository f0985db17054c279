// Builds nodes. Strings always become text nodes, so no name from a profile is ever parsed as HTML.
import { packageOf, splitFrame, withoutPackage } from "./names.js";

/** @import { Event } from "./profile.js" */
/** @typedef {Node | string} Child */

const LAST_WORD = /[a-z]{1,8}[^a-z]{0,6}$/iu;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} className
 * @param {(click: MouseEvent) => void} action
 * @param {Child[]} children
 */
export function button(className, action, ...children) {
  const node = element("button", className, ...children);
  node.addEventListener("click", action);
  return node;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} color The name of a variable of the style sheet. */
export function swatch(color) {
  const node = element("span", "swatch");
  node.style.background = `var(--${color})`;
  return node;
}

/** @param {string} text Is whole in the tooltip. */
export function cutLabel(text) {
  return Object.assign(element("bdi", "name", text), { title: text });
}

/**
 * A class's name with its package after it, so that a narrow place cuts off the package.
 * Linkage has no class, and gets its call site there.
 * @param {Event} event
 */
export function nameLabel({ name, kind, stack }) {
  const place = kind === "linkage" && stack ? splitFrame(stack[0])[1] : packageOf(name);
  const parts = [element("bdi", "", withoutPackage(name)), " ", element("bdi", "muted", place)];
  return Object.assign(element("span", "name", ...parts), { title: name });
}

/**
 * Cut in the middle where it does not fit, since the threads of a pool differ only at the end.
 * @param {string} name
 */
export function threadLabel(name) {
  const [tail] = name.match(LAST_WORD) ?? [""];
  const head = element("span", "", name.slice(0, name.length - tail.length));
  return Object.assign(element("bdi", "thread", head, tail), { title: name });
}

/** @param {(Child | null)[][]} facts Each a term and its value. Those without a value are left out. */
export function factList(facts, termClass = "") {
  const cells = facts.flatMap(([term, value]) =>
    term && value ? [element("dt", termClass, term), element("dd", "", value)] : [],
  );
  return element("dl", "facts", ...cells);
}

/**
 * Gives `parent` a child for each of `items`, in their order. One that stays is the same node, and so keeps the focus.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Map<Item, HTMLElement>} nodes The present children, which this keeps up to date.
 * @param {Item[]} items
 * @param {(item: Item, place: number) => HTMLElement} create
 */
export function reconcile(parent, nodes, items, create) {
  for (const [item, node] of nodes) if (!items.includes(item) && nodes.delete(item)) node.remove();
  items.forEach((item, place) => {
    if (nodes.has(item)) return;
    nodes.set(item, parent.insertBefore(create(item, place), parent.children[place] ?? null));
  });
}

/**
 * Replaces a node's children, and leaves the keyboard's focus on the control in the same place.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function refill(parent, children) {
  const controls = () => [...parent.querySelectorAll("button")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...children);
  controls()[focused]?.focus({ preventScroll: true });
}

/**
 * Wraps `work` so that any number of calls run it once, before the next frame.
 * @param {() => void} work
 */
export function oncePerFrame(work) {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    requestAnimationFrame(() => {
      pending = false;
      work();
    });
  };
}
