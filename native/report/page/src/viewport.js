// The visible range of an axis, and how it maps to pixels.

const NARROWEST = 1000;

export class Viewport {
  origin = 0;
  limit = NARROWEST;
  start = 0;
  end = NARROWEST;
  /** In CSS pixels. */
  width = 1;
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @param {() => void} changed */
  watch(changed) {
    this.#watchers.push(changed);
  }

  get length() {
    return this.end - this.start;
  }

  /** @param {number} value */
  toX(value) {
    return ((value - this.start) / this.length) * this.width;
  }

  /** @param {number} x */
  toValue(x) {
    return this.start + (x / this.width) * this.length;
  }

  /**
   * Shows the whole axis, which runs from `origin` to `limit`.
   * @param {number} limit
   * @param {number} origin
   */
  reset(limit = this.limit, origin = this.origin) {
    [this.origin, this.limit] = [origin, Math.max(limit, origin + NARROWEST)];
    this.show(origin, this.limit);
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {number} margin Room on each side, as a share of the range.
   */
  show(start, end, margin = 0) {
    const wanted = Math.max(NARROWEST, (end - start) * (1 + 2 * margin));
    const length = Math.min(this.limit - this.origin, wanted);
    this.start = Math.max(this.origin, Math.min(this.limit - length, (start + end - length) / 2));
    this.end = this.start + length;
    for (const changed of this.#watchers) changed();
  }

  /**
   * @param {number} factor Above 1 to come closer.
   * @param {number} x The pixel that stays where it is.
   */
  zoom(factor, x = this.width / 2) {
    const length = Math.max(NARROWEST, this.length / factor);
    const start = this.toValue(x) - (x / this.width) * length;
    this.show(start, start + length);
  }

  /** @param {{ start: number, end: number }} range Comes into sight, if none of it is. */
  scrollTo({ start, end }) {
    if (end >= this.start && start <= this.end) return;
    const middle = (start + end) / 2;
    this.show(middle - this.length / 2, middle + this.length / 2);
  }

  /** @param {number} pixels */
  pan(pixels) {
    const shift = (pixels / this.width) * this.length;
    this.show(this.start + shift, this.end + shift);
  }
}
