// Builds nodes. Strings always become text nodes, so no name from a profile is ever parsed as HTML.
import { packageOf, splitFrame, withoutPackage } from "./names.js";

/** @import { Activity } from "./profile.js" */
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

/** @param {string} color */
export function swatch(color) {
  const node = element("span", "swatch");
  node.style.background = color;
  return node;
}

/** @param {string} text Is whole in the tooltip. */
export function cutLabel(text) {
  return Object.assign(element("bdi", "name", text), { title: text });
}

/**
 * A class's name with its package after it, so that a narrow place cuts off the package.
 * Linkage has no class, and gets its call site there.
 * @param {Activity} activity
 */
export function nameLabel({ name, kind, stack }) {
  const place = kind === "linkage" && stack ? splitFrame(stack.frames[0])[1] : packageOf(name);
  const node = element(
    "span",
    "name",
    element("bdi", "", withoutPackage(name)),
    " ",
    element("bdi", "muted", place),
  );
  node.title = name;
  return node;
}

/**
 * Cut in the middle where it does not fit, since the threads of a pool differ only at the end.
 * @param {string} name
 */
export function threadLabel(name) {
  const [tail] = name.match(LAST_WORD) ?? [""];
  const node = element(
    "bdi",
    "thread",
    element("span", "", name.slice(0, name.length - tail.length)),
    tail,
  );
  node.title = name;
  return node;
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
