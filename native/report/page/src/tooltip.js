// The note that follows the pointer over a chart.
import { byId, element, swatch } from "./dom.js";
import { formatDuration, formatStart } from "./format.js";
import { KIND_NAMES } from "./profile.js";

/** @import { Activity } from "./profile.js" */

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

/** @param {Activity} activity */
export function activityTooltip(activity) {
  const { kind, name, total, self, running, tags } = activity;
  const heading = `${KIND_NAMES[kind]}, time ${formatStart(activity)}`;
  const times = total ? [`${formatDuration(total)} in total`, `${formatDuration(self)} self`] : [];
  if (running) times.push(`over ${formatDuration(running)}`);
  return [
    element("div", "muted", swatch(`var(--${kind})`), heading),
    element("strong", "", name),
    element("div", "", [...times, ...tags].join(" · ")),
  ];
}
