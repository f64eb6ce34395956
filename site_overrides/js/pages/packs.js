/** The pack editor, beside the list of packs on this device. */

import { newId } from "../keeping/store.js";
import { onCommands } from "../page/dom.js";
import { acceptImports, keep } from "../page/importer.js";
import { listRecords } from "../page/records.js";
import { Workbench } from "../page/workbench.js";

/**
 * The pack that "Save to a pack" fills, and that new characters start with.
 * @param {string} game
 * @returns {import("../keeping/journal.js").Address}
 */
export const bookOf = (game) => ({ id: `pack-book-${game}`, kind: "pack", game });

export function packsPage() {
  const games = document.body.dataset.games?.split(" ") ?? [];

  function addressed() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const book = bookOf(games.find((game) => game === asked.get("game")) ?? games[0] ?? "");
    const id = asked.get("open");
    return id?.startsWith("pack-") ? { ...book, id } : book;
  }

  const bench = new Workbench(addressed(), { drawn: false });
  /** @param {import("../keeping/journal.js").Address} address */
  function open({ id, kind, game }) {
    bench.open({ id, kind, game });
    if (id !== bookOf(game).id) bench.show({ step: "entries" });
    scrollTo(0, 0);
  }

  listRecords("pack");
  onCommands({ book: (game) => open(bookOf(game)), new: (game) => open({ id: newId("pack"), kind: "pack", game }) });
  onCommands({
    "site-pack"(value) {
      const [game = "", pack] = value.split(" ");
      open({ id: newId("pack"), kind: "pack", game });
      bench.submit({ op: "site-pack", pack });
    },
  });
  acceptImports(async (found) => {
    const pack = (await keep(found))?.find(({ kind, binned }) => kind === "pack" && !binned);
    if (pack) open(pack);
  });
  addEventListener("hashchange", () => open(addressed()));
}
