/**
 * An open character, pack or table. Every edit takes one path: the journal, Python, the page, the store.
 * If another tab saved first, the edits not yet stored are made again on top of its version.
 */

import { call } from "../engine.js";
import { tr } from "../language.js";
import { notice } from "../page/notices.js";
import { History } from "./history.js";
import * as journal from "./journal.js";
import { packsSent } from "./packs.js";
import { get, isBook, newId, onChange, put, RELEASE_MARK, stampOf, versionOf } from "./store.js";

/**
 * "binned" is saved, and in the bin. "deleted" is still on screen, but was deleted for good elsewhere.
 * @typedef {"new" | "saving" | "saved" | "binned" | "deleted" | "failed"} State
 */
/**
 * @typedef {object} Outcome
 * @property {unknown[]} undo
 * @property {string} [refusal]
 * @property {string} [question] the edit waits for one of the `answers`, each of which is an edit to make instead
 * @property {Record<string, journal.Edit>} [answers]
 * @property {string} [said]
 * @property {Record<string, string>} [look]
 */
/**
 * @typedef {object} Reply
 * @property {Outcome[]} outcomes
 * @property {import("./store.js").Stored["summary"]} summary
 * @property {string} [text] the document, if the edits changed it
 * @property {import("../page/painter.js").Patch} [patch]
 * @property {number} [drawing] the patch's number
 * @property {string} [elsewhere] the fields that another tab has changed
 * @property {boolean} [damaged]
 * @property {string} [fault] what the rules raised on a sound document
 * @property {string} [refusal]
 * @property {boolean} [behind] more was asked while Python worked, so another reply follows
 */
/**
 * @typedef {object} View
 * @property {() => object} look
 * @property {(reply: Reply, edits: journal.Edit[]) => void} paint
 * @property {(state: State) => void} saving
 * @property {(reply: Reply) => void} unreadable
 */

/**
 * An edit that Python was asked for when its control was pressed, before the press became a click.
 * @typedef {{ edit: string, moment: ReturnType<typeof journal.moment>, request: string, reply: Promise<Reply> }} Foreseen
 */

const VISITS_KEPT = 20;

export class Draft {
  /** The document as the page shows it. Empty for a blank one. */
  text = "";
  /** @type {State} */
  state = "new";
  /** @type {unknown} Why the last save failed. */
  failure;
  /** @type {string | undefined} Why the last edit was refused. */
  refusal;
  history = new History();
  /** @type {Partial<import("./store.js").Stored>} */
  #stored = {};
  /** @type {journal.Entry[]} Edits that the store does not have. The first `#applied` are in `text`. */
  #pending = [];
  #applied = 0;
  #closing = new AbortController();
  #fresh = true;
  #drawn = 0;
  /** @type {Foreseen | undefined} */
  #foreseen;
  #stale = true;
  #due = false;
  #writing = false;
  #writtenHere = false;
  #deleted = false;
  /** @type {Promise<void> | undefined} */
  #working;
  #view;

  /**
   * @param {journal.Address} address
   * @param {View} [view]
   */
  constructor(address, view) {
    this.address = address;
    /** What characters will know a blank pack by. Every device has a book in the same place, but no two are one pack. */
    this.packId = isBook(address.id) ? newId("book") : address.id.replace("pack-", "");
    this.#view = view;
    onChange((ids, here) => {
      if (here && this.#writing) return;
      if (ids.includes(address.id)) this.#writtenHere = here;
      if (ids.some((id) => id === address.id || id.startsWith("pack-"))) this.refresh();
    }, this.#closing.signal);
    this.redraw();
  }

  /** @param {journal.Edit} edit */
  submit(edit) {
    const last = this.#pending.at(-1);
    const moment = this.#foreseen?.edit === JSON.stringify(edit) ? this.#foreseen.moment : undefined;
    this.#pending.push(journal.write(this.address, edit, Boolean(this.#stored.text), moment));
    // Each keystroke holds the field's whole text, so the journal needs only the latest.
    if (last && edit.burst && edit.burst === last.edit.burst) journal.strike(last);
    if (this.state !== "failed") this.#report("saving");
    this.redraw();
  }

  /**
   * Has Python work out an edit that may be about to be made. Nothing comes of it unless the very same one is submitted.
   * @param {journal.Edit} edit
   * @param {object} look what the page would then be showing
   * @param {(reply: Reply) => Promise<void>} prepare is given the reply, which is not used before it resolves
   */
  foresee(edit, look, prepare) {
    if (this.#working || this.#pending.length || !this.#drawn) return;
    const moment = journal.moment();
    const request = this.#request([{ ...edit, seed: moment.seed }], "", { ...look, stamp: this.stamp(moment.time) });
    const reply = call("edit", request).then((answer) => prepare(answer).then(() => answer));
    reply.catch(() => {}); // A fault is reported if the edit is made.
    this.#foreseen = { edit: JSON.stringify(edit), moment, request: JSON.stringify(request), reply };
  }

  /**
   * Undo and redo wait their turn like any edit, and learn their changes once the edits before them are made.
   * @param {import("./history.js").Way} way
   * @param {string} [during] the burst that is being typed
   */
  travel(way, during) {
    if (this.#pending.length || this.history.can(way)) this.submit({ op: "travel", way, during });
  }

  /** Looks for changes made elsewhere. */
  refresh() {
    this.#stale = true;
    this.#foreseen = undefined;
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

  /** The stored version that the page shows, unless it shows anything else. */
  get version() {
    return this.#pending.length || this.#working || !this.#drawn ? undefined : versionOf(this.#stored);
  }

  /** A character's id and date, for its file and its link. A blank one has neither yet. */
  stamp(edited = this.#pending.at(-1)?.time) {
    return this.text || edited ? stampOf({ ...this.address, updated: this.#changed(edited) }) : {};
  }

  /** @returns {Promise<{ name: string, text: string, refusal?: string }>} */
  async file() {
    await Promise.all([this.settled(), packsSent()]);
    return call("export", { ...this.address, id: this.packId, text: this.text, stamp: this.stamp() });
  }

  /** An edit is always later than the version that it changes, even one from a device whose clock is ahead. */
  #changed(edited = this.#pending.at(-1)?.time) {
    const stored = this.#stored.updated ?? 0;
    return edited ? Math.max(edited, stored + 1) : stored;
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
    return this.address.kind !== "pack" || this.#fresh ? packsSent() : undefined;
  }

  /** Takes in what the store and the journal hold. Returns the text stored before, if another tab has changed it. */
  async #load() {
    this.#stale = false;
    // The journal is read first: an edit leaves it only after the store has it.
    const journalled = journal.entries().filter((entry) => entry.address.id === this.address.id);
    const record = await get(this.address.id).catch(() => null);
    const before = this.#stored.text ?? "";
    const changed = record != null && (!before || this.#deleted || record.revision !== this.#stored.revision);
    if (changed) this.#stored = typeof record.text === "string" && record.text ? record : { text: "damaged" };
    if (record !== null) this.#deleted = record === undefined && Boolean(before);

    // An edit of something that has since been deleted must not bring it back, blank but for that edit.
    const isSpent = (/** @type {journal.Entry} */ entry) =>
      entry.number <= (this.#stored.seen?.[entry.visit] ?? 0) || (entry.ofStored && record === undefined);
    const known = new Set(this.#pending.map(journal.keyOf));
    const adopted = journalled.filter((entry) => !known.has(journal.keyOf(entry)) && !isSpent(entry));
    for (const entry of [...journalled, ...this.#pending]) if (isSpent(entry)) journal.strike(entry);
    if (changed || adopted.length) {
      this.#pending = [...adopted, ...this.#pending.filter((entry) => !isSpent(entry))];
      this.#applied = 0;
      this.text = this.#stored.text ?? "";
      this.history = new History(this.#stored.history);
    }
    if (adopted.length && this.#view && !this.#fresh) {
      notice("elsewhere", tr("Changes made in another tab were added."), { level: "lasting" });
    }
    return changed && !this.#fresh && !this.#writtenHere ? before : "";
  }

  /**
   * @param {string} since
   * @returns {Promise<Reply | undefined>}
   */
  async #ask(since) {
    const edits = this.#nextEdits();
    const request = this.#request(edits, since, this.#view && { ...this.#view.look(), stamp: this.stamp() });
    const foreseen = this.#foreseen?.request === JSON.stringify(request) ? this.#foreseen.reply : undefined;
    this.#foreseen = undefined;
    /** @type {Reply} */
    const reply = await (foreseen ?? call("edit", request)).catch((error) => {
      // A fault in drawing must not keep an edit from being saved.
      reportError(error);
      notice("fault", tr("This part of the page could not be drawn. Your changes are kept."), { level: "error" });
      return call("edit", { ...request, look: undefined });
    });
    if (!reply.outcomes) {
      this.#view?.unreadable(reply);
      return undefined;
    }
    this.#fresh = false;
    this.#drawn = reply.drawing ?? this.#drawn;
    this.#applied += edits.length;
    if (edits.length) this.refusal = reply.outcomes.at(-1)?.refusal;
    this.text = reply.text ?? this.text;
    for (const [place, edit] of edits.entries()) this.history.record(reply.outcomes[place]?.undo ?? [], edit);
    this.#view?.paint({ ...reply, behind: this.#due }, edits);
    return reply;
  }

  /**
   * @param {journal.Edit[]} edits
   * @param {string} since
   * @param {object} [look]
   */
  #request(edits, since, look) {
    const burst = this.history.burstOf(edits[0]);
    return { ...this.address, id: this.packId, text: this.text, edits, since, burst, look, drawn: this.#drawn };
  }

  /** The edits that Python can make in one go: an undo or a redo must know the outcome of all before it. */
  #nextEdits() {
    const waiting = this.#pending.slice(this.#applied);
    if (waiting[0]?.edit.op === "travel") waiting[0].edit = this.history.editFor(waiting[0].edit);
    const edits = waiting.map(({ edit }) => edit);
    const stop = edits.findIndex(({ op }) => op === "travel");
    if (stop < 0) return edits;
    this.#due = true;
    return edits.slice(0, stop);
  }

  /** @param {Reply} reply */
  async #save({ summary }) {
    const applied = this.#pending.slice(0, this.#applied);
    const differs = this.text !== (this.#stored.text ?? "");
    if (this.#deleted) return this.#report("deleted");
    if (differs) {
      const record = this.#record(summary, applied);
      this.#writing = true;
      const written = await put([record]).catch((error) => {
        this.failure = error;
      });
      this.#writing = false;
      if (written === undefined) return this.#report("failed");
      if (!written) return this.refresh();
      this.#stored = { ...record, revision: (record.revision ?? 0) + 1 };
    }
    for (const entry of this.#pending.splice(0, applied.length)) journal.strike(entry);
    this.#applied = 0;
    if (this.#pending.length) this.#report("saving");
    else if (this.#stored.binned) this.#report("binned");
    else this.#report(this.text ? "saved" : "new");
  }

  /**
   * @param {Reply["summary"]} summary
   * @param {journal.Entry[]} applied
   * @returns {import("./store.js").Stored}
   */
  #record(summary, applied) {
    const latest = Object.fromEntries(applied.map(({ visit, number }) => [visit, number]));
    const earlier = Object.entries(this.#stored.seen ?? {}).filter(([visit]) => !(visit in latest));
    const last = applied.at(-1)?.edit;
    return {
      ...this.#stored,
      ...this.address,
      text: this.text,
      summary,
      release: RELEASE_MARK,
      summaries: undefined,
      updated: this.#changed(),
      seen: { ...Object.fromEntries(earlier.slice(-VISITS_KEPT)), ...latest },
      history: new History(this.history.steps).steps,
      over: summary.over,
      example: last?.op === "example" || last?.op === "join" ? last.name : undefined,
      origin: last?.namesCopy ? this.#stored.origin : undefined,
    };
  }

  /** Whether the store holds only an example or an invitation as it came, so that no work could be lost. */
  get isUntouched() {
    return Boolean(this.#stored.example);
  }

  /** @param {State} state */
  #report(state) {
    this.state = state;
    this.#view?.saving(state);
  }
}
