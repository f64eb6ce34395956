/** Passes requests to the app in a started Pyodide, and brings in a further bundle when one needs it. */

import { collect, download } from "./download.js";

export class Python {
  /** The bundles not yet mounted, smallest first. */
  #missing = [() => this.#mountRest(), () => this.#mountLate()];
  #pyodide;
  #guest;
  #answer;

  /** @param {import("./loader.js").Pyodide} pyodide */
  constructor(pyodide) {
    Object.assign(self, { pyodide }); // For the worker's console, and for measuring its memory.
    this.#pyodide = pyodide;
    this.#guest = pyodide.pyimport("rulewright_worker");
    this.#answer = this.#guest.answer;
  }

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  async answer(request) {
    const reply = this.#answer(request, this.#missing.length > 0);
    if (reply !== undefined) return reply;
    await this.#missing[0]?.();
    this.#missing.shift();
    return this.answer(request);
  }

  tidy() {
    this.#guest.tidy();
  }

  async #mountRest() {
    this.#pyodide.FS.writeFile(this.#guest.REST, await collect(download(RUNTIME.rest)), { canOwn: true });
    this.#guest.mount_rest();
  }

  async #mountLate() {
    this.#pyodide.FS.writeFile(this.#guest.LIBRARY, await collect(download(RUNTIME.late)), { canOwn: true });
    this.#guest.mount_late();
  }
}
