/** Files and links coming in, by picker, drop or paste. Python reads them. */

import { call, start } from "../engine.js";
import { storeArrivals } from "../keeping/arrivals.js";
import { base } from "../site.js";
import { dialogById, inputById, nearest, onCommands } from "./dom.js";
import { notice, refused, withdraw } from "./notices.js";

/** @typedef {import("../keeping/arrivals.js").Found} Found */
/** @typedef {import("../keeping/store.js").Stored} Stored */

const HEAD_BYTES = 300;

/**
 * @param {(found: Found[]) => unknown} take
 * @param {typeof read} [reader]
 */
export function acceptImports(take, reader = read) {
  const dialog = dialogById("importer");
  const picker = inputById("files");
  /**
   * @param {File[]} files
   * @param {string} [pasted]
   */
  async function receive(files, pasted = "") {
    dialog.close();
    const found = await reader(files, pasted);
    if (!found) return;
    inputById("pasted").value = "";
    await take(found);
  }

  onCommands({
    import() {
      start();
      dialog.showModal();
    },
    "pick-files"() {
      start();
      picker.click();
    },
    "import-pasted": () => receive([], inputById("pasted").value),
  });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    if (files.length) receive(files);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive([...event.dataTransfer.files]);
  });
  addEventListener("paste", (event) => {
    const data = event.clipboardData;
    if (!data || nearest(event, "textarea, input:is([type=text], [type=search], [type=number])")) return;
    receive([...data.files], data.files.length ? "" : data.getData("text"));
  });
}

/**
 * What the files or the text hold, or nothing if any of it is refused.
 * @param {File[]} files
 * @param {string} pasted
 * @param {typeof refused} [onRefusal]
 * @returns {Promise<Found[] | undefined>}
 */
export async function read(files, pasted, onRefusal = refused) {
  withdraw("refusal");
  notice("reading", "Reading…", { level: "lasting" });
  try {
    const given = [];
    for (const file of files) {
      const { name, size } = file;
      if (onRefusal(await call("admit", { name, size, head: await base64(file.slice(0, HEAD_BYTES)) })))
        return undefined;
      given.push({ name, data: await base64(file) });
    }
    const reply = await call("read", { files: given, pasted });
    return onRefusal(reply) ? undefined : reply.found;
  } catch (error) {
    refused({ refusal: `It could not be read, and nothing has changed: ${error}` });
    return undefined;
  } finally {
    withdraw("reading");
  }
}

/**
 * Stores what was read. Resolves with the records: none if the player cancels, and undefined if storage fails.
 * @param {Found[]} found
 * @returns {Promise<Stored[] | undefined>}
 */
export async function keep(found) {
  try {
    const records = (await storeArrivals(found)) ?? [];
    const packs = records.filter(({ kind }) => kind === "pack");
    const characters = records.length - packs.length;
    if (packs.length || characters > 1) {
      const names = [
        ...(characters ? [`${characters} character${characters > 1 ? "s" : ""}`] : []),
        ...packs.map(({ summary }) => summary.name),
      ];
      const hint = packs.length ? " Under “GM & packs” in a builder, switch a pack on or take its new version." : "";
      notice("kept", `${new Intl.ListFormat("en").format(names)} ${records.length > 1 ? "are" : "is"} here.${hint}`);
    }
    return records;
  } catch {
    refused({ refusal: "It is not saved: this browser’s storage is full or switched off. Nothing has changed." });
    return undefined;
  }
}

/** @param {import("../keeping/journal.js").Address} address */
export function addressOf({ id, kind, game }) {
  const page = kind === "pack" ? "packs" : `builder/${encodeURIComponent(game)}`;
  return `${base.href}${page}/#open=${encodeURIComponent(id)}&game=${encodeURIComponent(game)}`;
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
