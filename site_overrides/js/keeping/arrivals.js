/** Storing what an import or a restore has read: all of it or none, and nothing overwritten without asking. */

import { ask } from "../page/notices.js";
import { nameAsCopy } from "./draft.js";
import { all, contentOf, newId, put } from "./store.js";

/** @typedef {import("./store.js").Stored} Stored */
/** @typedef {Omit<Stored, "id"> & { id?: string }} Found */

/**
 * Resolves with the records as stored, or with nothing if the player cancels. Rejects if storage fails.
 * @param {Found[]} found
 * @returns {Promise<Stored[] | undefined>}
 */
export async function storeArrivals(found) {
  const stored = await all();
  const packs = [...stored.values()].filter((record) => record?.kind === "pack" && !record.binned);
  const taken = new Set();
  const arrivals = found.map(({ id, kind, game, text, summary, binned }) => {
    // A backup knows its records' ids. A pack is known by its own id or name. A character from a file is always new.
    const own = id && id.startsWith("pack-") === (kind === "pack") && !taken.has(id) ? id : undefined;
    const namesake = (/** @type {Stored} */ pack) =>
      kind === "pack" &&
      pack.game === game &&
      (pack.summary?.key === summary.key || pack.summary?.name === summary.name) &&
      !taken.has(pack.id);
    const rival = (own && stored.get(own)) || packs.find(namesake);
    const record = { id: rival?.id ?? own ?? newId(kind), kind, game, text, summary, binned };
    taken.add(record.id);
    return { record, rival, differs: Boolean(rival) && canonical(rival) !== canonical(record) };
  });

  const clashes = arrivals.filter(({ differs }) => differs).map(({ record }) => record.summary.name || "Unnamed");
  const names = clashes.slice(0, 5).join(", ") + (clashes.length > 5 ? ` and ${clashes.length - 5} more` : "");
  const question = `This device has a different version of ${names}. Replacing puts this device’s in the bin.`;
  const answer = clashes.length ? await ask(question, ["Replace", "Keep both"]) : "Keep both";
  if (!answer) return undefined;

  /** @type {Stored[]} */
  const writes = [];
  /** @type {Stored[]} */
  const copies = [];
  const records = arrivals.map(({ record, rival, differs }) => {
    if (rival && !differs && (record.binned || !rival.binned)) return rival;
    const apart = differs && answer === "Keep both";
    if (rival && differs && !apart)
      writes.push({ ...rival, id: newId(record.kind), revision: undefined, binned: true });
    const written = apart ? { ...record, id: newId(record.kind) } : { ...record, revision: rival?.revision };
    writes.push(written);
    if (apart && record.kind === "pack") copies.push(written);
    return written;
  });
  if (!(await put(writes))) return storeArrivals(found);
  for (const copy of copies) await nameAsCopy(copy);
  return records;
}

/** @param {Stored | undefined} record */
function canonical(record) {
  return JSON.stringify(contentOf(record), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
