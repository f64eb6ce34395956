/** The worker that holds Python. */

import { DownloadError } from "./worker/download.js";
import { resume, startAnew, takeSnapshot } from "./worker/loader.js";
import { Python } from "./worker/python.js";
import { role } from "./worker/settings.js";
import { discardSnapshot, findSnapshot, storeSnapshot } from "./worker/snapshot.js";

/** @typedef {"download" | "start" | "crash"} Failure */
/**
 * @typedef {{ type: "progress", fraction: number }
 *   | { type: "up", restored: boolean }
 *   | { type: "refused" }
 *   | { type: "reply", reply: string }
 *   | { type: "error", message: string, cause?: Failure }
 *   | { type: "failed", cause: Failure }} News
 */

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @returns {Promise<Python | undefined>} */
async function start() {
  const snapshot = role === "resume" ? await findSnapshot() : undefined;
  try {
    const python = new Python(
      await (snapshot ? resume(snapshot) : startAnew((fraction) => tell({ type: "progress", fraction }))),
    );
    tell({ type: "up", restored: Boolean(snapshot) });
    return python;
  } catch (error) {
    console.warn(error);
    if (error instanceof DownloadError) {
      tell({ type: "failed", cause: "download" });
    } else if (snapshot) {
      await discardSnapshot();
      tell({ type: "refused" });
    } else {
      tell({ type: "failed", cause: "start" });
    }
    return undefined;
  }
}

function serve() {
  /** @type {Python | undefined} */
  let python;
  let queue = start().then((started) => {
    python = started;
  });

  /** @param {string} request */
  async function answer(request) {
    if (!python) return;
    try {
      tell({ type: "reply", reply: await python.answer(request) });
      python.tidy();
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      tell({ type: "error", message, cause: error instanceof DownloadError ? "download" : undefined });
      if (Object(error).pyodide_fatal_error) {
        python = undefined;
        tell({ type: "failed", cause: "crash" });
      }
    }
  }

  self.onmessage = ({ data }) => {
    queue = queue.then(() => answer(data.request));
  };
}

if (role === "snapshot") {
  storeSnapshot(takeSnapshot)
    .catch(console.warn)
    .then(() => postMessage("done"));
} else {
  serve();
}
