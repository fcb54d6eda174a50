/** What the interactions show, as data. */
import { counted } from "../../racket/engine/wording.ts";
import { continued } from "./worker/output.ts";
import type { Output, Part, Verdict } from "./worker/protocol.ts";

export type Item =
  | Output
  /** What the student entered at the prompt. */
  | { readonly kind: "typed"; readonly text: string }
  /** The workspace's own words. */
  | { readonly kind: "remark"; readonly text: string }
  | { readonly kind: "verdict"; readonly verdict: Verdict };

export type Entry = Item & { readonly key: number };

export interface Transcript {
  readonly entries: readonly Entry[];
  /** Whether earlier entries were dropped, to keep the page quick. */
  readonly isCut: boolean;
}

export const NO_TRANSCRIPT: Transcript = { entries: [], isCut: false };

const MOST_ENTRIES = 400;
const MOST_CHARACTERS = 100_000;
/** A line takes about as long to lay out as this many characters. */
const CHARACTERS_PER_LINE = 40;
const CHARACTERS_PER_IMAGE = 250;

/** `transcript` with `items` at its end, and no more of its start than there is room for. */
export function extended(transcript: Transcript, items: readonly Item[]): Transcript {
  const all = [...transcript.entries];
  for (const item of items) {
    const last = all.at(-1);
    const joined = continued(last, item);
    if (joined) all[all.length - 1] = joined;
    else all.push({ ...item, key: (last?.key ?? 0) + 1 });
  }
  const entries: Entry[] = [];
  let room = MOST_CHARACTERS;
  for (const entry of all.slice(-MOST_ENTRIES).reverse()) {
    if (room <= 0) break;
    const size = partsOf(entry).reduce((sum, part) => sum + sizeOf(part), 0);
    const isTooLong = size > room && (entry.kind === "printed" || entry.kind === "warned");
    entries.unshift(isTooLong ? { ...entry, parts: endOf(entry.parts, room) } : entry);
    room -= size;
  }
  return { entries, isCut: transcript.isCut || room < 0 || entries.length < all.length };
}

function partsOf(item: Item): readonly Part[] {
  if (item.kind === "verdict") return [];
  return "parts" in item ? item.parts : [item.text];
}

function sizeOf(part: Part): number {
  if (typeof part !== "string") return CHARACTERS_PER_IMAGE;
  return part.length + CHARACTERS_PER_LINE * (part.match(/\n/g)?.length ?? 0);
}

/** As many of the last of `parts` as there is room for. */
function endOf(parts: readonly Part[], room: number): Part[] {
  const kept: Part[] = [];
  let left = room;
  for (const part of parts.toReversed()) {
    if (left <= 0) break;
    kept.push(typeof part === "string" ? lastLines(part, left) : part);
    left -= sizeOf(part);
  }
  return kept.reverse();
}

function lastLines(text: string, room: number): string {
  const lines = text.slice(-room).split("\n");
  return lines.slice(-Math.ceil(room / CHARACTERS_PER_LINE)).join("\n");
}

/** `item` in words, as a screen reader is to say it. */
export function textOf(item: Item): string {
  if (item.kind !== "verdict") {
    return partsOf(item)
      .map((part) => (typeof part === "string" ? part : part.description))
      .join("");
  }
  const { error, failures } = item.verdict;
  const problem = error ?? failures[0];
  const place =
    problem?.place && problem.place.path !== "interactions" ? `Line ${problem.place.line}: ` : "";
  const words = problem ? [place + problem.message, ...(problem.details ?? [])] : [];
  return [summaryOf(item.verdict) ?? [], ...words].flat().join(". ");
}

/** One line on the tests, if there were any. */
export function summaryOf({
  tests,
  failed,
  error,
}: Pick<Verdict, "tests" | "failed"> & { readonly error?: object }): string | undefined {
  if (failed > 0) return `${failed} of ${counted(tests, "test")} failed`;
  if (tests === 0) return undefined;
  if (error) return `${counted(tests, "test")} passed before that`;
  return tests === 1 ? "The test passed" : `All ${tests} tests passed`;
}
