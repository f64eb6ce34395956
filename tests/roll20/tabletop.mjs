// A stand-in for Roll20's sheet worker calls. As there, each answers later, not in order, and with text alone.
// Standard input: {worker, presses: [{paste, clicks}]}. Standard output: the attributes after each press.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const { worker, presses } = JSON.parse(readFileSync(0, "utf8"));
const stored = new Map();
const listeners = new Map();
const pending = new Set();
let calls = 0;
let ids = 0;

function later(work) {
  const job = new Promise((resolve) => setTimeout(resolve, ++calls % 3)).then(work).finally(() => pending.delete(job));
  pending.add(job);
}

// Writes reach the server in the order they were made, and before any read made after them.
const writes = [];
function flush() {
  for (const write of writes.splice(0)) write();
}

function write(work) {
  writes.push(work);
  later(flush);
}

function read(answer, callback) {
  later(() => {
    flush();
    const values = answer();
    later(() => callback(values));
  });
}

function rowIds(section) {
  const start = `${section.startsWith("repeating_") ? section : `repeating_${section}`}_`;
  const names = [...stored.keys()].filter((name) => name.startsWith(start));
  return [...new Set(names.map((name) => name.slice(start.length).split("_")[0]))];
}

runInNewContext(worker, {
  on(events, listener) {
    for (const event of events.split(" ")) listeners.set(event, listener);
  },
  getAttrs: (names, callback) =>
    read(() => Object.fromEntries(names.map((name) => [name, stored.get(name)])), callback),
  getSectionIDs: (section, callback) => read(() => rowIds(section), callback),
  setAttrs(values) {
    const entries = Object.entries(values);
    write(() => {
      for (const [name, value] of entries) {
        if (!["string", "number"].includes(typeof value)) throw new TypeError(`${name} was set to ${value}`);
        stored.set(name.toLowerCase(), String(value));
      }
    });
  },
  removeRepeatingRow: (row) =>
    write(() => {
      for (const name of stored.keys()) if (name.startsWith(`${row.toLowerCase()}_`)) stored.delete(name);
    }),
  // Each id comes twice, the second time in another case.
  generateRowID: () => `-${ids % 2 ? "m" : "M"}${String(ids++ >> 1).padStart(18, "0")}`,
});

const states = [];
for (const { paste, clicks } of presses) {
  stored.set("sheet_paste", paste);
  for (let click = 0; click < clicks; click++) listeners.get("clicked:import")();
  while (pending.size) await Promise.all(pending);
  states.push(Object.fromEntries(stored));
}
console.log(JSON.stringify(states));
