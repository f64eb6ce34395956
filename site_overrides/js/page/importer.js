/** Files and links coming in, by picker, drop or paste. Python reads them. */

import { call, start } from "../engine.js";
import { storeImports } from "../keeping/imports.js";
import { packsSent } from "../keeping/packs.js";
import { get, troubleOf } from "../keeping/store.js";
import { tr } from "../language.js";
import { edition } from "../site.js";
import { deliver } from "./deliveries.js";
import { dialogById, inputById, nearest, onCommands } from "./dom.js";
import { leaveWithNotice, notice, refused, showCarriedNotice, withdraw } from "./notices.js";
import { reportOf } from "./report.js";

/** @typedef {import("../keeping/imports.js").Found} Found */
/** @typedef {import("./deliveries.js").Delivery} Delivery */

const HEAD_BYTES = 300;

/**
 * @param {(found: Found[]) => unknown} take
 * @param {typeof read} [reader]
 * @param {(file: File) => unknown} [takeTable] for a page that takes a table which is pasted with its cells
 */
export function acceptImports(take, reader = read, takeTable = undefined) {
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

  showCarriedNotice();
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
    const table = takeTable && data && tableIn(data);
    if (table && !nearest(event, "textarea:not(#pasted, [data-takes-table]), input:is([type=text], [type=search])")) {
      event.preventDefault();
      dialog.close();
      return takeTable(table);
    }
    if (!data || nearest(event, "textarea, input:is([type=text], [type=search])")) return;
    receive([...data.files], data.files.length ? "" : data.getData("text"));
  });
}

/**
 * A spreadsheet or a web page puts a table on the clipboard as HTML too, where no line break can be taken for a new row.
 * @param {DataTransfer} data
 */
function tableIn(data) {
  const html = data.getData("text/html");
  const text = data.getData("text");
  if (/<table\b/i.test(html) && (!text || /\S\t/.test(text))) return new File([html], tr("Pasted table"));
  // Excel adds a picture of the cells, which is not what is meant.
  return data.files.length && /\S\t/.test(text) ? new File([text], tr("Pasted table")) : undefined;
}

/**
 * A file as Python takes it, or nothing if it is too large.
 * @param {File} file
 * @param {typeof refused} [onRefusal]
 */
export async function admitted(file, onRefusal = refused) {
  const { name, size } = file;
  if (onRefusal(await call("admit", { name, size, head: await base64(file.slice(0, HEAD_BYTES)) }))) return undefined;
  return { name, data: await base64(file) };
}

/**
 * The characters, packs and tables that the files or the text hold, or nothing if any of it is refused.
 * @param {File[]} files
 * @param {string} pasted
 * @param {typeof refused} [onRefusal]
 * @returns {Promise<Found[] | undefined>}
 */
export async function read(files, pasted, onRefusal = refused) {
  withdraw("refusal");
  notice("reading", tr("Reading…"), { level: "lasting" });
  try {
    const given = [];
    for (const file of files) {
      const taken = await admitted(file, onRefusal);
      if (!taken) return undefined;
      given.push(taken);
    }
    await packsSent();
    const reply = await call("read", { files: given, pasted });
    if (onRefusal(reply)) return undefined;
    onRefusal({ refusal: reply.left_out.join("\n") });
    withdraw("reading");
    return await lessDeliveries(reply.found);
  } catch (error) {
    refused({ refusal: tr("It could not be read, and nothing has changed: {error}", { error: String(error) }) });
    return undefined;
  } finally {
    withdraw("reading");
  }
}

/**
 * Takes any invitation or award, and leads on to its character.
 * @param {(Found | Delivery)[]} read
 * @returns {Promise<Found[] | undefined>} the rest, if there is any
 */
async function lessDeliveries(read) {
  const rest = [];
  for (const item of read) {
    if (item.kind !== "invitation" && item.kind !== "award") {
      rest.push(item);
      continue;
    }
    const address = await deliver(item);
    const arrival = new CustomEvent("delivered", { detail: address, cancelable: true });
    if (!address || !dispatchEvent(arrival)) continue;
    if (item.kind === "invitation") await leaveForInvited(address);
    else
      notice("open", tr("Open the character to see it."), {
        actions: { [tr("Open it")]: () => location.assign(addressOf(address)) },
      });
  }
  return rest.length ? rest : undefined;
}

/**
 * An invitation that changes nothing about a new character leaves none stored, so the builder starts one.
 * @param {import("../keeping/journal.js").Address} address
 */
async function leaveForInvited(address) {
  const page = new URL(addressOf(address));
  if (!(await get(address.id))) page.hash = `new&game=${address.game}`;
  leaveWithNotice(page.href, "kept");
}

/**
 * Stores what was read, and says what became of it. Resolves with nothing stored if the player cancels, and with
 * undefined if storage fails.
 * @param {Found[]} found
 * @param {boolean} [opens] the page opens a lone character, which says enough
 * @returns {Promise<import("../keeping/imports.js").Imported[] | undefined>}
 */
export async function keep(found, opens = false) {
  try {
    const imports = (await storeImports(found)) ?? [];
    const [first] = imports;
    const isLone = imports.length === 1 && first?.record.kind === "character" && !first.record.binned;
    if (!first || (opens && isLone && first.fate === "added" && !found[0]?.restored)) return imports;
    const actions = isLone && !opens ? { [tr("Open it")]: () => location.assign(addressOf(first.record)) } : undefined;
    const isPlain = imports.every(({ fate, bin }) => fate !== "updated" && !bin) && !actions;
    notice("kept", reportOf(imports), { level: isPlain ? "brief" : "lasting", actions });
    return imports;
  } catch (error) {
    refused({ refusal: `${tr("It is not saved, and nothing has changed.")} ${troubleOf(error)}` });
    return undefined;
  }
}

/**
 * Whether a page's address holds something that was sent, whole or damaged, where it usually names what to open.
 * @param {string} hash
 */
export const isLink = (hash) => /^#\d/.test(hash);

/** @param {import("../keeping/journal.js").Address} address */
export function addressOf({ id, kind, game }) {
  const page = { pack: "packs", table: "table", character: `builder/${encodeURIComponent(game)}` }[kind];
  return `${edition.href}${page}/#open=${encodeURIComponent(id)}&game=${encodeURIComponent(game)}`;
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
