import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { encodeWxme } from "../../src/racket/engine/saved.ts";
import { folderOf } from "../cli/posn.ts";
import { startEditor } from "./editor.ts";

test("mistakes follow the typing, and hovering explains a name", async () => {
  const editor = await startEditor({ "a.rkt": "#lang htdp/bsl\n(define N (sqr lenght))\n" });
  editor.open("a.rkt");
  expect(await editor.errors("a.rkt")).toEqual([
    "lenght: this variable is not defined\nDid you mean length?",
  ]);
  editor.replace("a.rkt", "lenght", "1");
  expect(await editor.errors("a.rkt")).toEqual([]);
  const { contents } = await editor.askAt("hover", "a.rkt", "s‸qr");
  expect(contents.value).toMatch(/^```racket\n\(sqr number\)\n```\n\n\w+.*\n\n```racket\n> /);
});

const LIB = "#lang racket\n(provide area)\n;; the area\n(define (area w h) (* w h))\n";
const USER = '#lang racket\n(require "lib.rkt")\n(area 1 2)\n';

test("places count UTF-16 units, whatever ends the lines, and edits keep those ends", async () => {
  const text = '\ufeff#lang htdp/bsl\r\n(define (f 𝑥) (list "😀" 𝑥\r\n(circle "😀" 𝑥)))\r\n';
  const editor = await startEditor();
  editor.open("a.rkt", text);
  const [mistake, ...remarks] = await editor.diagnostics("a.rkt");
  expect(editor.within("a.rkt", mistake.range)).toBe("circle");
  expect(remarks.map(({ severity, range }) => [severity, editor.within("a.rkt", range)])).toEqual(
    Array(3).fill([4, "f"]),
  );
  const after = ({ changes }) => editor.edited("a.rkt", changes[editor.uriOf("a.rkt")]);
  const renamed = await editor.askAt("rename", "a.rkt", '"😀" ‸𝑥', { newName: "n" });
  expect(after(renamed)).toBe(text.replaceAll("𝑥", "n"));
  const asked = { range: mistake.range, context: { diagnostics: [] } };
  const [action] = await editor.ask("codeAction", "a.rkt", asked);
  expect(after(action.edit)).toBe(text.replace("\r\n", "\r\n(require 2htdp/image)\r\n"));
  const indents = await editor.ask("formatting", "a.rkt", { options: {} });
  expect(editor.edited("a.rkt", indents)).toBe(text.replace("(circle", `${" ".repeat(20)}(circle`));
});

test("what is typed in a required file counts at once, until it is closed unsaved", async () => {
  const editor = await startEditor({ "lib.rkt": LIB, "a b%.rkt": USER });
  const errors = () => expect.poll(() => editor.errors("a b%.rkt"), { timeout: 10_000 });
  editor.open("a b%.rkt");
  await errors().toEqual([]);
  editor.open("lib.rkt");
  editor.replace("lib.rkt", "(provide area)", "oops");
  await errors().toEqual(["lib.rkt, line 2: oops: unbound identifier"]);
  editor.close("lib.rkt");
  await errors().toEqual([]);
  expect(await editor.diagnostics("lib.rkt")).toEqual([]);

  writeFileSync(join(editor.folder, "lib.rkt"), "#lang racket");
  editor.connection.sendNotification("workspace/didChangeWatchedFiles", { changes: [] });
  await errors().toEqual([expect.stringMatching(/^area: unbound/)]);
});

test("definitions, references and renaming reach files that are not open", async () => {
  const far = '#lang htdp/bsl\r\n(require "../lib.rkt")\r\n(area 3 4)';
  const editor = await startEditor({ "lib.rkt": LIB, "a.rkt": USER, "deep/b.rkt": far });
  editor.open("a.rkt");
  const short = ({ uri, range }) =>
    `${uri.split("/").at(-1)}:${range.start.line}:${range.start.character}`;
  expect(short(await editor.askAt("definition", "a.rkt", "(‸area"))).toBe("lib.rkt:3:9");
  expect(short(await editor.askAt("definition", "a.rkt", '"l‸ib'))).toBe("lib.rkt:0:0");
  const context = { includeDeclaration: false };
  const uses = await editor.askAt("references", "a.rkt", "(‸area", { context });
  expect(uses.map(short).sort()).toEqual(["a.rkt:2:1", "b.rkt:2:1", "lib.rkt:1:9"]);
  const { changes } = await editor.askAt("rename", "a.rkt", "(‸area", { newName: "size" });
  const after = (name) => editor.edited(name, changes[editor.uriOf(name)]);
  expect(after("deep/b.rkt")).toBe(far.replace("area", "size"));
  expect(after("lib.rkt")).toBe(LIB.replace(/(?<!the )area/g, "size"));
  await expect(editor.askAt("rename", "a.rkt", "(‸area", { newName: "*" })).rejects.toThrow(
    "The name * would change what * means on line 4 of lib.rkt.",
  );
});

test("a folder that joins the project is searched too", async () => {
  const capabilities = { workspace: { workspaceFolders: true } };
  const editor = await startEditor({}, { capabilities });
  const added = folderOf({ "lib.rkt": LIB, "deep/b.rkt": USER.replace("lib", "../lib") });
  const { href } = pathToFileURL(added);
  const event = { added: [{ uri: href, name: "" }], removed: [] };
  editor.connection.sendNotification("workspace/didChangeWorkspaceFolders", { event });
  editor.open(`${href}/lib.rkt`, LIB);
  const uses = await editor.askAt("references", `${href}/lib.rkt`, "(‸area", { context: {} });
  expect(uses.map(({ uri }) => uri)).toEqual([`${href}/lib.rkt`, `${href}/deep/b.rkt`]);
});

test("an untitled document has completion, signatures, an outline and indentation", async () => {
  const name = "untitled:Untitled-1";
  const editor = await startEditor({ "lib.rkt": LIB });
  editor.open(name, `${USER}(define (f width)\n (area 1 string-le\n`);
  const items = await editor.askAt("completion", name, "string-le‸");
  expect(items.toSorted((a, b) => (a.sortText < b.sortText ? -1 : 1))[0].label).toBe("width");
  const item = items.find(({ label }) => label === "string-length");
  expect(editor.within(name, item.textEdit.range)).toBe("string-le");
  const resolved = await editor.connection.sendRequest("completionItem/resolve", item);
  expect(resolved.detail).toBe("(string-length string)");
  expect(await editor.askAt("signatureHelp", name, "1 ‸string")).toMatchObject({
    signatures: [{ label: "(area w h)" }],
    activeParameter: 1,
  });
  expect(await editor.ask("documentSymbol", name)).toMatchObject([{ name: "f", kind: 12 }]);
  const typed = await editor.askAt("onTypeFormatting", name, "width)\n‸", { ch: "\n" });
  expect(editor.edited(name, typed)).toContain("width)\n  (area");
  await expect(editor.ask("formatting", name, { options: {} })).rejects.toThrow("expected a `)`");
});

test("a file that names no language is a mistake, unless --lang names one", async () => {
  const [strict, told] = await Promise.all([
    startEditor(),
    startEditor({}, { args: ["--lang", "bsl"] }),
  ]);
  for (const editor of [strict, told]) editor.open("a.rkt", "(foldr)");
  expect(await strict.errors("a.rkt")).toEqual([
    expect.stringContaining("does not name its language"),
  ]);
  expect(await told.errors("a.rkt")).toEqual([expect.stringContaining("Intermediate Student")]);
});

test("a file with pictures is never edited as text", async () => {
  const pictured = new TextDecoder().decode(encodeWxme([USER]));
  const editor = await startEditor({ "lib.rkt": LIB, "a.rkt": pictured });
  editor.open("lib.rkt");
  const renaming = editor.askAt("rename", "lib.rkt", "(‸area", { newName: "size" });
  await expect(renaming).rejects.toThrow("holds pictures");
  editor.open("a.rkt");
  expect(await editor.diagnostics("a.rkt")).toMatchObject([{ severity: 2 }]);
  expect(await editor.ask("formatting", "a.rkt", { options: {} })).toBeNull();
});

test("the program is not run, and its macros can neither print nor write", async () => {
  const editor = await startEditor();
  const writing = (name) =>
    `(with-output-to-file ${JSON.stringify(join(editor.folder, name))} void)`;
  editor.open(
    "a.rkt",
    `#lang racket\n${writing("ran")}\n(module+ test ${writing("tested")})
     (begin-for-syntax (display "Content-Length: 9\\r\\n\\r\\n") ${writing("expanded")})`,
  );
  expect(await editor.errors("a.rkt")).toEqual([expect.stringContaining("cannot be changed")]);
  expect(readdirSync(editor.folder)).toEqual([]);
});

test("the server answers beside a macro that loops, and sees it mended", async () => {
  const editor = await startEditor();
  editor.open("a.rkt", "#lang racket\n(define-syntax (m stx) (let loop () (loop)))\n(sqr (m))");
  expect(await editor.errors("a.rkt")).toEqual([expect.stringContaining("did not finish")]);
  expect((await editor.askAt("hover", "a.rkt", "(‸sqr")).contents.value).toContain("(sqr number)");
  editor.replace("a.rkt", "(loop)", "#'1");
  expect(await editor.errors("a.rkt")).toEqual([]);
});

test("a student's comments stay text within Markdown", async () => {
  const editor = await startEditor();
  editor.open("a.rkt", "#lang racket\n;; ``` ![x](y)\n(define (f) (define g 1) g)");
  const { contents } = await editor.askAt("hover", "a.rkt", "(‸f)");
  expect(contents.value).toContain("````text\n``` ![x](y)\n````");
});

test("a plainer editor gets plain text and a flat outline, and the server leaves when told", async () => {
  const editor = await startEditor({}, { capabilities: {} });
  editor.open("a.rkt", "#lang racket\n;; *one*\n(define (f) (define g 1) g)");
  const { contents } = await editor.askAt("hover", "a.rkt", "(‸f)");
  expect(contents).toEqual({ kind: "plaintext", value: "(f)\n\n*one*" });
  const outline = await editor.ask("documentSymbol", "a.rkt");
  expect(outline.map(({ name, location }) => [name, location.range.start.line])).toEqual([
    ["f", 2],
    ["g", 2],
  ]);
  await editor.connection.sendRequest("shutdown");
  editor.connection.sendNotification("exit");
  expect(await once(editor.child, "exit")).toEqual([0, null]);
});
