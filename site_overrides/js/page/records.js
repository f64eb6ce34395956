/** The list of stored characters, packs or tables, with its bin. It draws the summary that each record holds. */

import { call } from "../engine.js";
import { packsSent } from "../keeping/packs.js";
import {
  all,
  contentOf,
  kindOf,
  newId,
  onChange,
  put,
  remove,
  stampOf,
  summaryOf,
  troubleOf,
} from "../keeping/store.js";
import { nameAsCopy, refreshSummaries } from "../keeping/unseen.js";
import { tr, trIn } from "../language.js";
import { button, byId, download, make } from "./dom.js";
import { addressOf } from "./importer.js";
import { ask, notice, refused } from "./notices.js";
import { dated } from "./versions.js";

/** @typedef {import("../keeping/store.js").Stored} Stored */

const CONTROLS = "a, button";
/** @type {Record<string, string>} Records and backups hold a remark in English, whatever the page's language. */
const REMARKS = { "Other version": tr("Other version"), "Replaced version": tr("Replaced version") };

/**
 * Keeps the list drawn. Returns a function that filters it.
 * @param {import("../keeping/store.js").Kind} kind
 * @param {(records: Stored[]) => void} [onDrawn]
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
      notice("storage", tr("This browser’s storage cannot be read, so work here is not saved."), { level: "error" });
      return new Map();
    });
    const records = [...stored].filter(([id, record]) => (contentOf(record) ? record.kind : kindOf(id)) === kind);
    records.sort(([, a], [, b]) => (b?.updated ?? 0) - (a?.updated ?? 0));
    /** @param {boolean} binned */
    const rows = (binned) => records.filter(([, record]) => Boolean(record?.binned) === binned).map(row);
    const refocus = holdFocus(list, bin);
    list.replaceChildren(...rows(false));
    bin.lastElementChild?.replaceChildren(...rows(true));
    bin.hidden = !bin.querySelector("li");
    byId("empty").hidden = list.children.length > 0;
    filter();
    refocus();
    const listed = records.map(([, record]) => record);
    onDrawn?.(listed);
    refreshSummaries(listed).catch(console.warn);
  }

  onChange(draw);
  addEventListener("pageshow", (event) => event.persisted && draw());
  draw();
  return filter;
}

/**
 * Notes which row has the focus. The function that it returns, called after a redraw, gives the focus back to that
 * control. If the row has left its list, the focus goes to the row that took its place, or else to the other list.
 * @param {HTMLElement} list
 * @param {HTMLElement} bin
 */
function holdFocus(list, bin) {
  const focused = document.activeElement;
  const old = focused?.closest("li");
  const holder = old?.parentElement;
  if (!focused || !old || !holder || !(list.contains(old) || bin.contains(old))) return () => {};
  const shown = () => [...holder.querySelectorAll("li")].filter((item) => !item.hidden);
  const place = shown().indexOf(old);
  const control = [...old.querySelectorAll(CONTROLS)].indexOf(focused);
  return () => {
    const rows = shown();
    const same = rows.find((item) => item.dataset.id === old.dataset.id);
    const target =
      same?.querySelectorAll(CONTROLS)[control] ??
      (rows[place] ?? rows.at(-1))?.querySelector(CONTROLS) ??
      (bin.hidden ? list.querySelector(`li:not([hidden]) :is(${CONTROLS})`) : bin.querySelector("summary")) ??
      list.parentElement?.querySelector(CONTROLS);
    if (target instanceof HTMLElement) target.focus({ preventScroll: Boolean(same) });
  };
}

/** @type {Record<string, string>} Letters that have no accent to drop, as a keyboard without them spells them. */
const SPELLED = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{Diacritic}'‘’ʻʼ′"“”]/gu, "")
    .replace(/\p{Dash}/gu, " ")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60)) // To hiragana.
    .replace(/./gu, (letter) => SPELLED[letter] ?? letter);

/** @param {[string, Stored]} pair */
function row([id, record]) {
  if (!contentOf(record)) return damagedRow(id, record);
  const { line, numbers, standing, words } = summaryOf(record);
  const name = record.summary.name || tr("Unnamed");
  /** @type {Record<string, () => unknown>} */
  const actions = record.binned
    ? {
        [trIn("verb", "Restore")]: () => write({ ...record, binned: false }),
        [tr("Delete for good")]: () => erase(id, name),
      }
    : {
        [trIn("verb", "Duplicate")]: () => duplicate(record),
        [trIn("verb", "Export")]: () => exportFile(record),
        [tr("Move to bin")]: () => toBin(record, name),
      };
  const about = make(
    "div",
    {},
    record.binned ? make("b", {}, name) : make("a", { href: addressOf(record) }, name),
    words ? make("span", { className: `rw-standing is-${standing}` }, words) : "",
    record.remark
      ? make(
          "span",
          { className: "rw-badge" },
          Object.hasOwn(REMARKS, record.remark) ? REMARKS[record.remark] : record.remark,
        )
      : "",
    make("p", {}, line),
    make(
      "p",
      {},
      [numbers, tr("Changed {date}", { date: dated(record.updated ?? Date.now()) })].filter(Boolean).join(" · "),
    ),
  );
  const play = () => location.assign(`${addressOf(record)}&play`);
  const isReady = ["ready", "error"].includes(record.summary.standing ?? "") && !record.binned;
  const buttons = actionsFor(name, isReady ? { [trIn("verb", "Play")]: play, ...actions } : actions);
  if (isReady) buttons.firstElementChild?.classList.add("is-primary");
  const item = make("li", {}, about, buttons);
  item.dataset.id = id;
  item.dataset.game = record.game;
  item.dataset.words = plain(`${name} ${line}`);
  return item;
}

/**
 * @param {string} id
 * @param {Stored} record
 */
function damagedRow(id, record) {
  const known = record?.summary?.name;
  const name = known ? tr("Damaged: {name}", { name: known }) : tr("Damaged: a record");
  const text = typeof record?.text === "string" ? record.text : JSON.stringify(record);
  const about = make(
    "div",
    {},
    make("b", {}, name),
    make("p", {}, tr("It cannot be opened. Its text may still be of use.")),
  );
  const actions = {
    [trIn("verb", "Download")]: () => download("damaged.json", text),
    [tr("Delete for good")]: () => erase(id, name),
  };
  const item = make("li", { className: "is-damaged" }, about, actionsFor(name, actions));
  item.dataset.id = id;
  item.dataset.words = plain(name);
  return item;
}

/**
 * @param {string} name
 * @param {Record<string, () => unknown>} actions
 */
function actionsFor(name, actions) {
  const buttons = Object.entries(actions).map(([label, act]) => button(label, act));
  for (const each of buttons)
    each.setAttribute("aria-label", tr("{label}: {text}", { label: each.textContent, text: name }));
  return make("p", { className: "rw-actions" }, ...buttons);
}

/** @param {Stored} record */
async function write(record) {
  const written = await put([record]).catch(
    (error) => void refused({ refusal: `${tr("It is not saved.")} ${troubleOf(error)}` }),
  );
  if (written === false) refused({ refusal: tr("Another tab has just changed it. Try again.") });
  return written;
}

/**
 * @param {Stored} record
 * @param {string} name
 */
async function toBin(record, name) {
  if (await write({ ...record, binned: true })) notice("binned", tr("{name} is in the bin, below the list.", { name }));
}

/** @param {Stored} record */
async function duplicate({ kind, game, text, summary, release }) {
  const copy = { id: newId(kind), kind, game, text, summary, release, updated: Date.now() };
  if (await write(copy)) await nameAsCopy(copy);
}

/** @param {Stored} record */
async function exportFile(record) {
  const { kind, game, text } = record;
  await packsSent();
  const file = await call("export", { kind, game, text, stamp: stampOf(record) }).catch(() => ({
    name: "damaged.json",
    text,
  }));
  if (!refused(file)) download(file.name, file.text);
}

/**
 * @param {string} id
 * @param {string} name
 */
async function erase(id, name) {
  const question = tr("Delete {name} for good? This cannot be undone.", { name });
  if (await ask(question, [[tr("Delete for good"), true]])) await remove(id);
}
