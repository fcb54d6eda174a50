/** The host's files as a program sees them: relative to its folder, and with Racket's errors. */
import { FileError } from "../../runtime/host.ts";
import type { Machine } from "../../runtime/machine.ts";
import { decodeUtf8 } from "../../values/bytes.ts";
import { type Contract, contract, converted } from "../../values/contract.ts";
import { Path } from "../../values/path.ts";
import { RacketError, says } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";

/** A path, or a string that could be one, received as its text. */
export const pathText: Contract<string> = converted(
  contract(
    "path-string?",
    (v): v is Path | Str => v instanceof Path || (v instanceof Str && /^[^\0]+$/.test(v.text)),
  ),
  (given) => given.text,
);

/** A path as a program gave it, or a full one, which must not be resolved a second time. */
export type FileName = string | { readonly full: string };

export function fullPath(machine: Machine, name: FileName): string {
  return typeof name !== "string" ? name.full : machine.host.files.resolve(machine.folder, name);
}

export function kindOf(machine: Machine, name: FileName): "file" | "folder" | undefined {
  return machine.host.files.kind(fullPath(machine, name));
}

/** Does `action` to the full path of `name`. If the host refuses, the error starts with `headline`. */
export function withPath<T>(
  machine: Machine,
  headline: string,
  name: FileName,
  action: (path: string) => T,
): T {
  const path = fullPath(machine, name);
  try {
    return action(path);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const cause = error.message.replace(/^./, (initial) => initial.toUpperCase());
    const wording = says`${headline}\n  path: ${path}\n  system error: ${cause}`;
    throw new RacketError(wording, "exn:fail:filesystem:errno");
  }
}

export function readBytes(
  machine: Machine,
  name: FileName,
  headline = "open-input-file: cannot open input file",
): Uint8Array {
  const bytes = withPath(machine, headline, name, (path) => machine.host.files.read(path));
  machine.allocate(bytes.length);
  return bytes;
}

export function sizeOfFile(machine: Machine, name: FileName): number {
  const details =
    kindOf(machine, name) === "file" && machine.host.files.details?.(fullPath(machine, name));
  return details ? details.size : readBytes(machine, name, "file-size: cannot get size").length;
}

export function readText(machine: Machine, name: FileName): string {
  return decodeUtf8(readBytes(machine, name));
}

export function writeBytes(machine: Machine, name: FileName, bytes: Uint8Array): void {
  const fault = kindOf(machine, name) === "folder" ? "path is a directory" : "error opening file";
  withPath(machine, `open-output-file: ${fault}`, name, (path) =>
    machine.host.files.write(path, bytes),
  );
}

/** Writes over a file's bytes from `offset`, or after its end if that is infinite. */
export function writeBytesAt(
  machine: Machine,
  name: FileName,
  offset: number,
  added: Uint8Array,
): void {
  const { files } = machine.host;
  withPath(machine, "error writing to stream port", name, (path) => {
    if (offset === Infinity && files.append) return files.append(path, added);
    const old = files.read(path);
    const start = Math.min(offset, old.length);
    const bytes = new Uint8Array(Math.max(old.length, start + added.length));
    bytes.set(old);
    bytes.set(added, start);
    return files.write(path, bytes);
  });
}
