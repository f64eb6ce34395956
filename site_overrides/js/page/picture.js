/** What was last on screen, kept so that the next visit can draw it before Python is up. */

import { recall, remember } from "../keeping/memory.js";
import { scope } from "../site.js";
import { paint, shown } from "./painter.js";

/** @param {import("../keeping/journal.js").Address} address */
const keyOf = ({ kind, game }) => `${scope} picture ${kind} ${game}`;

/**
 * @param {import("../keeping/draft.js").Draft} draft
 * @param {string} [step]
 */
export function keepPicture({ address, text }, step) {
  const kept = ["identity", "steps", `step-${step}`, "sheet", "summary"].filter((id) => shown[id]);
  if (!text || !kept.length) return;
  const regions = Object.fromEntries(kept.map((id) => [id, shown[id]]));
  remember(keyOf(address), { id: address.id, release: import.meta.url, step, regions });
}

/**
 * Draws the document's picture, if this release made one.
 * @param {import("../keeping/journal.js").Address} address
 * @returns {string | undefined} the step that it shows
 */
export function showPicture(address) {
  const picture = recall(keyOf(address));
  if (picture?.id !== address.id || picture.release !== import.meta.url) return undefined;
  paint(picture.regions, null);
  return picture.step;
}
