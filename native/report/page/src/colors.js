// Which colour a thing has. The values themselves are in the style sheet, one set for each theme.
import { byId } from "./dom.js";
import { inPackage } from "./names.js";

/** @import { Kind } from "./profile.js" */
/** @import { State, Store } from "./store.js" */

export const PALETTE_SIZE = 10;
const THEME_KEY = "zinit-theme";

/** @type {Map<string, string>} */
const themeValues = new Map();

/**
 * A variable of the style sheet, for a canvas, which cannot use `var()`.
 * @param {string} name
 */
export function themeValue(name) {
  let value = themeValues.get(name);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    themeValues.set(name, value);
  }
  return value;
}

/**
 * A page in a sandbox has none.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Follows the system's theme, and the button.
 * @param {Store} store
 */
export function mountTheme(store) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const ofSystem = () => (dark.matches ? "dark" : "light");
  // A choice is kept only while it differs from the system's.
  const choose = (/** @type {string} */ theme) => {
    store.set({ theme });
    withStorage((storage) => storage.setItem(THEME_KEY, theme === ofSystem() ? "" : theme));
  };
  dark.addEventListener("change", () => choose(ofSystem()));
  store.set({ theme: withStorage((storage) => storage.getItem(THEME_KEY)) || ofSystem() });
  byId("theme").addEventListener("click", () =>
    choose(store.state.theme === "dark" ? "light" : "dark"),
  );
  store.watch(["theme"], () => {
    document.documentElement.dataset.theme = store.state.theme;
    themeValues.clear();
  });
}

/**
 * The name of the variable that holds the colour. The most specific picked package wins.
 * @param {State} state
 * @param {{ kind: Kind | `${Kind}-tint`, name: string }} thing
 */
export function colorName({ colorBy, packages }, { kind, name }) {
  if (colorBy === "kind") return kind;
  let best = "";
  for (const picked of packages.keys()) {
    if (picked.length > best.length && inPackage(`${name}.`, picked)) best = picked;
  }
  return best ? `palette-${packages.get(best)}` : "neutral";
}
