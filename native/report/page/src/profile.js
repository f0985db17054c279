// Unpacks the data that the CLI embeds. All times are nanoseconds since VM start.

export const JIT_KINDS = /** @type {const} */ (["compile", "deopt", "retired"]);
export const KINDS = /** @type {const} */ (["load", "init", "linkage", ...JIT_KINDS]);

/** @typedef {typeof KINDS[number]} Kind */

/** @type {Record<Kind, string>} */
export const KIND_NAMES = {
  load: "Load",
  init: "Initialization",
  linkage: "Linkage",
  compile: "Compilation",
  deopt: "Deoptimization",
  retired: "Retired code",
};

/**
 * @typedef {object} Row A thread, or the JIT.
 * @property {number} id
 * @property {string} name
 * @property {string} note
 *
 * @typedef {object} Event One load, initialization, linkage, or event of the JIT.
 * @property {number} id Its place in the data, by which the address names it.
 * @property {Kind} kind
 * @property {string} name
 * @property {Row} row
 * @property {Event | null} parent
 * @property {number | null} start
 * @property {number | null} total
 * @property {number | null} self
 * @property {number | null} running For an initializer that never ended: how long it ran at least.
 * @property {boolean} straddles It may lie on the other side of a boundary.
 * @property {boolean} late
 * @property {boolean} estimated Whether `start` is.
 * @property {string[] | null} stack Innermost first.
 * @property {number | null} applicationFrame The position in `stack` of the application's innermost frame.
 * @property {string | null} trigger That frame, if it is what set the event off.
 * @property {boolean} stackOfLink The stack shows who linked the class, not who initialized it.
 * @property {boolean} stackIsCut Its outer frames are missing.
 * @property {number | null} classId
 * @property {string | null} loader
 * @property {string | null} jar
 * @property {string | null} reason Why the JIT gave code up, where its log says so.
 * @property {string[]} tags
 *
 * @typedef {object} Profile
 * @property {string} title
 * @property {string[]} about The program, the JVM and the engine, as far as they are known.
 * @property {{ kind: Kind, label: string, time: Maybe, description: string }[]} timeParts Of the late time.
 * @property {number} recordedFrom Zero, unless recording began in a running JVM.
 * @property {number} loadStart
 * @property {number | null} windowEnd Null for a window without end.
 * @property {number} end
 * @property {Findings} findings
 * @property {Row[]} rows
 * @property {Event[]} events In order of time, the outer before the inner.
 *
 * @typedef {object} Findings Fields of the JSON report, with times in milliseconds.
 * @property {"clean" | "uncertain" | "late" | "start_up"} verdict
 * @property {number} initialized_count
 * @property {number} late_count
 * @property {{ total_ms: Maybe }} late_time
 * @property {string[]} warnings
 * @property {{ kind: string, text: string }[]} notes
 * @property {{ name: string, thread: string, running_ms: number }[]} unfinished
 * @property {Share[]} replay
 * @property {{ text: string, command: string }[]} advice
 * @property {{ name: string, reason: string, self_ms: Maybe }[]} linked
 * @property {{ name: string, action: string, comment: string | null }[]} pins
 *
 * @typedef {{ removable: boolean, self_ms: Maybe, events: number, description: string }} Share
 *
 * @typedef {number | null} Maybe
 * @typedef {[values: any[], cells: number[]]} Column A field's distinct values, and each event's position in them.
 * @typedef {Omit<Profile, "events"> & { columns: Record<string, Column>, frames: Record<number, string> }} Packed
 */

/**
 * @param {Packed} packed
 * @returns {Profile}
 */
export function unpack({ columns, frames, ...profile }) {
  profile.rows.forEach((row, id) => (row.id = id));
  // Objects that start with all their fields stay fast.
  const blank = { id: 0, ...columns };
  /** @type {any[]} */
  const events = columns.kind?.[1].map((_, id) => ({ ...blank, id })) ?? [];
  /** @type {Record<string, (packed: any) => unknown>} The fields that refer to something else. */
  const references = {
    row: (id) => profile.rows[id],
    parent: (id) => events[id],
    stack: (/** @type {number[]} */ ids) => ids.map((id) => frames[id] ?? "(unknown frame)"),
  };
  for (const [field, [packed, cells]] of Object.entries(columns)) {
    const values = packed.map((it) => (it === null ? it : (references[field]?.(it) ?? it)));
    cells.forEach((cell, id) => (events[id][field] = values[cell]));
  }
  const startOf = (/** @type {Event} */ event) => event.start ?? Number.MAX_VALUE;
  events.sort((a, b) => startOf(a) - startOf(b) || lengthOf(b) - lengthOf(a));
  return { ...profile, events };
}

/**
 * How much of the timeline it covers.
 * @param {Event} event
 */
export function lengthOf({ total, running }) {
  return total ?? running ?? 0;
}

/**
 * @param {Profile} profile
 * @param {Event} event
 */
export function runsIntoWindow({ loadStart }, event) {
  const { start } = event;
  return start !== null && start <= loadStart && start + lengthOf(event) > loadStart;
}

/** @param {Event} event */
export function isJit({ kind }) {
  return JIT_KINDS.some((other) => other === kind);
}

/**
 * With load start at zero nothing could have come earlier, so nothing is called late.
 * @param {Profile} profile
 */
export function isStartUp({ loadStart }) {
  return loadStart === 0;
}
