// The parts of Java names.

/**
 * Empty for the default package.
 * @param {string} name A class, `Class::method`, or either followed by a blank and more.
 */
export function packageOf(name) {
  const end = name.search(/[\s:/(]|$/);
  return name.slice(0, Math.max(0, name.lastIndexOf(".", end)));
}

/** @param {string} name */
export function withoutPackage(name) {
  const { length } = packageOf(name);
  return length === 0 ? name : name.slice(length + 1);
}

/**
 * Whether a class is in a package or below it.
 * @param {string} name
 * @param {string} packageName
 */
export function inPackage(name, packageName) {
  return name.startsWith(packageName) && name[packageName.length] === ".";
}

/**
 * A package and those above it, outermost first.
 * @param {string} packageName
 */
export function packageChain(packageName) {
  const parts = packageName === "" ? [] : packageName.split(".");
  return parts.map((_, index) => parts.slice(0, index + 1).join("."));
}

/**
 * Parts `pkg.Class.method(File.java:12)` into `pkg.` and the rest.
 * @param {string} frame
 */
export function splitFrame(frame) {
  const method = frame.lastIndexOf(".", frame.search(/\(|$/));
  const { length } = packageOf(frame.slice(0, Math.max(0, method)));
  const split = length === 0 ? 0 : length + 1;
  return [frame.slice(0, split), frame.slice(split)];
}
