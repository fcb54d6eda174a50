/** Ways to take text from a port, and how to wait for standard input to bring enough. */
import type { Machine } from "../../runtime/machine.ts";
import { decodeUtf8, encodeUtf8, isUtf8 } from "../../values/bytes.ts";
import type { Contract } from "../../values/contract.ts";
import type { InputPort } from "../../values/port.ts";
import { RacketError, says, unsupported } from "../../values/problem.ts";
import type { Result } from "../../values/procedure.ts";
import { Str, unitsAt } from "../../values/text.ts";
import { EOF, type Value } from "../../values/value.ts";
import { allocateText } from "../text/building.ts";
import { oneOf } from "../text/contracts.ts";
import { currentInput } from "./ports.ts";

/** Reads something from a port; or gives `undefined`, and reads nothing, if it must see more. */
export type Attempt = (port: InputPort) => Value | undefined;

/** What `attempt` reads from `port`, once enough has arrived. */
export function readWhenReady(
  machine: Machine,
  who: string,
  attempt: Attempt,
  port: InputPort = currentInput(machine),
): Result {
  if (port.closed) {
    throw new RacketError(says`${who}: input port is closed\n  input port: ${port}`, "exn:fail");
  }
  const ready = attempt(port);
  if (ready !== undefined) return ready;
  return machine.wait(async () => {
    for (;;) {
      const piece = await machine.host.read();
      allocateText(machine, piece?.length ?? 0);
      port.receive(piece);
      const value = attempt(port);
      if (value !== undefined) return value;
    }
  });
}

/** Reads all that is left, and gives what `convert` makes of it. */
export function everything(convert: (text: string) => Value): Attempt {
  return (port) => (port.ended ? convert(port.take()) : undefined);
}

const LINE_ENDINGS = {
  linefeed: "\n",
  return: "\r",
  "return-linefeed": "\r\n",
  any: "\r\n?|\n",
  "any-one": "[\r\n]",
};

/** What ends a line. */
export type LineMode = keyof typeof LINE_ENDINGS;

export const lineMode: Contract<LineMode> = oneOf(...(Object.keys(LINE_ENDINGS) as LineMode[]));

/** The lines of `text`. The last needs no ending. */
export function linesOf(text: string, mode: LineMode = "any"): string[] {
  const lines = text.split(new RegExp(LINE_ENDINGS[mode]));
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function nextLine(mode: LineMode = "linefeed"): Attempt {
  const ending = new RegExp(LINE_ENDINGS[mode], "g");
  return (port) => {
    ending.lastIndex = port.at;
    const found = ending.exec(port.text);
    const mayGoOn = mode === "any" && found?.[0] === "\r" && ending.lastIndex === port.text.length;
    if (!port.ended && (found === null || mayGoOn)) return undefined;
    if (port.at === port.text.length) return EOF;
    const line = new Str(port.take(found?.index));
    port.at += found?.[0].length ?? 0;
    return line;
  };
}

/** The index `count` characters after `start`, or that of the end if it comes sooner. */
function indexAfter(port: InputPort, start: number, count: number): number | undefined {
  let at = start;
  for (let taken = 0; taken < count; taken++) {
    if (at === port.text.length) return port.ended ? at : undefined;
    at += unitsAt(port.text, at);
  }
  return at;
}

/** Reads up to `count` characters, and gives what `wrap` makes of them. */
export function nextCharacters(count: number, wrap: (text: string) => Value): Attempt {
  return (port) => {
    const end = indexAfter(port, port.at, count);
    if (end === undefined) return undefined;
    return count > 0 && end === port.at ? EOF : wrap(port.take(end));
  };
}

/** Gives what `attempt` would read after `skipped` bytes, but leaves all of it unread. */
export function peeking(attempt: Attempt, skipped = 0): Attempt {
  return (port) => {
    const start = port.at;
    for (let left = skipped; left > 0 && port.at < port.text.length; ) {
      left -= encodeUtf8(port.take(indexAfter(port, port.at, 1))).length;
    }
    const value = attempt(port);
    port.at = start;
    return value;
  };
}

/** Ports hold text, so the only bytes that pass through one unharmed are UTF-8. */
export function textForPort(bytes: Uint8Array): string {
  if (!isUtf8(bytes)) throw unsupported("binary data in a port");
  return decodeUtf8(bytes);
}

/** A port's `text`, where its very bytes matter. U+FFFD is what is left of any that were not UTF-8. */
export function intact(text: string): string {
  if (text.includes("\ufffd")) throw unsupported("binary data in a port");
  return text;
}
