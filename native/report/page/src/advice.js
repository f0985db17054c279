// What to do next, and behind it what a plan would remove and what none can.
import { button, byId, element, factList } from "./dom.js";
import { formatDuration, formatMillis, plural } from "./format.js";
import { isStartUp } from "./profile.js";

/** @import { Findings, Profile } from "./profile.js" */

/** The details of each class have its own. */
const REASONS_SHOWN = 10;
const COPIED_MILLIS = 2000;

/** @param {Profile} profile */
export function mountAdvice(profile) {
  const { advice, replay, pins, linked } = profile.findings;
  const shares = (/** @type {boolean} */ removable) =>
    (isStartUp(profile) ? [] : replay)
      .filter((share) => share.removable === removable)
      .map((it) => [formatMillis(it.self_ms), `${it.description} (${plural(it.events, "event")})`]);
  const kinds = profile.timeParts.map((it) => [
    formatDuration(it.time),
    `${it.label}: ${it.description}`,
  ]);
  const reasons = linked
    .slice(0, REASONS_SHOWN)
    .map((it) => [formatMillis(it.self_ms), `${it.name}: ${it.reason}`]);
  const pinned = pins.map(({ name, action, comment }) => [
    action,
    comment ? `${name} # ${comment}` : name,
  ]);
  byId("breakdown").append(
    ...breakdownPart("What a plan would remove", shares(true)),
    ...breakdownPart("What no plan can remove", shares(false)),
    ...breakdownPart("By kind of work", kinds),
    ...breakdownPart("Only linked by this run's plan, and why", reasons),
    ...breakdownPart("Pinned in this run's plan", pinned),
  );
  // The other steps are folded away, so that a laptop's screen has room for the views.
  const steps = advice.map(stepOf);
  byId("first-step").append(...steps.splice(0, 1));
  byId("more-steps").append(...steps);
  byId("breakdown-title").textContent =
    steps.length > 0
      ? `${plural(steps.length, "more step")}, and where the time went`
      : "Where the time went";
  byId("advice").hidden = replay.length + pins.length + advice.length === 0;
}

/** @param {Findings["advice"][number]} step */
function stepOf({ text, command }) {
  const words = command.split(" ").flatMap((word) => [" ", element("span", "", word)]);
  const code = element("code", "", ...words.slice(1));
  const copy = button(
    "link",
    async () => {
      // Where the clipboard is refused, the command is at least selected.
      getSelection()?.selectAllChildren(code);
      copy.textContent =
        (await navigator.clipboard?.writeText(command).then(
          () => "Copied",
          () => "",
        )) || "Selected";
      setTimeout(() => (copy.textContent = "Copy"), COPIED_MILLIS);
    },
    "Copy",
  );
  return element("li", "", element("p", "", text), element("div", "command", code, copy));
}

/**
 * @param {string} title
 * @param {string[][]} lines Each a figure and its words.
 */
function breakdownPart(title, lines) {
  if (lines.length === 0) return [];
  return [element("section", "", element("h2", "", title), factList(lines, "number"))];
}
