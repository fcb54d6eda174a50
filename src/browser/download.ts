import { element } from "./viewer/element.ts";

/** Has the browser save `content` as a file called `name`. */
export function download(name: string, content: string | Uint8Array): void {
  // With any other type, a browser may add an extension of its own to the name.
  const blob = new Blob([content as BlobPart], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  // The download may start some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
