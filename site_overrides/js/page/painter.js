/** Puts Python's HTML on the page, keeping focus, caret and whatever the player has opened. */

import { Idiomorph } from "idiomorph";
import { byId, copyAttributes } from "./dom.js";
import { holdsTouched, isField, updateField } from "./fields.js";

/** @typedef {Record<string, (string | number)[]>} Patch a number stands for the block that was in that place */

/** @type {Record<string, string[]>} */
export let shown = {};
/** @type {Record<string, string[]>} The same, as far as it is on the page. Only a sheet that is out of sight lags. */
let drawn = {};
/** @type {Map<string, Element>} */
const prepared = new Map();
let sheetTimer = 0;
const SHEET_DELAY_MS = 120;

export const PHONE = matchMedia("(width < 56rem)");
addEventListener("beforeprint", catchUp);
PHONE.addEventListener("change", catchUp);

const MORPH = {
  callbacks: {
    /**
     * The browser compares whole branches far faster than a morph walks them.
     * @param {Node} old
     * @param {Node} next
     */
    beforeNodeMorphed(old, next) {
      if (!isField(old)) return !old.isEqualNode(next) || holdsTouched(old);
      updateField(old, /** @type {Element} */ (next));
      return false;
    },
    beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open",
  },
};

/** Hides what belongs to another document until it is painted anew. */
export function veil() {
  shown = {};
  drawn = {};
  for (const region of document.querySelectorAll("#identity, #sheet, #summary, .rw-step")) {
    region.setAttribute("aria-busy", "true");
  }
}

/** @param {Patch} patch */
export function paint(patch) {
  const focused = document.activeElement;
  const trail = [];
  for (let at = focused; at; at = at.parentElement) if (at.id) trail.push(at.id);
  for (const [id, sent] of Object.entries(patch)) {
    const old = shown[id] ?? [];
    shown[id] = sent.map((block) => (typeof block === "number" ? (old[block] ?? "") : block));
    // A phone shows the step or the sheet, so there the sheet waits for a pause in the edits.
    if (id === "sheet" && drawn.sheet && PHONE.matches && document.body.dataset.pane !== "sheet") {
      clearTimeout(sheetTimer);
      sheetTimer = setTimeout(catchUp, SHEET_DELAY_MS);
    } else {
      draw(id);
    }
  }
  if (focused && !focused.isConnected && document.activeElement === document.body) refocus(trail);
}

/** Brings the sheet up to date, before anyone can see it. */
export function catchUp() {
  if (shown.sheet !== drawn.sheet) draw("sheet");
}

/** @param {string} id */
function draw(id) {
  const [region, blocks] = [byId(id), shown[id] ?? []];
  // Nobody can have used what is veiled, so there is nothing in it to keep.
  if (region.hasAttribute("aria-busy")) region.replaceChildren();
  arrange(region, elementsFor(region, drawn[id] ?? [], blocks));
  drawn[id] = blocks;
  region.removeAttribute("aria-busy");
}

/**
 * An element for each block. A block keeps its element if it is unchanged, or else if the two share an id.
 * @param {Element} region
 * @param {string[]} old the blocks that the region shows, if they are known
 * @param {string[]} blocks
 */
function elementsFor(region, old, blocks) {
  const spare = new Set(region.children);
  const was = new Map(old.length === spare.size ? [...spare].map((element, place) => [element, old[place]]) : []);
  /** @param {(element: Element) => unknown} fits */
  const claim = (fits) => {
    const element = [...spare].find(fits);
    if (element) spare.delete(element);
    return element;
  };
  const unchanged = blocks.map((block) => claim((element) => was.get(element) === block));
  const made = blocks.map((block, place) => unchanged[place] ?? parsed(block));
  const kin = made.map((next, place) => {
    const known = unchanged[place] ? [] : knownParts(region, next);
    return known.length ? claim((element) => known.some((part) => element.contains(part))) : undefined;
  });
  return made.map((next, place) => {
    if (unchanged[place]) return next;
    const element =
      kin[place] ?? claim((other) => other.className === next.className && !other.contains(document.activeElement));
    if (element?.tagName !== next.tagName || element.id !== next.id) return next;
    morph(element, next);
    return element;
  });
}

/**
 * Idiomorph indexes all that it is given, so it is given only the smallest parts that differ in their layout.
 * @param {Element} old
 * @param {Element} next
 */
function morph(old, next) {
  if (isField(old)) return updateField(old, next);
  const [olds, nexts] = [[...old.childNodes], [...next.childNodes]];
  const isAlike = olds.length === nexts.length && olds.every((child, place) => isSameKind(child, nexts[place]));
  if (!isAlike) return Idiomorph.morph(old, next, MORPH);
  copyAttributes(old, next, "open");
  for (const [place, child] of olds.entries()) {
    const successor = /** @type {Element} */ (nexts[place]);
    if (child.isEqualNode(successor) && !holdsTouched(child)) continue;
    if (child instanceof Element) morph(child, successor);
    else child.nodeValue = successor.nodeValue;
  }
}

/**
 * Whether one can become the other in place: they are of one kind, and hold the same first id, if any.
 * @param {Node} old
 * @param {Node | undefined} next
 */
function isSameKind(old, next) {
  const firstId = (/** @type {Node} */ node) => node instanceof Element && (node.id || node.querySelector("[id]")?.id);
  return old.nodeName === next?.nodeName && firstId(old) === firstId(next);
}

/**
 * The element on the page that tells which block this is: the focused one if the block has it, else its first with an id.
 * @param {Element} region
 * @param {Element} block
 */
function knownParts(region, block) {
  const ids = [block, ...block.querySelectorAll("[id]")].map(({ id }) => id).filter(Boolean);
  const parts = ids.map((id) => document.getElementById(id)).filter((part) => part && region.contains(part));
  return parts.includes(/** @type {HTMLElement} */ (document.activeElement))
    ? [document.activeElement]
    : parts.slice(0, 1);
}

/**
 * Moves as few as it can. Without `moveBefore`, moving an element takes the focus from it, so the others go around it.
 * @param {Element} region
 * @param {Element[]} elements
 */
function arrange(region, elements) {
  const wanted = new Set(elements);
  for (const child of [...region.children]) if (!wanted.has(child)) child.remove();
  let next = region.firstElementChild;
  const { moveBefore } = Object(region);
  const mustStay = (/** @type {Element} */ element) => !moveBefore && element.contains(document.activeElement);
  for (const element of elements) {
    // One that belongs further down is passed over now, and moved when its turn comes.
    if (next?.nextElementSibling === element && !mustStay(next)) next = element;
    if (element === next || mustStay(element)) next = element.nextElementSibling;
    else if (moveBefore && element.isConnected) moveBefore.call(region, element, next);
    else region.insertBefore(element, next);
  }
}

/**
 * Parses a patch that is likely to be painted next.
 * @param {Patch} patch
 */
export function prepare(patch) {
  prepared.clear();
  for (const block of Object.values(patch).flat()) if (typeof block === "string") prepared.set(block, parsed(block));
}

/** @param {string} block */
function parsed(block) {
  const ready = prepared.get(block);
  if (ready) {
    prepared.delete(block);
    return ready;
  }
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
