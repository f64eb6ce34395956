/** Saying what an import or a restore did. */

/** @typedef {import("../keeping/imports.js").Imported} Imported */

const NAMED = 4;
const LIST = new Intl.ListFormat("en");

/**
 * For each thing that can happen: which imports it covers, and its sentence for one name and for several.
 * @type {[(imported: Imported) => unknown, string, string][]}
 */
const SENTENCES = [
  [({ fate, bin }) => fate === "added" && !bin, "{names} is here.", "{names} are here."],
  [({ fate, bin }) => fate === "known" && !bin, "{names} is already here.", "{names} are already here."],
  [
    ({ fate }) => fate === "updated",
    "{names} is updated, and the version that it replaces is in the bin.",
    "{names} are updated, and the versions that they replace are in the bin.",
  ],
  [({ fate }) => fate === "beside", "Both versions of {names} are kept.", "Both versions of {names} are kept."],
  [({ fate }) => fate === "passed", "{names} stays as it was.", "{names} stay as they were."],
  [({ bin }) => bin === "in", "{names} is in the bin, as in the backup.", "{names} are in the bin, as in the backup."],
  [({ bin }) => bin === "out", "{names} is back from the bin.", "{names} are back from the bin."],
];

/** @param {Imported[]} imports */
export function reportOf(imports) {
  const nameOf = (/** @type {Imported} */ { record }) => record.summary.name || "Unnamed";
  const inList = new Set(imports.filter(({ record }) => !record.binned).map(nameOf));
  /** A binned version has the same name as the one in the list, which must not seem to be binned. */
  const wordsFor = (/** @type {Imported} */ each) =>
    each.record.binned && inList.has(nameOf(each)) ? `${nameOf(each)} (another version)` : nameOf(each);
  const sentences = SENTENCES.flatMap(([covers, one, several]) => {
    const names = imports.filter(covers).map(wordsFor);
    const named = names.length > NAMED + 1 ? [...names.slice(0, NAMED), `${names.length - NAMED} more`] : names;
    return names.length ? [(names.length > 1 ? several : one).replace("{names}", () => LIST.format(named))] : [];
  });
  if (imports.some(({ record, fate }) => record.kind === "pack" && !record.binned && fate !== "passed")) {
    const atTable = document.body.dataset.kind === "table";
    sentences.push(
      atTable
        ? "Switch a pack on under “Invite”."
        : "Under “GM & packs” in a builder, switch a pack on or take its new version.",
    );
  }
  return sentences.join(" ");
}
