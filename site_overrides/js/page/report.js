/** Saying what an import or a restore did. */

import { language, tr, trN } from "../language.js";

/** @typedef {import("../keeping/imports.js").Imported} Imported */

const NAMED = 4;

/**
 * For each thing that can happen: which imports it covers, and its sentence for a list of so many names.
 * @type {[(imported: Imported) => unknown, (count: number, names: string) => string][]}
 */
const SENTENCES = [
  [
    ({ fate, bin }) => fate === "added" && !bin,
    (count, names) => trN("{names} is here.", "{names} are here.", count, { names }),
  ],
  [
    ({ fate, bin }) => fate === "known" && !bin,
    (count, names) => trN("{names} is already here.", "{names} are already here.", count, { names }),
  ],
  [
    ({ fate }) => fate === "updated",
    (count, names) =>
      trN(
        "{names} is updated, and the version that it replaces is in the bin.",
        "{names} are updated, and the versions that they replace are in the bin.",
        count,
        { names },
      ),
  ],
  [({ fate }) => fate === "beside", (_, names) => tr("Both versions of {names} are kept.", { names })],
  [
    ({ fate }) => fate === "passed",
    (count, names) => trN("{names} stays as it was.", "{names} stay as they were.", count, { names }),
  ],
  [
    ({ bin }) => bin === "in",
    (count, names) =>
      trN("{names} is in the bin, as in the backup.", "{names} are in the bin, as in the backup.", count, { names }),
  ],
  [
    ({ bin }) => bin === "out",
    (count, names) => trN("{names} is back from the bin.", "{names} are back from the bin.", count, { names }),
  ],
];

/** @param {Imported[]} imports */
export function reportOf(imports) {
  const nameOf = (/** @type {Imported} */ { record }) => record.summary.name || tr("Unnamed");
  const inList = new Set(imports.filter(({ record }) => !record.binned).map(nameOf));
  /** A binned version has the same name as the one in the list, which must not seem to be binned. */
  const wordsFor = (/** @type {Imported} */ each) =>
    each.record.binned && inList.has(nameOf(each))
      ? tr("{name} (another version)", { name: nameOf(each) })
      : nameOf(each);
  const sentences = SENTENCES.flatMap(([covers, sentence]) => {
    const names = imports.filter(covers).map(wordsFor);
    // Translators: the last item of a list of names, as in “Ann, Bo and 3 more”.
    const rest = trN("{count} more", "{count} more", Math.max(names.length - NAMED, 0));
    const named = names.length > NAMED + 1 ? [...names.slice(0, NAMED), rest] : names;
    return names.length ? [sentence(names.length, new Intl.ListFormat(language).format(named))] : [];
  });
  if (imports.some(({ record, fate }) => record.kind === "pack" && !record.binned && fate !== "passed")) {
    const atTable = document.body.dataset.kind === "table";
    sentences.push(
      atTable
        ? tr("Switch a pack on under “Invite”.")
        : tr("Under “GM & packs” in a builder, switch a pack on or take its new version."),
    );
  }
  return sentences.join(" ");
}
