/** Has the browser save `contents` as a file. */
export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(contents);
  link.click();
  // The download starts at a moment of the browser's choosing.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reads UTF-8, or the UTF-16 that Windows programs save as "Unicode". */
export async function textOfFile(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes.slice(0, 2).join();
  const encoding = mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
