/** What a GM sends: an invitation starts a character, and an award is offered to one. Any page can take them. */

import { storeImports } from "../keeping/imports.js";
import * as journal from "../keeping/journal.js";
import { all, contentOf, get, newId, troubleOf } from "../keeping/store.js";
import { editUnseen, recover } from "../keeping/unseen.js";
import { tr } from "../language.js";
import { make } from "./dom.js";
import { ask, notice, refused } from "./notices.js";

/** @typedef {import("../keeping/store.js").Stored} Stored */
/** @typedef {{ table?: string, level?: number }} Invitation */
/** @typedef {{ id: string, table?: string, reason?: string, to?: { id?: string, name?: string } }} Award */
/**
 * @typedef {{ kind: "invitation", game: string, content: Invitation, packs: import("../keeping/imports.js").Found[] }
 *   | { kind: "award", game: string, content: Award, gives: string }} Delivery
 */

/**
 * Resolves with the character that it was for, if it was taken.
 * @param {Delivery} delivery
 * @returns {Promise<journal.Address | undefined>}
 */
export async function deliver(delivery) {
  try {
    await recover();
    return await (delivery.kind === "invitation" ? join(delivery) : accept(delivery));
  } catch (error) {
    refused({ refusal: `${tr("Nothing has changed.")} ${troubleOf(error)}` });
    return undefined;
  }
}

/** @param {string} game */
async function charactersOf(game) {
  const records = [...(await all()).values()].filter(
    (record) => contentOf(record) && record.kind === "character" && record.game === game && !record.binned,
  );
  return records.sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));
}

/** @param {Stored} record */
const addressOf = ({ id, kind, game }) => ({ id, kind, game });

/** @param {Delivery & { kind: "invitation" }} invitation */
async function join({ game, content, packs }) {
  const imports = await storeImports(packs);
  if (!imports) return undefined;
  const stored = await Promise.all(imports.map(({ record }) => get(record.id)));
  const level = content.level ?? 1;
  // Like a walkthrough's copy, the character is used again for as long as nobody has edited it.
  const name = JSON.stringify([level, ...packs.map(({ fingerprint }) => fingerprint)]);
  const unedited = (await charactersOf(game)).find((record) => record.example === name);
  /** @type {journal.Address} */
  const address = unedited ? addressOf(unedited) : { id: newId("character"), kind: "character", game };
  const edit = { op: "join", name, level, packs: stored.map((record) => record?.summary.key) };
  if (!unedited && !(await made(address, edit))) return undefined;
  const { table } = content;
  const text = table
    ? tr("This new character is for “{table}”, with its packs, house rules and starting level.", { table })
    : tr("This new character is for your GM’s table, with its packs, house rules and starting level.");
  notice("kept", text);
  return address;
}

/** @param {Delivery & { kind: "award" }} award */
async function accept({ game, content, gives }) {
  const { to } = content;
  const meant = (await charactersOf(game)).filter(
    (record) =>
      !to || (to.id ? [record.id, `character-${to.id}`].includes(record.id) : record.summary.name === to.name),
  );
  const nameOf = (/** @type {Stored} */ record) => record.summary.name || tr("Unnamed");
  const has = (/** @type {Stored} */ record) => Object(contentOf(record)).awards?.includes(content.id);
  const [taken, open] = [meant.find(has), meant.filter((record) => !has(record))];
  if (!meant.length) {
    refused({ refusal: whyNobodyTakes(content) });
    return undefined;
  }
  // Translators: {gives} lists what a GM's award gives, such as “2 levels and 30 Gold”.
  const already = taken ? tr("{name} already has this award: {gives}.", { name: nameOf(taken), gives }) : "";
  if (!open.length) {
    notice("kept", already);
    return taken && addressOf(taken);
  }
  /** @type {[string, Stored][]} */
  const answers = open.map((record, place) => {
    const twin = open.slice(0, place).filter((other) => nameOf(other) === nameOf(record)).length;
    const name = twin ? tr("{name} ({detail})", { name: nameOf(record), detail: twin + 1 }) : nameOf(record);
    return [tr("Accept for {name}", { name }), record];
  });
  const { reason, table } = content;
  // Translators: why a GM gives an award, and the name of the gaming table that it comes from.
  const lines = [reason && tr("For: {reason}", { reason }), table && tr("From: {table}", { table }), already];
  const details = make("div", {}, ...lines.flatMap((line) => (line ? [make("p", {}, line)] : [])));
  const record = await ask(tr("An award: {gives}.", { gives }), answers, details);
  if (!record || !(await made(addressOf(record), { op: "award", award: content }))) return undefined;
  notice("kept", tr("{name} has the award: {gives}.", { name: nameOf(record), gives }));
  return addressOf(record);
}

/** @param {Award} award */
function whyNobodyTakes({ to }) {
  if (!to) return tr("This device has no character of this award’s game. Open it where your character is kept.");
  const { name } = to;
  return name
    ? tr("This award is for {name}, who is not on this device. Open it where that character is kept.", { name })
    : tr("This award is for a character who is not on this device. Open it where that character is kept.");
}

/**
 * Whether the edit was made and saved. If not, the reason is shown.
 * @param {journal.Address} address
 * @param {journal.Edit} edit
 */
async function made(address, edit) {
  const { state, failure, refusal } = await editUnseen(address, edit);
  return !refused({ refusal: state === "failed" ? `${tr("It is not saved.")} ${troubleOf(failure)}` : refusal });
}
