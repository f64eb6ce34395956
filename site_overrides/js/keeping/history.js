/** Undo and redo. Python gives the changes that reverse each edit; this only stacks them. */

const DEPTH = 200;

/** @typedef {"undo" | "redo"} Way */

export class History {
  /** @type {Record<Way, unknown[][]>} */
  #stacks = { undo: [], redo: [] };
  #field = "";

  /**
   * @param {unknown[]} reversal
   * @param {{ way?: Way, field?: string }} origin an undo or a redo, or the field that was typed in
   */
  record(reversal, { way, field = "" }) {
    if (!reversal.length) return;
    const stack = this.#stacks[way === "undo" ? "redo" : "undo"];
    // A run of typing in one field is one step.
    const earlier = field && field === this.#field ? (stack.pop() ?? []) : [];
    const paths = new Set(earlier.map(pathOf));
    stack.push([...reversal.filter((change) => !paths.has(pathOf(change))), ...earlier]);
    if (stack.length > DEPTH) stack.shift();
    if (!way) this.#stacks.redo = [];
    this.#field = field;
  }

  /**
   * Whether the step to undo is a run of typing in this field.
   * @param {string} field
   */
  endsIn(field) {
    return field === this.#field;
  }

  /** @param {Way} way */
  can(way) {
    return this.#stacks[way].length > 0;
  }

  /** @param {Way} way */
  take(way) {
    this.#field = "";
    return this.#stacks[way].pop();
  }
}

/** @param {any} change */
const pathOf = (change) => JSON.stringify(change[0]);
