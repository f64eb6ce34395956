/** What was last on screen, kept so that the next visit can draw it before Python is up, and carry on from there. */

import * as journal from "../keeping/journal.js";
import { recall, remember } from "../keeping/memory.js";
import { isLatest } from "../keeping/store.js";
import { edition, scope } from "../site.js";
import { hasSwitched } from "./languages.js";
import { PHONE, paint, shown, veil } from "./painter.js";
import { markPane, reveal } from "./wayfinding.js";

/** The parts of a look that say where the player is. */
const PLACE = ["step", "level", "view", "unfolded", "catalog", "entry"];

/** @param {import("../keeping/journal.js").Address} address */
const keyOf = ({ kind, game }) => `${scope} picture ${kind} ${game}`;

/** A blank document has no id to be known by, and the page as built is its picture. Only its step is kept. */
const BLANK_KEY = `${scope} step ${location.pathname.slice(edition.pathname.length)}`;

/**
 * @param {import("../keeping/draft.js").Draft} draft
 * @param {Record<string, string>} look
 */
export function keepPicture({ address, text, version }, look) {
  const kept = ["identity", "steps", `step-${look.step}`, "sheet", "summary"].filter((id) => shown[id]);
  remember(BLANK_KEY, text ? null : look.step);
  if (!text || !kept.length) return;
  remember(keyOf(address), {
    id: address.id,
    version,
    release: import.meta.url,
    look: Object.fromEntries(Object.entries(look).filter(([key]) => PLACE.includes(key))),
    pane: document.body.dataset.pane,
    regions: Object.fromEntries(kept.map((id) => [id, shown[id]])),
  });
}

/** The id of the document whose picture has been drawn. */
let pictured = "";

/**
 * Draws the document's picture if all its numbers still hold: nothing has changed it since, or waits to, and this script
 * made it. Each release, and each language, has its own script.
 * @param {import("../keeping/journal.js").Address} address
 * @returns {boolean} whether it is on the page
 */
export function showPicture(address) {
  if (pictured === address.id) return true;
  const { id, version, release, regions, look, pane } = recall(keyOf(address)) ?? {};
  if (id !== address.id || release !== import.meta.url || !version || !isLatest(id, version)) return false;
  if (journal.entries().some((entry) => entry.address.id === id)) return false;
  veil();
  paint(regions);
  reveal(look.step);
  markPane(PHONE.matches ? pane : "steps");
  document.documentElement.dataset.pictured = "";
  pictured = id;
  return true;
}

/**
 * @param {import("../keeping/journal.js").Address} address
 * @param {boolean} isBlank
 * @returns {{ look: Record<string, string>, pane?: "steps" | "sheet" } | undefined} where the player was
 */
export function comeBack(address, isBlank) {
  if (isBlank) {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const step = arrival?.type === "navigate" && !hasSwitched() ? null : recall(BLANK_KEY);
    return document.getElementById(`step-${step}`) ? { look: { step } } : undefined;
  }
  const picture = recall(keyOf(address));
  return picture?.id === address.id && (picture.release === import.meta.url || hasSwitched()) ? picture : undefined;
}

/** @param {string} id */
const playKeyOf = (id) => `${scope} playing ${id}`;

/**
 * A character that was left in play reopens there, whichever others were opened since.
 * @param {string} id
 * @param {string} step
 */
export const noteStep = (id, step) => remember(playKeyOf(id), step === "play" || null);

/** @param {string} id */
export const wasInPlay = (id) => Boolean(recall(playKeyOf(id)));
