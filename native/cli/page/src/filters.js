// The ways to narrow what every view shows.
import { formatTime, plural } from "./format.js";
import { inPackage } from "./names.js";
import { KIND_NAMES } from "./profile.js";

/** @import { Activity, Kind, Row } from "./profile.js" */
/** @typedef {{ key: string, label: string, keeps: (activity: Activity) => boolean }} Filter */

/** @type {Filter} */
export const LATE_FILTER = { key: "late", label: "Late only", keeps: ({ late }) => late };

/**
 * @param {Kind} kind
 * @returns {Filter}
 */
export function withoutKindFilter(kind) {
  const label = `No ${KIND_NAMES[kind].toLowerCase()}`;
  return { key: kind, label, keeps: (activity) => activity.kind !== kind };
}

/**
 * @param {Row[]} rows
 * @returns {Filter}
 */
export function rowsFilter(rows) {
  const kept = new Set(rows);
  const names = rows.length > 3 ? plural(rows.length, "row") : rows.map(({ name }) => name);
  return {
    key: "rows",
    label: `Rows: ${[names].flat().join(", ")}`,
    keeps: ({ row }) => kept.has(row),
  };
}

/**
 * @param {string} packageName
 * @returns {Filter}
 */
export function packageFilter(packageName) {
  const label = `Package: ${packageName}`;
  return { key: "package", label, keeps: ({ name }) => inPackage(name, packageName) };
}

/**
 * @param {"jar" | "loader"} key
 * @param {string} value
 * @returns {Filter}
 */
export function originFilter(key, value) {
  const label = `${key === "jar" ? "Jar" : "Loader"}: ${value}`;
  return { key, label, keeps: (activity) => activity[key] === value };
}

/**
 * @param {number} from
 * @param {number} to
 * @returns {Filter}
 */
export function timeFilter(from, to) {
  const step = (to - from) / 100;
  return {
    key: "time",
    label: `Began: ${formatTime(from, step)} to ${formatTime(to, step)}`,
    keeps: ({ start }) => start !== null && start >= from && start <= to,
  };
}
