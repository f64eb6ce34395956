/** The menu of `partials/languages.html`. A reader who changes language stays where they are. */

import { nearest } from "./dom.js";

const LINKS = "#languages a";

/** @type {() => unknown} */
let finishWork = () => {};

/** @param {() => unknown} finish is awaited before the page is left for another language */
export function beforeSwitching(finish) {
  finishWork = finish;
}

const links = () => [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(LINKS))];

/** Whether the reader has come from this very page in another language. */
export function hasSwitched() {
  const [from] = document.referrer.split("?");
  return links().some((link) => !link.hasAttribute("aria-current") && link.origin + link.pathname === from);
}

/** The query and the fragment name the heading, or whatever is open. */
function pointHere() {
  for (const link of links()) Object.assign(link, { search: location.search, hash: location.hash });
}

export function offerLanguages() {
  const menu = document.getElementById("languages");
  if (!(menu instanceof HTMLDetailsElement)) return;
  menu.addEventListener("toggle", pointHere);
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
  for (const type of ["click", "focusin"]) {
    addEventListener(type, (event) => {
      if (!nearest(event, "#languages")) menu.open = false;
    });
  }
  for (const link of links()) {
    link.addEventListener("click", async (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      menu.open = false;
      if (link.hasAttribute("aria-current")) return;
      await finishWork();
      pointHere();
      location.assign(link.href);
    });
  }
}
