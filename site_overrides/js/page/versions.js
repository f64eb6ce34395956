/** Two versions of one character or pack: what differs, which is newer, and what the player wants done. */

import { call } from "../engine.js";
import { language, tr, trIn, trN } from "../language.js";
import { make } from "./dom.js";
import { ask } from "./notices.js";

/** @typedef {Omit<import("../keeping/store.js").Stored, "id">} Version */
/** @typedef {{ answer: "update" | "both" | "mine", forAll: boolean }} Choice */

/**
 * In the page's language, as the reader's own region writes it if the browser names one.
 * Make no `Intl` object while a script loads: the first one reads the browser's tables, and would delay every page.
 * @param {number} time
 */
export function dated(time) {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${language}-`));
  return new Date(time).toLocaleString(regional ?? language, { dateStyle: "medium", timeStyle: "short" });
}

/** @type {[string, Choice["answer"]][]} */
const ANSWERS = [
  [trIn("verb", "Update"), "update"],
  [tr("Keep both"), "both"],
  [tr("Keep mine"), "mine"],
];

/**
 * Resolves with nothing if the player cancels.
 * @param {Version} mine
 * @param {Version} theirs
 * @param {number} others how many more are waiting to be asked about
 * @param {boolean} [isStored] false where `mine` is only on screen
 * @returns {Promise<Choice | undefined>}
 */
export async function askAboutVersions(mine, theirs, others, isStored = true) {
  const sides = { old: { text: mine.text }, new: { kind: theirs.kind, game: theirs.game, text: theirs.text } };
  /** @type {{ changes: string[], more: number }} */
  const { changes, more } = await call("compare", sides).catch(() => ({ changes: [], more: 0 }));
  const lines = more ? [...changes, tr("Further changes: {count}", { count: more })] : changes;
  const forAll = Object.assign(document.createElement("input"), { type: "checkbox" });
  const name = mine.summary.name || tr("Unnamed");
  const details = make("div");
  details.append(
    make("p", {}, whichIsNewer(mine.updated, theirs.updated)),
    make("p", {}, tr("Updating would change:")),
    make("ul", { className: "rw-changes", tabIndex: 0 }, ...lines.map((line) => make("li", {}, line))),
    ...(isStored ? binNotes(mine, theirs) : []).map((note) => make("p", { className: "rw-hint" }, note)),
  );
  const same = make(
    "label",
    {},
    forAll,
    trN("Do the same for the other {count}", "Do the same for the other {count}", others),
  );
  same.className = "rw-switch";
  if (others) details.append(same);
  const question = isStored
    ? tr("This device has a different version of {name}.", { name })
    : tr("A different version of {name} is already open here.", { name });
  const answer = await ask(question, ANSWERS, details);
  return answer && { answer, forAll: forAll.checked };
}

/**
 * @param {number} [mine]
 * @param {number} [theirs]
 */
function whichIsNewer(mine, theirs) {
  if (!mine || !theirs || mine === theirs) return tr("Their dates do not tell which is newer.");
  const dates = tr("It was changed on {date}, and the one here on {other}.", {
    date: dated(theirs),
    other: dated(mine),
  });
  return `${theirs > mine ? tr("The one that you opened is newer.") : tr("The one that you opened is older.")} ${dates}`;
}

/**
 * @param {Version} mine
 * @param {Version} theirs
 */
function binNotes(mine, theirs) {
  const notes = [tr("Updating keeps the version that it replaces in the bin.")];
  if (mine.binned && !theirs.binned) notes.push(tr("The one here is in the bin. Updating takes it out."));
  if (theirs.binned && !mine.binned) {
    notes.push(
      tr("The backup has its version in the bin. Keeping both leaves it there, and updating puts it in the list."),
    );
  }
  return notes;
}
