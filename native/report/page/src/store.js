// What the user has chosen, and the activities that follow from it. Every view watches this.
import { isStartUp } from "./profile.js";
import { Search } from "./search.js";

/** @import { Activity, Profile } from "./profile.js" */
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
 * @property {Activity | null} selected
 * @property {Activity[]} box The events of the flame graph's box that was picked last.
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
  /** Whether `shown` holds only late activities. Watchers of "filters" hear when that changes. */
  lateOnly = false;
  /** @type {{ keys: (keyof State)[], react: () => void }[]} */
  #watchers = [];

  /** @param {Profile} profile */
  constructor(profile) {
    this.profile = profile;
    this.hasLateWork = profile.activities.some(
      ({ late, total, kind }) => late && (total || kind === "init"),
    );
    /** What is in scope and passes the filters. */
    this.shown = profile.activities;
    /** What passes the filters and the search, with matches of the name first. */
    this.found = profile.activities;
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
    if (changed.has("query")) this.search = new Search(query, this.profile.activities);
    if (changed.has("filters")) {
      this.shown = this.profile.activities.filter(
        (activity) => (activity.late || !lateOnly) && filters.every(({ keeps }) => keeps(activity)),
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
    /** @type {Activity[][]} */
    const ranks = [];
    for (const activity of this.shown) {
      if (this.search.finds(activity)) (ranks[this.search.rankOf(activity)] ??= []).push(activity);
    }
    return ranks.flat();
  }

  /**
   * Takes off whatever keeps `activity` out of the current view.
   * @param {Activity} activity
   */
  uncover(activity) {
    if (this.shown.includes(activity)) return;
    this.set({
      filters: this.state.filters.filter(({ keeps }) => keeps(activity)),
      scope: this.lateOnly && !activity.late ? "all" : this.state.scope,
    });
  }

  /** Takes off all that the user has narrowed the views by. */
  widen() {
    this.set({ filters: [], query: "", scope: this.state.scope === "all" ? "all" : "" });
  }

  /** @param {string} key */
  hasFilter(key) {
    return this.state.filters.some((filter) => filter.key === key);
  }

  /** @param {Filter} filter Takes the place of one with the same key. */
  addFilter(filter) {
    const others = this.state.filters.filter(({ key }) => key !== filter.key);
    this.set({ filters: [...others, filter] });
  }

  /** @param {string} key */
  removeFilter(key) {
    this.set({ filters: this.state.filters.filter((filter) => filter.key !== key) });
  }

  /** @param {Filter} filter */
  toggleFilter(filter) {
    if (this.hasFilter(filter.key)) this.removeFilter(filter.key);
    else this.addFilter(filter);
  }
}
