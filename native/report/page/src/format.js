// Numbers as people read them.

/** @type {[number, string][]} */
const UNITS = [
  [1e9, "s"],
  [1e6, "ms"],
  [1e3, "µs"],
];

/**
 * Three significant digits.
 * @param {number | null} nanos
 */
export function formatDuration(nanos) {
  if (nanos === null) return "unknown";
  if (nanos === 0) return "0 ms";
  const [size, unit] = UNITS.find(([size]) => nanos >= size * 0.9995) ?? [1, "ns"];
  const value = nanos / size;
  return `${value >= 100 ? Math.round(value) : Number(value.toPrecision(3))} ${unit}`;
}

/** @param {number | null} millis */
export function formatMillis(millis) {
  return formatDuration(millis === null ? null : millis * 1e6);
}

/**
 * A time since VM start, with the digits needed to tell apart times `step` from each other.
 * @param {number | null} nanos
 * @param {number} step
 */
export function formatTime(nanos, step = 1e6) {
  if (nanos === null) return "unknown";
  const digits = Math.min(9, Math.max(0, 9 - Math.floor(Math.log10(step))));
  return `${(nanos / 1e9).toFixed(digits)} s`;
}

/** @param {{ start: number | null, estimated: boolean }} event */
export function formatStart({ start, estimated }) {
  return `${estimated ? "≈ " : ""}${formatTime(start, 1e5)}`;
}

/** @param {number} count */
export function formatCount(count) {
  return count.toLocaleString("en-US");
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function plural(count, one, many = `${one}s`) {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
