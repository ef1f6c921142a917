/** Has the browser decode a picture. */

import { say } from "./words";

/** The scanner's own limit for a camera's picture. */
const MOST_MEGAPIXELS = 110;
/** The scanner would reduce a larger picture to this. */
const WORKING_PIXELS = 5_000_000;

/** A picture as the scanner takes it: its width in four bytes, and then its pixels. */
export async function pixelsOf(file: Blob): Promise<Uint8Array> {
  const { width, height } = await sizeOf(file).catch(unreadable);
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new Error(say("picture-too-large", { number: MOST_MEGAPIXELS }));
  }
  const factor = Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS));
  const canvas = new OffscreenCanvas(Math.ceil(width / factor), Math.ceil(height / factor));
  const pen = canvas.getContext("2d", { willReadFrequently: true }) ?? unreadable();
  const picture = await createImageBitmap(file).catch(unreadable);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return new Uint8Array(await new Blob([Uint32Array.of(canvas.width), data]).arrayBuffer());
}

/** An image that is never shown tells its size without being decoded. */
function sizeOf(file: Blob): Promise<{ width: number; height: number }> {
  const src = URL.createObjectURL(file);
  return new Promise<HTMLImageElement>((resolve, onerror) => {
    const image = Object.assign(new Image(), { src, onerror });
    image.onload = () => resolve(image);
  }).finally(() => URL.revokeObjectURL(src));
}

function unreadable(): never {
  throw new Error(say("picture-unreadable"));
}
