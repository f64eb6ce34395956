/** Choosing a portrait. The picture is scaled down here, so that only a small one ever reaches the character. */

import { tr } from "../language.js";
import { make, nearest } from "./dom.js";
import { refused, withdraw } from "./notices.js";

const PIXELS = 256;
const FILE_BYTES = 30_000_000;

/** @param {() => import("../keeping/draft.js").Draft} open gives the character that is open */
export function offerPortraits(open) {
  addEventListener("change", async (event) => {
    const picker = nearest(event, "input[data-portrait]");
    const [file] = picker?.files ?? [];
    if (!picker || !file) return;
    picker.value = "";
    withdraw("refusal");
    const { name } = file;
    if (file.size > FILE_BYTES)
      return void refused({ refusal: tr("{name} is larger than the limit of 30 MB.", { name }) });
    const draft = open();
    const value = await scaled(file).catch(() => "");
    if (value) draft.submit({ op: "set", path: ["portrait"], value });
    else refused({ refusal: tr("{name} is not a picture that this browser can read. Try a JPEG or a PNG.", { name }) });
  });
}

/** @param {File} file */
async function scaled(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(PIXELS / Math.max(picture.width, picture.height), 1);
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(Math.round(side * scale), 1));
  const canvas = make("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG has no transparency, and would show black in its place.
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.toDataURL("image/jpeg", 0.8);
}
