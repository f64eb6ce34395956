/** Work on characters and packs that are not on screen. */

import { call } from "../engine.js";
import { language, tr } from "../language.js";
import { Draft } from "./draft.js";
import * as journal from "./journal.js";
import { packsSent } from "./packs.js";
import { contentOf, currentSummary, put, RELEASE_MARK, summaryOf } from "./store.js";

/** @typedef {import("./store.js").Stored} Stored */

/**
 * Makes one edit, or just those in the journal. Resolves with the draft once that is done.
 * @param {journal.Address} address
 * @param {journal.Edit} [edit]
 */
export async function editUnseen(address, edit) {
  const draft = new Draft(address);
  if (edit) draft.submit(edit);
  await draft.settled();
  draft.close();
  return draft;
}

/**
 * Tells a stored copy from its original: by name and, for a pack or a table, by the id inside it.
 * @param {Stored} copy
 */
export function nameAsCopy({ id, kind, game, summary }) {
  const name = tr("{name} (copy)", { name: summary.name || tr("Unnamed") });
  const own = id.replace(`${kind}-`, "");
  const fields = { character: { name }, pack: { pack: name, id: own }, table: { name, id: own } }[kind];
  const changes = Object.entries(fields).map(([field, value]) => [[field], value]);
  return editUnseen({ id, kind, game }, { op: "put", changes, namesCopy: true });
}

/**
 * Saves what closed tabs left in the journal.
 * @param {string} [except] the id of the document on screen, which does so itself
 */
export async function recover(except) {
  const addresses = new Map(journal.entries().map(({ address }) => [address.id, address]));
  for (const [id, address] of addresses) if (id !== except) await editUnseen(address);
}

/**
 * What Python makes of each record. It is null for one that cannot be read.
 * @param {Stored[]} records
 * @returns {Promise<({ summary: Stored["summary"], fingerprint: string } | null)[]>}
 */
export async function describe(records) {
  await packsSent();
  return (await call("describe", { records: records.map(({ kind, game, text }) => ({ kind, game, text })) })).described;
}

/**
 * Works out again the lines that were stored for a list by another release, or in another language.
 * @param {Stored[]} records
 */
export async function refreshSummaries(records) {
  const stale = records.filter((record) => contentOf(record) && !currentSummary(record));
  if (!stale.length) return;
  const described = await describe(stale);
  await put(
    stale.map((record, place) => {
      const worked = { summary: described[place]?.summary ?? summaryOf(record), release: RELEASE_MARK };
      return { ...record, ...worked, summaries: { ...record.summaries, [language]: worked } };
    }),
  );
}
