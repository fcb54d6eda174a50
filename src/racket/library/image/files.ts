/** Pictures to and from the program's files. */

import * as draw from "../../../image/index.ts";
import type { Machine } from "../../runtime/machine.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { form, formError, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import type { Contract } from "../../values/contract.ts";
import { isZero, type Real, toDouble } from "../../values/numbers/index.ts";
import { Path } from "../../values/path.ts";
import { translating } from "../../values/picture-errors.ts";
import type { Primitive } from "../../values/primitive.ts";
import { failure, unsupported } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";
import { Picture, VOID } from "../../values/value.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { type FileName, kindOf, readBytes, writeBytes } from "../io/file-system.ts";
import { expecting } from "../teachpack.ts";
import { image, kept, length, string } from "./contracts.ts";
import { IMAGE_LIBRARY } from "./drawing.ts";

const filename: Contract<string> = expecting(
  "path-string",
  (value) => value instanceof Path || (value instanceof Str && /^[^\0]+$/.test(value.text)),
  (value: Path | Str) => value.text,
);

function load(who: string, machine: Machine, name: FileName): Picture {
  if (kindOf(machine, name) !== "file") {
    const shown = typeof name === "string" ? name : name.full;
    throw failure`${who}: could not find the file ${shown}`.withHint(
      "A relative path starts from the folder that the program is in.",
    );
  }
  return new Picture(translating(who, () => draw.bitmapFromBytes(readBytes(machine, name))));
}

/** `bitmap` starts from the folder of the file that it is written in, which may be a required one. */
const loadBeside: Primitive = effect({
  name: "bitmap",
  params: [string, string],
  run(machine, name, writtenIn) {
    const { files } = machine.host;
    const source = files.resolve(".", writtenIn);
    const folder = files.kind(source) === "file" ? files.folderOf(source) : machine.folder;
    return load("bitmap", machine, { full: files.resolve(folder, name) });
  },
});

function rewriteBitmap(datum: ListDatum, scope: Scope): Datum {
  const [path] = operandsOf(datum, 1, 1) as [Datum];
  if (path.kind === "identifier") {
    if (path.name.includes("/"))
      throw unsupported("bitmap from one of Racket's collections", path.span);
    throw formError(datum, "expected a path with a / in it").withHint(
      "For a file whose name is in a variable, use bitmap/file.",
    );
  }
  if (path.kind !== "literal" || !(path.value instanceof Str)) {
    const expected = "a local path (via a string) or a module path (e.g. `icons/b-run.png')";
    throw formError(datum, `expected the argument to specify ${expected}`).withHint(
      "For a file whose name is computed, use bitmap/file.",
    );
  }
  const write = writer(scope, datum);
  return write`(${loadBeside} ${path} ${write.quote(new Str(datum.span.source.name))})`;
}

function savePng(
  machine: Machine,
  image: draw.Image,
  name: string,
  width: Real = draw.imageWidth(image),
  height: Real = draw.imageHeight(image),
): true {
  const zero = [width, height].find(isZero);
  if (zero !== undefined) throw failure`save-image: the width must not be zero, got ${zero}`;
  writeBytes(
    machine,
    name,
    translating("save-image", () => draw.toPng(image, toDouble(width), toDouble(height))),
  );
  return true;
}

const SAVED = '(if (save-image (square 9 "solid" "red") "red.png")';

export const files = (): Export[] => [
  form({
    name: "bitmap",
    in: IMAGE_LIBRARY,
    doc: "The picture in a PNG, JPEG, GIF or BMP file, named by a string from this file's folder.",
    example: [`${SAVED} (image-width (bitmap "red.png")) 0)`, "9"],
    rewrite: rewriteBitmap,
  }),
  effect({
    name: "bitmap/file",
    in: IMAGE_LIBRARY,
    doc: "Like bitmap, for a file whose name may be computed.",
    example: [`${SAVED} (image-width (bitmap/file "red.png")) 0)`, "9"],
    params: [filename],
    run: (machine, name) => load("bitmap/file", machine, name),
  }),
  primitive({
    name: "bitmap/url",
    in: IMAGE_LIBRARY,
    doc: "Unsupported, since programs never reach the network: use bitmap/file on a saved copy.",
    example: ['(if #false (bitmap/url "https://example.com/a.png") 0)', "0"],
    params: [string],
    run() {
      throw unsupported("bitmap/url").withHint(
        "Programs cannot reach the network. Save the picture beside the program and use bitmap/file.",
      );
    },
  }),
  effect({
    name: "save-image",
    in: IMAGE_LIBRARY,
    doc: "Writes an image, or its top left part of the given width and height, to a PNG file.",
    example: ['(save-image (square 9 "solid" "red") "red.png")', "#true"],
    params: [image, filename],
    optional: [kept<Real>(length), kept<Real>(length)],
    run: savePng,
  }),
  effect({
    name: "save-svg-image",
    in: IMAGE_LIBRARY,
    doc: "Writes an image, or its top left part of the given width and height, to an SVG file.",
    example: ['(image? (save-svg-image (square 9 "solid" "red") "red.svg"))', "#false"],
    params: [image, filename],
    optional: [length, length],
    run(machine, image, name, width, height) {
      const svg = translating("save-svg-image", () => draw.toSvg(image, width, height));
      writeBytes(machine, name, new TextEncoder().encode(svg));
      return VOID;
    },
  }),
];
