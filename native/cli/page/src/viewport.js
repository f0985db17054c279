// The visible stretch of an axis, and how it maps to pixels.

const NARROWEST = 1000;

export class Viewport {
  limit = NARROWEST;
  start = 0;
  end = NARROWEST;
  /** In CSS pixels. */
  width = 1;
  #watchers;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#watchers = [changed];
  }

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

  /** @param {number} limit The axis runs from zero to here. */
  reset(limit = this.limit) {
    this.limit = Math.max(limit, NARROWEST);
    this.show(0, this.limit);
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {number} margin Room on each side, as a share of the stretch.
   */
  show(start, end, margin = 0) {
    const length = Math.min(this.limit, Math.max(NARROWEST, (end - start) * (1 + 2 * margin)));
    this.start = Math.max(0, Math.min(this.limit - length, (start + end - length) / 2));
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

  /** @param {{ start: number, end: number }} stretch Comes into sight, if none of it is. */
  bringIn({ start, end }) {
    if (end > this.start && start < this.end) return;
    const middle = (start + end) / 2;
    this.show(middle - this.length / 2, middle + this.length / 2);
  }

  /** @param {number} pixels */
  pan(pixels) {
    const shift = (pixels / this.width) * this.length;
    this.show(this.start + shift, this.end + shift);
  }
}
