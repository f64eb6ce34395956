/** The game that a GM is working on. The table and the Packs page each start with the one that the other showed. */

import { recall, remember } from "../keeping/memory.js";
import { scope } from "../site.js";

const LAST_KEY = `${scope} last game`;

/**
 * The game that is asked for, or else the last one shown, or else the site's first.
 * @param {string | null} asked
 * @returns {string}
 */
export function gameFor(asked) {
  const games = document.body.dataset.games?.split(" ") ?? [];
  return [asked, recall(LAST_KEY)].find((game) => games.includes(game)) ?? games[0] ?? "";
}

/** @param {string} game the open table's or pack's */
export function markGame(game) {
  remember(LAST_KEY, game);
  for (const choice of document.querySelectorAll(":is(#games, #books) button")) {
    choice.setAttribute("aria-pressed", String(choice.getAttribute("value") === game));
  }
}
