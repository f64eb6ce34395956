/** What is open, on paper and on the clipboard. */

import { call } from "../engine.js";
import { tr } from "../language.js";
import { byId, inputById, onCommands } from "./dom.js";
import { notice, refused } from "./notices.js";

/** @param {import("./workbench.js").Workbench} bench */
export function offerOutputs(bench) {
  const root = document.documentElement.dataset;

  /** @param {string} mode */
  async function printAs(mode) {
    await bench.draft.settled();
    root.print = mode;
    print();
  }

  onCommands({
    print: () => printAs(""),
    "print-working": () => printAs("working"),
    async "print-blank"() {
      byId("blank").innerHTML = (await call("blank_sheet", { game: bench.draft.address.game })).html;
      await printAs("blank");
    },
    "copy-link"(field) {
      const link = bench.draft.settled().then(() => inputById(field).value);
      copy(link, tr("The link is copied."));
    },
    "copy-export"() {
      const file = bench.draft.file().then(({ text }) => text);
      copy(file, tr("Copied. Paste it into the sheet on Roll20."));
    },
  });

  // A mode lasts for one printing. A phone lays the pages out again after `afterprint`, until the player comes back.
  const ends = matchMedia("(pointer: coarse)").matches ? "focus" : "afterprint";
  for (const type of [ends, "pointerdown", "keydown"]) addEventListener(type, () => delete root.print);
}

/**
 * Safari allows copying only during the tap, so the clipboard is given a promise. Firefox takes one from version 127.
 * @param {Promise<string>} text
 * @param {string} done
 */
async function copy(text, done) {
  try {
    if (globalThis.ClipboardItem) {
      const blob = text.then((known) => new Blob([known], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    } else {
      await navigator.clipboard.writeText(await text);
    }
    notice("copied", done);
  } catch {
    refused({ refusal: tr("This browser did not allow copying. Select the link by hand, or download the file.") });
  }
}
