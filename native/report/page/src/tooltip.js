// The note that follows the pointer over a chart.
import { byId } from "./dom.js";

const TOOLTIP_GAP = 14;

/**
 * @param {Node[]} content
 * @param {MouseEvent} pointer
 */
export function showTooltip(content, { x, y }) {
  const tooltip = byId("tooltip");
  tooltip.replaceChildren(...content);
  tooltip.hidden = false;
  const { width, height } = tooltip.getBoundingClientRect();
  const left = Math.max(0, Math.min(x + TOOLTIP_GAP, innerWidth - width - TOOLTIP_GAP));
  const fitsBelow = y + TOOLTIP_GAP + height < innerHeight;
  tooltip.style.translate = `${left}px ${fitsBelow ? y + TOOLTIP_GAP : y - TOOLTIP_GAP - height}px`;
}

export function hideTooltip() {
  byId("tooltip").hidden = true;
}
