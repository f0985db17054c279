// The ways to narrow what every view shows. A filter is named by a key and a value, which are also its part of the address.
import { formatTime, plural } from "./format.js";
import { inPackage } from "./names.js";
import { KIND_NAMES, KINDS } from "./profile.js";

/** @import { Event, Profile } from "./profile.js" */
/** @typedef {[label: string, keeps: (event: Event) => boolean]} Rule */
/** @typedef {{ key: string, value: string, label: Rule[0], keeps: Rule[1] }} Filter */

/** @type {Record<string, (value: string, profile: Profile) => Rule | undefined>} */
const RULES = {
  jar: (jar) => [`Jar: ${jar}`, (event) => event.jar === jar],
  // For the rankings, which count only late work.
  latejar: (jar) => [`Late in jar: ${jar}`, (event) => event.late && event.jar === jar],
  loader: (loader) => [`Loader: ${loader}`, (event) => event.loader === loader],
  package: (outer) => [`Package: ${outer}.*`, ({ name }) => inPackage(name, outer)],
  // The events that a kind of note speaks of.
  only(kind) {
    if (kind === "unfinished") return ["Never ended", ({ running }) => running !== null];
    return kind === "uncertain" ? ["Uncertain", ({ straddles }) => straddles] : undefined;
  },
  rows(ids, profile) {
    const rows = new Set(ids.split("_").flatMap((id) => profile.rows[Number(id)] ?? []));
    const names = [...rows].map(({ name }) => name).join(", ");
    const label = `Rows: ${rows.size > 3 ? plural(rows.size, "row") : names}`;
    return rows.size > 0 ? [label, ({ row }) => rows.has(row)] : undefined;
  },
  time(text) {
    const range = parseRange(text);
    if (!range) return undefined;
    const [from, to] = range;
    const label = `Began: ${range.map((time) => formatTime(time, (to - from) / 100)).join(" to ")}`;
    return [label, ({ start }) => start !== null && start >= from && start <= to];
  },
};
for (const kind of KINDS) {
  RULES[kind] = () => [`No ${KIND_NAMES[kind].toLowerCase()}`, (event) => event.kind !== kind];
}

/**
 * One filter, or none if the key or the value makes no sense for this profile.
 * @param {Profile} profile
 * @param {string} key
 * @param {string} value
 * @returns {Filter[]}
 */
export function filtersFor(profile, key, value) {
  const rule = Object.hasOwn(RULES, key) && RULES[key](value, profile);
  return rule ? [{ key, value, label: rule[0], keeps: rule[1] }] : [];
}

/** @param {number[]} ends */
export function formatRange(...ends) {
  return ends.map(Math.round).join("_");
}

/** @param {string | null} text */
export function parseRange(text) {
  const [, from, to] = text?.match(/^(\d{1,20})_(\d{1,20})$/)?.map(Number) ?? [];
  return from < to ? [from, to] : undefined;
}
