/** Work on characters and packs that are not on screen. */

import { call } from "../engine.js";
import { Draft } from "./draft.js";
import * as journal from "./journal.js";
import { packsSent } from "./packs.js";
import { contentOf, put, RELEASE_MARK } from "./store.js";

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
  const name = `${summary.name || "Unnamed"} (copy)`;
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
 * Works out again the lines that another release stored for a list, as its rules may have differed.
 * @param {Stored[]} records
 */
export async function refreshSummaries(records) {
  const stale = records.filter((record) => contentOf(record) && record.release !== RELEASE_MARK);
  if (!stale.length) return;
  const described = await describe(stale);
  const unknown = { numbers: "", words: "" };
  await put(
    stale.map((record, place) => ({
      ...record,
      summary: described[place]?.summary ?? { ...record.summary, ...unknown },
      release: RELEASE_MARK,
    })),
  );
}
