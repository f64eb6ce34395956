/** Finding and making elements. Text is only ever set as text. */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`This page has no #${id}.`);
  return found;
}

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick) {
  return make("button", { type: "button", className: "rw-button is-small", onclick }, label);
}

/**
 * The nearest element, from an event's target outwards, that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLInputElement | null}
 */
export function nearest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Answers the buttons marked `data-command`, present or future.
 * @param {Record<string, (value: string) => unknown>} commands
 */
export function onCommands(commands) {
  addEventListener("click", (event) => {
    const control = nearest(event, "[data-command]");
    if (control) commands[control.dataset.command ?? ""]?.(control.value);
  });
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content, type = "application/json") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Element} element
 * @param {Element} model
 * @param {string} [kept] an attribute to leave as it is
 */
export function copyAttributes(element, model, kept) {
  for (const name of new Set([...element.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    if (name === kept || value === element.getAttribute(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
