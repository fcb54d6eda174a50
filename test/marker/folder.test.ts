import { expect, test } from "vitest";
import { square, toPng } from "../../src/image/index.ts";
import { isClutter } from "../../src/marker/file-names.ts";
import { Folder } from "../../src/marker/folder.ts";
import { quietHost } from "../../src/node/host.ts";
import { execute, Loader } from "../../src/racket/engine/index.ts";
import { MemoryFiles } from "../../src/racket/runtime/memory-files.ts";

test("a program inside a wrapping folder finds the files beside it", async () => {
  const program = `#lang racket
    (require 2htdp/image htdp/dir)
    (image-width (bitmap "dot.png"))
    (display-to-file "kept" "note.txt")
    (file->string "note.txt")
    (map file-size (dir-files (create-dir "data")))`;
  const contents = [
    ["a2/main.rkt", program],
    ["a2/dot.png", toPng(square(3, "solid", "red"))],
    ["a2/data/x", "12345"],
  ];
  const host = { ...quietHost(), files: new MemoryFiles(new Folder(new Map(contents))) };
  const loader = new Loader(host.files);
  const { report } = await execute("test", loader, () => loader.open("a2/main.rkt"), { host });
  expect([report.error, host.output()]).toEqual([undefined, `3\n"kept"\n'(5)\n`]);
});

test("a file is found as its author's Mac or Windows would find it", () => {
  const stored = "Images/café.png".normalize("NFD");
  expect(new Folder(new Map([[stored, ""]])).resolve(".", "images\\CAFÉ.png")).toBe(stored);
});

test("an editor's backup is clutter, but a name that only ends in # is not", () => {
  expect(["a/#b.rkt#", "b.rkt~", "b.bak", "Team C#"].map(isClutter)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
