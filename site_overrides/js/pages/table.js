/** The GM's table: which one is open, and the characters that come to it. */

import { call } from "../engine.js";
import { backUp } from "../keeping/backup.js";
import { dateOf, idOf } from "../keeping/imports.js";
import * as journal from "../keeping/journal.js";
import { recall, remember } from "../keeping/memory.js";
import { all, contentOf, get, newId, stampOf, summaryOf } from "../keeping/store.js";
import { tr } from "../language.js";
import { download, make, onCommands } from "../page/dom.js";
import { gameFor, markGame } from "../page/game-choice.js";
import { acceptImports, isLink, keep, read } from "../page/importer.js";
import { ask, notice, refused } from "../page/notices.js";
import { offerOutputs } from "../page/outputs.js";
import { listRecords } from "../page/records.js";
import { Workbench } from "../page/workbench.js";
import { scope } from "../site.js";

/** @typedef {{ game: string, text: string, stamp: object }} Arrival */

const LAST_KEY = `${scope} last table`;

export async function tablePage() {
  /** @type {(game: string) => journal.Address} */
  const blank = (game) => ({ id: newId("table"), kind: "table", game });

  /** The table that the page's address names, or else the last one used. */
  async function addressed() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const fresh = { address: blank(gameFor(asked.get("game"))), isNew: true };
    const id = asked.has("new") ? null : (asked.get("open") ?? recall(LAST_KEY));
    if (!id) return fresh;
    const coming = journal.entries().find((entry) => entry.address.id === id && !entry.ofStored)?.address;
    const record = (await get(id).catch(() => undefined)) ?? coming;
    if (record?.kind === "table" && (asked.has("open") || !Object(record).binned)) {
      remember(LAST_KEY, id);
      return { address: { id, kind: record.kind, game: record.game }, isNew: false };
    }
    if (asked.has("open")) notice("missing", tr("That table is not on this device. Import its file to bring it here."));
    return fresh;
  }

  const link = isLink(location.hash) ? location.hash : "";
  const { address, isNew } = await addressed();
  const bench = new Workbench(address, { isNew, drawn: false, onSaving: ({ id }) => remember(LAST_KEY, id) });
  markGame(address.game);

  /** @param {{ address: journal.Address, isNew: boolean }} table */
  function open({ address, isNew }) {
    const opened = () => {
      markGame(address.game);
      scrollTo(0, 0);
    };
    return bench.open(address, { isNew, opened });
  }
  /** @param {string} game */
  const begin = (game) => open({ address: blank(game), isNew: true });

  /**
   * A table that nobody has edited takes the game of the first character to arrive.
   * @param {Arrival[]} arrivals
   */
  async function seat(arrivals) {
    await bench.draft.settled();
    const [first] = arrivals;
    if (!first) return;
    if (!bench.draft.text && first.game !== bench.draft.address.game) await begin(first.game);
    const ours = arrivals.filter(({ game }) => game === bench.draft.address.game);
    for (const { text, stamp } of ours) bench.draft.submit({ op: "seat", text, stamp });
    bench.show({ step: "members" });
    if (ours.length < arrivals.length) {
      refused({
        refusal: tr("A table plays one game, so a character of another is left out. Make a table for that game."),
      });
    }
  }

  /** @param {import("../page/importer.js").Found[]} found */
  async function take(found) {
    const members = found.filter(({ kind, restored }) => kind === "character" && !restored);
    const others = found.filter((item) => !members.includes(item));
    await bench.draft.settled();
    const table = (others.length ? await keep(others) : [])?.find(
      ({ record }) => record.kind === "table" && !record.binned,
    );
    if (table) location.hash = `open=${encodeURIComponent(table.record.id)}`;
    await seat(
      members.map((item) => ({ ...item, stamp: stampOf({ ...item, id: idOf(item), updated: dateOf(item) }) })),
    );
  }

  listRecords("table");
  offerOutputs(bench);
  onCommands({
    new: begin,
    game: (game) => game !== bench.draft.address.game && begin(game),
    "to-acting"() {
      const card = /** @type {HTMLElement | null} */ (document.querySelector(".is-acting"));
      card?.focus({ preventScroll: true });
      card?.scrollIntoView();
    },
    backup: backUp,
    tables: () => document.querySelector(".rw-aside")?.scrollIntoView(),
    "from-roster": async () => seat(await pickCharacters(bench.draft.text ? bench.draft.address.game : "")),
    async send(award) {
      const { draft } = bench;
      await draft.settled();
      const file = await call("send", { game: draft.address.game, id: draft.packId, text: draft.text, award });
      if (!refused(file)) download(file.name, file.text);
    },
  });
  acceptImports(take);
  addEventListener("hashchange", async () => {
    if (isLink(location.hash)) return location.reload();
    open(await addressed());
  });
  if (link) read([], link).then((found) => found && take(found));
}

/**
 * Asks which of this device's characters to add.
 * @param {string} game any will do, if it is empty
 * @returns {Promise<Arrival[]>}
 */
async function pickCharacters(game) {
  const stored = [...(await all().catch(() => new Map())).values()];
  const records = stored.filter(
    (each) => contentOf(each) && each.kind === "character" && !each.binned && (!game || each.game === game),
  );
  if (!records.length) {
    refused({ refusal: tr("This device has no character for this table. Add your players’ links or files.") });
    return [];
  }
  records.sort((a, b) => b.updated - a.updated);
  const checked = records.length === 1;
  const boxes = records.map(() => Object.assign(document.createElement("input"), { type: "checkbox", checked }));
  const rows = records.map(summaryOf).map((summary, place) => {
    const words = make(
      "span",
      {},
      summary.name || tr("Unnamed"),
      make("small", { className: "rw-hint" }, summary.line),
    );
    const row = make("label", {}, boxes[place] ?? "", words);
    row.className = "rw-switch";
    return row;
  });
  if (!(await ask(tr("Who is at the table?"), [[tr("Add"), true]], make("div", { className: "rw-picks" }, ...rows))))
    return [];
  return records.filter((_, place) => boxes[place]?.checked).map((record) => ({ ...record, stamp: stampOf(record) }));
}
