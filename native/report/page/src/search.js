// What the search box looks in: an event's name, jar, thread and stack. Each word must be in one of them.
import { withoutPackage } from "./names.js";

/** @import { Activity, Stack } from "./profile.js" */

/**
 * A path and a name are the same to the search.
 * @param {string} text
 */
function folded(text) {
  return text.toLowerCase().replaceAll("/", ".");
}

/**
 * People paste the names of files, and lines of stack traces with their module and their jar.
 * @param {string} typed
 */
function wordsOf(typed) {
  const frame = typed.replace(/^\s*at\s+(\S+\/)?(?=\S+\s*\()/, "").replace(/\)\s*~?\[.*$/, ")");
  const words = frame.replace(/\s+\(/g, "(").split(/\s+/);
  return words.map((word) => folded(word.replace(/\.(class|java)$/, ""))).filter(Boolean);
}

export class Search {
  /** @type {{ word: string, known: Map<string | Stack, boolean> }[]} Many events share each part. */
  #words;

  /** @param {string} typed */
  constructor(typed) {
    this.#words = wordsOf(typed).map((word) => ({ word, known: new Map() }));
  }

  /** @param {string} text */
  isIn(text) {
    const own = folded(text);
    return this.#words.every(({ word }) => own.includes(word));
  }

  /** @param {Activity} activity */
  finds({ name, jar, row, stack }) {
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
      return own.includes(word) || [jar, row.name, stack].some((part) => part && isIn(part));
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
