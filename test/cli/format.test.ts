import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { encodeWxme } from "../../src/racket/engine/saved.ts";
import { folderOf, posn } from "./posn.ts";

const LOOSE = "#lang htdp/bsl\r\n(define (f x)\r\nx)\r\n";
const NEAT = "#lang htdp/bsl\r\n(define (f x)\r\n  x)\r\n";

test("--check lists the files that would change, and without it they do", async () => {
  const cwd = folderOf({ "work/a.rkt": LOOSE, "work/b.rkt": NEAT, "work/notes.txt": " (a\nb)" });
  const read = () => readFileSync(join(cwd, "work/a.rkt"), "utf8");
  const a = join("work", "a.rkt");
  const checked = await posn(["format", "--check", "work"], { cwd });
  expect(checked).toMatchObject({ status: 1, stdout: `${a}: not indented as DrRacket would\n` });
  expect(read()).toBe(LOOSE);
  expect(await posn(["format", "work"], { cwd })).toMatchObject({
    status: 0,
    stdout: `${a}: indented\n`,
  });
  expect(read()).toBe(NEAT);
  expect(await posn(["format", "--check", "work"], { cwd })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test("a file that cannot be indented safely is left, with the cause, and the rest are done", async () => {
  const files = {
    "open.rkt": "#lang racket\n(f\n(g)",
    "pictures.rkt": encodeWxme([LOOSE]),
    "wide.rkt": Buffer.from(`\ufeff${LOOSE}`, "utf16le"),
  };
  const cwd = folderOf({ ...files, "z.rkt": LOOSE });
  const { status, stdout, stderr } = await posn(["format", "."], { cwd });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "z.rkt: indented\n" });
  expect(stderr).toMatch(/expected a `\)`.*format for pictures.*UTF-16/s);
  for (const [name, content] of Object.entries(files))
    expect(readFileSync(join(cwd, name))).toEqual(Buffer.from(content));
  expect((await posn(["format", "gone.rkt"], { cwd })).status).toBe(2);
});

test.skipIf(process.platform === "win32")("links and permissions are kept", async () => {
  const cwd = folderOf({ "a.rkt": LOOSE });
  chmodSync(join(cwd, "a.rkt"), 0o700);
  symlinkSync("a.rkt", join(cwd, "link.rkt"));
  await posn(["format", "link.rkt"], { cwd });
  expect(readFileSync(join(cwd, "a.rkt"), "utf8")).toBe(NEAT);
  expect(lstatSync(join(cwd, "link.rkt")).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, "a.rkt")).mode & 0o777).toBe(0o700);
  expect(readdirSync(cwd).filter((name) => name.includes("rkt"))).toEqual(["a.rkt", "link.rkt"]);
});
