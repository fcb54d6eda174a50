import { mkdirSync, mkdtempSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { quietHost } from "../../../src/node/host.ts";
import { execute, Loader } from "../../../src/racket/engine/index.ts";
import { libraries, printed, runRacket } from "../racket.ts";

/** Runs `body` with a standard input that arrives in `pieces`. Each is echoed as it is asked for. */
async function converse(body, pieces) {
  const host = quietHost();
  const waiting = [...pieces];
  host.read = async () => {
    host.write(`<${waiting[0] ?? "end"}>`);
    return waiting.shift();
  };
  const loader = new Loader(host.files, { libraries });
  const load = () => loader.parse("program.rkt", `#lang racket\n${body}`);
  const { report } = await execute("test", loader, load, { host });
  return host.output() + (report.error?.message ?? "");
}

function textOf({ host }, name) {
  return Buffer.from(host.files.read(host.files.resolve(".", name))).toString();
}

describe("standard input", () => {
  test("a prompt is shown before the program waits, and no more is taken than it needs", async () => {
    const body = '(display "Name? ") (printf "Hi, ~a." (read-line))';
    expect(await converse(body, ["A", "da\n", "unused\n"])).toBe("Name? <A><da\n>Hi, Ada.");
  });

  test("read joins a number or a list that arrives in pieces", async () => {
    const shown = await converse("(write (list (read) (read) (read)))", ["1", "2 (a\n", "b)\n"]);
    expect(shown).toBe("<1><2 (a\n><b)\n><end>(12 (a b) #<eof>)");
  });

  test("read leaves the rest of its line for read-line", async () => {
    expect(await converse("(write (list (read) (read-line)))", ["5\n"])).toBe('<5\n>(5 "")');
  });

  test("a return and a linefeed that arrive apart are one ending", async () => {
    const shown = await converse("(write (for/list ([l (in-lines)]) l))", ["a\r", "\nb"]);
    expect(shown).toBe('<a\r><\nb><end>("a" "b")');
  });

  test("reading goes on after text that is no datum", async () => {
    const body = "(with-handlers ([exn:fail:read? void]) (read)) (write (read))";
    expect(await converse(body, [") ok\n"])).toBe("<) ok\n>ok");
  });

  test("batch-io reads all of it", async () => {
    const body = "(require 2htdp/batch-io) (write (read-words 'stdin))";
    expect(await converse(body, ["a b\n", "c"])).toBe('<a b\n><c><end>("a" "b" "c")');
  });
});

describe("files", () => {
  test.each([
    ["ends", ""],
    ["fails", '(error "late")'],
    ["runs out of fuel", "(let loop () (loop))"],
  ])("what was written to an unclosed file is saved when the program %s", async (_how, ending) => {
    const source = `#lang racket\n(display "kept" (open-output-file "log.txt"))\n${ending}`;
    expect(textOf(await runRacket(source, { limits: { fuel: 1e5 } }), "log.txt")).toBe("kept");
  });

  test("a log grows line by line, and its earlier copy grows apart from it", async () => {
    const source = `#lang racket
      (for ([i 20000]) (display-to-file "line\\n" "log.txt" #:exists 'append))
      (copy-file "log.txt" "twin.txt")
      (display-to-file "a" "log.txt" #:exists 'append)
      (display-to-file "b" "twin.txt" #:exists 'append)
      (for/list ([name '("log.txt" "twin.txt")]) (list (file-size name) (last (file->lines name))))`;
    expect(await printed(source)).toBe(`'((100001 "a") (100001 "b"))\n`);
  });

  test("a file that exists is left alone unless the program says otherwise", async () => {
    const source = '#lang htdp/asl\n(with-output-to-file "mine.txt" newline)';
    const result = await runRacket(source, { files: { "mine.txt": "precious" } });
    expect(result.message).toBe("open-output-file: file exists");
    expect(textOf(result, "mine.txt")).toBe("precious");
  });

  test("bytes that are not text are copied exactly, or refused", async () => {
    const files = { "data.bin": Uint8Array.of(0, 255, 128) };
    const copy = '#lang racket\n(copy-file "data.bin" "twin.bin") (file->bytes "twin.bin")';
    expect(await printed(copy, { files })).toBe('#"\\0\\377\\200"\n');
    const throughPort = '#lang racket\n(call-with-input-file "data.bin" port->bytes)';
    expect((await runRacket(throughPort, { files })).status).toBe("unsupported");
  });

  test("a missing file's error names the program's folder", async () => {
    const source = '#lang htdp/bsl\n(require 2htdp/batch-io)\n(read-lines "gone.txt")';
    expect(await printed(source)).toBe(
      `read-lines: file "gone.txt" not found in "${process.cwd()}/" [the program's folder]`,
    );
  });

  test("create-dir describes a real folder, and does not follow a link around in circles", async () => {
    const root = mkdtempSync(join(tmpdir(), "posn-dir-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const folder = join(root, "top");
    mkdirSync(join(folder, "inner"), { recursive: true });
    writeFileSync(join(folder, "a.txt"), "abc");
    const time = new Date(2020, 1, 3, 4, 5, 6);
    utimesSync(join(folder, "a.txt"), time, time);
    symlinkSync(folder, join(folder, "inner", "loop"), "junction");
    const source = `#lang htdp/bsl+\n(require htdp/dir)\n(create-dir ${JSON.stringify(folder)})`;
    expect((await printed(source)).replace(/\s+/g, " ").trim()).toBe(
      `(make-dir "top" (list (make-dir "inner" '() (list (make-file "loop" 0 0 "")))) ` +
        '(list (make-file "a.txt" 3 (make-date 2020 2 3 4 5 6) "")))',
    );
  });
});

test("the ports are as they were after a run is cut short inside a redirection", async () => {
  const body =
    '(with-input-from-string "stale" (λ () (with-output-to-string (λ () (let f () (f))))))';
  const { run, host, status } = await runRacket(`#lang racket\n${body}`, { limits: { fuel: 1e5 } });
  expect(status).toBe("timeout");
  for await (const report of run.interactions("(read-line)")) expect(report.error).toBeFalsy();
  expect(host.output()).toBe("#<eof>\n");
});

test("eprintf prints to the error port alone", async () => {
  const { output, host } = await runRacket('#lang racket\n(eprintf "~a!" 1)');
  expect([output, host.errorOutput()]).toEqual(["", "1!"]);
});
