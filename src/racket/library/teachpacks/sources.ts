/** Where 2htdp/batch-io's readers get their text: a file, standard input or a simulated file. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError, type Contract } from "../../values/contract.ts";
import { RacketError, says } from "../../values/problem.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import { kindOf, pathText, readText } from "../io/file-system.ts";
import { asFolder } from "../io/paths.ts";
import { everything, readWhenReady } from "../io/reading.ts";
import { expecting } from "../teachpack.ts";

/** A file's name, or a symbol for standard input or output. */
export type Place = Str | symbol;

export function fileOrDevice(...devices: string[]): Contract<Place> {
  return expecting(
    `string or one of: ${devices.map((device) => `'${device}`).join(", ")}`,
    (value) => value instanceof Str || devices.some((device) => value === symbolNamed(device)),
    (place: Place) => place,
  );
}

/** The text of `name`, which Racket's function `who` would be the first to check. */
export function fileName(who: string, name: Str): string {
  if (!pathText.accepts(name)) throw argumentError(who, pathText.name, name);
  return name.text;
}

export const source: Contract<Place> = fileOrDevice("stdin", "standard-in");

/** The texts that `simulate-file` is lending to readers, by the names that it made up for them. */
export class SimulatedFiles {
  readonly texts = new Map<string, string>();
}

/** All the text at `place`, for the reader called `who`. */
export function* textAt(machine: Machine, who: string, place: Place): Task<string> {
  if (typeof place === "symbol") {
    const all = yield readWhenReady(
      machine,
      who,
      everything((text) => new Str(text)),
    );
    return (all as Str).text;
  }
  const simulated = machine.state(SimulatedFiles).texts.get(place.text);
  if (simulated !== undefined) return simulated;
  if (kindOf(machine, fileName("file-exists?", place)) === "file")
    return readText(machine, place.text);
  const folder = new Str(asFolder(machine.folder));
  const wording = says`${who}: file ${place} not found in ${folder} [the program's folder]`;
  throw new RacketError(wording, "exn:fail");
}
