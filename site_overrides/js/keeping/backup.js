/** One file for everything, and the reminder to make it. */

import { button, byId, download, make } from "../page/dom.js";
import { notice } from "../page/notices.js";
import { scope } from "../site.js";
import { recover } from "./draft.js";
import { recall, remember } from "./memory.js";
import { all, contentOf } from "./store.js";

const QUIET_KEY = `${scope} reminded`;
/** Safari may clear a site after seven days away, so a reminder returns before that. */
const QUIET_MS = 5 * 24 * 3600 * 1000;
let asked = false;

export async function backUp() {
  await recover();
  const records = await all().catch(() => undefined);
  if (!records) return notice("backup", "This browser’s storage cannot be read.", { level: "error" });
  const whole = [...records.values()].filter(contentOf);
  /** @param {string} kind */
  const kept = (kind) =>
    whole
      .filter((record) => record.kind === kind)
      .map((record) => ({ id: record.id, binned: Boolean(record.binned), content: contentOf(record) }));
  const backup = { schema: "rulewright-backup-v1", characters: kept("character"), packs: kept("pack") };
  download(`rulewright-backup-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup));
  if (whole.length < records.size) {
    notice("backup", "Damaged records are not in the backup. Download them one by one.", { level: "lasting" });
  }
  quieten();
}

/** Asks the browser never to clear our storage. If it will not promise, asks the player for a backup. */
export async function remindOfBackup() {
  if (asked) return;
  asked = true;
  // Firefox waits for the player's answer, so the reminder does not wait for Firefox.
  const granted = Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
  const unanswered = new Promise((resolve) => setTimeout(resolve, 1000));
  if ((await Promise.race([granted, unanswered])) || Date.now() - recall(QUIET_KEY) < QUIET_MS) return;
  const text = make("p", {}, "This browser may clear its storage, and your characters with it. Keep a backup.");
  byId("reminder").replaceChildren(
    make("div", { className: "rw-notice" }, text, button("Back up now", backUp), button("Later", quieten)),
  );
  if (await granted) byId("reminder").replaceChildren();
}

function quieten() {
  remember(QUIET_KEY, Date.now());
  byId("reminder").replaceChildren();
}
