/** One file for everything, and the reminder to make it. */

import { tr, trN } from "../language.js";
import { button, byId, download, make } from "../page/dom.js";
import { notice } from "../page/notices.js";
import { scope } from "../site.js";
import { recall, remember } from "./memory.js";
import { all, contentOf } from "./store.js";
import { recover } from "./unseen.js";

const QUIET_KEY = `${scope} reminded`;
/** Safari may clear a site after seven days away, so a reminder returns before that. */
const QUIET_MS = 5 * 24 * 3600 * 1000;
/** Just under the size past which a backup is refused. */
const PART_BYTES = 49_000_000;
let asked = false;

export async function backUp() {
  await recover();
  const records = await all().catch(() => undefined);
  if (!records) return notice("backup", tr("This browser’s storage cannot be read."), { level: "error" });
  const whole = [...records.values()].filter(contentOf);
  const name = `rulewright-backup-${new Date().toISOString().slice(0, 10)}`;
  const parts = inParts(whole);
  for (const [place, text] of parts.entries()) {
    download(parts.length > 1 ? `${name}-part-${place + 1}-of-${parts.length}.json` : `${name}.json`, text);
  }
  if (parts.length > 1) {
    const text = trN(
      "The backup is too large for one file, so it is in {count}. Keep them all.",
      "The backup is too large for one file, so it is in {count}. Keep them all.",
      parts.length,
    );
    notice("parts", text, { level: "lasting" });
  }
  if (whole.length < records.size) {
    notice("backup", tr("Damaged records are not in the backup. Download them one by one."), { level: "lasting" });
  }
  quieten();
}

/**
 * The text of each file of a backup. Each can be restored by itself.
 * @param {import("./store.js").Stored[]} records
 */
function inParts(records) {
  /** @type {(Record<import("./store.js").Kind, string[]> & { bytes: number })[]} */
  const parts = [];
  for (const record of records) {
    const { id, kind, updated, remark } = record;
    const item = JSON.stringify({ id, binned: Boolean(record.binned), updated, remark, content: contentOf(record) });
    const bytes = new Blob([item]).size + 1;
    const part = parts.find((each) => each.bytes + bytes <= PART_BYTES) ?? {
      character: [],
      pack: [],
      table: [],
      bytes: 0,
    };
    if (!parts.includes(part)) parts.push(part);
    part[kind].push(item);
    part.bytes += bytes;
  }
  return (parts.length ? parts : [{ character: [], pack: [], table: [] }]).map(({ character, pack, table }) => {
    const tables = table.length ? `,"tables":[${table}]` : "";
    return `{"schema":"rulewright-backup-v1","characters":[${character}],"packs":[${pack}]${tables}}`;
  });
}

/** Asks the browser never to clear our storage. If it will not promise, asks the player for a backup. */
export async function remindOfBackup() {
  if (asked) return;
  asked = true;
  // Firefox waits for the player's answer, so the reminder does not wait for Firefox.
  const granted = Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
  const unanswered = new Promise((resolve) => setTimeout(resolve, 1000));
  if ((await Promise.race([granted, unanswered])) || Date.now() - recall(QUIET_KEY) < QUIET_MS) return;
  const text = make("p", {}, tr("This browser may clear its storage, and your characters with it. Keep a backup."));
  byId("reminder").replaceChildren(
    make("div", { className: "rw-notice" }, text, button(tr("Back up now"), backUp), button(tr("Later"), quieten)),
  );
  if (await granted) byId("reminder").replaceChildren();
}

function quieten() {
  remember(QUIET_KEY, Date.now());
  byId("reminder").replaceChildren();
}
