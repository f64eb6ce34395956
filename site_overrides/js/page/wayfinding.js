/** Where the player is: the step, the pane on a phone, and the scroll position. */

import { tr } from "../language.js";
import { goBack } from "./dialog.js";
import { byId } from "./dom.js";
import { catchUp, PHONE } from "./painter.js";

/** Whether the present entry in the history is the sheet's. */
let onSheet = false;

export const firstStep = () => document.querySelector("section.rw-step")?.id.replace("step-", "") ?? "";

/** @param {string} step */
export function reveal(step) {
  for (const panel of document.querySelectorAll("section.rw-step")) {
    panel.toggleAttribute("hidden", panel.id !== `step-${step}`);
  }
  for (const tab of byId("steps").querySelectorAll("button")) {
    if (tab.dataset.step === step) tab.setAttribute("aria-current", "step");
    else tab.removeAttribute("aria-current");
  }
  centerOpenTab();
}

function centerOpenTab() {
  const tabs = byId("steps");
  const tab = /** @type {HTMLElement | null} */ (tabs.querySelector("[aria-current]"));
  if (tab) tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
}

/**
 * On a phone, the tools wait at the foot of the page until Menu calls them up.
 * @param {boolean} [open] the other way, if it is not given
 */
export function toggleMenu(open) {
  byId("menu").setAttribute("aria-expanded", String(document.body.toggleAttribute("data-menu", open)));
}

/**
 * @param {string} step
 * @param {boolean} takeFocus the control that led here is now out of sight
 * @param {boolean} toLevel
 */
export async function arriveAt(step, takeFocus, toLevel) {
  // Going back in the history puts the scroll where it was, so that comes first.
  await showPane("steps");
  toggleMenu(false);
  // The tabs could not be measured while the sheet hid them.
  centerOpenTab();
  if (takeFocus) byId(`step-${step}`).querySelector("h2")?.focus({ preventScroll: true });
  const top = byId("steps").parentElement?.getBoundingClientRect().top ?? 0;
  if (toLevel) scrollToOpened();
  else if (top < 0) scrollBy(0, top);
}

/**
 * Goes on to a choice that is far down its step. One that is near the top is best seen under the step's title.
 * @param {string} id of the choice's group of controls, if the step has one
 */
export function scrollToChoice(id) {
  const choice = document.getElementById(id);
  if (!choice || choice.getBoundingClientRect().top < innerHeight / 2) return;
  choice.tabIndex = -1;
  choice.focus({ preventScroll: true });
  choice.scrollIntoView();
}

/**
 * A phone shows the steps or the sheet. The sheet is an entry in the history, so that Back closes it.
 * @param {"steps" | "sheet"} pane
 */
export async function showPane(pane) {
  const page = document.body.dataset;
  if (pane === "sheet" && !PHONE.matches) return;
  const isNew = page.pane !== pane;
  if (pane === "sheet") catchUp();
  markPane(pane);
  onSheet ||= pane === "sheet" || history.state === "sheet";
  if (pane === "sheet" && history.state !== "sheet") {
    history.replaceState("steps", "");
    history.pushState("sheet", "");
    scrollTo(0, 0);
  } else if (pane === "steps" && history.state === "sheet" && isNew) {
    await goBack();
  }
}

/**
 * The builder's button leads to the pane that is out of sight.
 * @param {"steps" | "sheet"} pane
 */
export function markPane(pane) {
  document.body.dataset.pane = pane;
  document.getElementById("pane")?.replaceChildren(pane === "sheet" ? tr("Steps") : tr("Sheet"));
}

/**
 * Back and Forward switch between the panes. Any other change of address opens what it names.
 * @param {() => string} fragment the open document's
 */
export function followHistory(fragment) {
  addEventListener("popstate", ({ state }) => {
    if (state === "sheet" || (state === "steps" && onSheet)) {
      catchUp();
      markPane(state);
      history.replaceState(state, "", fragment());
    }
    onSheet = state === "sheet";
  });
  addEventListener("hashchange", () => location.hash !== fragment() && location.reload());
}

/**
 * Runs `redraw`, then scrolls so that the control is where it was, whatever has appeared above it.
 * @param {Element | null} control
 * @param {() => void} redraw
 */
export function holdingStill(control, redraw) {
  const place = () => (control?.closest(".rw-step") ? control.getClientRects()[0]?.top : undefined);
  const before = place();
  redraw();
  const moved = (place() ?? Number.NaN) - (before ?? Number.NaN);
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

/** Opening one row of a list closes another, which can move the opened one out of sight. */
export function scrollToOpened() {
  document.querySelector(".rw-step:not([hidden]) .rw-level[aria-expanded=true]")?.scrollIntoView();
}

/** A roll's result stands under its button, which may be at the very foot of the screen. */
export function showOutcome() {
  const outcome =
    document.querySelector("#dialog[open] .rw-outcome") ?? document.querySelector(".rw-step:not([hidden]) .rw-outcome");
  outcome?.scrollIntoView({ block: "nearest" });
}

/**
 * Gives what to do once this control's edit is drawn: go to whatever it has opened.
 * @param {HTMLInputElement} control
 */
export function followUp(control) {
  const choice = control.closest(".rw-choice");
  // Arrow keys only pass through cards.
  const opens = "opens" in control.dataset || control.matches(".rw-card :not(:focus-visible)");
  return () => {
    // A player who has moved on to another field stays there.
    if (document.activeElement !== control && document.activeElement?.matches("input, select, textarea")) return;
    if ("reveals" in control.dataset) scrollToOpened();
    if ("followsTurn" in control.dataset) document.querySelector(".is-acting")?.scrollIntoView({ block: "nearest" });
    if ("adds" in control.dataset) {
      // Typing a name into the catalog's menu would pick some other entry.
      const field = control.previousElementSibling?.querySelector(":is(input, select, textarea):not([id$=-entry])");
      /** @type {HTMLElement | null | undefined} */ (field)?.focus();
    }
    if (opens) choice?.querySelector(".rw-copy h3")?.scrollIntoView({ block: "nearest" });
  };
}
