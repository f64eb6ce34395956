/** Storing what an import or a restore has read: all of it or none, and nothing overwritten without asking. */

import { askAboutVersions } from "../page/versions.js";
import { all, contentOf, isBook, kindOf, newId, put, RELEASE_MARK } from "./store.js";
import { describe, nameAsCopy } from "./unseen.js";

/** @typedef {import("./store.js").Stored} Stored */
/**
 * What Python has read. A backup gives `id`, `binned`, `updated` and `remark`, and a character's file or link its `stamp`.
 * @typedef {Omit<Stored, "id"> & { id?: string, restored?: boolean, fingerprint: string, stamp: { id?: string, changed?: string } }} Found
 */
/**
 * @typedef {object} Imported
 * @property {Stored} record what this device now has for it
 * @property {"added" | "known" | "updated" | "beside" | "passed"} fate
 * @property {"in" | "out"} [bin] if it went into the bin, or came out of it
 */

/** @param {Found} found */
export function idOf({ id, kind, stamp }) {
  const given = id || stamp.id;
  return given && kindOf(given) !== kind ? `${kind}-${given}` : given;
}

/** @param {Found} found */
export const dateOf = (found) => found.updated || Date.parse(found.stamp.changed ?? "") || undefined;

/**
 * Resolves with what became of each, or with nothing if the player cancels. Rejects if storage fails.
 * @param {Found[]} found
 * @returns {Promise<Imported[] | undefined>}
 */
export async function storeImports(found) {
  const device = await Device.read(found);
  const imports = [];
  /** @type {import("../page/versions.js").Choice | undefined} */
  let choice;
  for (const [place, item] of found.entries()) {
    const rival = device.rivalOf(item);
    if (!rival) imports.push(device.add(item, "added"));
    else if (device.holds(rival, item)) imports.push(device.confirm(rival, item));
    else {
      const others = () => found.slice(place + 1).filter((later) => device.clashesWith(later)).length;
      if (!choice?.forAll) choice = await askAboutVersions(rival, { ...item, updated: dateOf(item) }, others());
      if (!choice) return undefined;
      imports.push(device.settle(rival, item, choice.answer));
    }
  }
  if (!(await put(device.writes))) return storeImports(found);
  for (const { record, fate } of imports)
    if (fate === "beside" && record.kind !== "character") await nameAsCopy(record);
  return imports;
}

/** The stored records, as they will be once the imports so far are written. */
class Device {
  /** @type {Map<string, Stored>} */
  #written = new Map();

  /**
   * @param {Map<string, Stored>} records
   * @param {Map<string, string | undefined>} fingerprints of the sound records that an import might be
   */
  constructor(records, fingerprints) {
    this.records = records;
    this.fingerprints = fingerprints;
  }

  /** @param {Found[]} found */
  static async read(found) {
    const records = await all();
    const sorts = new Set(found.map(({ kind, game }) => `${kind} ${game}`));
    const alike = [...records.values()].filter((held) => contentOf(held) && sorts.has(`${held.kind} ${held.game}`));
    const described = await describe(alike);
    const sound = alike.flatMap(({ id }, place) => (described[place] ? [[id, described[place].fingerprint]] : []));
    return new Device(records, new Map(/** @type {[string, string][]} */ (sound)));
  }

  get writes() {
    return [...this.#written.values()];
  }

  /**
   * The record that is this character or pack, in whichever version.
   * @param {Found} item
   */
  rivalOf(item) {
    const id = idOf(item);
    const alike = [...this.records.values()].filter(
      (record) => this.fingerprints.has(record?.id) && record.kind === item.kind && record.game === item.game,
    );
    alike.sort((a, b) => Number(Boolean(a.binned)) - Number(Boolean(b.binned)));
    const copied = alike.find((record) => record.origin === originOf(item));
    const equal = (/** @type {Stored} */ record) => this.holds(record, item);
    if (item.kind === "character") {
      const same = id ? alike.find((record) => record.id === id) : alike.find(equal);
      return same && equal(same) ? same : (copied ?? same);
    }
    // A pack or a table goes by the id inside it, which its earlier versions in the bin have too.
    const versions = alike.filter((record) => record.summary.key === item.summary.key);
    const live = item.binned ? undefined : versions.find((record) => !record.binned);
    const same = live ?? versions.find(equal) ?? versions.find((record) => record.id === id);
    return same && equal(same) ? same : (copied ?? same);
  }

  /**
   * Whether the record is this very version, or was kept from it beside another.
   * @param {Stored} record
   * @param {Found} item
   */
  holds(record, item) {
    return covers(this.fingerprints.get(record.id), item.fingerprint) || record.origin === originOf(item);
  }

  /** @param {Found} item */
  clashesWith(item) {
    const rival = this.rivalOf(item);
    return Boolean(rival && !this.holds(rival, item));
  }

  /**
   * @param {Found} item
   * @param {"added" | "beside"} fate
   * @returns {Imported}
   */
  add(item, fate) {
    const own = idOf(item);
    const isFree = own && fate === "added" && !this.records.has(own) && !(isBook(own) && item.binned);
    const record = { ...versionOf(item), id: isFree ? own : newId(item.kind), binned: item.binned };
    const apart = fate === "beside" || (own && !isFree) ? { origin: originOf(item) } : {};
    const remark = fate === "beside" ? "Other version" : item.remark;
    return { record: this.#write({ ...record, ...apart, remark }, item), fate, bin: item.binned ? "in" : undefined };
  }

  /**
   * @param {Stored} rival
   * @param {Found} item
   * @returns {Imported}
   */
  confirm(rival, item) {
    const returns = rival.binned && !item.binned;
    const over = rival.origin ? rival.over : item.summary.over;
    if (!returns && rival.over === over) return { record: rival, fate: "known" };
    const record = this.#write({ ...rival, over, binned: rival.binned && !returns });
    return { record, fate: "known", bin: returns ? "out" : undefined };
  }

  /**
   * @param {Stored} rival
   * @param {Found} item
   * @param {import("../page/versions.js").Choice["answer"]} answer
   * @returns {Imported}
   */
  settle(rival, item, answer) {
    if (answer === "both") return this.add(item, "beside");
    if (answer === "mine") return { record: rival, fate: "passed" };
    const { id, revision, seen } = rival;
    this.#write({ ...rival, id: newId(rival.kind), revision: undefined, binned: true, remark: "Replaced version" });
    const binned = rival.binned && item.binned;
    const { portrait } = Object(contentOf(rival));
    const text = portrait ? JSON.stringify({ portrait, ...JSON.parse(item.text) }) : item.text;
    const record = this.#write({ ...versionOf(item), text, id, revision, seen, binned }, item);
    return { record, fate: "updated", bin: rival.binned && !binned ? "out" : undefined };
  }

  /**
   * @param {Stored} record
   * @param {Found} [item] what it now holds
   */
  #write(record, item) {
    this.records.set(record.id, record);
    this.#written.set(record.id, record);
    if (item) this.fingerprints.set(record.id, item.fingerprint);
    return record;
  }
}

/**
 * Whether a stored version has all that another has. A link lacks the portrait, so an update keeps the one here.
 * @param {string | undefined} stored
 * @param {string} fingerprint
 */
export const covers = (stored, fingerprint) => stored === fingerprint || Boolean(stored?.startsWith(`${fingerprint} `));

/** @param {Found} item */
const originOf = (item) => `${item.summary.key ?? idOf(item)} ${item.fingerprint}`;

/** @param {Found} item */
function versionOf(item) {
  const { kind, game, text, summary, remark } = item;
  const updated = dateOf(item) ?? Date.now();
  return { kind, game, text, summary, remark, over: summary.over, release: RELEASE_MARK, updated };
}
