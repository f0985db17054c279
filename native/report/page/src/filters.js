// The ways to narrow what every view shows.
import { formatTime, plural } from "./format.js";
import { inPackage } from "./names.js";
import { KIND_NAMES, KINDS } from "./profile.js";

/** @import { Activity, Kind, Profile, Row } from "./profile.js" */

/**
 * @typedef {object} Filter
 * @property {string} key
 * @property {string} value With `key`, what `filterFrom` needs to make it again.
 * @property {string} label
 * @property {(activity: Activity) => boolean} keeps
 */

/** @type {Record<string, Filter>} The events that a kind of note speaks of. */
export const NOTE_FILTERS = {
  unfinished: {
    key: "only",
    value: "unfinished",
    label: "Never ended",
    keeps: ({ running }) => running !== null,
  },
  uncertain: {
    key: "only",
    value: "uncertain",
    label: "Uncertain",
    keeps: ({ straddles }) => straddles,
  },
};

/**
 * @param {Kind} kind
 * @returns {Filter}
 */
export function withoutKindFilter(kind) {
  const label = `No ${KIND_NAMES[kind].toLowerCase()}`;
  return { key: kind, value: "hidden", label, keeps: (activity) => activity.kind !== kind };
}

/**
 * @param {Profile} profile
 * @param {Row[]} rows
 * @returns {Filter}
 */
export function rowsFilter(profile, rows) {
  const kept = new Set(rows);
  const names = rows.length > 3 ? plural(rows.length, "row") : rows.map(({ name }) => name);
  return {
    key: "rows",
    value: rows.map((row) => profile.rows.indexOf(row)).join("_"),
    label: `Rows: ${[names].flat().join(", ")}`,
    keeps: ({ row }) => kept.has(row),
  };
}

/**
 * @param {string} packageName
 * @returns {Filter}
 */
export function packageFilter(packageName) {
  const label = `Package: ${packageName}.*`;
  return {
    key: "package",
    value: packageName,
    label,
    keeps: ({ name }) => inPackage(name, packageName),
  };
}

/**
 * @param {"jar" | "loader"} key
 * @param {string} value
 * @returns {Filter}
 */
export function originFilter(key, value) {
  const label = `${key === "jar" ? "Jar" : "Loader"}: ${value}`;
  return { key, value, label, keeps: (activity) => activity[key] === value };
}

/**
 * For the rankings, which count only late work.
 * @param {string} jar
 * @returns {Filter}
 */
export function lateJarFilter(jar) {
  const keeps = (/** @type {Activity} */ activity) => activity.late && activity.jar === jar;
  return { key: "latejar", value: jar, label: `Late in jar: ${jar}`, keeps };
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
    value: `${Math.round(from)}_${Math.round(to)}`,
    label: `Began: ${formatTime(from, step)} to ${formatTime(to, step)}`,
    keeps: ({ start }) => start !== null && start >= from && start <= to,
  };
}

/**
 * The two ends of a stretch, from its text in the address.
 * @param {string | null} text
 */
export function stretchFrom(text) {
  const [from, to] = text
    ?.match(/^(\d{1,20})_(\d{1,20})$/)
    ?.slice(1)
    .map(Number) ?? [0, 0];
  return from < to ? { from, to } : undefined;
}

/**
 * The filter that a part of the address stands for, if any.
 * @param {Profile} profile
 * @param {string} key
 * @param {string} value
 */
export function filterFrom(profile, key, value) {
  if (key === "jar" || key === "loader") return originFilter(key, value);
  if (key === "latejar") return lateJarFilter(value);
  if (key === "package") return packageFilter(value);
  if (key === "only") return Object.values(NOTE_FILTERS).find((filter) => filter.value === value);
  if (key === "rows") {
    const rows = value.split("_").flatMap((place) => profile.rows[Number(place)] ?? []);
    return rows.length > 0 ? rowsFilter(profile, rows) : undefined;
  }
  const stretch = key === "time" && stretchFrom(value);
  if (stretch) return timeFilter(stretch.from, stretch.to);
  const kind = KINDS.find((kind) => kind === key);
  return kind && withoutKindFilter(kind);
}
