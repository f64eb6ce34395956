/** Gets the builder ready while the home page is being read. No other page of the book names any files for this. */

import { keepSnapshot } from "../engine.js";

function savesData() {
  return Object(navigator).connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches;
}

export async function giveHeadStart() {
  const files = document.querySelector("meta[name=rulewright-head-start]")?.getAttribute("content");
  if (!files || savesData()) return;
  // A page that is kept for the Back button would go on using the line, which the next one needs.
  const leaving = new AbortController();
  addEventListener("pagehide", () => leaving.abort());
  const { signal } = leaving;
  // Reading a file to its end leaves it in the browser's cache.
  await Promise.all(files.split(" ").map(async (file) => (await fetch(file, { signal })).blob()));
  await keepSnapshot(signal);
}
