/** A game's builder: which character is open, and the commands around it. */

import { call } from "../engine.js";
import { editUnseen } from "../keeping/draft.js";
import { recall, remember } from "../keeping/memory.js";
import { get, newId } from "../keeping/store.js";
import { byId, inputById, nearest, onCommands } from "../page/dom.js";
import { acceptImports, addressOf, keep } from "../page/importer.js";
import { notice, refused } from "../page/notices.js";
import { showPane } from "../page/wayfinding.js";
import { Workbench } from "../page/workbench.js";
import { scope } from "../site.js";
import { bookOf } from "./packs.js";

export function builderPage() {
  const game = document.documentElement.dataset.game ?? "";
  const lastKey = `${scope} last ${game}`;
  /** @returns {import("../keeping/journal.js").Address} */
  const character = (id = newId("character")) => ({ id, kind: "character", game });

  const asked = new URLSearchParams(location.hash.slice(1));
  const example = asked.get("example");
  const named = asked.get("open");
  const id = example || asked.has("new") ? null : (named ?? recall(lastKey));
  const bench = new Workbench(character(id && !id.startsWith("pack-") ? id : undefined), {
    drawn: !id && !example,
    onSaving: (address) => remember(lastKey, address.id),
  });
  if (example) bench.submit({ op: "example", name: example });
  if (id && named) remember(lastKey, id);
  else if (id) leaveIfBinned(id);

  /** @param {string} last */
  async function leaveIfBinned(last) {
    if (!(await get(last).catch(() => undefined))?.binned) return;
    remember(lastKey, null);
    bench.open(character());
  }

  onCommands({
    new: () => bench.open(character()),
    finish: () => bench.submit({ op: "finish" }),
    surprise() {
      // It starts a new character, unless the open one is itself a surprise that nobody has touched.
      if (bench.draft.lastEdit?.op !== "surprise") bench.open(character());
      const level = /** @type {HTMLSelectElement | null} */ (document.getElementById("surprise-level"));
      bench.submit({ op: "surprise", value: level?.value });
    },
    pane: () => showPane(document.body.dataset.pane === "sheet" ? "steps" : "sheet"),
    problems() {
      showPane("sheet");
      document.querySelector("#sheet .is-problems")?.scrollIntoView({ block: "nearest" });
    },
    print: () => printAs(""),
    "print-working": () => printAs("working"),
    async "print-blank"() {
      byId("blank").innerHTML = (await call("blank_sheet", { game })).html;
      await printAs("blank");
    },
    "copy-link": () =>
      copy(
        bench.draft.settled().then(() => inputById("link").value),
        "The link is copied.",
      ),
    "copy-export": () =>
      copy(
        bench.file().then(({ text }) => text),
        "Copied. Paste it into the sheet on Roll20.",
      ),
  });

  /** @param {string} mode */
  async function printAs(mode) {
    await bench.draft.settled();
    document.documentElement.dataset.print = mode;
    print();
  }

  /**
   * Safari allows copying only during the tap, so the clipboard is given a promise.
   * @param {Promise<string>} text
   * @param {string} done
   */
  async function copy(text, done) {
    try {
      const blob = text.then((known) => new Blob([known], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      notice("copied", done);
    } catch {
      refused({ refusal: "This browser did not allow copying. Select the link by hand, or download the file." });
    }
  }

  // Phones return from `print` before they have laid out the pages, so a mode lasts until the player moves on.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => delete document.documentElement.dataset.print);

  addEventListener("click", async (event) => {
    const rule = nearest(event, "[data-keep]")?.dataset.keep;
    if (!rule) return;
    await bench.draft.settled();
    const edit = await call("own_entry", { text: bench.draft.text, rule });
    if (refused(edit)) return;
    if (!(await editUnseen(bookOf(game), edit)))
      refused({ refusal: "Not saved: this browser’s storage is full or off." });
    else notice("kept", "Saved to your own pack. New characters start with it; the Packs page exports it.");
  });

  acceptImports(async (found) => {
    const records = await keep(found);
    const [only] = found;
    if (!records && found.length === 1 && only?.kind === "character" && only.game === game) {
      // It cannot be stored, but it can still be read, changed and exported.
      bench.open(character());
      bench.submit({ op: "replace", text: only.text });
    }
    const characters = records?.filter(({ kind, binned }) => kind === "character" && !binned) ?? [];
    const next = characters.find((record) => record.game === game) ?? characters[0];
    if (next?.game === game) bench.open(character(next.id));
    else if (next) location.assign(addressOf(next));
  });

  addEventListener("hashchange", () => location.reload());
}
