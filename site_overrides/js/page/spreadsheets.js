/** Spreadsheets on the Packs page, in and out. Python reads each one and draws its preview. */

import { call, start } from "../engine.js";
import { packsSent } from "../keeping/packs.js";
import { tr } from "../language.js";
import { byId, dialogById, download, inputById, nearest, onCommands } from "./dom.js";
import { admitted, base64, read } from "./importer.js";
import { notice, refused, withdraw } from "./notices.js";
import { paint, shown } from "./painter.js";

/** @typedef {{ name: string, data: string }} Given a file, in base64 */
/**
 * What the user has corrected.
 * @typedef {{ columns?: Record<string, string>, left_out?: number[], [choice: string]: unknown }} Choices
 */

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/**
 * @param {import("./workbench.js").Workbench} bench
 * @param {(game: string) => Promise<void>} openGame
 */
export function offerSpreadsheets(bench, openGame) {
  const source = dialogById("table-source");
  const dialog = dialogById("preview");
  /** @type {{ file: Given, choices: Choices }[]} The first is the one on show. */
  const waiting = [];
  /** @type {{ catalog: string, edit: import("../keeping/journal.js").Edit } | undefined} */
  let offer;
  let catalog = "";
  let turn = 0;

  /**
   * @param {string} method
   * @param {object} details
   */
  async function askOfPack(method, details) {
    notice("reading", tr("Working…"), { level: "lasting" });
    try {
      await bench.draft.settled();
      await packsSent();
      const { address, text, packId } = bench.draft;
      return await call(method, { game: address.game, text, id: packId, ...details });
    } catch (error) {
      return { refusal: tr("It could not be done, and nothing has changed: {error}", { error: String(error) }) };
    } finally {
      withdraw("reading");
    }
  }

  async function draw() {
    const [first] = waiting;
    const mine = ++turn;
    offer = undefined;
    if (!first) return;
    document.getElementById("take-table")?.setAttribute("disabled", "");
    const reply = await askOfPack("preview", first);
    if (mine !== turn) return;
    if (refused(reply)) return dialog.open ? dialog.close() : next();
    offer = reply;
    paint({ "preview-body": reply.blocks });
    document.getElementById("take-table")?.removeAttribute("disabled");
    if (!dialog.open) dialog.showModal();
  }

  function next() {
    waiting.shift();
    byId("preview-body").replaceChildren();
    delete shown["preview-body"];
    draw();
  }

  /** @param {Given[]} files */
  function preview(files) {
    const asked = source.open ? catalog : "";
    source.close();
    withdraw("refusal");
    const isIdle = !waiting.length;
    waiting.push(...files.map((file) => ({ file, choices: { catalog: asked, shown: bench.look.catalog } })));
    if (isIdle) draw();
  }

  /** @param {File} file */
  async function takeTable(file) {
    preview([{ name: file.name, data: await base64(file) }]);
  }

  dialog.addEventListener("close", next);
  dialog.addEventListener("change", async (event) => {
    const menu = nearest(event, "[data-choice]");
    const [first] = waiting;
    if (!menu || !first) return;
    const { choice = "" } = menu.dataset;
    if (choice === "game") await openGame(menu.value);
    first.choices = corrected(first.choices, choice, menu);
    draw();
  });
  onCommands({
    "bring-table"(value) {
      start();
      catalog = value;
      source.showModal();
    },
    "preview-pasted": () => takeTable(new File([inputById("pasted-table").value], tr("Pasted table"))),
    "leave-table": () => dialog.close(),
    "take-table"() {
      if (!offer) return;
      bench.show({ catalog: offer.catalog });
      bench.draft.submit(offer.edit);
      offer = undefined;
      inputById("pasted-table").value = "";
      dialog.close();
    },
    async "download-table"(value) {
      const reply = await askOfPack("spreadsheet", { catalog: value });
      if (refused(reply)) return;
      const bytes = Uint8Array.from(atob(reply.data), (letter) => letter.charCodeAt(0));
      download(reply.name, bytes, XLSX);
    },
  });

  /**
   * Previews the spreadsheets among what was given, and reads the rest as any page does.
   * @type {typeof read}
   */
  async function readAny(files, pasted) {
    const given = [];
    try {
      for (const file of files) {
        const taken = await admitted(file);
        if (!taken) return undefined;
        given.push(taken);
      }
      if (pasted) given.push({ name: tr("Pasted table"), data: await base64(new Blob([pasted])) });
    } catch {
      return read(files, pasted); // It says why.
    }
    const { spotted } = await call("spot_spreadsheets", { files: given });
    const tables = given.filter((_, place) => spotted[place]);
    if (!tables.length) {
      source.close();
      return read(files, pasted);
    }
    preview(tables);
    const others = files.filter((_, place) => !spotted[place]);
    return others.length ? read(others, "") : undefined;
  }

  return { read: readAny, takeTable };
}

/**
 * Another game, catalog, sheet or header has other columns, so the corrections of these end with it.
 * @param {Choices} choices
 * @param {string} choice
 * @param {HTMLInputElement} menu
 * @returns {Choices}
 */
function corrected(choices, choice, { name, value, checked }) {
  if (choice === "row") {
    const others = (choices.left_out ?? []).filter((number) => number !== Number(name));
    return { ...choices, left_out: checked ? others : [...others, Number(name)] };
  }
  if (choice === "column") {
    const others = Object.entries(choices.columns ?? {}).filter(([, field]) => !value || field !== value);
    return { ...choices, columns: { ...Object.fromEntries(others), [name]: value } };
  }
  const header = choice === "sheet" || choice === "encoding" ? 0 : choices.header;
  const left_out = choice === "sheet" ? [] : choices.left_out;
  return { ...choices, columns: {}, header, left_out, ...(choice === "game" ? { catalog: "" } : { [choice]: value }) };
}
