// What Roll20 gives a sheet worker, and what the build puts above ours.

type Attributes = Record<string, string | number>;

declare function on(events: string, listener: () => void): void;
declare function getAttrs(names: string[], callback: (values: Record<string, string | undefined>) => void): void;
declare function setAttrs(values: Attributes, options?: { silent: boolean }): void;
declare function getSectionIDs(section: string, callback: (ids: string[]) => void): void;
declare function generateRowID(): string;
declare function removeRepeatingRow(row: string): void;

/** For each key of the export, the attribute or repeating section that holds it. */
declare const LAYOUT: {
  schema: string;
  scores: Record<string, string>;
  derived: Record<string, string>;
  trackers: Record<string, string>;
  sections: Record<string, string>;
};

/** What the worker says, in the sheet's language. `worker_words.py` has the texts. */
declare const WORDS: {
  rollWith: string;
  unnamed: string;
  levels: Record<string, string>;
  waived: string;
  imported: string;
  unchanged: string;
  empty: string;
  tooLong: string;
  otherGame: string;
  noSheet: string;
  notJson: string;
  damaged: string;
};

interface Rollable {
  name: string;
  dice?: string;
  dice_with?: Record<string, string>;
}

interface SheetValue extends Rollable {
  value: number;
  text: string;
  terms: { amount: number; label: string }[];
}

interface SheetRow extends Rollable {
  tag?: string;
  detail?: string;
  pips?: number;
  value?: SheetValue;
}

/** The `sheet` of an export. */
interface ExportedSheet {
  name: string;
  summary: string;
  scores: Record<string, SheetValue>;
  derived: Record<string, SheetValue>;
  trackers: Record<string, { name: string; now: number; high: number | null }>;
  sections: Record<string, SheetRow[]>;
  problems: { level: string; message: string; waived: boolean }[];
}
