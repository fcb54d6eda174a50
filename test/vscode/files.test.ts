import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  handoutsAround,
  isStaffFile,
  workFolderOf,
  workIn,
} from "../../editors/vscode/src/extension/course/handouts.ts";
import { workPathOf } from "../../editors/vscode/src/extension/paths.ts";
import {
  isDamaged,
  lineInText,
  opened,
  saved,
} from "../../editors/vscode/src/extension/pictures/saved-file.ts";
import { PictureStore } from "../../editors/vscode/src/extension/pictures/store.ts";
import { snapshotOf } from "../../editors/vscode/src/extension/snapshot.ts";
import { putOnDisk } from "../../editors/vscode/src/extension/writing.ts";
import { Layout } from "../../editors/vscode/src/layout.ts";
import { packHandout } from "../../src/marker/handout/file.ts";
import { fileFrom } from "../../src/web/workspace/files/disk.ts";
import { Outbox } from "../../src/web/workspace/worker/outbox.ts";
import { Runner } from "../../src/web/workspace/worker/runner.ts";
import { libraries } from "../racket/racket.ts";

function folderWith(files = {}) {
  const top = mkdtempSync(join(tmpdir(), "posn-"));
  onTestFinished(() => rmSync(top, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), content);
  }
  return top;
}

describe("a file with pictures", () => {
  const fixture = (name) => readFileSync(`test/racket/syntax/saved/fixtures/${name}`);

  test.each(["boxes.rkt", "shapes.rkt"])(
    "%s keeps them through an edit, even in a new store",
    (name) => {
      const old = fixture(name);
      const { text } = opened(name, old, new PictureStore(folderWith()));
      const edited = saved(`${text}\r\n"λ"`, old, new PictureStore(folderWith()));
      expect(fileFrom(name, edited).content).toBe(`${fileFrom(name, old).content}\n"λ"`);
      expect(saved(text, old, new PictureStore(folderWith()))).toBe(old);
    },
  );

  test("is not saved over what posn could not keep", () => {
    const store = new PictureStore(folderWith());
    const old = Buffer.from(
      String(fixture("shapes.rkt")).replaceAll("image-core.ss", "other-snip.ss"),
    );
    expect(() => saved("1", old, store)).toThrow("would lose DrRacket's other-snip element");
  });

  test("is known to be damaged by a replacement in its stored form", () => {
    const store = new PictureStore(folderWith());
    const stored = saved(opened("", fixture("boxes.rkt"), store).text, undefined, store);
    const replaced = Buffer.from(String(Buffer.from(stored)).replace("HALF", "ONE-HALF"));
    expect([stored, replaced].map(isDamaged)).toEqual([false, true]);
  });

  test("has its places found after a header, a comment box and labels", () => {
    const { text } = opened("", fixture("boxes.rkt"), new PictureStore(folderWith()));
    const layout = new Layout(fileFrom("a.rkt", fixture("boxes.rkt")).content);
    const start = layout.text.indexOf('"é"');
    const [line, from, , to] = layout.stretchOf({ start, end: start + 3 });
    expect(text.split("\n")[line].slice(from, to)).toBe('"é"');
    expect(text.split("\n")[lineInText(fixture("boxes.rkt"), 4)]).toContain("HALF");
  });
});

describe("a run", () => {
  async function run(top, unsaved = new Map()) {
    const shown = [];
    const outbox = new Outbox(({ items }) => shown.push(...items.flatMap(({ parts }) => parts)));
    const runner = new Runner(libraries, outbox);
    const snapshot = snapshotOf(join(top, "a/main.rkt"), unsaved);
    await runner.run(snapshot, 80);
    outbox.finish();
    return { shown, runner, leftOut: snapshot.leftOut };
  }

  test("sees unsaved text, a file outside its folder, and one whose name it computes", async () => {
    const top = folderWith({
      "a/main.rkt": '#lang racket\r\n(require "../lib/x.rkt")\r\nx (file->string (~a "in/" 1))',
      "a/in/1": "one",
      "lib/x.rkt": "#lang racket\n(provide x) (define x 'old)",
      "lib/y.rkt": "#lang racket\n(provide x) (define x 'new)",
    });
    const edited = '#lang racket\n(require "y.rkt") (provide x)';
    const { shown, leftOut } = await run(top, new Map([[join(top, "lib/x.rkt"), edited]]));
    expect([shown, leftOut]).toEqual([["'new", '"one"'], undefined]);
  });

  test("can write into an empty folder", async () => {
    const program =
      '#lang racket\n(display-to-file 1 "out/a") (map path->string (directory-list "out"))';
    const top = folderWith({ "a/main.rkt": program });
    mkdirSync(join(top, "a/out"));
    expect((await run(top)).shown).toEqual([`'("a")`]);
  });

  test("writes to the disk, but never over a file that it could not see", async () => {
    const top = folderWith({
      "a/main.rkt": `#lang racket
        (for ([name '("log" "big")]) (display-to-file "!" (~a name ".txt") #:exists 'append))`,
      "a/log.txt": "old",
      "a/big.txt": Buffer.alloc(9 * 2 ** 20),
    });
    const { runner, leftOut } = await run(top);
    const [log, big] = runner.takeWritten();
    expect([leftOut, log.path]).toEqual([
      join(top, "a/big.txt"),
      workPathOf(join(top, "a/log.txt")),
    ]);
    putOnDisk(join(top, "a/log.txt"), log);
    expect(readFileSync(join(top, "a/log.txt"), "utf8")).toBe("old!");
    expect(() => putOnDisk(leftOut, big)).toThrow("was not made");
    expect(runner.takeWritten()).toEqual([]);
  });
});

describe("the work on a handout", () => {
  const settings = `format = 1\ntitle = "One"\n[[problem]]\nid = "p"\nfile = "a.rkt"\nmarks = 1\nprovides = ["f"]\npublic = "public/t.rkt"`;
  const given = { "assignment.toml": settings, "public/t.rkt": "", "starter/a.rkt": "" };
  const contents = new Map(Object.entries(given).map(([path, text]) => [path, Buffer.from(text)]));
  const zip = packHandout({ name: "one", contents });
  const unzipped = unzipSync(zip);

  test.each([
    ["is its starter", unzipped, "public", "starter", ["a.rkt"]],
    ["is a copy beside it", { ...unzipped, "a.rkt": "", "a.bak": "" }, "", "", ["a.rkt"]],
    ["is a folder within it", { ...unzipped, "mine/a.rkt": "" }, "mine", "mine", ["a.rkt"]],
    [
      "leaves out its zip",
      { "one.zip": zip, "a.rkt": "", "b/c.rkt": "" },
      "b",
      "",
      ["a.rkt", "b/c.rkt"],
    ],
    [
      "is a folder beside its zip",
      { "one.zip": zip, "x/a.rkt": "", "y/a.rkt": "" },
      "y",
      "y",
      ["a.rkt"],
    ],
  ])("%s", async (_, files, start, folder, names) => {
    const top = folderWith(files);
    const [handout] = handoutsAround(join(top, start));
    const work = workFolderOf(handout, join(top, start));
    expect([relative(top, work), [...(await workIn(work)).keys()].sort()]).toEqual([folder, names]);
  });

  test("does not take in its public tests, and cannot do without them", () => {
    const top = folderWith(unzipped);
    expect(["public/t.rkt", "starter/a.rkt"].map((path) => isStaffFile(join(top, path)))).toEqual([
      true,
      false,
    ]);
    rmSync(join(top, "public/t.rkt"));
    expect(() => handoutsAround(top)).toThrow("lacks public/t.rkt");
  });
});
