/** The whole book as one document: its print button, and what the build could not know. */

import { numberContents } from "./book/page-numbers.js";
import { edition } from "./site.js";

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|)$/;

const blankAddress = document.querySelector(".rw-inside-cover .rw-address-blank");
if (blankAddress && !THIS_COMPUTER.test(edition.hostname)) {
  blankAddress.classList.remove("rw-address-blank");
  blankAddress.textContent = edition.href;
}

const button = /** @type {HTMLButtonElement} */ (document.getElementById("print"));
button.hidden = false;
button.onclick = () => document.fonts.ready.then(() => print());

// A browser that cannot write in a page's margin prints no page numbers for the contents to refer to.
if ("CSSMarginRule" in window) addEventListener("beforeprint", numberContents);
