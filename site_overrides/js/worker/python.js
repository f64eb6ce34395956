/** Passes requests to the app in a started Pyodide, and brings in the late bundle when one needs it. */

import { collect, download } from "./download.js";
import { LIBRARY } from "./loader.js";

export class Python {
  #trimmed = true;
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
    const reply = this.#answer(request, this.#trimmed);
    if (reply !== undefined) return reply;
    await this.#mountLate();
    return this.#answer(request, false);
  }

  tidy() {
    this.#guest.tidy();
  }

  async #mountLate() {
    this.#pyodide.FS.writeFile(LIBRARY, await collect(download(RUNTIME.late)), { canOwn: true });
    this.#guest.mount_late();
    this.#trimmed = false;
  }
}
