/** Downloads a value as a JSON file. */
export function downloadJson(fileName: string, value: unknown): void {
  download(fileName, new Blob([JSON.stringify(value), '\n'], { type: 'application/json' }));
}

export function download(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(content);
  link.click();
  // Safari fetches the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}
