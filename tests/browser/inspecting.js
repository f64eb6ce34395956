/** Runs before a page's own scripts, and gives `inspector.py` its view of the page. */

const SLACK = 1.5;
const WIDE_FIELD = 280;
const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "data-label"];

let unanswered = 0;
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (["reply", "error"].includes(data.type)) unanswered -= 1;
    });
  }

  postMessage(message) {
    if (message.request) unanswered += 1;
    super.postMessage(message);
  }
};
window.print = () => {};

// Every walk rolls the same dice. An edit's seed is one number, and an id is several.
const randomValues = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (values) => (values.length === 1 ? values.fill(7) : randomValues(values));
Math.random = () => 0.5;

/** Resolves once Python has had nothing to answer for a few frames. */
async function settled() {
  for (let quiet = 0; quiet < 3; ) {
    await new Promise(requestAnimationFrame);
    quiet = unanswered || document.querySelector("#saved[data-state=saving]") ? 0 : quiet + 1;
  }
  await document.fonts.ready;
}

function placeOf(element) {
  const named = (each) => each.localName + [...each.classList].map((name) => `.${name}`).join("");
  return `${named(element.parentElement ?? element)} > ${named(element)}`;
}

function* textNodes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && !node.parentElement.closest("script, style, noscript, textarea")) yield node;
  }
}

/** Each text that can be seen or heard, now or once it is unfolded, with its place. `foreign` ones are left out. */
function texts(foreign) {
  const found = [[document.title, "title"]];
  const note = (text, element) => text && !element.closest(foreign) && found.push([text, placeOf(element)]);
  for (const node of textNodes()) note(node.data, node.parentElement);
  for (const element of document.body.querySelectorAll("*")) {
    for (const name of SPOKEN) note(element.getAttribute(name), element);
  }
  for (const element of document.querySelectorAll("optgroup")) note(element.label, element);
  return found;
}

/** What a box is too small for. A box that scrolls loses nothing, and one for screen readers shows nothing. */
function overflowed(text, element, styleOf) {
  let isInFlow = true;
  for (let holder = element; holder !== document.body; holder = holder.parentElement) {
    const style = styleOf(holder);
    if (["inline", "contents"].includes(style.display)) continue;
    const box = holder.getBoundingClientRect();
    if (style.webkitLineClamp !== "none") return ""; // A card's extract, which links to the whole entry.
    if (style.clipPath !== "none" || style.opacity === "0" || box.width <= 1) return "";
    if (["auto", "scroll"].includes(style.overflowX) && holder.localName !== "dialog") return "";
    const clips = style.overflowX !== "visible";
    if ((isInFlow || clips) && (text.left < box.left - SLACK || text.right > box.right + SLACK)) {
      return `${clips ? "is clipped by" : "spills from"} ${placeOf(holder)}`;
    }
    // A line's box is taller than its letters, so a third of the last line may hang out.
    const isTooTall = text.bottom - Number.parseFloat(styleOf(element).fontSize) * 0.6 > box.bottom;
    if (isTooTall && style.overflowY !== "auto" && (isInFlow || clips)) return `hangs below ${placeOf(holder)}`;
    if (["absolute", "fixed"].includes(style.position)) isInFlow = false;
  }
  return text.left < -SLACK || text.right > innerWidth + SLACK ? "leaves the screen" : "";
}

/** Whether a field's placeholder, or a menu's choice, is cut short although the field could be much wider. */
function isCutShort(field) {
  const text = field.localName === "select" ? field.selectedOptions[0]?.text : !field.value && field.placeholder;
  const style = getComputedStyle(field);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const type = field.localName === "select" ? style : getComputedStyle(field, "::placeholder");
  pen.font = `${type.fontWeight} ${type.fontSize} ${type.fontFamily}`;
  const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
  const room = field.clientWidth - padding;
  return text && field.offsetWidth < WIDE_FIELD && pen.measureText(text).width > room + SLACK ? text : "";
}

/** Each fault of the layout, with an example of the text that has it. */
function clips(ignored) {
  const found = {};
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(ignored);
  const spare = document.documentElement.clientWidth - document.documentElement.scrollWidth;
  if (spare < 0) found["The page scrolls sideways"] = `${-spare}px`;
  const range = new Range();
  for (const node of textNodes()) {
    if (!isShown(node.parentElement)) continue;
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const box = range.getBoundingClientRect();
    const fault = box.width && overflowed(box, node.parentElement, styleOf);
    if (fault) found[`${placeOf(node.parentElement)} ${fault}`] = node.data;
  }
  for (const field of [...document.querySelectorAll("select, input[placeholder]")].filter(isShown)) {
    const text = isCutShort(field);
    if (text) found[`${placeOf(field)} is too narrow`] = `#${field.id} ${text}`;
  }
  return found;
}

window.inspecting = { settled, texts, clips };
