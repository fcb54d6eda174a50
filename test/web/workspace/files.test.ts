import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { zipOf } from "../../../src/web/workspace/files/archive.ts";
import { filesIn } from "../../../src/web/workspace/files/chosen.ts";
import { bytesOf, fileFrom } from "../../../src/web/workspace/files/disk.ts";
import { freePath, pathProblem } from "../../../src/web/workspace/files/file.ts";
import { filesInLink, linkTo } from "../../../src/web/workspace/files/link.ts";
import { mendedFor, movesOf } from "../../../src/web/workspace/files/moves.ts";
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

  const zip = (name, entries) =>
    new File([zipSync(Object.fromEntries(entries.map((path) => [path, Uint8Array.of(49)])))], name);
  const pathsOf = ({ files }) => files.map(({ path }) => path);

  test("everything that is exported comes back, to the byte", async () => {
    const odd = ["main.bak", ".notes.txt", "compiled/x.rkt", ".DS_Store"];
    const all = [
      ...files,
      ...odd.map((path) => ({ path, content: "1" })),
      { path: "a.csv", content: "\ufeffa\r\nb\n" },
    ];
    const backup = new File([zipOf(all)], "posn-workspace (1).zip");
    expect(await filesIn([backup])).toEqual({ files: all, handouts: [], remarks: [] });
  });

  test("a bad name is mended, and whatever is renamed or left out is told", async () => {
    const names = ["10:15.txt", "Icon\r", "a\\b.rkt", "../up.rkt", "A.txt", "a.txt", "old.bak"];
    const opened = await filesIn([zip("a.zip", names)]);
    expect(pathsOf(opened)).toEqual([
      "10_15.txt",
      "a/b.rkt",
      "up.rkt",
      "A.txt",
      "a-2.txt",
      "old.bak",
    ]);
    expect(opened.remarks.join()).toMatch(
      /10:15.txt as 10_15.txt.*a.txt as a-2.txt.*Left out.*Icon/,
    );
  });

  test("zip files that hold the same name each get a folder", async () => {
    const chosen = [
      zip("a.zip", ["sol.rkt", "lib.rkt"]),
      zip("a.zip", ["sol.rkt"]),
      zip("c.zip", ["c.rkt"]),
    ];
    expect(pathsOf(await filesIn(chosen))).toEqual([
      "a/sol.rkt",
      "a/lib.rkt",
      "a-2/sol.rkt",
      "c.rkt",
    ]);
  });

  test("a program that cannot be read does not keep the rest of a zip file out", async () => {
    const bytes = zipSync({
      "a.rkt": fixture("boxes.rkt").subarray(0, -200),
      "b.rkt": Uint8Array.of(49),
    });
    const opened = await filesIn([new File([bytes], "a.zip")]);
    expect([pathsOf(opened), opened.remarks]).toEqual([
      ["b.rkt"],
      [expect.stringMatching(/^a.rkt was not/)],
    ]);
  });

  test.each([
    [
      "inflates without end",
      zipSync({ "a.rkt": new Uint8Array(65 * 2 ** 20) }, { level: 1 }),
      /more than 64 MB/,
    ],
    ["is none", Uint8Array.of(1, 2, 3), /not a zip file/],
  ])("a zip file that %s is refused", async (_, bytes, message) => {
    expect(await filesIn([new File([bytes], "a.zip")])).toEqual({
      files: [],
      handouts: [],
      remarks: [expect.stringMatching(message)],
    });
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

describe("renaming", () => {
  const mended = (from, to, all = files) =>
    mendedFor(all, movesOf(all, from, to)).map(({ content }) => content.split("\n")[1]);

  test("paths are mended in the files that name a moved one, and in the moved one itself", () => {
    expect(mended("a2/lib", "lib")).toEqual([
      '(require "../lib/util.rkt") "λ"',
      '(bitmap "../a2/ship.png") ; "../notes.txt"',
    ]);
    expect(mended("a2/notes.txt", "a2/n.txt")).toEqual([]);
  });

  test("a teachpack is not taken for a file of the same name", () => {
    const all = ["a.rkt", "image.rkt"].map((path) => ({
      path,
      content: '\n(lib "image.rkt" "teachpack")',
    }));
    expect(mended("image.rkt", "b.rkt", all)).toEqual([]);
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
