// What the user has chosen, and the activities that follow from it. Every view watches this.

/** @import { Activity, Profile } from "./profile.js" */
/** @import { Filter } from "./filters.js" */

/**
 * @typedef {object} State
 * @property {string} view
 * @property {string} theme
 * @property {Filter[]} filters
 * @property {string} query
 * @property {string} colorBy "kind" or "package".
 * @property {Map<string, number>} packages The picked packages, each with its place in the palette.
 * @property {string} grouping Of the flame graph.
 * @property {Activity | null} selected
 */

export class Store {
  /** @type {State} */
  state = {
    view: "timeline",
    theme: "light",
    filters: [],
    query: "",
    colorBy: "kind",
    packages: new Map(),
    grouping: "package",
    selected: null,
  };
  /** @type {{ keys: (keyof State)[], react: () => void }[]} */
  #watchers = [];

  /** @param {Profile} profile */
  constructor(profile) {
    this.profile = profile;
    /** What passes the filters. */
    this.shown = profile.activities;
    /** What passes the filters and the search. */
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
    const { filters, query } = Object.assign(this.state, change);
    if ("filters" in change) {
      this.shown = this.profile.activities.filter((activity) =>
        filters.every((filter) => filter.keeps(activity)),
      );
    }
    if ("filters" in change || "query" in change) {
      this.found = query ? this.shown.filter(({ name }) => this.matches(name)) : this.shown;
    }
    for (const { keys, react } of this.#watchers) {
      if (keys.some((key) => key in change)) react();
    }
  }

  /** @param {string} name */
  matches(name) {
    return name.toLowerCase().includes(this.state.query);
  }

  /** @param {string} key */
  hasFilter(key) {
    return this.state.filters.some((filter) => filter.key === key);
  }

  /** @param {Filter} filter Takes the place of one with the same key. */
  addFilter(filter) {
    this.set({ filters: [...this.state.filters.filter(({ key }) => key !== filter.key), filter] });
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
