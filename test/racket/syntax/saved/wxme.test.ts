import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as image from "../../../../src/image/index.ts";
import type { Datum, ListDatum, Literal } from "../../../../src/racket/syntax/datum.ts";
import { openProgram } from "../../../../src/racket/syntax/saved/index.ts";
import { positionOf } from "../../../../src/racket/values/span.ts";
import type { Picture } from "../../../../src/racket/values/value.ts";
import { complaintOf, written } from "../reader/reading.ts";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const open = (file: Uint8Array | string) => openProgram("a.rkt", file, "racket");
const imageIn = (datum?: Datum) => ((datum as Literal).value as Picture).image;
const sizeOf = (each: image.Image) => [image.imageWidth(each), image.imageHeight(each)];

const flag = image.besideAlign(
  "top",
  image.rectangle(10, 12, "solid", "red"),
  image.aboveAlign(
    "left",
    image.rectangle(10, 6, "solid", "blue"),
    image.rectangle(10, 6, 0, "red"),
  ),
);

describe("a file that Racket saved with boxes and bitmaps", () => {
  const { language, teachpacks, forms, source } = open(fixture("boxes.rkt"));
  const [definition, list] = forms as [ListDatum, ListDatum];

  test("has its header read, and its fraction as a number", () => {
    expect([language, teachpacks.length, forms.length]).toEqual(["bsl", 1, 2]);
    expect(written([definition])).toBe("(define HALF 1/2)");
  });

  test("counts a box or a picture as one column, as Racket does", () => {
    expect(positionOf(definition.span)).toEqual({ line: 5, column: 0 });
    expect(list.items.map(({ span }) => positionOf(span).column)).toEqual([1, 6, 8, 10]);
  });

  test("keeps the text of its comment box", () => {
    expect([...(source.embedded?.values() ?? [])][0]).toMatchObject({
      kind: "comment",
      text: "A Posn is\n(make-posn λ \ufffc\ufffc)",
    });
  });

  test("has its bitmap's pixels, and a Retina bitmap at its size on the screen", () => {
    expect(image.imageEqual(imageIn(list.items[1]), flag)).toBe(true);
    expect(sizeOf(imageIn(list.items[2]))).toEqual([20, 12]);
  });
});

test("a collapsed expression is read as if it were expanded", () => {
  expect(written(open(fixture("collapsed.rkt")).forms)).toBe("(+ 1 (* 2 3))");
});

describe("an image of 2htdp/image is the one that made it", () => {
  const dot = image.circle(5, "solid", "red");
  const bar = image.rectangle(30, 10, 128, image.color(0, 100, 0));
  const corners = [image.pulledPoint(0.5, 20, 0, 0, 0.5, -20), { x: 30, y: 0 }, { x: 10, y: 30 }];
  const expected = Object.entries({
    row: image.beside(dot, bar, dot),
    ellipse: image.rotate(30, image.ellipse(40, 20, "solid", "blue")),
    wedge: image.wedge(20, 120, "solid", "orange"),
    stretched: image.scaleXy(2, 1, image.triangle(20, "solid", "purple")),
    pen: image.square(20, "outline", image.pen("black", 4, "solid", "butt", "miter")),
    line: image.addLine(bar, 0, 0, 30, 10, "black"),
    curve: image.addCurve(image.square(30, "solid", "gray"), 5, 5, 0, 0.5, 25, 25, 0, 0.5, "black"),
    pulled: image.polygon(corners, "solid", "teal"),
    scene: image.placeImage(dot, 2, 2, image.emptyScene(20, 20)),
    "turned crop": image.rotate(30, image.crop(0, 0, 20, 20, image.circle(20, "solid", "red"))),
    text: image.text("Simon", 24, "black"),
    "turned text": image.rotate(90, image.text("Simon", 24, "black")),
    "turned bitmap": image.rotate(90, image.scale(2, flag)),
    "turned and flipped": image.flipVertical(image.rotate(90, flag)),
    "flipped and turned": image.rotate(90, image.flipHorizontal(flag)),
    pinhole: image.putPinhole(3, 4, bar),
  });
  const { forms } = open(fixture("shapes.rkt"));

  /** The share of pixels whose opacity or blue is far from the other's. Edges may differ a little. */
  const mismatch = (one: image.Image, other: image.Image) => {
    const others = image.imageToColorList(image.clearPinhole(other));
    const far = image.imageToColorList(image.clearPinhole(one)).filter(({ alpha, blue }, at) => {
      const that = others[at] as image.Rgba;
      return (
        Math.abs(alpha - that.alpha) + Math.abs(alpha * blue - that.alpha * that.blue) / 255 > 128
      );
    });
    return far.length / others.length;
  };

  test.each(expected.map(([name, made], at) => ({ name, made, at })))("$name", ({ made, at }) => {
    const stored = imageIn(forms[at]);
    expect([sizeOf(stored), stored.pinhole]).toEqual([sizeOf(made), made.pinhole]);
    expect(mismatch(stored, made)).toBeLessThan(0.01);
  });
});

describe("files written out here", () => {
  const string = (text: string) => `${text.length} #${JSON.stringify(text)}`;
  const name = (text: string) => `${text.length + 1} #${JSON.stringify(text).slice(0, -1)}\\0"`;
  const classes = [
    `${name("wxtext")} 3 1`,
    `${name('(lib "image-core.ss" "mrlib")')} 1 0`,
    `${name('(lib "xml-snipclass.ss" "xml")')} 1 0`,
  ];
  const text = (content: string) => `0 0 3 ${content} 0`;
  const shape = (content: string) => `1 4 0 ${string(content)} 0`;
  const xmlBox = "2 2 0 0";
  const wxme = (version: string, ...snips: string[]) =>
    `#reader(lib"read.ss""wxme")WXME01${version} ## \n#| note |#\n` +
    `3 ${classes.join("\n")} 0 0 0 1 0 ${snips.length}\n${snips.join("\n")} 0`;

  test("each version's way of writing a long string is read", () => {
    expect(written(open(wxme("08", text('3\r\n(\r\n #"a"\r\n #"\\x62 "\r\n)'))).forms)).toBe("ab");
    expect(written(open(wxme("09", text('2 (0 #"a" #" "\n)'), text("2 0"))).forms)).toBe("a a");
    expect(written(open(wxme("10", text('4\n(0 4\n")" \n)'), text("4 0"))).forms)).toBe('")" ")"');
  });

  test("an old image, with bare pixels, shared parts and no pinhole, is read", () => {
    const pixel = '#(struct:bitmap #(#"\\377\\1\\2\\3" 1 1) #f 0 1 1 #f #f)';
    const both = `#(struct:overlay #0=#(struct:translate 1/2 .5 ${pixel}) #(struct:translate 1 0 #0#))`;
    const [form] = open(wxme("08", shape(`(${both} #(struct:bb 2 1 1))`))).forms;
    expect(image.imageToColorList(imageIn(form))).toEqual(Array(2).fill(image.color(1, 2, 3)));
  });

  test("an image may nest deeper than a program", () => {
    const ellipse = '#(struct:ellipse 4 4 0 solid "red")';
    const deep = "#(struct:translate 1 0 ".repeat(20_000) + ellipse + ")".repeat(20_000);
    const [form] = open(wxme("08", shape(`(${deep} #(struct:bb 4 4 4) #f)`))).forms;
    expect(sizeOf(imageIn(form))).toEqual([4, 4]);
  });

  test("what posn cannot read matters only where it is code", () => {
    for (const snip of [xmlBox, shape("(#(struct:overlay")]) {
      expect(open(wxme("08", text(string("; ")), snip)).forms).toEqual([]);
      const complaint = complaintOf(() => open(wxme("08", text(string("\n ")), snip)));
      expect(complaint).toMatchObject({ line: 2, column: 1, isUnsupported: snip === xmlBox });
    }
  });

  test("a picture inside a string is an error", () => {
    const quote = text(string('"'));
    expect(complaintOf(() => open(wxme("08", quote, xmlBox, quote)))?.message).toMatch(
      "non-character",
    );
  });

  test("a small file cannot unpack to an enormous one", () => {
    const first = text(`100000 (0 #"${"a".repeat(100_000)}"\n)`);
    const file = wxme("09", first, ...Array(10_000).fill(text("100000 0")));
    expect(complaintOf(() => open(file))?.message).toMatch("more than 128 MB");
  });

  test("a version from the future is unsupported", () => {
    expect(complaintOf(() => open(wxme("12")))?.isUnsupported).toBe(true);
  });
});

test("a file that was cut short says so, at the last line that it still has", () => {
  const file = fixture("boxes.rkt");
  expect(complaintOf(() => open(file.subarray(0, -30)))).toMatchObject({
    message: expect.stringMatching("damaged: it ends too soon"),
    line: 7,
  });
});

test.each(["boxes.rkt", "shapes.rkt"])(
  "%s, damaged, gives a program or a located error",
  (name) => {
    const file = fixture(name);
    const byte = fc.constantFrom(...Buffer.from('0919-.()#"\\ \n\0e'));
    const changes = fc.array(fc.tuple(fc.noBias(fc.nat(file.length - 1)), byte), { maxLength: 3 });
    fc.assert(
      fc.property(changes, (each) => {
        const damaged = Uint8Array.from(file);
        for (const [at, value] of each) damaged[at] = value;
        expect(complaintOf(() => open(damaged))?.line ?? 1).toBeLessThan(400);
      }),
      { seed: 1, numRuns: 250 },
    );
  },
);
