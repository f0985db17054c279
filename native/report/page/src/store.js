// What the user has chosen, and the events that follow from it. Every view watches this.
import { filtersFor } from "./filters.js";
import { isStartUp } from "./profile.js";
import { Search } from "./search.js";

/** @import { Event, Profile } from "./profile.js" */
/** @import { Filter } from "./filters.js" */

/**
 * @typedef {object} State
 * @property {string} view
 * @property {string} theme
 * @property {string} scope "late", "all", or "" for what each view opens on.
 * @property {Filter[]} filters
 * @property {string} query
 * @property {string} colorBy "kind" or "package".
 * @property {Map<string, number>} packages The picked packages, each with its place in the palette.
 * @property {string} grouping Of the flame graph.
 * @property {string} order Of the table: a column's title, after a minus if descending.
 * @property {Event | null} selected
 * @property {Event[]} box The events of the flame graph's box that was picked last.
 */

/** @type {Omit<State, "theme">} */
export const OPENING_STATE = {
  view: "timeline",
  scope: "",
  filters: [],
  query: "",
  colorBy: "kind",
  packages: new Map(),
  grouping: "package",
  order: "-Self",
  selected: null,
  box: [],
};

export class Store {
  /** @type {State} */
  state = { ...OPENING_STATE, theme: "light" };
  search = new Search("", []);
  /** Whether `shown` holds only late events. Watchers of "filters" hear when that changes. */
  lateOnly = false;
  /** @type {{ keys: (keyof State)[], react: () => void }[]} */
  #watchers = [];

  /** @param {Profile} profile */
  constructor(profile) {
    this.profile = profile;
    this.hasLateWork = profile.events.some(
      ({ late, total, kind }) => late && (total || kind === "init"),
    );
    /** What is in scope and passes the filters. */
    this.shown = profile.events;
    /** What passes the filters and the search, with matches of the name first. */
    this.found = profile.events;
  }

  /**
   * Calls `react` now, and whenever one of `keys` is set.
   * @param {(keyof State)[]} keys
   * @param {() => void} react
   */
  watch(keys, react) {
    this.#watchers.push({ keys, react });
    react();
  }

  /**
   * Like `watch`, but puts the work off while `view` is out of sight.
   * @param {string} view
   * @param {(keyof State)[]} keys
   * @param {() => void} react
   */
  watchInView(view, keys, react) {
    let stale = true;
    this.watch(keys, () => (stale = true));
    this.watch([...keys, "view"], () => {
      if (!stale || this.state.view !== view) return;
      stale = false;
      react();
    });
  }

  /** @param {Partial<State>} change */
  set(change) {
    const { filters, query, scope, view } = Object.assign(this.state, change);
    const changed = new Set(Object.keys(change));
    // The timeline opens on the whole run, because it marks the window in it.
    const opensOnLate = view !== "timeline" && this.hasLateWork && !isStartUp(this.profile);
    const lateOnly = scope ? scope === "late" : opensOnLate;
    if (lateOnly !== this.lateOnly) changed.add("filters");
    this.lateOnly = lateOnly;
    if (changed.has("query")) this.search = new Search(query, this.profile.events);
    if (changed.has("filters")) {
      this.shown = this.profile.events.filter(
        (event) => (event.late || !lateOnly) && filters.every(({ keeps }) => keeps(event)),
      );
    }
    if (changed.has("filters") || changed.has("query")) {
      this.found = query ? this.#findInOrder() : this.shown;
    }
    for (const { keys, react } of this.#watchers) {
      if (keys.some((key) => changed.has(key))) react();
    }
  }

  #findInOrder() {
    /** @type {Event[][]} */
    const ranks = [];
    for (const event of this.shown) {
      if (this.search.finds(event)) (ranks[this.search.rankOf(event)] ??= []).push(event);
    }
    return ranks.flat();
  }

  /**
   * Takes off whatever keeps `event` out of the current view.
   * @param {Event} event
   */
  unhide(event) {
    if (this.shown.includes(event)) return;
    this.set({
      filters: this.state.filters.filter(({ keeps }) => keeps(event)),
      scope: this.lateOnly && !event.late ? "all" : this.state.scope,
    });
  }

  /** Takes off all that the user has narrowed the views by. */
  clearFilters() {
    this.set({ filters: [], query: "", scope: this.state.scope === "all" ? "all" : "" });
  }

  /** @param {string} key */
  hasFilter(key) {
    return this.state.filters.some((filter) => filter.key === key);
  }

  /**
   * @param {string} key
   * @param {string | null} value Takes the place of an earlier one. Null only removes that.
   */
  setFilter(key, value) {
    const others = this.state.filters.filter((filter) => filter.key !== key);
    const added = value === null ? [] : filtersFor(this.profile, key, value);
    this.set({ filters: [...others, ...added] });
  }
}
