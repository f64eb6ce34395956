/**
 * An open character or pack. Every edit takes one path: the journal, Python, the page, the store.
 * If another tab saved first, the edits not yet stored are made again on top of its version.
 */

import { call } from "../engine.js";
import { notice } from "../page/notices.js";
import { History } from "./history.js";
import * as journal from "./journal.js";
import { shelved } from "./shelf.js";
import { get, onChange, put } from "./store.js";

/** @typedef {"new" | "saving" | "saved" | "failed"} State */
/**
 * @typedef {object} Reply
 * @property {{ undo?: unknown[], refusal?: string, chosen?: string }[]} outcomes
 * @property {import("./store.js").Stored["summary"]} summary
 * @property {string} [text] the document, if the edits changed it
 * @property {import("../page/painter.js").Patch} [patch]
 * @property {{ what: string, undo: unknown[] }} [elsewhere]
 * @property {boolean} [damaged]
 * @property {string} [refusal]
 * @property {boolean} [behind] more was asked while Python worked, so another reply follows
 */
/**
 * @typedef {object} View
 * @property {() => object} look
 * @property {(reply: Reply) => void} paint
 * @property {(state: State) => void} saving
 * @property {() => void} damaged
 */
/** @typedef {journal.Entry & { origin?: { way?: import("./history.js").Way, field?: string } }} Pending */

const VISITS_KEPT = 20;

export class Draft {
  /** The document as the page shows it. Empty for a blank one. */
  text = "";
  /** @type {State} */
  state = "new";
  /** @type {journal.Edit | undefined} The latest edit, if it was made on this page. */
  lastEdit;
  history = new History();
  /** @type {Partial<import("./store.js").Stored>} */
  #stored = {};
  /** @type {Pending[]} Edits that the store does not have. The first `#applied` are in `text`. */
  #pending = [];
  #applied = 0;
  #closing = new AbortController();
  #fresh = true;
  #stale = true;
  #due = false;
  #writing = false;
  /** @type {Promise<void> | undefined} */
  #working;
  #view;

  /**
   * @param {journal.Address} address
   * @param {View} [view]
   */
  constructor(address, view) {
    this.address = address;
    this.#view = view;
    onChange((ids, here) => {
      if (!(here && this.#writing) && ids.some((id) => id === address.id || id.startsWith("pack-"))) this.refresh();
    }, this.#closing.signal);
    this.redraw();
  }

  /**
   * @param {journal.Edit} edit
   * @param {string} [field] the id of the field being typed in
   */
  submit(edit, field = "") {
    this.#enter(edit, { field });
  }

  /** @param {import("./history.js").Way} way */
  travel(way) {
    const changes = this.history.take(way);
    if (changes) this.#enter({ op: "undo", changes }, { way });
  }

  /** Looks for changes made elsewhere. */
  refresh() {
    this.#stale = true;
    this.redraw();
  }

  redraw() {
    this.#due = true;
    this.#working ??= this.#work();
  }

  /** Resolves when every edit so far is made, and saved if it can be. */
  async settled() {
    while (this.#working) await this.#working;
  }

  /** Stops showing it. Edits on their way are still saved. */
  close() {
    this.#view = undefined;
    this.#closing.abort();
  }

  /**
   * @param {journal.Edit} edit
   * @param {Pending["origin"]} origin
   */
  #enter(edit, origin) {
    this.lastEdit = edit;
    const last = this.#pending.at(-1);
    this.#pending.push({ ...journal.write(this.address, edit), origin });
    // Each keystroke holds the field's whole text, so the journal needs only the latest.
    if (last && edit.op === "set" && String(last.edit.path) === String(edit.path) && last.edit.op === "set") {
      journal.strike(last);
    }
    if (this.state !== "failed") this.#report("saving");
    this.redraw();
  }

  async #work() {
    try {
      while (this.#due) {
        const [, since] = await Promise.all([this.#engine(), this.#stale ? this.#load() : ""]);
        this.#due = this.#stale;
        const reply = await this.#ask(since);
        if (!reply) break;
        await this.#save(reply);
      }
    } catch (error) {
      this.#report("failed");
      reportError(error);
    } finally {
      this.#working = undefined;
    }
  }

  /** A pack's editor has no use for the other packs, and would resend them all at each keystroke. */
  #engine() {
    return this.address.kind === "character" || this.#fresh ? shelved() : undefined;
  }

  /** Takes in what the store and the journal hold. Returns the text that was stored before, if that has changed. */
  async #load() {
    this.#stale = false;
    // The journal is read first: an edit leaves it only after the store has it.
    const journalled = journal.entries().filter((entry) => entry.address.id === this.address.id);
    const record = await get(this.address.id).catch(() => undefined);
    const before = this.#stored.text ?? "";
    const changed = record !== undefined && (!before || record?.revision !== this.#stored.revision);
    if (changed) this.#stored = typeof record?.text === "string" && record.text ? record : { text: "damaged" };

    const known = new Set(this.#pending.map(journal.keyOf));
    const adopted = journalled.filter((entry) => !known.has(journal.keyOf(entry)) && !this.#isStored(entry));
    for (const entry of [...journalled, ...this.#pending]) if (this.#isStored(entry)) journal.strike(entry);
    if (changed || adopted.length) {
      this.#pending = [...adopted, ...this.#pending.filter((entry) => !this.#isStored(entry))];
      this.#applied = 0;
      this.text = this.#stored.text ?? "";
    }
    if (adopted.length && this.#view && !this.#fresh) {
      notice("elsewhere", "Changes made in another tab were added.", { level: "lasting" });
    }
    return changed && !this.#fresh ? before : "";
  }

  /** @param {journal.Entry} entry */
  #isStored(entry) {
    return entry.number <= (this.#stored.seen?.[entry.visit] ?? 0);
  }

  /**
   * @param {string} since
   * @returns {Promise<Reply | undefined>}
   */
  async #ask(since) {
    const batch = this.#pending.slice(this.#applied);
    const request = { ...this.address, text: this.text, edits: batch.map(({ edit }) => edit), since };
    /** @type {Reply} */
    const reply = await call("edit", { ...request, look: this.#view?.look(), fresh: this.#fresh }).catch((error) => {
      // A fault in drawing must not keep an edit from being saved.
      reportError(error);
      notice("fault", "This part of the page could not be drawn. Your changes are kept.", { level: "error" });
      return call("edit", request);
    });
    if (reply.damaged || reply.refusal) {
      this.#view?.damaged();
      return undefined;
    }
    this.#fresh = false;
    this.#applied += batch.length;
    this.text = reply.text ?? this.text;
    if (reply.elsewhere) {
      this.history.record(reply.elsewhere.undo, { field: `elsewhere ${reply.elsewhere.what}` });
      this.lastEdit = undefined;
    }
    batch.forEach((entry, place) => {
      if (entry.origin) this.history.record(reply.outcomes[place]?.undo ?? [], entry.origin);
      delete entry.origin;
    });
    this.#view?.paint({ ...reply, behind: this.#due });
    return reply;
  }

  /** @param {Reply} reply */
  async #save({ summary }) {
    const applied = this.#pending.slice(0, this.#applied);
    if (this.text !== (this.#stored.text ?? "")) {
      const latest = Object.fromEntries(applied.map(({ visit, number }) => [visit, number]));
      const earlier = Object.entries(this.#stored.seen ?? {}).filter(([visit]) => !(visit in latest));
      const seen = { ...Object.fromEntries(earlier.slice(-VISITS_KEPT)), ...latest };
      const record = { ...this.address, text: this.text, summary, seen, revision: this.#stored.revision };
      this.#writing = true;
      const written = await put([record]).catch(() => undefined);
      this.#writing = false;
      if (written === undefined) return this.#report("failed");
      if (!written) return this.refresh();
      this.#stored = { ...record, revision: (record.revision ?? 0) + 1 };
    }
    for (const entry of this.#pending.splice(0, applied.length)) journal.strike(entry);
    this.#applied = 0;
    this.#report(this.#pending.length ? "saving" : this.text ? "saved" : "new");
  }

  /** @param {State} state */
  #report(state) {
    this.state = state;
    this.#view?.saving(state);
  }
}

/**
 * Makes one edit, or just those in the journal, to a document that is not on screen. Resolves with whether it is saved.
 * @param {journal.Address} address
 * @param {journal.Edit} [edit]
 */
export async function editUnseen(address, edit) {
  const draft = new Draft(address);
  if (edit) draft.submit(edit);
  await draft.settled();
  draft.close();
  return draft.state === "saved";
}

/**
 * Tells a stored copy from its original: by name and, for a pack, by the id that characters know it by.
 * @param {import("./store.js").Stored} copy
 */
export function nameAsCopy({ id, kind, game, summary }) {
  const name = `${summary.name || "Unnamed"} (copy)`;
  const changes =
    kind === "pack"
      ? [
          [["pack"], name],
          [["id"], id.replace("pack-", "")],
        ]
      : [[["name"], name]];
  return editUnseen({ id, kind, game }, { op: "put", changes });
}

/**
 * Saves what closed tabs left in the journal.
 * @param {string} [except] the id of the document on screen, which does so itself
 */
export async function recover(except) {
  const addresses = new Map(journal.entries().map(({ address }) => [address.id, address]));
  for (const [id, address] of addresses) if (id !== except) await editUnseen(address);
}
