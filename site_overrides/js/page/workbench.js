/** The frame that the builder and the pack editor share: one open document, its steps, undo and export. */

import { call } from "../engine.js";
import { remindOfBackup } from "../keeping/backup.js";
import { Draft, recover } from "../keeping/draft.js";
import { get, newId } from "../keeping/store.js";
import { base } from "../site.js";
import { isTyped, listen } from "./controls.js";
import { byId, dialogById, download, nearest, onCommands } from "./dom.js";
import { notice, refused, withdraw } from "./notices.js";
import { paint, veil } from "./painter.js";
import { keepPicture, showPicture } from "./picture.js";
import { engineReady } from "./status.js";
import { arriveAt, firstStep, followUp, holdingStill, reveal, scrollToOpened, showPane } from "./wayfinding.js";

const SAVED = { new: "", saving: "Saving…", saved: "Saved", failed: "Not saved" };

export class Workbench {
  /** @type {Draft} */
  draft;
  /** @type {Record<string, string>} What the page is showing. */
  look = {};
  /** @type {Element | null} */
  #typing = null;
  /** @type {Element | null} The control last used, which a redraw must not move. */
  #anchor = null;
  /** @type {(() => void)[]} */
  #afterPaint = [];
  #onSaving;

  /**
   * @param {import("../keeping/journal.js").Address} address
   * @param {{ drawn: boolean, onSaving?: (address: import("../keeping/journal.js").Address) => void }} options
   *   `drawn`: the page as built already shows this document
   */
  constructor(address, { drawn, onSaving }) {
    this.#onSaving = onSaving;
    this.draft = this.open(address, drawn);
    listen({
      edit: (edit, control, time) => this.#onEdit(edit, control, time),
      look: (key, value, control) => this.show({ [key]: value }, control),
    });
    onCommands({ undo: () => this.#travel("undo"), redo: () => this.#travel("redo"), export: () => this.export() });
    addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event));
    byId("dialog").addEventListener("close", () => {
      if (!dialogById("dialog").open) delete this.look.dialog;
    });
    addEventListener("pagehide", () => keepPicture(this.draft, this.look.step));
    document.addEventListener("visibilitychange", () =>
      document.hidden ? keepPicture(this.draft, this.look.step) : this.draft.refresh(),
    );
    addEventListener("beforeunload", (event) => {
      if (this.draft.state === "failed") event.preventDefault();
    });
  }

  /**
   * @param {import("../keeping/journal.js").Address} address
   * @param {boolean} [drawn]
   */
  open(address, drawn = false) {
    const first = !this.draft;
    this.draft?.close();
    this.look = { base: base.href };
    history.replaceState(null, "", `#open=${encodeURIComponent(address.id)}&game=${address.game}`);
    document.documentElement.dataset.game = address.game;
    if (!drawn) veil();
    this.look.step = (first && !drawn && showPicture(address)) || firstStep();
    reveal(this.look.step);
    this.draft = new Draft(address, {
      look: () => this.look,
      paint: (reply) => this.#paint(reply),
      saving: (state) => this.#showSaving(state),
      damaged: () => this.#onDamaged(address),
    });
    return this.draft;
  }

  /**
   * Changes what is shown, without changing the document.
   * @param {Record<string, string>} change
   * @param {Element | null} [control]
   */
  show(change, control = null) {
    this.#typing = control && isTyped(control) ? control : null;
    this.#anchor = control;
    Object.assign(this.look, change);
    if (change.step) reveal(change.step);
    if (change.dialog) this.#afterPaint.push(() => this.look.dialog && dialogById("dialog").showModal());
    if (change.level || change.entry) this.#afterPaint.push(scrollToOpened);
    if (change.view) showPane("sheet");
    this.draft.redraw();
  }

  /** @param {import("../keeping/journal.js").Edit} edit */
  submit(edit) {
    this.#typing = null;
    this.draft.submit(edit);
  }

  /** @returns {Promise<{ name: string, text: string, refusal?: string }>} */
  async file() {
    await this.draft.settled();
    return call("export", { ...this.draft.address, text: this.draft.text });
  }

  async export() {
    const file = await this.file();
    if (!refused(file)) download(file.name, file.text);
  }

  /**
   * @param {import("../keeping/journal.js").Edit} edit
   * @param {HTMLInputElement} control
   * @param {number} start
   */
  #onEdit(edit, control, start) {
    withdraw("refusal");
    for (const key of ["view", ...(control.dataset.forget?.split(" ") ?? [])]) delete this.look[key];
    this.draft.submit(edit, isTyped(control) ? control.id : "");
    this.#typing = isTyped(control) ? control : null;
    this.#anchor = control;
    const follow = followUp(control);
    this.#afterPaint.push(() => {
      follow();
      // Reading a size lays the page out, so the measure covers all that the next frame needs.
      performance.clearMeasures("edit");
      performance.measure("edit", { start, detail: document.body.offsetHeight });
    });
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const { step, level } = nearest(event, "[data-step]")?.dataset ?? {};
    if (step) {
      this.show({ step, level: level ?? "" });
      arriveAt(step, !nearest(event, "#steps"));
    }
    const rule = nearest(event, "a[data-rule]")?.dataset.rule;
    // Until Python is up, and for a new tab, a term is a plain link to the book.
    if (rule && document.documentElement.dataset.engine && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      this.show({ dialog: `rule:${rule}` });
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key?.toLowerCase();
    if (key === "escape") document.querySelector(".rw-number[open]")?.removeAttribute("open");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    // A field that is no part of the document, such as a search, keeps the browser's own undo.
    if (nearest(event, "textarea:not([data-edit]), input:is([type=text], [type=search]):not([data-edit])")) return;
    event.preventDefault();
    this.#travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  /** @param {"undo" | "redo"} way */
  async #travel(way) {
    await this.draft.settled();
    this.#typing = null;
    this.draft.travel(way);
  }

  /** @param {import("../keeping/draft.js").Reply} reply */
  #paint(reply) {
    const refusal = reply.outcomes.find(refused);
    if (reply.elsewhere) {
      notice("elsewhere", `Changed in another tab: ${reply.elsewhere.what}. Undo brings back what you had.`, {
        level: "lasting",
      });
    }
    const outdone = (refusal || reply.elsewhere) && !reply.behind;
    holdingStill(this.#anchor, () => paint(reply.patch ?? {}, outdone ? null : this.#typing, Boolean(refusal)));
    // The 9 of a refused 99 was never meant.
    const number = this.#typing?.matches("[type=number]") ? this.#typing.id : "";
    if (refusal && number && this.draft.history.endsIn(number)) this.#travel("undo");
    for (const { chosen } of reply.outcomes) {
      if (chosen !== undefined)
        notice("chosen", chosen ? `Chosen for you: ${chosen}.` : "Nothing is left to choose for you.");
    }
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      byId(way).setAttribute("aria-disabled", String(!this.draft.history.can(way)));
    }
    if (reply.behind) return;
    this.#anchor = null;
    for (const act of this.#afterPaint.splice(0)) act();
    if (document.documentElement.dataset.engine) return;
    engineReady(async () => {
      await this.draft.settled();
      if (this.draft.state === "failed") throw new Error("Not saved.");
    });
    recover(this.draft.address.id);
  }

  /** @param {import("../keeping/draft.js").State} state */
  #showSaving(state) {
    const label = byId("saved");
    const before = label.dataset.state;
    label.dataset.state = state;
    // Saving takes a moment. It is spelled out only while Python is loading, so the label does not flicker.
    const quiet = state === "saving" && document.documentElement.dataset.engine;
    if (!quiet && label.textContent !== SAVED[state]) label.textContent = SAVED[state];
    if (state === "saving" || (state === "saved" && before !== "saving")) this.#onSaving?.(this.draft.address);
    if (state === "failed" && !document.getElementById("notice-unsaved")) {
      const text = "Your latest changes are not saved: this browser’s storage is full or switched off. Export a file.";
      notice("unsaved", text, { level: "error", actions: { Export: () => this.export() } });
    } else if (state === "saved") {
      withdraw("unsaved");
      remindOfBackup();
    }
  }

  /** @param {import("../keeping/journal.js").Address} address */
  async #onDamaged(address) {
    const stored = await get(address.id);
    const text = typeof stored?.text === "string" ? stored.text : JSON.stringify(stored);
    notice("damaged", `That ${address.kind} is damaged and cannot be opened. It is kept as it is; this is a new one.`, {
      level: "error",
      actions: { "Download it": () => download("damaged.json", text) },
    });
    this.open({ ...address, id: newId(address.kind) });
  }
}
