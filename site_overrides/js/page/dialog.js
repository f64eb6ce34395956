/** The dialog of a roll or a rule. It is an entry in the history, so that Back closes it and stays on the page. */

import { dialogById } from "./dom.js";

const ENTRY = "dialog";
/** @type {Promise<unknown>} Settles once a closed dialog's entry is left. */
let leaving = Promise.resolve();

/** Resolves once the browser has gone back, and has put the scroll where it was. */
export function goBack() {
  history.back();
  return new Promise((resolve) => addEventListener("popstate", () => setTimeout(resolve), { once: true }));
}

export async function openDialog() {
  await leaving;
  if (history.state !== ENTRY) history.pushState(ENTRY, "");
  dialogById("dialog").showModal();
}

/** @param {() => string} fragment the open document's, which an edit in the dialog may have changed */
export function closeDialogOnBack(fragment) {
  const dialog = dialogById("dialog");
  let isLeaving = false;
  dialog.addEventListener("close", () => {
    if (dialog.open || history.state !== ENTRY) return;
    isLeaving = true;
    leaving = goBack();
  });
  addEventListener("popstate", ({ state }) => {
    if (!dialog.open && !isLeaving) return;
    isLeaving = false;
    dialog.close();
    // The entry under the dialog may still name a blank document, which has been stored since.
    if (location.hash.startsWith("#new")) history.replaceState(state, "", fragment());
  });
}
