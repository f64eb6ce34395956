/**
 * What a field shows. One that the player has touched is ahead of Python, so a redraw leaves it wholly alone, with its
 * caret and any composition. It is brought up to date once Python has caught up and the player has moved on.
 */

import { copyAttributes } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @type {Map<Field, Element>} Each touched field, and how Python last drew it. */
const touched = new Map();

/**
 * @param {Node} node
 * @returns {node is Field}
 */
export const isField = (node) => node instanceof Element && node.matches("input, select, textarea");

/** @param {Field} field */
export function touch(field) {
  if (!touched.has(field)) touched.set(field, field);
}

/** @param {Node} branch */
export const holdsTouched = (branch) => [...touched.keys()].some((field) => branch.contains(field));

/**
 * @param {Field} field
 * @param {Element} drawn
 */
export function updateField(field, drawn) {
  if (touched.has(field)) touched.set(field, drawn);
  else if (!field.isEqualNode(drawn)) become(field, drawn);
}

/**
 * Makes the touched fields show what counts.
 * @param {Element | undefined} inUse one that the player is still typing in
 */
export function release(inUse) {
  for (const [field, drawn] of touched) {
    if (field === inUse) continue;
    touched.delete(field);
    become(field, drawn);
    // Ticking one radio button has unticked another.
    if (field.type === "radio") for (const other of document.getElementsByName(field.name)) reset(other);
  }
}

/**
 * @param {Field} field
 * @param {Element} drawn
 */
function become(field, drawn) {
  // A form's fields are the player's until the form is sent, and Python never sees them before that.
  const isUnsent = field.form && field.id === drawn.id;
  const picked = field instanceof HTMLSelectElement && !field.selectedOptions[0]?.defaultSelected ? field.value : null;
  copyAttributes(field, drawn);
  if (field.innerHTML !== drawn.innerHTML) field.replaceChildren(...drawn.childNodes);
  if (!isUnsent || field instanceof HTMLSelectElement) reset(field);
  if (isUnsent && picked !== null && field.querySelector(`[value="${CSS.escape(picked)}"]`)) field.value = picked;
}

/** @param {Element} field */
function reset(field) {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(
      [...field.options].findIndex((option) => option.defaultSelected),
      0,
    );
  } else if (field instanceof HTMLInputElement && field.matches("[type=checkbox], [type=radio]")) {
    field.checked = field.defaultChecked;
  } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (field.value === field.defaultValue) return;
    const afterCaret = field.value.length - (field.selectionEnd ?? 0);
    field.value = field.defaultValue;
    const caret = Math.max(field.value.length - afterCaret, 0);
    if (field === document.activeElement) field.setSelectionRange(caret, caret);
  }
}
