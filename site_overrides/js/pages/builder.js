/** A game's builder: which character is open, and the commands around it. */

import { call } from "../engine.js";
import * as journal from "../keeping/journal.js";
import { recall, remember } from "../keeping/memory.js";
import { all, bookOf, get, kindOf, newId, troubleOf } from "../keeping/store.js";
import { editUnseen } from "../keeping/unseen.js";
import { tr } from "../language.js";
import { nearest, onCommands } from "../page/dom.js";
import { acceptImports, addressOf, isLink, keep, read } from "../page/importer.js";
import { notice, refused } from "../page/notices.js";
import { offerOutputs } from "../page/outputs.js";
import { noteStep, showPicture } from "../page/picture.js";
import { offerPortraits } from "../page/portrait.js";
import { unbin } from "../page/safekeeping.js";
import { followHistory, showPane } from "../page/wayfinding.js";
import { Workbench } from "../page/workbench.js";
import { scope } from "../site.js";

export async function builderPage() {
  const game = document.documentElement.dataset.game ?? "";
  const lastKey = `${scope} last ${game}`;
  /** @returns {journal.Address} */
  const character = (id = newId("character")) => ({ id, kind: "character", game });

  const link = isLink(location.hash) ? location.hash : "";
  const asked = new URLSearchParams(location.hash.slice(1));
  const example = asked.get("example");
  // The store takes longer to open than the page does to draw.
  const likely = asked.get("open") ?? (location.hash ? null : recall(lastKey));
  const pictured = likely && showPicture(character(likely));
  const id = asked.has("new") ? undefined : await toOpen(game, example, asked.get("open"), recall(lastKey));
  if (id && asked.has("play")) noteStep(id, "play");
  const bench = new Workbench(character(id), {
    isNew: !id,
    drawn: !id && !example && !pictured,
    onSaving: (address) => remember(lastKey, address.id),
  });
  if (id) remember(lastKey, id);
  else if (example) bench.draft.submit({ op: "example", name: example });
  followHistory(() => bench.fragment);

  /** @param {journal.Edit} [edit] */
  const begin = (edit) => bench.open(character(), { isNew: true, opened: () => edit && bench.draft.submit(edit) });

  onCommands({
    new: () => begin(),
    finish: () => bench.draft.submit({ op: "finish" }),
    surprise() {
      const level = /** @type {HTMLSelectElement | null} */ (document.getElementById("surprise-level"));
      begin({ op: "surprise", value: level?.value });
    },
    pane: () => showPane(document.body.dataset.pane === "sheet" ? "steps" : "sheet"),
    working(key) {
      showPane("sheet");
      const number = document.querySelector(`#sheet [data-value="${CSS.escape(key)}"]`)?.closest("details");
      if (!number) return;
      number.open = true;
      number.querySelector("summary")?.focus();
    },
    problems() {
      showPane("sheet");
      document.querySelector("#sheet .is-problems")?.scrollIntoView({ block: "nearest" });
    },
  });
  offerOutputs(bench);
  offerPortraits(() => bench.draft);
  addEventListener("delivered", (event) => {
    const address = /** @type {CustomEvent<journal.Address>} */ (event).detail;
    if (address.game !== game) return;
    event.preventDefault();
    remember(lastKey, address.id);
    if (address.id !== bench.draft.address.id) bench.open(address);
  });

  addEventListener("click", (event) => {
    const form = nearest(event, "[data-keep]")?.dataset.keep;
    if (form) saveToBook(bench.draft, JSON.parse(form));
  });

  /** @param {import("../page/importer.js").Found[]} found */
  async function take(found) {
    await bench.draft.settled();
    const imports = await keep(found, true);
    const [only] = found;
    if (!imports && found.length === 1 && only?.kind === "character" && only.game === game) {
      // It cannot be stored, but it can still be read, changed and exported.
      begin({ op: "replace", text: only.text });
    }
    // A backup's characters join the roster, and the one that is open stays open.
    const characters = (imports ?? [])
      .filter(({ record }, place) => record.kind === "character" && !found[place]?.restored)
      .map(({ record }) => record);
    const next = characters.find((record) => record.game === game) ?? characters[0];
    if (next?.game === game) bench.open(character(next.id));
    else if (next) location.assign(addressOf(next));
  }
  acceptImports(take);
  if (link) read([], link).then((found) => found && take(found));
}

/**
 * The id of the character to open, or nothing for a new one.
 * @param {string} game
 * @param {string | null} example a walkthrough, whose copy is used again for as long as nobody has edited it
 * @param {string | null} named by the page's address
 * @param {string | null} last
 */
async function toOpen(game, example, named, last) {
  const waiting = journal.entries().filter(({ address }) => address.game === game);
  const editsOf = (/** @type {string} */ id) => waiting.filter(({ address }) => address.id === id);
  if (example) {
    const stored = [...(await all().catch(() => new Map())).values()];
    const copy = stored.find(
      (each) => each?.example === example && each.game === game && !each.binned && !editsOf(each.id).length,
    );
    const coming = waiting.find(
      ({ edit, address }) => edit.op === "example" && edit.name === example && editsOf(address.id).length === 1,
    );
    return copy?.id ?? coming?.address.id;
  }
  const id = named ?? last;
  if (!id) return undefined;
  const record = kindOf(id) !== "character" ? undefined : await get(id).catch(() => null);
  if (record === undefined && !editsOf(id).some((entry) => !entry.ofStored)) {
    const text = tr(
      "That character is not on this device, so this is a new one. To bring it here, open its link or its file.",
    );
    if (named) notice("missing", text, { level: "lasting" });
    return undefined;
  }
  if (record?.game && record.game !== game) location.replace(addressOf(record));
  return record?.binned && !named ? undefined : id;
}

/**
 * "Save to a pack".
 * @param {import("../keeping/draft.js").Draft} draft
 * @param {{ rule: string, fields: string[] }} form
 */
async function saveToBook(draft, form) {
  await draft.settled();
  const book = bookOf(draft.address.game);
  const edit = await call("own_entry", { game: book.game, text: draft.text, ...form });
  if (refused(edit)) return;
  const { state, failure } = await editUnseen(book, edit);
  if (state === "saved") {
    notice("kept", tr("Saved to your own pack. New characters start with it; the Packs page exports it."));
  } else if (state === "binned") {
    const actions = { [tr("Take it out of the bin")]: () => unbin(book.id) };
    notice("kept", tr("Saved to your own pack, which is in the bin, so new characters do not have it."), {
      level: "lasting",
      actions,
    });
  } else {
    refused({ refusal: `${tr("It is not saved.")} ${troubleOf(failure)}` });
  }
}
