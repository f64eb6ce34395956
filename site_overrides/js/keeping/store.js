/** Characters, packs and tables in IndexedDB, one record each. Every write tells the site's other tabs. */

import { openDB } from "idb";
import { language, tr } from "../language.js";
import { scope } from "../site.js";
import { recall, remember } from "./memory.js";

/** @typedef {"character" | "pack" | "table"} Kind */
/**
 * @typedef {object} Stored
 * @property {string} id a pack's or a table's begins with its kind. A character's is the id in its file and its link
 * @property {Kind} kind
 * @property {string} game
 * @property {string} text the document's JSON
 * @property {{ name: string, key?: string, line: string, numbers: string, standing?: string, words?: string, over?: string }} summary
 * @property {string} [release] the release whose rules gave `summary`, and its language
 * @property {Record<string, Pick<Stored, "summary" | "release">>} [summaries] by language, those worked out since `text`
 *   last changed. With only one, two lists in two languages would each replace the other's for ever
 * @property {number} [revision]
 * @property {number} [updated] when `text` was last changed, on whichever device
 * @property {import("./history.js").Steps} [history]
 * @property {string} [example] the walkthrough or the invitation of which it is an unedited copy
 * @property {string} [origin] the version of which it is an unedited copy, kept beside another
 * @property {string} [remark] tells it from another version of the same name
 * @property {string} [over] the version of a site's pack that it takes the place of
 * @property {boolean} [binned]
 * @property {Record<string, number>} [seen] for each recent visit, the number of its last edit in `text`
 */

/** The worker's name holds a hash of the rules and their data. */
export const RELEASE_MARK = `${WORKER} ${language}`;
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

/**
 * iOS drops the connection of a page that has been in the background, and says so only when it is next used.
 * @template T
 * @param {(db: import("idb").IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function connected(work) {
  const db = await database();
  try {
    return await work(db);
  } catch (error) {
    if (!["UnknownError", "InvalidStateError"].includes(Object(error).name)) throw error;
    db.close();
    opening = undefined;
    return work(await database());
  }
}

/**
 * A sentence on why the store failed.
 * @param {unknown} error
 */
export function troubleOf(error) {
  const { name } = Object(error);
  if (name === "QuotaExceededError") return tr("This browser’s storage is full.");
  if (name === "SecurityError") return tr("This browser’s storage is switched off.");
  return tr("This browser’s storage does not answer. Reloading the page may help.");
}

/**
 * Its id tells the kind of even a damaged record.
 * @param {string} id
 * @returns {Kind}
 */
export const kindOf = (id) => (id.startsWith("pack-") ? "pack" : id.startsWith("table-") ? "table" : "character");

/** @param {string} id */
export const isBook = (id) => id.startsWith("pack-book-");

/**
 * The pack that "Save to a pack" fills, and that new characters start with.
 * @param {string} game
 * @returns {import("./journal.js").Address}
 */
export const bookOf = (game) => ({ id: `pack-book-${game}`, kind: "pack", game });

/**
 * What a character's file and link say of who it is and when it was changed.
 * @param {{ id?: string, kind: string, updated?: number }} record
 */
export function stampOf({ id, kind, updated }) {
  if (kind !== "character") return {};
  return { id, changed: new Date(updated || Number.NaN).toJSON() ?? undefined };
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
export function get(id) {
  return connected((db) => db.get(RECORDS, id));
}

/**
 * Every record, damaged ones included, by id.
 * @param {boolean} [packsOnly]
 * @returns {Promise<Map<string, Stored>>}
 */
export async function all(packsOnly = false) {
  const range = packsOnly ? IDBKeyRange.bound("pack-", "pack-\uffff") : null;
  const [ids, records] = await connected((db) => {
    const { store } = db.transaction(RECORDS);
    return Promise.all([store.getAllKeys(range), store.getAll(range)]);
  });
  return new Map(ids.map((id, place) => [String(id), records[place]]));
}

/**
 * Writes all the records or none. Each one's `revision` is the one that it replaces, and absent for a new record.
 * @param {Stored[]} records
 * @returns {Promise<boolean>} false if someone else wrote or deleted one of them first
 */
export async function put(records) {
  for (const { id, revision = 0, updated } of records) {
    remember(versionKeyOf(id), versionOf({ revision: revision + 1, updated }));
  }
  const written = await connected((db) => putAll(db, records));
  if (written && records.length) announce(records.map(({ id }) => id));
  return written;
}

/**
 * @param {import("idb").IDBPDatabase} db
 * @param {Stored[]} records
 */
async function putAll(db, records) {
  const transaction = db.transaction(RECORDS, "readwrite");
  const { store, done } = transaction;
  done.catch(() => {});
  const present = await Promise.all(records.map(({ id }) => store.get(id)));
  if (records.some(({ revision }, place) => present[place]?.revision !== revision)) return false;
  try {
    for (const record of records) {
      store.put({ ...record, revision: (record.revision ?? 0) + 1 }, record.id).catch(() => {});
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await done;
  return true;
}

/** @param {string} id */
export async function remove(id) {
  remember(versionKeyOf(id), "deleted");
  await connected((db) => db.delete(RECORDS, id));
  announce([id]);
}

/**
 * Tells one version of a record from any other.
 * @param {Partial<Stored>} record
 */
export const versionOf = ({ revision, updated }) => `${revision} ${updated}`;

/** @param {string} id */
const versionKeyOf = (id) => `${scope} version ${id}`;

/**
 * Whether nobody has begun to write another version, or to delete it. Unlike the store, it answers at once.
 * @param {string} id
 * @param {string} version
 */
export const isLatest = (id, version) => (recall(versionKeyOf(id)) ?? version) === version;

/** @param {string[]} ids */
function announce(ids) {
  channel.postMessage(ids);
  changes.dispatchEvent(new CustomEvent("change", { detail: [ids, true] }));
}

/**
 * The record's summary by this release and in this language, if it has one.
 * @param {Stored} record
 */
export function currentSummary(record) {
  return [record, record.summaries?.[language]].find((each) => each?.release === RELEASE_MARK)?.summary;
}

/**
 * What a list may say of a record now. Another release's numbers may no longer be true, and another language's words
 * are not the reader's.
 * @param {Stored} record
 * @returns {Stored["summary"]}
 */
export function summaryOf(record) {
  const [, written = "en"] = String(record.release).split(" ");
  const line = written === language ? record.summary.line : "";
  return currentSummary(record) ?? { ...record.summary, line, numbers: "", words: "" };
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
