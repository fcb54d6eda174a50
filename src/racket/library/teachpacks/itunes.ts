/** 2htdp/itunes: tracks and dates, and reading them from a library that iTunes exported. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { listFrom } from "../../values/list.ts";
import { isExactNatural } from "../../values/numbers/index.ts";
import { RacketError, says } from "../../values/problem.ts";
import { StructType } from "../../values/struct.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive, task } from "../declare.ts";
import { kindOf, pathText, readText } from "../io/file-system.ts";
import { BuiltInStructure, type Sample } from "../structure.ts";
import { teachpackError } from "../teachpack.ts";
import { numberIn } from "./batch-io.ts";
import { openUp, readMarkup } from "./markup.ts";

const LIBRARY = "2htdp/itunes";

const DATE = new StructType({
  name: "date",
  fields: ["year", "month", "day", "hour", "minute", "second"],
  transparent: true,
});

const isString = (value: Value): boolean => value instanceof Str;
const isDate = (value: Value): boolean => DATE.has(value);

/** Each field of a track: its name, its key in an exported library, and what it must be. */
const TRACK_FIELDS: readonly (readonly [string, string, (value: Value) => boolean])[] = [
  ["name", "Name", isString],
  ["artist", "Artist", isString],
  ["album", "Album", isString],
  ["time", "Total Time", isExactNatural],
  ["track#", "Track Number", isExactNatural],
  ["added", "Date Added", isDate],
  ["play#", "Play Count", isExactNatural],
  ["played", "Play Date UTC", isDate],
];

const TRACK = new StructType({
  name: "track",
  fields: TRACK_FIELDS.map(([name]) => name),
  transparent: true,
});

const SAMPLE_DATE: Sample = {
  expression: "(create-date 1969 7 20 20 17 40)",
  fields: ["1969", "7", "20", "20", "17", "40"],
};
const PRINTED_DATE = "(make-date 1969 7 20 20 17 40)";
const SAMPLE_TRACK: Sample = {
  expression: `(create-track "Tide" "Luna" "Orbit" 9000 1 ${SAMPLE_DATE.expression} 3 ${SAMPLE_DATE.expression})`,
  fields: ['"Tide"', '"Luna"', '"Orbit"', "9000", "1", PRINTED_DATE, "3", PRINTED_DATE],
};

function createTrack(fields: readonly Value[]): Value {
  const fits = TRACK_FIELDS.every(([, , holds], index) => holds(fields[index] as Value));
  return fits && TRACK.make(...fields);
}

/** A key of a property list's dictionary, and the element that holds its value. */
type Property = readonly [key: string, element: Value];

function textIn(machine: Machine, element: Value | undefined): string {
  return openUp(element)
    .children.map((child) => machine.voice.display(child))
    .join("");
}

function propertiesOf(machine: Machine, dictionary: Value | undefined): Property[] {
  const { children } = openUp(dictionary);
  return children.flatMap((element, index): Property[] =>
    index % 2 === 1 ? [[textIn(machine, children[index - 1]), element]] : [],
  );
}

function valueIn(machine: Machine, element: Value): Value {
  const { name } = openUp(element);
  if (name === "dict") return element;
  if (name === "true" || name === "false") return name === "true";
  const text = textIn(machine, element);
  if (name === "string") return new Str(text);
  if (name === "integer" || name === "real") return numberIn(text) ?? false;
  const parts = name === "date" && /(\d{4})-(\d\d)-(\d\d).(\d\d):(\d\d):(\d\d)/.exec(text);
  if (parts) return DATE.make(...parts.slice(1).map(Number));
  throw new RacketError(says`attribute->value: unknown kind of value: ${element}`, "exn:fail");
}

/** The properties of each track in the file. */
function* readTracks(machine: Machine, file: string): Task<Property[][]> {
  // Racket gives this name, which is neither function's, in the errors of both.
  const refuse = (noun: string): RacketError =>
    teachpackError("read-itunes-as-list", noun, 0, new Str(file));
  if (kindOf(machine, file) !== "file") throw refuse("name of existing file (string)");
  const { elements, isComplete } = yield* readMarkup(machine, readText(machine, file), {
    isXml: true,
    keeps: (text, within) => (within !== "plist" && within !== "dict") || text.trim() !== "",
  });
  if (!isComplete || elements.length !== 1) throw refuse("file with XML document");
  const root = openUp(elements[0]);
  if (root.name !== "plist" || openUp(root.children[0]).name !== "dict") {
    throw refuse("XML file exported from iTunes (1)");
  }
  const tracks = openUp(
    propertiesOf(machine, root.children[0]).find(([key]) => key === "Tracks")?.[1],
  );
  if (tracks.name !== "dict") throw refuse("XML file exported from iTunes (2)");
  return tracks.children
    .filter((child) => openUp(child).name === "dict")
    .map((track) => propertiesOf(machine, track));
}

function asTrack(machine: Machine, properties: readonly Property[]): Value {
  const fields = TRACK_FIELDS.map(([, wanted]) => {
    const property = properties.find(([key]) => key === wanted);
    return property !== undefined && valueIn(machine, property[1]);
  });
  return createTrack(fields);
}

function asLists(machine: Machine, properties: readonly Property[]): Value {
  return listFrom(
    properties.map(([key, element]) => listFrom([new Str(key), valueIn(machine, element)])),
  );
}

/** A program that saves a library of one track that has only a name, and calls `reader` on it. */
function readingExample(reader: string): string {
  const track = "<dict><key>Name</key><string>Tide</string></dict>";
  const tracks = `<key>Features</key><integer>5</integer><key>Tracks</key><dict><key>1</key>${track}</dict>`;
  const library = `<plist version='1.0'><dict>${tracks}</dict></plist>`;
  return `(require 2htdp/batch-io)\n(length (${reader} (write-file "music.xml" "${library}")))`;
}

export const itunesPrimitives = (): Export[] => [
  primitive({
    name: "create-date",
    in: LIBRARY,
    doc: "A date from its year, month, day, hour, minute and second, or #false if one is no natural number.",
    example: [SAMPLE_DATE.expression, PRINTED_DATE],
    params: DATE.shape.fields.map(() => anything),
    run: (...fields) => fields.every(isExactNatural) && DATE.make(...fields),
  }),
  primitive({
    name: "create-track",
    in: LIBRARY,
    doc: "A track from its eight fields, or #false if one is of the wrong kind.",
    example: [`(track? ${SAMPLE_TRACK.expression})`, "#true"],
    params: TRACK_FIELDS.map(() => anything),
    run: (...fields) => createTrack(fields as Value[]),
  }),
  task({
    name: "read-itunes-as-tracks",
    in: LIBRARY,
    doc: "The tracks of an exported library, leaving out those that lack a field.",
    example: [readingExample("read-itunes-as-tracks"), "0"],
    params: [pathText],
    *run(machine, file) {
      const tracks = (yield* readTracks(machine, file)).map((track) => asTrack(machine, track));
      return listFrom(tracks.filter((track) => track !== false));
    },
  }),
  task({
    name: "read-itunes-as-lists",
    in: LIBRARY,
    doc: "The tracks of an exported library, each as a list that pairs its keys with their values.",
    example: [readingExample("read-itunes-as-lists"), "1"],
    params: [pathText],
    *run(machine, file) {
      return listFrom((yield* readTracks(machine, file)).map((track) => asLists(machine, track)));
    },
  }),
  ...new BuiltInStructure(LIBRARY, DATE, SAMPLE_DATE).readers,
  ...new BuiltInStructure(LIBRARY, TRACK, SAMPLE_TRACK).readers,
];
