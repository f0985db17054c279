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
 * @property {string} name
 * @property {string} note
 *
 * @typedef {object} Stack
 * @property {string[]} frames Innermost first.
 * @property {number | null} application Position of the first frame of the application's code.
 *
 * @typedef {object} Activity One load, initialization, linkage, or event of the JIT.
 * @property {number} id Its place in the data, by which the address names it.
 * @property {Kind} kind
 * @property {string} name
 * @property {Row} row
 * @property {Activity | null} parent
 * @property {number | null} start
 * @property {number | null} total
 * @property {number | null} self
 * @property {number | null} running For an initializer that never ended: how long it ran at least.
 * @property {boolean} straddles It may lie on the other side of a boundary.
 * @property {boolean} late
 * @property {boolean} exact False when `start` is an estimate.
 * @property {Stack | null} stack
 * @property {boolean} stackOfLink The stack shows who linked the class, not who initialized it.
 * @property {boolean} stackIsCut Its outer frames are missing.
 * @property {number | null} classId
 * @property {string | null} loader
 * @property {string | null} jar
 * @property {string | null} reason Why the JIT gave code up, where its log says so.
 * @property {string[]} tags
 *
 * @typedef {object} Summary
 * @property {string} title
 * @property {string[]} about The program, the JVM and the engine, as far as they are known.
 * @property {Record<"load" | "init" | "linkage", string>} descriptions Of the parts of the late time.
 * @property {number} recordedFrom Zero, unless recording began in a running JVM.
 * @property {number} loadStart
 * @property {number | null} windowEnd Null for a window without end.
 * @property {number} end
 * @property {number} observedUntil
 *
 * @typedef {object} Findings Fields of the JSON report, with times in milliseconds.
 * @property {"clean" | "uncertain" | "late" | "start_up"} verdict
 * @property {number} initialized_count
 * @property {number} late_count
 * @property {Record<`${"load" | "init" | "linkage" | "total"}_ms`, Maybe>} late_time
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
 * @typedef {Summary & { findings: Findings, rows: Row[], activities: Activity[] }} Profile
 *
 * @typedef {number | null} Maybe
 * @typedef {[kind: number, name: number, row: number, parent: Maybe, start: Maybe, total: Maybe,
 *   self: Maybe, flags: number, stack: Maybe, classId: Maybe, loader: Maybe, jar: Maybe,
 *   reason: Maybe, tags: number[]]} PackedActivity
 * @typedef {{ summary: Summary, findings: Findings, texts: string[], rows: Row[],
 *   stacks: [number[], Maybe][], activities: PackedActivity[] }} Packed
 */

/**
 * @param {Packed} packed
 * @returns {Profile} Activities come in order of time, the outer before the inner.
 */
export function unpack({ summary, findings, texts, rows, stacks, activities: tuples }) {
  const text = (/** @type {number} */ index) => texts[index];
  const allStacks = stacks.map(([frames, application]) => ({
    frames: frames.map(text),
    application,
  }));
  /** @type {Activity[]} */
  const activities = tuples.map(
    (
      [kind, name, row, , start, total, self, flags, stack, classId, loader, jar, reason, tags],
      id,
    ) => ({
      id,
      kind: /** @type {Kind} */ (text(kind)),
      name: text(name),
      row: rows[row],
      parent: null,
      start,
      total,
      self,
      running: text(flags).includes("unfinished") ? summary.observedUntil - (start ?? 0) : null,
      straddles: text(flags).includes("straddles"),
      late: text(flags).includes("late"),
      exact: !text(flags).includes("estimated"),
      stack: stack === null ? null : allStacks[stack],
      stackIsCut: text(flags).includes("stackIsCut"),
      stackOfLink: text(flags).includes("stackOfLink"),
      classId,
      loader: loader === null ? null : text(loader),
      jar: jar === null ? null : text(jar),
      reason: reason === null ? null : text(reason),
      tags: tags.map(text),
    }),
  );
  tuples.forEach(([, , , parent], index) => {
    if (parent !== null) activities[index].parent = activities[parent];
  });
  const startOf = (/** @type {Activity} */ activity) => activity.start ?? Number.MAX_VALUE;
  activities.sort((a, b) => startOf(a) - startOf(b) || lengthOf(b) - lengthOf(a));
  return { ...summary, findings, rows, activities };
}

/**
 * How much of the timeline it covers.
 * @param {Activity} activity
 */
export function lengthOf({ total, running }) {
  return total ?? running ?? 0;
}

/**
 * @param {Profile} profile
 * @param {Activity} activity
 */
export function runsIntoWindow({ loadStart }, activity) {
  const { start } = activity;
  return start !== null && start <= loadStart && start + lengthOf(activity) > loadStart;
}

/** @param {Activity} activity */
export function isJit({ kind }) {
  return JIT_KINDS.some((other) => other === kind);
}

/**
 * The application's frame that set off an activity, where that was seen.
 * @param {Activity} activity
 */
export function triggerOf({ stack, stackOfLink }) {
  return stack && !stackOfLink && stack.application !== null
    ? stack.frames[stack.application]
    : null;
}

/**
 * With load start at zero nothing could have come earlier, so nothing is called late.
 * @param {Profile} profile
 */
export function isStartUp({ loadStart }) {
  return loadStart === 0;
}
