/** Characters from links and files, read-only. The address holds them all, so it can be reloaded or passed on. */

import { call } from "../engine.js";
import { shelved } from "../keeping/shelf.js";
import { byId, onCommands } from "../page/dom.js";
import { acceptImports, addressOf, keep, read } from "../page/importer.js";
import { notice, refused } from "../page/notices.js";
import { engineReady } from "../page/status.js";

/** Browsers refuse or choke on much longer addresses. */
const ADDRESS_LIMIT = 100_000;

/**
 * Nothing is stored here, so one unreadable file need not keep the others from being shown.
 * @type {typeof read}
 */
async function readEach(files, pasted) {
  if (files.length < 2) return read(files, pasted);
  /** @type {string[]} */
  const causes = [];
  const found = [];
  for (const file of files) {
    found.push(...((await read([file], "", ({ refusal }) => Boolean(refusal && causes.push(refusal)))) ?? []));
  }
  if (causes.length) refused({ refusal: `Left out:\n${causes.join("\n")}` });
  return found.length ? found : undefined;
}

export function viewerPage() {
  /** @type {import("../page/importer.js").Found[]} */
  let party = [];

  async function draw() {
    await shelved();
    const { html, fragment } = await call("view", { party });
    byId("party").innerHTML = html;
    history.replaceState(null, "", fragment && fragment.length < ADDRESS_LIMIT ? `#${fragment}` : location.pathname);
  }

  /** @param {import("../page/importer.js").Found[]} found */
  async function add(found) {
    const characters = found.filter(({ kind, binned }) => kind === "character" && !binned);
    if (!characters.length) refused({ refusal: "That holds no character. Packs open on the Packs page." });
    party = [...party, ...characters.filter(({ text }) => party.every((member) => member.text !== text))];
    await draw();
  }

  async function follow() {
    const found = location.hash.length > 1 ? await read([], location.hash) : await draw();
    party = [];
    if (found) await add(found);
    else byId("party").replaceChildren();
    engineReady();
  }

  onCommands({
    print: () => print(),
    close(place) {
      party.splice(Number(place), 1);
      draw();
    },
    async "save-copy"(place) {
      const member = party[Number(place)];
      const [record] = (member && (await keep([{ ...member, id: undefined }]))) ?? [];
      if (!record) return;
      const actions = { "Open it": () => location.assign(addressOf(record)) };
      notice("kept", `A copy of ${record.summary.name || "it"} is among your characters.`, {
        level: "lasting",
        actions,
      });
    },
  });
  acceptImports(add, readEach);
  addEventListener("hashchange", follow);
  follow();
}
