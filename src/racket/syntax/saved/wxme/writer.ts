/** Writes a program that holds pictures, in the oldest version of the format that Racket reads. */
import { encodeUtf8 } from "../../../values/bytes.ts";
import type { StoredPicture } from "../../reader/embedded.ts";

/** The file is a sequence of these. A string is written as it is. */
type Item = number | string;

const PREAMBLE = `#reader(lib"read.ss""wxme")WXME0108 ## 
#|
   This Racket program has pictures in it. Open it with DrRacket or posn.
|#
`;

/** A snip names its class by its position here. Only a class that is not required can be skipped. */
const CLASSES = [
  { name: "wxtext", version: 3, isRequired: true },
  { name: "wxtab", version: 1, isRequired: true },
  { name: "wximage", version: 2, isRequired: false },
  {
    name: '((lib "image-core.ss" "mrlib") (lib "image-core-wxme.rkt" "mrlib"))',
    version: 1,
    isRequired: false,
  },
];
const [TEXT, TAB, BITMAP, SHAPES] = [0, 1, 2, 3];

const FLAGS = { text: 3, newline: 29, tab: 65 };
const BITMAP_TYPES = { png: 2, pngWithDensity: 4 };

/** The number of DrRacket's style for programs, in the file's list of styles. */
const STANDARD_STYLE = 1;
/** The settings of a style that changes nothing of its base, after its font's family and face. */
const NO_CHANGES = "1 0 -1 -1 -1 -1 -1 -1 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 -1 -1";
const END_OF_SNIP = 0;
const BYTES_PER_LINE = 32;

/** The editor file that holds `pieces`. It is all ASCII, so no change of line ends can harm it. */
export function encodeWxme(pieces: readonly (string | StoredPicture)[]): Uint8Array {
  const snips = pieces.flatMap((piece) =>
    typeof piece === "string" ? textSnips(piece) : [pictureSnip(piece)],
  );
  const classes = CLASSES.flatMap((each) => [...name(each.name), each.version, +each.isRequired]);
  const standard = [0, ...name("Standard"), 0, -1, ...name(""), NO_CHANGES];
  const [noDataClasses, noExtensions, noClassHeaders, styleList, styleCount] = [0, 0, 0, 0, 2];
  const lines = [
    [CLASSES.length, ...classes, noDataClasses, noExtensions],
    [styleList, styleCount, ...standard],
    [noClassHeaders, snips.length],
    ...snips,
    [noExtensions],
  ];
  return encodeUtf8(PREAMBLE + lines.map((items) => `${items.join(" ")}\n`).join(""));
}

/** A snip for each newline, each tab, and each run of text between them. */
function textSnips(text: string): Item[][] {
  return (text.match(/[\n\t]|[^\n\t]+/g) ?? []).map((run) => {
    const content = byteString(encodeUtf8(run));
    if (run === "\t") return [TAB, STANDARD_STYLE, FLAGS.tab, ...content, END_OF_SNIP];
    return [
      TEXT,
      STANDARD_STYLE,
      run === "\n" ? FLAGS.newline : FLAGS.text,
      ...content,
      END_OF_SNIP,
    ];
  });
}

function pictureSnip(picture: StoredPicture): Item[] {
  const [snipClass, content] =
    picture.kind === "shapes"
      ? [SHAPES, byteString(picture.bytes)]
      : [BITMAP, bitmapItems(picture.bytes, picture.density)];
  const items = [STANDARD_STYLE, ...content, END_OF_SNIP];
  return [snipClass, items.length, ...items];
}

function bitmapItems(png: Uint8Array, density: number): Item[] {
  const [noPath, naturalSize, noOffset, isRelative, chunks] = [name(""), [-1, -1], [0, 0], 0, 1];
  const type = density === 1 ? BITMAP_TYPES.png : BITMAP_TYPES.pngWithDensity;
  const header = [...noPath, type, ...naturalSize, ...noOffset, isRelative, chunks];
  return [...header, ...(density === 1 ? [] : [density]), ...byteString(png)];
}

function name(text: string): Item[] {
  return byteString(encodeUtf8(`${text}\0`));
}

function byteString(bytes: Uint8Array): Item[] {
  if (bytes.length <= BYTES_PER_LINE) return [bytes.length, literal(bytes)];
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_PER_LINE) {
    lines.push(literal(bytes.subarray(at, at + BYTES_PER_LINE)));
  }
  return [bytes.length, `\n(\n${lines.join("\n")}\n)`];
}

function literal(bytes: Uint8Array): string {
  const escaped = String.fromCharCode(...bytes).replace(
    /[^ -~]|["\\]/g,
    (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return `#"${escaped}"`;
}
