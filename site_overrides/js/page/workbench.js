/** The frame that the builder, the pack editor and the table share: one open document, its steps, undo and export. */

import { Draft } from "../keeping/draft.js";
import { get, isBook, newId } from "../keeping/store.js";
import { recover } from "../keeping/unseen.js";
import { tr, trIn } from "../language.js";
import { edition } from "../site.js";
import { Controls, clearForms, refill } from "./controls.js";
import { closeDialogOnBack, openDialog } from "./dialog.js";
import { byId, dialogById, download, nearest, onCommands } from "./dom.js";
import { release } from "./fields.js";
import { beforeSwitching } from "./languages.js";
import { ask, notice, refused, withdraw, withdrawRefusal } from "./notices.js";
import { paint, prepare, veil } from "./painter.js";
import { comeBack, keepPicture, noteStep, showPicture, wasInPlay } from "./picture.js";
import { exportFile, mayLeave, showSaving, watchClosed } from "./safekeeping.js";
import { engineReady } from "./status.js";
import {
  arriveAt,
  firstStep,
  followUp,
  holdingStill,
  reveal,
  scrollToChoice,
  scrollToOpened,
  showOutcome,
  showPane,
  toggleMenu,
} from "./wayfinding.js";

/** @typedef {import("../keeping/journal.js").Address} Address */
/** @typedef {import("../keeping/journal.js").Edit} Edit */

const DAMAGED = {
  character: tr("That character is damaged and cannot be opened. It is kept as it is; this is a new one."),
  pack: tr("That pack is damaged and cannot be opened. It is kept as it is; this is a new one."),
  table: tr("That table is damaged and cannot be opened. It is kept as it is; this is a new one."),
};

/**
 * @param {Address["kind"]} kind
 * @param {string} fault
 */
function faultOfRules(kind, fault) {
  const cause = {
    character: tr("This character is sound, but a fault in this site’s rules keeps it from being shown ({fault}).", {
      fault,
    }),
    pack: tr("This pack is sound, but a fault in this site’s rules keeps it from being shown ({fault}).", { fault }),
    table: tr("This table is sound, but a fault in this site’s rules keeps it from being shown ({fault}).", { fault }),
  };
  return `${cause[kind]} ${tr("It is kept as it is, and you can export it.")}`;
}

export class Workbench {
  /** @type {Draft} */
  draft;
  /** @type {Record<string, string>} What the page is showing. */
  look = {};
  /** @type {Element | null} The control last used, which a redraw must not move. */
  #anchor = null;
  /** @type {(() => void)[]} */
  #afterPaint = [];
  #isStored = false;
  /** The kind of edit that the remark on screen is about. The next of that kind ends it. */
  #saidOf = "";
  /** @type {Set<string>} The keys of `look` that were set while the dialog was open. They end with it. */
  #ofDialog = new Set();
  #onSaving;
  #controls = new Controls({
    edit: (edit, control, time) => this.#onEdit(edit, control, time),
    pressed: (edit, control) => this.#onPress(edit, control),
    look: (key, value, control) => {
      if (control.closest("#dialog")) this.#ofDialog.add(key);
      this.show({ [key]: value }, control);
    },
    left: () => this.draft.settled().then(() => release(this.#controls.inUse)),
  });

  /**
   * @param {Address} address
   * @param {{ isNew: boolean, drawn: boolean, onSaving?: (address: Address) => void }} options
   *   `drawn`: the page as built already shows this document
   */
  constructor(address, { isNew, drawn, onSaving }) {
    this.#onSaving = onSaving;
    this.draft = this.#open(address, isNew, drawn);
    onCommands({
      undo: () => this.#travel("undo"),
      redo: () => this.#travel("redo"),
      export: () => exportFile(this.draft),
      menu: () => toggleMenu(),
    });
    addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event));
    byId("dialog").addEventListener("close", () => {
      if (!dialogById("dialog").open) this.#leaveDialog();
    });
    closeDialogOnBack(() => this.fragment);
    addEventListener("pagehide", () => keepPicture(this.draft, this.look));
    document.addEventListener("visibilitychange", () =>
      document.hidden ? keepPicture(this.draft, this.look) : this.draft.refresh(),
    );
    beforeSwitching(() => {
      this.#controls.finish();
      // While Python is loading, the edits wait in the journal for the next page.
      return document.documentElement.dataset.engine && this.draft.settled();
    });
    addEventListener("beforeunload", (event) => {
      if (this.draft.state === "failed") event.preventDefault();
    });
  }

  /** The end of the page's address. Only a stored document is named there, so that a reload can always find it. */
  get fragment() {
    const { id, game } = this.draft.address;
    return this.#isStored ? `#open=${encodeURIComponent(id)}&game=${game}` : `#new&game=${game}`;
  }

  /**
   * Opens another document, and then calls back. That is at once, unless the player must first be asked.
   * @param {Address} address
   * @param {{ isNew?: boolean, opened?: () => void }} [options]
   */
  async open(address, { isNew = false, opened } = {}) {
    if (this.draft.state === "failed" && !(await mayLeave(this.draft))) return;
    this.#open(address, isNew);
    opened?.();
  }

  /**
   * @param {Address} address
   * @param {boolean} isNew
   * @param {boolean} [drawn]
   */
  #open(address, isNew, drawn = false) {
    const first = !this.draft;
    if (!first) {
      this.draft.close();
      watchClosed(this.draft);
      clearForms();
    }
    this.#controls.abandon();
    release(undefined);
    for (const topic of ["unsaved", "elsewhere", "unreadable"]) if (!first) withdraw(topic);
    byId("said").textContent = byId("saved").textContent = "";
    document.documentElement.dataset.game = address.game;
    if (!drawn && !(first && showPicture(address))) veil();
    const left = first ? comeBack(address, drawn) : undefined;
    this.look = { step: firstStep(), ...left?.look, base: edition.href };
    if (wasInPlay(address.id)) this.look.step = "play";
    this.#isStored = !isNew;
    const draft = new Draft(address, {
      look: () => this.look,
      paint: (reply, edits) => this.#paint(reply, edits),
      saving: (state) => this.#onState(state),
      unreadable: (reply) => this.#onUnreadable(reply),
    });
    this.draft = draft;
    history.replaceState(history.state, "", this.fragment);
    reveal(this.look.step ?? "");
    showPane(left?.look.step === this.look.step ? (left?.pane ?? "steps") : "steps");
    return draft;
  }

  /**
   * Changes what is shown, without changing the document.
   * @param {Record<string, string>} change
   * @param {Element | null} [control]
   */
  show(change, control = null) {
    this.#anchor = control;
    Object.assign(this.look, change);
    if (change.step) {
      byId("said").textContent = "";
      reveal(change.step);
      noteStep(this.draft.address.id, change.step);
    }
    if (change.dialog) {
      delete this.look.rolled;
      this.#afterPaint.push(() => this.look.dialog && openDialog());
    }
    if (change.level || change.entry) this.#afterPaint.push(scrollToOpened);
    if (change.view) showPane("sheet");
    this.draft.redraw();
  }

  #leaveDialog() {
    for (const key of ["dialog", ...this.#ofDialog]) delete this.look[key];
    this.#ofDialog.clear();
  }

  /**
   * The whole edit that a control makes, and what the page then shows.
   * @param {Edit} edit
   * @param {HTMLInputElement} control
   */
  #meaning(edit, control) {
    const look = { ...this.look };
    for (const key of ["view", ...(control.dataset.forget?.split(" ") ?? [])]) delete look[key];
    return { made: "withLook" in control.dataset ? { ...edit, look: { ...look } } : edit, look };
  }

  /**
   * A finger rests on a control for longer than Python takes, so the answer can be waiting when it lifts.
   * @param {Edit} edit
   * @param {HTMLInputElement} control
   */
  #onPress(edit, control) {
    const { made, look } = this.#meaning(edit, control);
    // This listener is the last to be added, so the others see the page as it was when it was clicked.
    const heard = new Promise((resolve) =>
      addEventListener(control.type === "button" ? "click" : "change", resolve, { once: true }),
    );
    this.draft.foresee(made, look, async (reply) => {
      prepare(reply.patch ?? {});
      await heard;
    });
  }

  /**
   * @param {Edit} edit
   * @param {HTMLInputElement} control
   * @param {number} start
   */
  #onEdit(edit, control, start) {
    withdrawRefusal(control);
    const { made, look } = this.#meaning(edit, control);
    this.look = look;
    this.draft.submit(made);
    // A field that is being left is not where the player is looking.
    if (edit.typing !== false) this.#anchor = control;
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
    const { step, level, choice } = nearest(event, "[data-step]")?.dataset ?? {};
    if (step) {
      this.show(level ? { step, level } : { step });
      const arrived = arriveAt(step, !nearest(event, "#steps"), Number(level) > 1);
      if (choice) this.#afterPaint.push(() => arrived.then(() => scrollToChoice(choice)));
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
    // On a keyboard with another alphabet, a shortcut goes by the key's place.
    const letter = /^[ -~]+$/.test(key) ? key : { KeyZ: "z", KeyY: "y" }[event.code];
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (letter !== "z" && letter !== "y")) return;
    // A field that is no part of the document, such as a search, keeps the browser's own undo.
    if (nearest(event, "textarea:not([data-edit]), input:is([type=text], [type=search]):not([data-edit])")) return;
    event.preventDefault();
    this.#travel(letter === "y" || event.shiftKey ? "redo" : "undo");
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    byId("said").textContent = "";
    this.draft.travel(way, this.#controls.abandon());
    this.draft.redraw();
  }

  /**
   * @param {import("../keeping/draft.js").Reply} reply
   * @param {Edit[]} edits
   */
  #paint(reply, edits) {
    if (reply.elsewhere) {
      const undo = this.draft.history.can("undo") ? ` ${tr("Undo takes it back.")}` : "";
      const changed = tr("Changed in another tab: {fields}.", { fields: reply.elsewhere });
      notice("elsewhere", changed + undo, { level: "lasting" });
      if (!reply.behind && !edits.length) this.#controls.abandon();
    }
    holdingStill(this.#anchor, () => {
      paint(reply.patch ?? {});
      if (!reply.behind) release(this.#controls.inUse);
    });
    for (const [place, outcome] of reply.outcomes.entries()) this.#tell(outcome, edits[place] ?? { op: "" });
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      byId(way).setAttribute("aria-disabled", String(!this.draft.history.can(way)));
    }
    if (reply.behind) return;
    this.#anchor = null;
    for (const act of this.#afterPaint.splice(0)) act();
    this.#becomeReady();
  }

  #becomeReady() {
    if (document.documentElement.dataset.engine) return;
    engineReady(async () => {
      await this.draft.settled();
      if (this.draft.state === "failed") throw new Error("Not saved.");
    });
    recover(this.draft.address.id);
  }

  /**
   * @param {import("../keeping/draft.js").Outcome} outcome
   * @param {Edit} edit
   */
  async #tell(outcome, edit) {
    const { draft } = this;
    Object.assign(this.look, outcome.look);
    if (outcome.look?.rolled) this.#afterPaint.push(showOutcome);
    if (refused(outcome, edit.field)) refill(edit);
    if (outcome.said) this.#saidOf = edit.op;
    if (edit.op === this.#saidOf) byId("said").textContent = outcome.said ?? "";
    if (outcome.said && edit.op !== "create") byId("said").scrollIntoView({ block: "nearest" });
    if (!outcome.question || !outcome.answers) return;
    const answer = await ask(outcome.question, Object.entries(outcome.answers));
    if (answer) draft.submit(answer);
  }

  /** @param {import("../keeping/draft.js").State} state */
  #onState(state) {
    const { address } = this.draft;
    if (state === "saving" && !this.#isStored) {
      this.#isStored = true;
      history.replaceState(history.state, "", this.fragment);
    }
    if (state === "saving" || (state === "saved" && byId("saved").dataset.state !== "saving")) {
      this.#onSaving?.(address);
    }
    showSaving(this.draft, () => {
      const { text } = this.draft;
      const id = isBook(address.id) ? address.id : newId(address.kind);
      this.#open({ ...address, id }, true).submit({ op: "replace", text });
    });
  }

  /** @param {import("../keeping/draft.js").Reply} reply */
  async #onUnreadable({ fault }) {
    const { draft } = this;
    const { address } = draft;
    if (fault) {
      const text = faultOfRules(address.kind, fault);
      notice("unreadable", text, { level: "error", actions: { [trIn("verb", "Export")]: () => exportFile(draft) } });
      return this.#becomeReady();
    }
    const stored = await get(address.id);
    const text = typeof stored?.text === "string" ? stored.text : JSON.stringify(stored);
    this.#open({ ...address, id: newId(address.kind) }, true);
    notice("unreadable", DAMAGED[address.kind], {
      level: "error",
      actions: { [tr("Download it")]: () => download("damaged.json", text) },
    });
  }
}
