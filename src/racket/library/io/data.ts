/** Reads data from a port, with the reader that reads programs. */

import type { Machine } from "../../runtime/machine.ts";
import { datumToValue, ReadError, readOne, UnfinishedText } from "../../syntax/reader/index.ts";
import { encodeUtf8 } from "../../values/bytes.ts";
import type { InputPort } from "../../values/port.ts";
import { RacketError, says } from "../../values/problem.ts";
import type { Result } from "../../values/procedure.ts";
import { EOF, type Value } from "../../values/value.ts";
import { readWhenReady } from "./reading.ts";

/** What `read` takes from `port`. */
export function readDatum(machine: Machine, port?: InputPort): Result {
  return machine.after(readWhenReady(machine, "read", nextDatum, port), (datum) => {
    machine.census?.keepSymbolsIn(datum);
    return datum;
  });
}

/** The `Attempt` of `read`. */
function nextDatum(port: InputPort): Value | undefined {
  // Input that is still arriving is read by whole lines, so that no number or name is cut in two.
  const text = port.ended ? port.text : port.text.slice(0, port.text.lastIndexOf("\n") + 1);
  if (!port.ended && text.length <= port.at) return undefined;
  try {
    const datum = readOne({ name: port.name, text }, { teaching: false, start: port.at });
    if (datum === undefined && !port.ended) return undefined;
    port.take(datum?.span.end);
    return datum === undefined ? EOF : datumToValue(datum);
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    if (error instanceof UnfinishedText && !port.ended) return undefined;
    throw unreadable(port, error);
  }
}

/** The program's error for `error`. It drops the faulty text, so that reading can go on after it. */
function unreadable(port: InputPort, error: ReadError): RacketError {
  const { start = port.at, end } = error.span ?? {};
  const isUnfinished = error instanceof UnfinishedText;
  const position = encodeUtf8(port.text.slice(0, start)).length + 1;
  port.take(isUnfinished ? undefined : end);
  return new RacketError(
    says`${port.name}::${position}: read: ${error.reason}`,
    isUnfinished ? "exn:fail:read:eof" : "exn:fail:read",
  );
}
