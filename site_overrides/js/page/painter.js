/** Puts Python's HTML on the page, keeping focus, caret and whatever the player has opened. */

import { Idiomorph } from "idiomorph";
import { byId } from "./dom.js";

/** @typedef {Record<string, (string | number)[]>} Patch a number stands for the block that was in that place */

/** Fields whose value can differ while their markup is the same. A tick can too, but only after a refusal. */
const TYPED = "input:not([type=radio]), select, textarea";

/** @type {Record<string, string[]>} */
export let shown = {};

/** Hides what belongs to another document until it is painted anew. */
export function veil() {
  shown = {};
  for (const region of document.querySelectorAll("#identity, #sheet, #summary, .rw-step")) {
    region.setAttribute("aria-busy", "true");
  }
}

/**
 * @param {Patch} patch
 * @param {Element | null} typing a field whose value is ahead of Python's
 * @param {boolean} [drifted] the page may differ from what was last painted, as after a refused edit
 */
export function paint(patch, typing, drifted = false) {
  if (drifted) shown = {};
  const focused = document.activeElement;
  const trail = [];
  for (let at = focused; at; at = at.parentElement) if (at.id) trail.push(at.id);
  const options = {
    ignoreActiveValue: focused === typing,
    callbacks: {
      beforeNodeMorphed: drifted ? () => true : mayDiffer,
      beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open",
    },
  };

  for (const [id, sent] of Object.entries(patch)) {
    const region = byId(id);
    const old = shown[id] ?? [];
    const blocks = sent.map((block) => (typeof block === "number" ? (old[block] ?? "") : block));
    const elements = /** @type {Element[]} */ ([...region.children]);
    if (old.length && old.length === elements.length) {
      // Blocks that are the same at both ends stay untouched.
      let start = 0;
      let end = 0;
      const most = Math.min(old.length, blocks.length);
      while (start < most && old[start] === blocks[start]) start++;
      while (end < most - start && old.at(-1 - end) === blocks.at(-1 - end)) end++;
      for (let place = start; place < Math.max(old.length, blocks.length) - end; place++) {
        const element = place < old.length - end ? elements[place] : undefined;
        const block = place < blocks.length - end ? blocks[place] : undefined;
        if (!block) element?.remove();
        else if (!element) region.insertBefore(parsed(block), elements[old.length - end] ?? null);
        else if (block !== old[place]) Idiomorph.morph(element, parsed(block), options);
      }
    } else {
      Idiomorph.morph(region, blocks.join(""), { ...options, morphStyle: "innerHTML" });
    }
    shown[id] = blocks;
    region.removeAttribute("aria-busy");
  }

  if (focused && !focused.isConnected && document.activeElement === document.body) refocus(trail);
}

/**
 * The browser compares whole branches far faster than a morph walks them. A field can differ in its value alone.
 * @param {Node} old
 * @param {Node} next
 */
function mayDiffer(old, next) {
  return !old.isEqualNode(next) || (old instanceof Element && Boolean(old.matches(TYPED) || old.querySelector(TYPED)));
}

/** @param {string} block */
function parsed(block) {
  const template = document.createElement("template");
  template.innerHTML = block;
  return /** @type {Element} */ (template.content.firstElementChild);
}

/**
 * The focused control is gone: go to its successor, or to the nearest part of the page that held it.
 * @param {string[]} trail
 */
function refocus(trail) {
  const near = trail.map((id) => document.getElementById(id)).find(Boolean);
  if (!near) return;
  if (near.tabIndex < 0) near.tabIndex = -1;
  near.focus({ preventScroll: true });
}
