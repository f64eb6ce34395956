/** Characters and packs in IndexedDB, one record each. Every write tells the site's other tabs. */

import { openDB } from "idb";
import { scope } from "../site.js";

/**
 * @typedef {object} Stored
 * @property {string} id a pack's begins with `pack-`
 * @property {"character" | "pack"} kind
 * @property {string} game
 * @property {string} text the document's JSON
 * @property {{ name: string, key?: string, line: string, numbers: string, standing?: string, words?: string }} summary
 * @property {number} [revision]
 * @property {number} [updated]
 * @property {boolean} [binned]
 * @property {Record<string, number>} [seen] for each recent visit, the number of its last edit in `text`
 */

const RECORDS = "records";
const channel = new BroadcastChannel(`${scope} records`);
const changes = new EventTarget();
channel.onmessage = ({ data }) => changes.dispatchEvent(new CustomEvent("change", { detail: [data, false] }));

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

function database() {
  const forget = () => {
    opening = undefined;
  };
  opening ??= (async () =>
    openDB(scope, 1, {
      upgrade: (db) => db.createObjectStore(RECORDS),
      // A later release in another tab needs this connection out of its way.
      blocking: () => opening?.then((db) => db.close()).then(forget),
      terminated: forget,
    }))();
  opening.catch(forget);
  return opening;
}

/** @param {string} kind */
export function newId(kind) {
  return `${kind}-${[...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("")}`;
}

/**
 * Calls back with the ids that this tab or another has written.
 * @param {(ids: string[], here: boolean) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onChange(listener, signal) {
  changes.addEventListener(
    "change",
    (event) => listener(.../** @type {CustomEvent<[string[], boolean]>} */ (event).detail),
    { signal },
  );
}

/**
 * @param {string} id
 * @returns {Promise<Stored | undefined>}
 */
export async function get(id) {
  return (await database()).get(RECORDS, id);
}

/**
 * Every record, damaged ones included, by id.
 * @param {boolean} [packsOnly]
 * @returns {Promise<Map<string, Stored>>}
 */
export async function all(packsOnly = false) {
  const range = packsOnly ? IDBKeyRange.bound("pack-", "pack-\uffff") : null;
  const { store } = (await database()).transaction(RECORDS);
  const [ids, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return new Map(ids.map((id, place) => [String(id), records[place]]));
}

/**
 * Writes all the records or none. Each one's `revision` is the one that it replaces, and absent for a new record.
 * @param {Stored[]} records
 * @returns {Promise<boolean>} false if someone else wrote one of them first
 */
export async function put(records) {
  const transaction = (await database()).transaction(RECORDS, "readwrite");
  const { store, done } = transaction;
  done.catch(() => {});
  const present = await Promise.all(records.map(({ id }) => store.get(id)));
  if (records.some(({ revision }, place) => present[place] && present[place].revision !== revision)) return false;
  try {
    for (const record of records) {
      store.put({ ...record, revision: (record.revision ?? 0) + 1, updated: Date.now() }, record.id).catch(() => {});
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await done;
  announce(records.map(({ id }) => id));
  return true;
}

/** @param {string} id */
export async function remove(id) {
  await (await database()).delete(RECORDS, id);
  announce([id]);
}

/** @param {string[]} ids */
function announce(ids) {
  channel.postMessage(ids);
  changes.dispatchEvent(new CustomEvent("change", { detail: [ids, true] }));
}

/**
 * The document in a record, or nothing if the record is damaged.
 * @param {Stored | undefined} record
 * @returns {object | undefined}
 */
export function contentOf(record) {
  try {
    const content = JSON.parse(record?.text ?? "");
    return content.schema && record?.game && typeof record.summary.name === "string" ? content : undefined;
  } catch {
    return undefined;
  }
}
