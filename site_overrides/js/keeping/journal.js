/**
 * Edits that are not yet in the store. Each is written before anything asynchronous happens, so a tab may close at any
 * moment. Any page may replay them: a record lists the last edit that it holds from each visit.
 */

import { scope } from "../site.js";
import { keysFrom, recall, remember } from "./memory.js";
import { newId } from "./store.js";

/** @typedef {{ id: string, kind: import("./store.js").Kind, game: string }} Address */
/** @typedef {{ op: string, [detail: string]: any }} Edit */
/** @typedef {{ address: Address, visit: string, number: number, time: number, edit: Edit, ofStored?: boolean }} Entry */

const PREFIX = `${scope} journal `;
export const visit = newId("visit");
let count = 0;

/** @param {Entry} entry */
export const keyOf = (entry) => `${PREFIX}${entry.visit} ${entry.number}`;

/** The seed travels with an edit, so that dice are fresh on every visit and a replay rolls the same. */
export const moment = () => ({ time: Date.now(), seed: crypto.getRandomValues(new Uint32Array(1))[0] });

/**
 * @param {Address} address
 * @param {Edit} edit
 * @param {boolean} ofStored the document is known to be in the store already
 * @returns {Entry}
 */
export function write(address, edit, ofStored, { time, seed } = moment()) {
  const entry = { address, visit, number: ++count, time, edit: { ...edit, seed }, ofStored };
  remember(keyOf(entry), entry);
  return entry;
}

/** @param {Entry} entry */
export function strike(entry) {
  remember(keyOf(entry), null);
}

/**
 * Oldest first.
 * @returns {Entry[]}
 */
export function entries() {
  return keysFrom(PREFIX)
    .map(recall)
    .filter((entry) => entry?.address && entry.edit)
    .sort((a, b) => (a.visit === b.visit ? a.number - b.number : a.time - b.time));
}
