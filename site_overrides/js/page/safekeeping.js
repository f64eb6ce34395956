/** Telling the player how the open document stands with the store, and never leaving its only copy unasked. */

import { remindOfBackup } from "../keeping/backup.js";
import { get, put, troubleOf } from "../keeping/store.js";
import { tr, trIn } from "../language.js";
import { byId, download } from "./dom.js";
import { ask, notice, refused, withdraw } from "./notices.js";

/** @typedef {import("../keeping/draft.js").Draft} Draft */

const LABELS = {
  new: "",
  saving: tr("Saving…"),
  saved: tr("Saved"),
  binned: tr("In the bin"),
  deleted: tr("Deleted"),
  failed: tr("Not saved"),
};

/** Each kind of document has its own sentence, as other languages inflect the rest to suit it. */
const SENTENCES = {
  binned: {
    character: tr("This character has been moved to the bin. Your changes are saved there."),
    pack: tr("This pack has been moved to the bin. Your changes are saved there."),
    table: tr("This table has been moved to the bin. Your changes are saved there."),
  },
  deleted: {
    character: tr("This character has been deleted for good, so nothing that you do here is saved."),
    pack: tr("This pack has been deleted for good, so nothing that you do here is saved."),
    table: tr("This table has been deleted for good, so nothing that you do here is saved."),
  },
  onlyCopy: {
    character: tr("This character is not saved, and this page has its only copy."),
    pack: tr("This pack is not saved, and this page has its only copy."),
    table: tr("This table is not saved, and this page has its only copy."),
  },
  closed: {
    character: tr("The character that was open before is not saved."),
    pack: tr("The pack that was open before is not saved."),
    table: tr("The table that was open before is not saved."),
  },
};

/** @param {Draft} draft */
export async function exportFile(draft) {
  const file = await draft.file();
  if (refused(file)) return false;
  download(file.name, file.text);
  return true;
}

/**
 * @param {Draft} draft
 * @param {() => unknown} keepAsNew
 */
export function showSaving(draft, keepAsNew) {
  const { state } = draft;
  const label = byId("saved");
  label.dataset.state = state;
  if (state === "saved" && !draft.isUntouched) remindOfBackup();
  // Saving takes a moment. It is spelled out only while Python is loading, so the label does not flicker.
  const quiet = state === "saving" && document.documentElement.dataset.engine;
  if (quiet || label.textContent === LABELS[state]) return;
  label.textContent = LABELS[state];
  withdraw("unsaved");
  const exporting = { [trIn("verb", "Export")]: () => exportFile(draft) };
  const { id, kind } = draft.address;
  if (state === "failed") {
    const text = [tr("Your latest changes are not saved."), troubleOf(draft.failure), tr("Export a file.")].join(" ");
    notice("unsaved", text, { level: "error", actions: exporting });
  } else if (state === "binned") {
    const text = SENTENCES.binned[kind];
    notice("unsaved", text, { level: "lasting", actions: { [tr("Take it out of the bin")]: () => unbin(id) } });
  } else if (state === "deleted") {
    const text = SENTENCES.deleted[kind];
    notice("unsaved", text, { level: "error", actions: { [tr("Keep it after all")]: keepAsNew, ...exporting } });
  }
}

/** @param {string} id */
export async function unbin(id) {
  const record = await get(id);
  if (record) await put([{ ...record, binned: false }]);
}

/**
 * Whether a draft whose saving has failed may be closed.
 * @param {Draft} draft
 */
export async function mayLeave(draft) {
  const answer = await ask(SENTENCES.onlyCopy[draft.address.kind], [
    [tr("Download its file first"), "download"],
    [tr("Discard it"), "discard"],
  ]);
  return answer === "download" ? exportFile(draft) : answer === "discard";
}

/**
 * A draft may be closed while its last edits are on their way, and saving those may yet fail.
 * @param {Draft} draft
 */
export async function watchClosed(draft) {
  if (draft.state === "failed") return;
  await draft.settled();
  if (/** @type {string} */ (draft.state) !== "failed") return;
  const text = `${SENTENCES.closed[draft.address.kind]} ${troubleOf(draft.failure)}`;
  notice(`unsaved-${draft.address.id}`, text, {
    level: "error",
    actions: { [tr("Export it")]: () => exportFile(draft) },
  });
}
