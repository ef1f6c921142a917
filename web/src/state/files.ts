/** Has the browser save `contents` as a file. */
export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(contents);
  link.click();
  // The download starts at a moment of the browser's choosing.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
