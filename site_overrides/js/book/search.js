/** In the book, the search box is in the header, and its results drop down from it. */

import { byId, inputById, nearest } from "../page/dom.js";
import { searchBox } from "../search/box.js";

export function offerSearch() {
  // A project's own header may have no place for it.
  if (!document.getElementById("site-search")) return;
  const box = byId("site-search");
  const field = inputById("site-search-words");
  const show = () => box.classList.add("is-open");
  const hide = () => box.classList.remove("is-open");
  const search = searchBox({
    open() {
      field.select();
      field.focus();
      show();
    },
    close() {
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
      hide();
    },
  });
  for (const type of ["focusin", "click"]) {
    addEventListener(type, (event) => nearest(event, "#site-search") || hide());
  }
  field.addEventListener("focus", show);
  // The reader may have begun before this script came, or have come back to a page that keeps what was typed.
  if (document.activeElement === field) {
    show();
    search();
  }
}
