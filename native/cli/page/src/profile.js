// Unpacks the data that the CLI embeds. All times are nanoseconds since VM start.

/** In the order of their codes in the data. */
export const KINDS = /** @type {const} */ ([
  "load",
  "init",
  "linkage",
  "compile",
  "deopt",
  "retired",
]);

export const JIT_KINDS = KINDS.slice(KINDS.indexOf("compile"));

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
 * @property {Kind} kind
 * @property {string} name
 * @property {Row} row
 * @property {Activity | null} parent
 * @property {number | null} start
 * @property {number | null} total
 * @property {number | null} self
 * @property {boolean} late
 * @property {boolean} exact False when `start` is an estimate.
 * @property {Stack | null} stack
 * @property {boolean} stackOfLink The stack shows who linked the class, not who initialized it.
 * @property {number | null} classId
 * @property {string | null} loader
 * @property {string | null} jar
 * @property {string[]} tags
 *
 * @typedef {object} Summary
 * @property {string} title
 * @property {string[]} about The program, the JVM and the engine, as far as they are known.
 * @property {number} classCount
 * @property {number} lateCount
 * @property {Record<"load" | "init" | "linkage", number | null>} lateTime
 * @property {number} loadStart
 * @property {number | null} windowEnd Null for a window without end.
 * @property {number} end
 * @property {string[]} warnings
 *
 * @typedef {Summary & { rows: Row[], activities: Activity[] }} Profile
 *
 * @typedef {number | null} Maybe
 * @typedef {[kind: number, name: number, row: number, parent: Maybe, start: Maybe, total: Maybe,
 *   self: Maybe, flags: number, stack: Maybe, classId: Maybe, loader: Maybe, jar: Maybe,
 *   tags: number[]]} PackedActivity
 * @typedef {{ summary: Summary, texts: string[], rows: Row[], stacks: [number[], Maybe][],
 *   activities: PackedActivity[] }} Packed
 */

const FLAG_LATE = 1;
const FLAG_ESTIMATED = 2;
const FLAG_STACK_OF_LINK = 4;

/**
 * @param {Packed} packed
 * @returns {Profile} Activities come in order of time, the outer before the inner.
 */
export function unpack({ summary, texts, rows, stacks, activities: tuples }) {
  const text = (/** @type {number} */ index) => texts[index];
  const allStacks = stacks.map(([frames, application]) => ({
    frames: frames.map(text),
    application,
  }));
  /** @type {Activity[]} */
  const activities = tuples.map(
    ([kind, name, row, , start, total, self, flags, stack, classId, loader, jar, tags]) => ({
      kind: KINDS[kind],
      name: text(name),
      row: rows[row],
      parent: null,
      start,
      total,
      self,
      late: (flags & FLAG_LATE) !== 0,
      exact: (flags & FLAG_ESTIMATED) === 0,
      stack: stack === null ? null : allStacks[stack],
      stackOfLink: (flags & FLAG_STACK_OF_LINK) !== 0,
      classId,
      loader: loader === null ? null : text(loader),
      jar: jar === null ? null : text(jar),
      tags: tags.map(text),
    }),
  );
  tuples.forEach(([, , , parent], index) => {
    if (parent !== null) activities[index].parent = activities[parent];
  });
  const startOf = (/** @type {Activity} */ activity) => activity.start ?? Number.MAX_VALUE;
  activities.sort((a, b) => startOf(a) - startOf(b) || (b.total ?? 0) - (a.total ?? 0));
  return { ...summary, rows, activities };
}

/** @param {Activity} activity */
export function isJit({ kind }) {
  return JIT_KINDS.includes(kind);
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
