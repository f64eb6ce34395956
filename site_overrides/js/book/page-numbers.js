/**
 * The page numbers in the whole book's contents. No browser tells on which page an element will be printed, but it
 * breaks columns as it breaks pages. So the book is laid out for a moment in columns of a page's size, and those are counted.
 */

/** The columns start after the front cover. */
const FIRST_PAGE = 2;

export function numberContents() {
  const leaves = /** @type {HTMLElement} */ (document.getElementById("leaves"));
  const links = [...leaves.querySelectorAll(".rw-contents a")];
  const { scrollX, scrollY } = window;
  const restoreStyles = useStylesOfPaper();
  leaves.classList.add("is-in-columns");

  const first = leaves.getBoundingClientRect();
  const pages = links.map((link) => {
    const target = document.getElementById(decodeURIComponent(link.getAttribute("href")?.slice(1) ?? ""));
    const start = target?.getClientRects()[0] ?? first;
    return FIRST_PAGE + Math.round(Math.abs(middle(start) - middle(first)) / first.width);
  });

  leaves.classList.remove("is-in-columns");
  restoreStyles();
  scrollTo(scrollX, scrollY);
  for (const [place, link] of links.entries()) link.setAttribute("data-page", String(pages[place]));
}

/** @param {DOMRect} box */
function middle(box) {
  return box.left + box.width / 2;
}

/** Switches the rules for print on, and those for screens off. Gives the function that switches them back. */
function useStylesOfPaper() {
  const sheets = [...document.styleSheets].filter(({ href }) => !href || new URL(href).origin === location.origin);
  const queries = sheets
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSMediaRule)
    .map(({ media }) => ({ media, written: media.mediaText }));
  for (const { media, written } of queries) {
    media.mediaText = written.replace(/\b(print|screen)\b/g, (kind) => (kind === "print" ? "screen" : "print"));
  }
  return () => {
    for (const { media, written } of queries) media.mediaText = written;
  };
}
