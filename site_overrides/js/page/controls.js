/** Turns what the player does into edits and looks. Python's HTML says which, in `data-edit` and `data-look`. */

import { nearest } from "./dom.js";

/**
 * @typedef {object} Listener
 * @property {(edit: import("../keeping/journal.js").Edit, control: HTMLInputElement, time: number) => void} edit
 * @property {(key: string, value: string, control: HTMLInputElement) => void} look
 */

const MARKED = "[data-edit], [data-look]";

/**
 * Fields report each keystroke. Other controls, and names picked from suggestions, report once chosen.
 * @param {Element} control
 */
export const isTyped = (control) =>
  control.matches("textarea, input:is([type=text], [type=number], [type=search]):not([list])");

/** @param {Listener} listener */
export function listen(listener) {
  /**
   * @param {Event} event
   * @param {HTMLInputElement} control
   * @param {string | boolean} [value]
   */
  function send(event, control, value) {
    const { edit, look } = control.dataset;
    if (edit) listener.edit({ ...JSON.parse(edit), value }, control, event.timeStamp);
    else listener.look(look ?? "", value ? String(value) : "", control);
  }

  addEventListener("input", (event) => {
    const control = nearest(event, MARKED);
    // A number that is half typed, such as a lone minus sign, is not yet a value.
    if (control && isTyped(control) && !control.validity.badInput) send(event, control, control.value);
  });
  addEventListener("change", (event) => {
    const control = nearest(event, MARKED);
    if (!control?.matches("input, select") || isTyped(control)) return;
    send(event, control, control.type === "checkbox" ? control.checked : control.value);
    if ("resets" in control.dataset) control.value = "";
  });
  addEventListener("click", (event) => {
    const control = nearest(event, `[type=button]:is(${MARKED})`);
    if (control) send(event, control, control.value || undefined);
    // An open working covers what is under it, so a tap anywhere else closes it.
    const working = document.querySelector(".rw-number[open]");
    if (working && working !== nearest(event, ".rw-number")) working.removeAttribute("open");
    if (event.target instanceof HTMLDialogElement && isOutside(event, event.target)) event.target.close();
  });
  addEventListener("submit", (event) => {
    const field = nearest(event, "form.rw-namer")?.querySelector("input");
    if (!field) return;
    event.preventDefault();
    send(event, /** @type {HTMLInputElement} */ (event.submitter), field.value);
    field.value = "";
  });
}

/**
 * @param {MouseEvent} click
 * @param {Element} element
 */
function isOutside({ clientX, clientY }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
