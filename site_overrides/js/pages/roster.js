/** Every character on this device. */

import { backUp, remindOfBackup } from "../keeping/backup.js";
import { recover } from "../keeping/unseen.js";
import { inputById, onCommands } from "../page/dom.js";
import { acceptImports, keep } from "../page/importer.js";
import { listRecords } from "../page/records.js";
import { keepSiteOffline } from "../page/status.js";

export function rosterPage() {
  const filter = listRecords("character", (records) => {
    // An example that nobody has edited can always be had again.
    if (records.some((record) => !record?.example)) remindOfBackup();
    if (records.length) keepSiteOffline();
  });
  const search = inputById("search");
  search.addEventListener("input", () => filter(search.value));
  onCommands({ backup: backUp });
  acceptImports((found) => keep(found));
  recover();
}
