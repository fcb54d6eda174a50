import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { zipOf } from "../../../src/web/workspace/files/archive.ts";
import { filesIn } from "../../../src/web/workspace/files/chosen.ts";
import { bytesOf, fileFrom } from "../../../src/web/workspace/files/disk.ts";
import { freePath, pathProblem } from "../../../src/web/workspace/files/file.ts";
import { filesInLink, linkTo } from "../../../src/web/workspace/files/link.ts";
import { withNeeded } from "../../../src/web/workspace/files/needs.ts";
import { packText } from "../../../src/world/packed-text.ts";
import { runRacket } from "../../racket/racket.ts";

const fixture = (name) =>
  readFileSync(new URL(`../../racket/syntax/saved/fixtures/${name}`, import.meta.url));
const files = [
  { path: "a2/main.rkt", content: '#lang racket\n(require "lib/Util.rkt") "λ"' },
  { path: "a2/lib/util.rkt", content: '#lang racket\n(bitmap "../ship.png") ; "../notes.txt"' },
  { path: "a2/ship.png", content: Uint8Array.of(137, 0, 255) },
  { path: "a2/notes.txt", content: "private" },
];

describe("files from a disk", () => {
  test.each(["boxes.rkt", "shapes.rkt", "collapsed.rkt"])(
    "%s means the same once opened and downloaded",
    async (name) => {
      const [before, after] = [fixture(name), bytesOf(fileFrom(name, fixture(name)).content)];
      const [old, again] = [await runRacket(before), await runRacket(after)];
      expect([again.status, again.output]).toEqual(["passed", old.output]);
    },
  );

  test("a comment box becomes a comment that can be edited", () => {
    expect(fileFrom("a.rkt", fixture("boxes.rkt")).content).toContain("#| A Posn is\n(make-posn λ");
  });

  test("what is in a comment box, pictures too, is still there after a download", () => {
    const { content } = fileFrom("a.rkt", fixture("boxes.rkt"));
    expect(content).toMatch(/#\| A Posn is\n\(make-posn λ [^|]*\ufffc\{bitmap 1 [^}]+\}/);
    expect(fileFrom("a.rkt", bytesOf(content)).content).toBe(content);
  });

  test("Windows line ends and a byte-order mark are dropped", () => {
    expect(fileFrom("a.rkt", Buffer.from("\ufeff#lang racket\r\n1\r\n")).content).toBe(
      "#lang racket\n1\n",
    );
  });

  test("a file that was cut short is refused by name", () => {
    expect(() => fileFrom("a.rkt", fixture("boxes.rkt").subarray(0, -200))).toThrow(
      /a\.rkt was not opened: .*damaged/,
    );
  });

  test("everything that is exported comes back", async () => {
    expect(await filesIn(new File([zipOf(files)], "all.zip"))).toEqual(files);
  });

  test.each([
    ["climbs out of its folder", zipSync({ "../a.rkt": Uint8Array.of(49) }), /need a name/],
    [
      "inflates without end",
      zipSync({ "a.rkt": new Uint8Array(65 * 2 ** 20) }, { level: 1 }),
      /more than 64 MB/,
    ],
    ["is none", Uint8Array.of(1, 2, 3), /not a zip file/],
  ])("a zip file that %s is refused", async (_, bytes, message) => {
    await expect(filesIn(new File([bytes], "a.zip"))).rejects.toThrow(message);
  });
});

describe("names", () => {
  test.each(["", "a/", "/a", "a/../b", "a:b", "a\nb"])("%j is no path", (path) => {
    expect(pathProblem(path)).toBeDefined();
  });

  test("a name that is taken, in any case or by a folder, gets a number", () => {
    expect(freePath("A.rkt", ["a.rkt", "a-2.rkt"])).toBe("A-3.rkt");
    expect(freePath("lab", ["lab/a.rkt"])).toBe("lab-2");
    expect(freePath("lab/a.rkt", ["lab"])).toBe("lab-2/a.rkt");
  });
});

describe("links", () => {
  test("a link holds what the program needs, and no other file", async () => {
    const link = await linkTo(
      withNeeded(files[0], files),
      "https://example.com/workspace.html#old",
    );
    const wanted = files
      .slice(0, 3)
      .map((file) => ({ ...file, path: file.path.slice("a2/".length) }));
    expect(await filesInLink(link)).toEqual(wanted);
  });

  test("a link of the first format still opens", async () => {
    const link =
      "#program=eJwVy00KgCAQBtCrxNfWArdepVoMYSb-Mg4RiHeP3v51XIUTCQxqaXmpXBxTgsJjufmSYbTC5aNtMFtHJblhQCsHgYLY969zpOwmpjNY2bPGOMYHS1Ad0w";
    expect(await filesInLink(link)).toEqual([{ path: "a.rkt", content: "#lang racket\n1" }]);
  });

  const linkOf = async (value) => `#program=${await packText(JSON.stringify(value))}`;
  const holding = (...list) => linkOf({ format: "posn-program", version: 1, files: list });

  test.each([
    ["is cut short", async () => (await linkTo(files, "")).slice(0, -9), /damaged/],
    ["is from a later posn", () => linkOf({ format: "posn-program", version: 2 }), /newer posn/],
    ["climbs out of its folder", () => holding({ path: "../a.rkt", text: "" }), /damaged/],
    ["unpacks to too much", () => holding({ path: "a.rkt", text: " ".repeat(9e6) }), /too large/],
  ])("a link that %s is refused", async (_, link, message) => {
    await expect(filesInLink(await link())).rejects.toThrow(message);
  });
});
