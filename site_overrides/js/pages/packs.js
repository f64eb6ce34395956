/** The pack editor, beside the list of packs on this device. */

import * as journal from "../keeping/journal.js";
import { bookOf, get, isBook, newId } from "../keeping/store.js";
import { tr } from "../language.js";
import { byId, onCommands } from "../page/dom.js";
import { gameFor, markGame } from "../page/game-choice.js";
import { acceptImports, isLink, keep, read } from "../page/importer.js";
import { notice } from "../page/notices.js";
import { offerOutputs } from "../page/outputs.js";
import { listRecords } from "../page/records.js";
import { offerSpreadsheets } from "../page/spreadsheets.js";
import { Workbench } from "../page/workbench.js";

export async function packsPage() {
  /** The pack that the page's address names, or else the player's own book. */
  async function addressed() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const book = bookOf(gameFor(asked.get("game")));
    const id = asked.get("open");
    if (!id?.startsWith("pack-") || isBook(id)) return book;
    const coming = journal.entries().some((entry) => entry.address.id === id && !entry.ofStored);
    const record = await get(id).catch(() => null);
    if (coming || record !== undefined) return { ...book, id, game: record?.game ?? book.game };
    notice("missing", tr("That pack is not on this device. Import its file to bring it here."), { level: "lasting" });
    return book;
  }

  const link = isLink(location.hash) ? location.hash : "";
  const bench = new Workbench(await addressed(), { isNew: false, drawn: false });
  markGame(bench.draft.address.game);
  /**
   * @param {journal.Address} address
   * @param {{ isNew?: boolean, edit?: journal.Edit }} [options]
   */
  function open({ id, kind, game }, { isNew, edit } = {}) {
    const opened = () => {
      if (!isBook(id)) bench.show({ step: "entries" });
      if (edit) bench.draft.submit(edit);
      markGame(game);
      // On a phone, the editor is under the list of packs.
      if (byId("editor").getBoundingClientRect().top > innerHeight * 0.8) byId("editor").scrollIntoView();
      else scrollTo(0, 0);
    };
    return bench.open({ id, kind, game }, { isNew, opened });
  }

  listRecords("pack");
  onCommands({
    book: (game) => open(bookOf(game)),
    new: (game) => open({ id: newId("pack"), kind: "pack", game }, { isNew: true }),
    "site-pack"(value) {
      const [game = "", pack] = value.split(" ");
      open({ id: newId("pack"), kind: "pack", game }, { isNew: true, edit: { op: "site-pack", pack } });
    },
  });
  offerOutputs(bench);
  /** @param {import("../page/importer.js").Found[]} found */
  async function take(found) {
    await bench.draft.settled();
    const imports = (await keep(found)) ?? [];
    const pack = imports.find(({ record }, place) => record.kind === "pack" && !found[place]?.restored);
    if (pack) open(pack.record);
  }
  const spreadsheets = offerSpreadsheets(bench, (game) => open(bookOf(game)));
  acceptImports(take, spreadsheets.read, spreadsheets.takeTable);
  addEventListener("hashchange", async () => (isLink(location.hash) ? location.reload() : open(await addressed())));
  if (link) read([], link).then((found) => found && take(found));
}
