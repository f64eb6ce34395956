/** tr("Try it") beside the book's formulas. Python works them out, and is loaded only when a reader asks. */

import { call, events, retry } from "../engine.js";
import { tr } from "../language.js";
import { make } from "../page/dom.js";
import { edition } from "../site.js";

let hasFailed = false;
events.addEventListener("failed", () => {
  hasFailed = true;
});

export function offerTrials() {
  for (const [place, formula] of document.querySelectorAll("[data-formula]").entries()) {
    const [game = "", key = ""] = formula.getAttribute("data-formula")?.split(" ") ?? [];
    const button = make("button", { type: "button", className: "rw-try" }, tr("Try it"));
    button.setAttribute("aria-expanded", "false");
    /** @type {HTMLElement | undefined} */
    let panel;
    button.onclick = () => {
      panel?.remove();
      panel = panel ? undefined : trial(game, key, `trial-${place}`);
      if (panel) (formula.closest("p, table, ul, ol") ?? formula).after(panel);
      button.setAttribute("aria-expanded", String(Boolean(panel)));
    };
    const sentence = formula.closest("p") ?? formula.parentElement;
    if (sentence?.querySelectorAll("[data-formula]").length === 1) sentence.append(" ", button);
    else formula.after(" ", button);
  }
}

/**
 * @param {string} game
 * @param {string} key
 * @param {string} place
 */
function trial(game, key, place) {
  const form = make("form");
  const result = make("p", {}, tr("Loading the rules…"));
  result.setAttribute("role", "status");
  events.addEventListener("failed", (event) => result.replaceChildren(/** @type {CustomEvent} */ (event).detail));
  if (hasFailed) retry();
  hasFailed = false;

  async function draw() {
    const typed = Object.fromEntries(new FormData(form));
    const drawn = await call("try_formula", { game, key, typed, root: edition.href, place });
    // The fields are drawn once, so that typing is never disturbed.
    if (!form.length) form.innerHTML = drawn.fields;
    result.innerHTML = drawn.result;
  }
  form.oninput = draw;
  form.onsubmit = (event) => event.preventDefault();
  draw();
  const panel = make("div", {}, form, result);
  panel.className = "rw-trial";
  return panel;
}
