/**
 * Hand marks as files, with a record on each line. Each run of posn adds to a new file of its own
 * and touches no other, so two copies of the folder always merge.
 */
import {
  closeSync,
  existsSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { portableNames } from "../marker/file-names.ts";
import { Ledger } from "../marker/hand/ledger.ts";
import { Damage, type HandRecord, readRecord } from "../marker/hand/record.ts";
import { Mistake } from "../marker/mistake.ts";

/** An empty file that tells the folder from a submission. */
const SIGN = ".posn-hand-marks";
const EXTENSION = ".jsonl";

export function isHandFolder(folder: string): boolean {
  return existsSync(join(folder, SIGN));
}

export class HandFolder {
  readonly ledger = new Ledger();
  /** The files that end in the middle of a record, as after a power cut. */
  readonly cutShort = new Set<string>();
  /** How much of each file has been read. */
  private readonly sizes = new Map<string, number>();
  private own: string | undefined;

  /** Throws a `Mistake` for a record that is damaged, or is of a later version. */
  constructor(readonly path: string) {
    this.refresh();
  }

  /** Takes in what has come since, as from `git pull`. */
  refresh(): void {
    if (!existsSync(this.path)) return;
    for (const name of readdirSync(this.path, { recursive: true, encoding: "utf8" })) {
      if (!name.endsWith(EXTENSION) || /(^|[/\\])\./.test(name)) continue;
      const file = join(this.path, name);
      const { size } = statSync(file);
      if (this.sizes.get(file) === size) continue;
      this.ledger.add(this.read(file));
      this.sizes.set(file, size);
    }
  }

  /** Returns once `records` are on the disk. */
  append(records: readonly HandRecord[]): void {
    const [first] = records;
    if (first === undefined) return;
    mkdirSync(this.path, { recursive: true });
    writeFileSync(join(this.path, SIGN), "");
    const name = `${first.time.slice(0, 10)}-${portableNames([first.marker])}-${first.revision.slice(0, 8)}`;
    this.own ??= join(this.path, name + EXTENSION);
    const file = openSync(this.own, "a");
    const { size } = statSync(this.own);
    try {
      writeFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
      fsyncSync(file);
      this.sizes.set(this.own, statSync(this.own).size);
    } catch (error) {
      this.own = undefined;
      ftruncateSync(file, size);
      throw error;
    } finally {
      closeSync(file);
    }
  }

  private read(file: string): HandRecord[] {
    const lines = new TextDecoder().decode(readFileSync(file)).split("\n");
    return lines.flatMap((line, index) => {
      try {
        return line.trim() === "" ? [] : readRecord(line);
      } catch (error) {
        if (!(error instanceof Damage) || index < lines.length - 1)
          throw new Mistake(`${file}:${index + 1}: ${(error as Error).message}`);
        this.cutShort.add(file);
        return [];
      }
    });
  }
}
