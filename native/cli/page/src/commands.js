// What the keys and the zoom buttons do.
import { byId } from "./dom.js";
import { VIEWS } from "./toolbar.js";

/** @import { Flame } from "./flame.js" */
/** @import { Store } from "./store.js" */
/** @import { Table } from "./table.js" */
/** @import { Timeline } from "./timeline.js" */

const ZOOM_STEP = 1.5;
const PAN_STEP = 120;
const SCROLL_STEP = 60;

/**
 * @param {Store} store
 * @param {{ timeline: Timeline, flame: Flame, table: Table }} views
 */
export function mountCommands(store, { timeline, flame, table }) {
  const graph = () => (store.state.view === "flame" ? flame : timeline);
  const viewport = () => graph().chart.viewport;
  const moveDown = (/** @type {number} */ steps) => {
    if (store.state.view === "table") table.step(steps);
    else graph().chart.scroller.scrollTop += steps * SCROLL_STEP;
  };
  /** @type {{ keys: string[], control?: string, run: () => void }[]} */
  const commands = [
    { keys: ["w", "+", "="], control: "zoom-in", run: () => viewport().zoom(ZOOM_STEP) },
    { keys: ["s", "-"], control: "zoom-out", run: () => viewport().zoom(1 / ZOOM_STEP) },
    { keys: ["0"], control: "reset", run: () => viewport().reset() },
    { keys: ["l"], control: "zoom-late", run: () => timeline.zoomToLate() },
    { keys: ["f"], run: () => graph().zoomToSelection() },
    { keys: ["a", "arrowleft"], run: () => viewport().pan(-PAN_STEP) },
    { keys: ["d", "arrowright"], run: () => viewport().pan(PAN_STEP) },
    { keys: ["arrowup"], run: () => moveDown(-1) },
    { keys: ["arrowdown"], run: () => moveDown(1) },
    { keys: ["k"], run: () => byId("keep-rows").click() },
    { keys: ["backspace"], run: () => store.set({ filters: store.state.filters.slice(0, -1) }) },
    { keys: ["/"], run: () => byId("search").focus() },
    { keys: ["?"], run: () => byId("help").showPopover() },
    { keys: ["escape"], run: () => store.set({ selected: null }) },
    ...VIEWS.map((view, index) => ({ keys: [`${index + 1}`], run: () => store.set({ view }) })),
  ];
  for (const { control, run } of commands) {
    if (control) byId(control).addEventListener("click", run);
  }
  document.addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || document.querySelector(":popover-open")) return;
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
      if (key === "Escape") {
        event.preventDefault();
        target.blur();
      }
      return;
    }
    const command = commands.find(({ keys }) => keys.includes(key.toLowerCase()));
    if (!command) return;
    event.preventDefault();
    command.run();
  });
}
