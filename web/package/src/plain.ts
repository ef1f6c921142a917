/** The text of a file that the engine reads by itself. Any other needs the decoder's module. */
export function plainText(file: Uint8Array): string | undefined {
  // Every workbook has a zero byte, and may be valid UTF-8 by chance.
  if (file.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(file);
  } catch {
    return undefined;
  }
}
