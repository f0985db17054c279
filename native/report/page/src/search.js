// What the search box looks in: an event's name, jar, thread and stack, and what the JIT's log says of it.
// Each word must be in one of them.
import { withoutPackage } from "./names.js";
import { isJit } from "./profile.js";

/** @import { Event } from "./profile.js" */

/**
 * A path and a name are the same to the search, and so are the ways to write a method.
 * @param {string} text
 */
function normalized(text) {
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
 * @param {Event[]} events
 */
function knownPartOf(word, events) {
  const parts = word.split(/[/\\]/);
  if (parts.length === 1) return normalized(word);
  const stacks = new Set(events.map(({ stack }) => stack));
  const texts = new Set(events.flatMap(({ name, jar, row }) => [name, jar, row.name]));
  for (const frames of stacks) frames?.forEach((frame) => texts.add(frame));
  const known = [...texts].map((text) => normalized(text ?? ""));
  const [whole, ...tails] = parts.map((_, index) => normalized(parts.slice(index).join("/")));
  if (known.some((text) => text.includes(whole))) return whole;
  return tails.find((tail) => tail && known.some((text) => text.startsWith(tail))) ?? whole;
}

export class Search {
  /** @type {{ word: string, known: Map<string | string[], boolean> }[]} Many events share each part. */
  #words;

  /**
   * @param {string} typed
   * @param {Event[]} events All of the profile's.
   */
  constructor(typed, events) {
    const words = wordsOf(typed).map((word) => knownPartOf(word, events));
    this.#words = words.map((word) => ({ word, known: new Map() }));
  }

  /** @param {string} text */
  isIn(text) {
    const own = normalized(text);
    return this.#words.every(({ word }) => own.includes(word));
  }

  /** @param {Event} event */
  finds(event) {
    const { name, jar, row, stack, tags } = event;
    const parts = [jar, row.name, stack, ...(isJit(event) ? tags : [])];
    const own = normalized(name);
    return this.#words.every(({ word, known }) => {
      /** @type {(part: string | string[]) => boolean} */
      const isIn = (part) => {
        const found =
          known.get(part) ??
          (typeof part === "string" ? normalized(part).includes(word) : part.some(isIn));
        known.set(part, found);
        return found;
      };
      return own.includes(word) || parts.some((part) => part && isIn(part));
    });
  }

  /**
   * 0 for the very class, 1 for another match of the name, and 2 for the rest.
   * @param {Event} event
   */
  rankOf({ name }) {
    if (this.#words.length === 0) return 0;
    const names = [normalized(name), normalized(withoutPackage(name))];
    if (!this.isIn(name)) return 2;
    return this.#words.some(({ word }) => names.includes(word)) ? 0 : 1;
  }
}
