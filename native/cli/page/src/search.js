// What the search box looks in: an event's name, jar, thread and stack.

/** @import { Activity, Stack } from "./profile.js" */

export class Search {
  /** @type {Map<string | Stack, boolean>} Many events share each of these. */
  #known = new Map();
  #query;

  /** @param {string} typed */
  constructor(typed) {
    this.#query = typed.trim().toLowerCase();
  }

  /** @param {string} text */
  isIn(text) {
    return text.toLowerCase().includes(this.#query);
  }

  /** @param {Activity} activity */
  finds({ name, jar, row, stack }) {
    return this.isIn(name) || [jar, row.name, stack].some((part) => part && this.#isInShared(part));
  }

  /**
   * @param {string | Stack} part
   * @returns {boolean}
   */
  #isInShared(part) {
    const found =
      this.#known.get(part) ??
      (typeof part === "string"
        ? this.isIn(part)
        : part.frames.some((frame) => this.#isInShared(frame)));
    this.#known.set(part, found);
    return found;
  }
}
