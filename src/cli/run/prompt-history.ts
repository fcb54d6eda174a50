/** What was entered at the prompt, in this session and in earlier ones. */
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { tokensOf } from "../../racket/engine/text.ts";

const HISTORY_SIZE = 1000;

export class History {
  private readonly file = join(homedir(), ".posn_history");
  /** Newest first, each on one line. */
  entries: readonly string[] = this.saved();

  add(entry: string): void {
    const line = onOneLine(entry);
    if (line === "") return;
    const others = this.saved().filter((other) => other !== line);
    this.entries = [line, ...others].slice(0, HISTORY_SIZE);
    try {
      writeFileSync(this.file, this.entries.join("\n"), { mode: 0o600 });
    } catch {
      // History is a convenience, so a home folder that cannot be written to is no error.
    }
  }

  /** The file is read again each time, so that two sessions do not erase each other's entries. */
  private saved(): readonly string[] {
    try {
      return readFileSync(this.file, "utf8").split("\n");
    } catch {
      return this.entries ?? [];
    }
  }
}

/** `entry` with the same meaning on a single line, which is all that the line editor can recall. */
export function onOneLine(entry: string): string {
  if (!entry.trim().includes("\n")) return entry.trim();
  let line = "";
  let lastEnd = 0;
  for (const { kind, start, end } of tokensOf(entry)) {
    if (kind === "line-comment") continue;
    const text = entry.slice(start, end).replaceAll("\n", kind === "string" ? "\\n" : " ");
    line += start > lastEnd ? ` ${text}` : text;
    lastEnd = end;
  }
  return line.trim();
}
