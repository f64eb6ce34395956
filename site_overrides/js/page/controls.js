/** Turns what the player does into edits and looks. Python's HTML says which, in `data-edit` and `data-look`. */

import { newId } from "../keeping/store.js";
import { nearest } from "./dom.js";
import { touch } from "./fields.js";

/**
 * @typedef {object} Listener
 * @property {(edit: import("../keeping/journal.js").Edit, control: HTMLInputElement, time: number) => void} edit
 * @property {(edit: import("../keeping/journal.js").Edit, control: HTMLInputElement) => void} pressed it will be made
 *   if the press becomes a click
 * @property {(key: string, value: string, control: HTMLInputElement) => void} look
 * @property {() => void} left the player has left a field, which may now be brought up to date
 */

const MARKED = "[data-edit], [data-look]";
/** These report each keystroke. Other controls, and names picked from suggestions, report once chosen. */
const TYPED = "textarea, input:is([type=text], [type=search]):not([list])";
const PRESSED = "[data-edit]:is([type=button], [type=checkbox], [type=radio]:not(:checked)):enabled";
/** A pause this long ends a burst of text. A number is one burst until its field is left. */
const PAUSE_MS = 1500;

export class Controls {
  /** @type {{ field: HTMLInputElement, id: string, time: number, composing?: boolean } | undefined} */
  #burst;
  /** A key is being handled, so a menu that changes now is being moved through, and not chosen from. */
  #keyIsDown = false;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("input", (event) => this.#onInput(event));
    addEventListener("compositionend", (event) => this.#onInput(event));
    addEventListener("change", (event) => this.#onChange(event));
    addEventListener("focusout", (event) => this.#onLeave(event));
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keypress", () => this.#noteKey());
    addEventListener("pointerdown", (event) => this.#onPress(event), { passive: true });
    addEventListener("click", (event) => this.#onClick(event));
    addEventListener("submit", (event) => this.#onSubmit(event));
  }

  /** The field that the player is typing in. */
  get inUse() {
    return this.#burst?.field;
  }

  /** Judges what is in the field, as leaving it would. */
  finish(time = performance.now()) {
    const burst = this.#burst;
    this.#burst = undefined;
    if (burst?.field.matches("[data-edit][data-number]")) {
      this.#send(
        burst.field,
        { value: burst.field.value, burst: burst.id, typing: false, field: burst.field.id },
        time,
      );
    } else if (burst?.field.matches("select[data-resets]")) {
      this.#add(burst.field, time);
    } else if (burst) {
      this.#listener.left();
    }
  }

  /** Lets the next redraw replace what is being typed, as after an undo. Gives the id of that burst. */
  abandon() {
    const id = this.#burst?.id;
    this.#burst = undefined;
    return id;
  }

  /**
   * @param {HTMLInputElement} control
   * @param {{ value?: string | boolean, [detail: string]: unknown }} details
   * @param {number} time
   */
  #send(control, details, time) {
    const { edit, look } = control.dataset;
    if (edit) this.#listener.edit({ ...JSON.parse(edit), ...details }, control, time);
    else this.#listener.look(look ?? "", details.value ? String(details.value) : "", control);
  }

  /** @param {Event} event */
  #onInput(event) {
    const field = nearest(event, MARKED);
    if (!field) return;
    touch(field);
    if (field.matches("[type=checkbox], [type=radio], select")) return;
    const isNumber = "number" in field.dataset;
    const composing = /** @type {InputEvent} */ (event).isComposing;
    const last = this.#burst;
    // A pause within a composition is no end, but a pause before one is.
    const goesOn = last?.field === field && (isNumber || last.composing || event.timeStamp - last.time < PAUSE_MS);
    this.#burst = { field, id: goesOn ? last.id : newId("burst"), time: event.timeStamp, composing };
    if (!field.matches(TYPED)) return;
    this.#send(field, { value: field.value, burst: this.#burst.id, typing: isNumber || undefined }, event.timeStamp);
  }

  /** @param {Event} event */
  #onChange(event) {
    const control = nearest(event, MARKED);
    if (!control?.matches("input, select") || control.matches(TYPED)) return;
    touch(control);
    this.#burst = undefined;
    if (!("resets" in control.dataset)) {
      this.#send(control, detailsOf(control, control.checked), event.timeStamp);
    } else if (this.#keyIsDown && control.matches("select")) {
      this.#burst = { field: control, id: "", time: event.timeStamp };
    } else {
      this.#add(control, event.timeStamp);
    }
  }

  /**
   * A menu that adds a row goes back to its prompt.
   * @param {HTMLInputElement} menu
   * @param {number} time
   */
  #add(menu, time) {
    const { value } = menu;
    menu.value = "";
    if (value) this.#send(menu, { value }, time);
  }

  /** @param {Event} event */
  #onLeave(event) {
    // Switching to another window is not leaving the field.
    if (event.target === this.inUse && document.activeElement !== event.target) this.finish(event.timeStamp);
  }

  #noteKey() {
    this.#keyIsDown = true;
    setTimeout(() => {
      this.#keyIsDown = false;
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    this.#noteKey();
    if (event.isComposing) return;
    const spinner = nearest(event, "[role=spinbutton]");
    const step = { ArrowUp: spinner?.nextElementSibling, ArrowDown: spinner?.previousElementSibling }[event.key];
    if (step instanceof HTMLElement) {
      event.preventDefault();
      step.click();
    }
    const field = this.inUse;
    if (field !== event.target || !field?.matches("select, [data-number]")) return;
    if (event.key === "Escape" && field.matches("select")) field.value = "";
    if (event.key === "Enter") {
      event.preventDefault();
      this.finish(event.timeStamp);
    }
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    const pressed = nearest(event, "button, input, a, label");
    const control = /** @type {HTMLInputElement | null} */ (
      pressed instanceof HTMLLabelElement ? pressed.control : pressed
    );
    if (!control?.matches(PRESSED) || control.form?.matches(".rw-namer")) return;
    const edit = JSON.parse(control.dataset.edit ?? "");
    this.#listener.pressed({ ...edit, ...detailsOf(control, !control.checked) }, control);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    // Safari leaves the focus in a field when a button is pressed.
    if (nearest(event, "button")) this.finish(event.timeStamp);
    const control = nearest(event, `[type=button]:is(${MARKED})`);
    if (control?.form?.matches(".rw-namer")) this.#sendForm(control.form, control, event.timeStamp);
    else if (control) this.#send(control, detailsOf(control), event.timeStamp);
    // An open working covers what is under it, so a tap anywhere else closes it.
    const working = document.querySelector(".rw-number[open]");
    if (working && working !== nearest(event, ".rw-number")) working.removeAttribute("open");
    if (event.target instanceof HTMLDialogElement && isOutside(event, event.target)) event.target.close();
  }

  /** @param {SubmitEvent} event */
  #onSubmit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches(".rw-namer")) return;
    event.preventDefault();
    this.#sendForm(form, /** @type {HTMLInputElement} */ (event.submitter), event.timeStamp);
  }

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLInputElement} button
   * @param {number} time
   */
  #sendForm(form, button, time) {
    if (!form.reportValidity()) return;
    const typed = [...form.querySelectorAll("input")];
    const menus = [...form.querySelectorAll("select")].filter((menu) => "returns" in menu.dataset);
    const sent = Object.fromEntries([...typed, ...menus].map(({ id, value }) => [id, value]));
    const details = { ...Object.fromEntries(new FormData(form)), sent };
    for (const field of "keeps" in button.dataset ? [] : typed) field.value = "";
    // The next amount is damage again, unless the player says otherwise.
    for (const menu of menus) menu.selectedIndex = 0;
    this.#send(button, details, time);
  }
}

/**
 * What a button, a box or a menu adds to its edit.
 * @param {HTMLInputElement} control
 * @param {boolean} [ticked]
 */
function detailsOf(control, ticked) {
  if (control.type === "button" && !control.value) return {};
  return { value: control.type === "checkbox" ? ticked : control.value };
}

/** What was typed for one document must not be sent for another. */
export function clearForms() {
  for (const form of document.forms) form.reset();
}

/**
 * Gives a refused form its text back, to be corrected.
 * @param {import("../keeping/journal.js").Edit} edit
 */
export function refill({ sent = {} }) {
  for (const [id, value] of Object.entries(sent)) {
    const field = document.getElementById(id);
    if (field instanceof HTMLInputElement && !field.value) field.value = value;
    if (field instanceof HTMLSelectElement && !field.selectedIndex) field.value = value;
  }
}

/**
 * @param {MouseEvent} click
 * @param {Element} element
 */
function isOutside({ clientX, clientY }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
