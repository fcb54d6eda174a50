import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeFile } from "../../../../src/racket/syntax/saved/index.ts";
import { encodeWxme } from "../../../../src/racket/syntax/saved/wxme/writer.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** The text and pictures of a file, in order. Comment boxes are left out. */
function piecesOf(file) {
  const { text, embedded } = decodeFile("a.rkt", file);
  return text.split("").flatMap((unit, at) => {
    const thing = embedded.get(at);
    if (!thing) return unit;
    if (typeof thing.stored !== "object") return [...(thing.stored ?? "")];
    return { ...thing.stored, bytes: Uint8Array.from(thing.stored.bytes) };
  });
}

test.each(["boxes.rkt", "shapes.rkt"])("the pictures of %s are written back unchanged", (name) => {
  const pieces = piecesOf(fixture(name));
  expect(pieces.filter((piece) => typeof piece === "object").length).toBeGreaterThan(2);
  expect(piecesOf(encodeWxme(pieces))).toEqual(pieces);
});

test("any text is read back as it was written, from a file that is all ASCII", () => {
  const unit = fc.oneof(fc.constantFrom(...'\n\t"\\#|()7'), fc.constantFrom("λ", "😀", "\0", "a"));
  fc.assert(
    fc.property(fc.string({ unit, size: "large" }), (text) => {
      const file = encodeWxme([text]);
      expect(file.every((byte) => byte < 128)).toBe(true);
      expect(decodeFile("a.rkt", file).text).toBe(text);
    }),
    { seed: 1 },
  );
});
