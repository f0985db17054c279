// What the search box looks in: an event's name, jar, thread and stack, and what the JIT's log says of it.
// Each word must be in one of them.
import { withoutPackage } from "./names.js";
import { isJit } from "./profile.js";

/** @import { Activity, Stack } from "./profile.js" */

/**
 * A path and a name are the same to the search, and so are the ways to write a method.
 * @param {string} text
 */
function folded(text) {
  return text.toLowerCase().replace(/[/\\#]|::/g, ".");
}

/**
 * People paste paths, patterns, and the lines of stack traces, thread dumps and logs.
 * @param {string} typed
 */
function wordsOf(typed) {
  const frame = typed
    .replace(/^\s*at\s+/, "")
    .replace(/\)\s*~?\[.*$/, ")") // The jar that a logger adds.
    .replace(/\s*\(([^()]*\/)?/g, "(") // The module that a thread dump adds.
    .replace(/[/\\]([^/\\]+)(\.\w+:\d+)$/, "/$1 $1$2"); // A path with a line is a class and a frame.
  const ending = /\.(class|java|kt|scala|groovy)$|!\/?$|[:;,]$/;
  return frame.split(/[\s*"]+/).flatMap((word) => word.replace(ending, "") || []);
}

/**
 * No profile knows the folders, archives or module that a name lies in. So a path loses its leading parts until
 * it is the beginning of a name, a jar or a frame.
 * @param {string} word
 * @param {Activity[]} activities
 */
function knownPartOf(word, activities) {
  const parts = word.split(/[/\\]/);
  if (parts.length === 1) return folded(word);
  const stacks = new Set(activities.map(({ stack }) => stack?.frames ?? null));
  const texts = new Set(activities.flatMap(({ name, jar, row }) => [name, jar, row.name]));
  for (const frames of stacks) frames?.forEach((frame) => texts.add(frame));
  const known = [...texts].map((text) => folded(text ?? ""));
  const [whole, ...tails] = parts.map((_, index) => folded(parts.slice(index).join("/")));
  if (known.some((text) => text.includes(whole))) return whole;
  return tails.find((tail) => tail && known.some((text) => text.startsWith(tail))) ?? whole;
}

export class Search {
  /** @type {{ word: string, known: Map<string | Stack, boolean> }[]} Many events share each part. */
  #words;

  /**
   * @param {string} typed
   * @param {Activity[]} activities All of the profile's.
   */
  constructor(typed, activities) {
    const words = wordsOf(typed).map((word) => knownPartOf(word, activities));
    this.#words = words.map((word) => ({ word, known: new Map() }));
  }

  /** @param {string} text */
  isIn(text) {
    const own = folded(text);
    return this.#words.every(({ word }) => own.includes(word));
  }

  /** @param {Activity} activity */
  finds(activity) {
    const { name, jar, row, stack, tags } = activity;
    const parts = [jar, row.name, stack, ...(isJit(activity) ? tags : [])];
    const own = folded(name);
    return this.#words.every(({ word, known }) => {
      /** @type {(part: string | Stack) => boolean} */
      const isIn = (part) => {
        const found =
          known.get(part) ??
          (typeof part === "string" ? folded(part).includes(word) : part.frames.some(isIn));
        known.set(part, found);
        return found;
      };
      return own.includes(word) || parts.some((part) => part && isIn(part));
    });
  }

  /**
   * 0 for the very class, 1 for another match of the name, and 2 for the rest.
   * @param {Activity} activity
   */
  rankOf({ name }) {
    if (this.#words.length === 0) return 0;
    const names = [folded(name), folded(withoutPackage(name))];
    if (!this.isIn(name)) return 2;
    return this.#words.some(({ word }) => names.includes(word)) ? 0 : 1;
  }
}
