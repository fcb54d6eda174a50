import type { JSX } from "preact";
import type { Cutoff } from "../activity.ts";

/** Stands in for a result that has not come yet, or never will. */
export function Pending({ result }: { readonly result: Cutoff | undefined }): JSX.Element {
  return result ? <p class="note advice">{result.cutoff}</p> : <p class="hint working">Working…</p>;
}
