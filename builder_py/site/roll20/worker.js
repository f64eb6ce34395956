// Copies a pasted export into the sheet. Every number comes from the export; no rule is here.

const MORE = "repeating_sheetmore";
const PROBLEMS = "repeating_sheetproblems";
const LONGEST_PASTE = 2000000;

class Refusal extends Error {}

/**
 * Text that chat cannot take for a roll, an attribute, a query or a macro: its marks become their full-width twins.
 * @param {string} text
 */
function forChat(text) {
  return String(text)
    .replace(/\s+/g, " ")
    .replace(/[[\]{}@%?&#$|,<>`]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));
}

/**
 * The dice of a roll, or a query where the player picks the score. Anything but dice gives no roll.
 * @param {Rollable} rolled
 */
function dice(rolled) {
  const choices = Object.entries(rolled.dice_with || {})
    .filter(([, formula]) => isDice(formula))
    .map(([score, formula]) => `${forChat(score)},${forQuery(forRoll20(formula))}`);
  return choices.length ? `?{${forChat(WORDS.rollWith)}|${choices.join("|")}}` : forRoll20(rolled.dice);
}

/**
 * A comma or a closing brace would end a query's choice. Roll20 reads their character references afterwards.
 * @param {string} roll
 */
function forQuery(roll) {
  return roll.replace(/[,}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** @param {SheetValue} value */
function working(value) {
  const terms = value.terms.map(({ amount, label }, place) =>
    place ? `${amount < 0 ? "-" : "+"} ${Math.abs(amount)} ${label}` : `${amount} ${label}`,
  );
  return terms.join(" ");
}

/**
 * What a number and a row both have.
 * @param {string} prefix
 * @param {Rollable} [rolled]
 * @param {SheetValue} [value]
 * @returns {Attributes}
 */
function shownAndRolled(prefix, rolled, value) {
  const formula = rolled ? dice(rolled) : "";
  return {
    [`${prefix}_text`]: value ? String(value.text) : "",
    [`${prefix}_working`]: value ? working(value) : "",
    [`${prefix}_dice`]: formula,
    [`${prefix}_chat`]: rolled ? forChat(rolled.name) : "",
    [`${prefix}_rolls`]: formula ? "1" : "0",
  };
}

/** @param {unknown} amount */
function numeric(amount) {
  return typeof amount === "number" ? amount : "";
}

/**
 * Every fixed attribute, so that what a character lacks is blanked.
 * @param {ExportedSheet} sheet
 */
function fixedAttributes(sheet) {
  const name = String(sheet.name || WORDS.unnamed);
  /** @type {Attributes} */
  const attributes = { character_name: name, sheet_chat: forChat(name), sheet_summary: String(sheet.summary) };
  for (const part of /** @type {const} */ (["scores", "derived"])) {
    for (const [key, attribute] of Object.entries(LAYOUT[part])) {
      const value = sheet[part][key];
      Object.assign(attributes, { [attribute]: numeric(value?.value) }, shownAndRolled(attribute, value, value));
    }
  }
  for (const [key, attribute] of Object.entries(LAYOUT.trackers)) {
    attributes[attribute] = numeric(sheet.trackers[key]?.now);
    attributes[`${attribute}_max`] = numeric(sheet.trackers[key]?.high);
  }
  return attributes;
}

/**
 * @param {ExportedSheet} sheet
 * @returns {Record<string, SheetRow[]>}
 */
function rowsBySection(sheet) {
  const more = /** @type {const} */ (["scores", "derived"]).flatMap((part) =>
    Object.entries(sheet[part])
      .filter(([key]) => !Object.keys(LAYOUT[part]).includes(key))
      .map(([, value]) => ({ name: value.name, dice: value.dice, value })),
  );
  const moreTrackers = Object.entries(sheet.trackers)
    .filter(([key]) => !Object.keys(LAYOUT.trackers).includes(key))
    .map(([, { name, now, high }]) => ({ name, tag: high === null ? `${now}` : `${now} / ${high}` }));
  return {
    ...Object.fromEntries(Object.entries(LAYOUT.sections).map(([key, name]) => [name, sheet.sections[key] || []])),
    [MORE]: [...more, ...moreTrackers],
    [PROBLEMS]: sheet.problems.map(({ level, message, waived }) => ({
      name: waived ? WORDS.waived : WORDS.levels[level] || level,
      detail: message,
    })),
  };
}

/** @param {ExportedSheet} sheet */
function rowAttributes(sheet) {
  /** @type {Attributes} */
  const attributes = {};
  const ids = new Set();
  for (const [section, rows] of Object.entries(rowsBySection(sheet))) {
    for (const row of rows) {
      // Roll20 can give one id twice in quick succession, and it ignores their case.
      let id = generateRowID();
      while (ids.has(id.toLowerCase())) id = generateRowID();
      ids.add(id.toLowerCase());
      const prefix = `${section}_${id}_row`;
      Object.assign(attributes, shownAndRolled(prefix, row, row.value), {
        [`${prefix}_name`]: String(row.name),
        [`${prefix}_tag`]: String(row.tag || ""),
        [`${prefix}_detail`]: String(row.detail || ""),
        [`${prefix}_pips`]: numeric(row.pips) || "",
      });
    }
  }
  return attributes;
}

/**
 * All that an export sets, worked out before anything is removed.
 * @param {string} text
 */
function attributesOf(text) {
  if (!text) throw new Refusal(WORDS.empty);
  if (text.length > LONGEST_PASTE) throw new Refusal(WORDS.tooLong);
  const file = JSON.parse(text);
  if (file?.schema !== LAYOUT.schema) throw new Refusal(WORDS.otherGame);
  if (!file.sheet) throw new Refusal(WORDS.noSheet);
  return { ...fixedAttributes(file.sheet), ...rowAttributes(file.sheet) };
}

/** @param {unknown} error */
function cause(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof SyntaxError) return WORDS.notJson;
  return WORDS.damaged;
}

/**
 * @param {string[]} sections
 * @param {string[]} found
 * @param {(rows: string[]) => void} callback
 */
function findRows([section, ...others], found, callback) {
  if (!section) callback(found);
  else getSectionIDs(section, (ids) => findRows(others, [...found, ...ids.map((id) => `${section}_${id}`)], callback));
}

let clicks = 0;

on("clicked:import", () => {
  const click = ++clicks;
  getAttrs(["sheet_paste"], (values) => {
    findRows([...Object.values(LAYOUT.sections), MORE, PROBLEMS], [], (oldRows) => {
      // Of two quick clicks only the later one writes, or every row would be there twice.
      if (click !== clicks) return;
      try {
        const attributes = attributesOf((values.sheet_paste || "").trim());
        for (const row of oldRows) removeRepeatingRow(row);
        setAttrs({ ...attributes, sheet_paste: "", sheet_status: WORDS.imported }, { silent: true });
      } catch (error) {
        setAttrs({ sheet_status: `${WORDS.unchanged} ${cause(error)}` }, { silent: true });
      }
    });
  });
});
