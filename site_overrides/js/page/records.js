/** The list of stored characters or packs, with its bin. It draws the summary that each record holds. */

import { call } from "../engine.js";
import { nameAsCopy } from "../keeping/draft.js";
import { all, contentOf, newId, onChange, put, remove } from "../keeping/store.js";
import { button, byId, download, make } from "./dom.js";
import { addressOf } from "./importer.js";
import { ask, notice, refused } from "./notices.js";

/** @typedef {import("../keeping/store.js").Stored} Stored */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Keeps the list drawn. Returns a function that filters it.
 * @param {"character" | "pack"} kind
 * @param {(count: number) => void} [onDrawn]
 */
export function listRecords(kind, onDrawn) {
  const list = byId("records");
  const bin = byId("bin");
  let query = "";

  function filter(typed = query) {
    query = typed;
    const words = plain(query).split(/\s+/);
    for (const row of [...list.children, ...bin.querySelectorAll("li")]) {
      row.toggleAttribute("hidden", !words.every((word) => row.getAttribute("data-words")?.includes(word)));
    }
  }

  async function draw() {
    const stored = await all(kind === "pack").catch(() => {
      notice("storage", "This browser’s storage cannot be read, so work here is not saved.", { level: "error" });
      return new Map();
    });
    const records = [...stored].filter(([id]) => id.startsWith("pack-") === (kind === "pack"));
    records.sort(([, a], [, b]) => (b?.updated ?? 0) - (a?.updated ?? 0));
    /** @param {boolean} binned */
    const rows = (binned) => records.filter(([, record]) => Boolean(record?.binned) === binned).map(row);
    list.replaceChildren(...rows(false));
    bin.lastElementChild?.replaceChildren(...rows(true));
    bin.hidden = !bin.querySelector("li");
    byId("empty").hidden = list.children.length > 0;
    filter();
    onDrawn?.(records.length);
  }

  onChange(draw);
  addEventListener("pageshow", (event) => event.persisted && draw());
  draw();
  return filter;
}

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();

/** @param {[string, Stored]} pair */
function row([id, record]) {
  if (!contentOf(record)) return damagedRow(id, record);
  const { line, numbers, standing, words } = record.summary;
  const name = record.summary.name || "Unnamed";
  /** @type {Record<string, () => unknown>} */
  const actions = record.binned
    ? { Restore: () => write({ ...record, binned: false }), "Delete for good": () => erase(id, name) }
    : {
        Duplicate: () => duplicate(record),
        Export: () => exportFile(record),
        "Move to bin": () => toBin(record, name),
      };
  const about = make(
    "div",
    {},
    record.binned ? make("b", {}, name) : make("a", { href: addressOf(record) }, name),
    words ? make("span", { className: `rw-standing is-${standing}` }, words) : "",
    make("p", {}, line),
    make("p", {}, `${numbers} · Changed ${WHEN.format(record.updated)}`),
  );
  const item = make("li", {}, about, actionsFor(name, actions));
  item.dataset.game = record.game;
  item.dataset.words = plain(`${name} ${line}`);
  return item;
}

/**
 * @param {string} id
 * @param {Stored} record
 */
function damagedRow(id, record) {
  const name = `Damaged: ${record?.summary?.name || "a record"}`;
  const text = typeof record?.text === "string" ? record.text : JSON.stringify(record);
  const about = make(
    "div",
    {},
    make("b", {}, name),
    make("p", {}, "It cannot be opened. Its text may still be of use."),
  );
  const actions = { Download: () => download("damaged.json", text), "Delete for good": () => erase(id, name) };
  const item = make("li", { className: "is-damaged" }, about, actionsFor(name, actions));
  item.dataset.words = plain(name);
  return item;
}

/**
 * @param {string} name
 * @param {Record<string, () => unknown>} actions
 */
function actionsFor(name, actions) {
  const buttons = Object.entries(actions).map(([label, act]) => button(label, act));
  for (const each of buttons) each.setAttribute("aria-label", `${each.textContent}: ${name}`);
  return make("p", { className: "rw-actions" }, ...buttons);
}

/** @param {Stored} record */
async function write(record) {
  const written = await put([record]).catch(() => undefined);
  if (written === undefined) refused({ refusal: "Not saved: this browser’s storage is full or switched off." });
  else if (!written) refused({ refusal: "Another tab has just changed it. Try again." });
  return written;
}

/**
 * @param {Stored} record
 * @param {string} name
 */
async function toBin(record, name) {
  if (await write({ ...record, binned: true })) notice("binned", `${name} is in the bin, below the list.`);
}

/** @param {Stored} record */
async function duplicate({ kind, game, text, summary }) {
  const copy = { id: newId(kind), kind, game, text, summary };
  if (await write(copy)) await nameAsCopy(copy);
}

/** @param {Stored} record */
async function exportFile({ id, kind, game, text }) {
  const file = await call("export", { id, kind, game, text }).catch(() => ({ name: "damaged.json", text }));
  if (!refused(file)) download(file.name, file.text);
}

/**
 * @param {string} id
 * @param {string} name
 */
async function erase(id, name) {
  if (await ask(`Delete ${name} for good? This cannot be undone.`, ["Delete for good"])) await remove(id);
}
