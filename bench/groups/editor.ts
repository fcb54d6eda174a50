/** How soon the language server's diagnostics come, as an editor sees them. */
import { strict as assert } from "node:assert";
import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import {
  createMessageConnection,
  DiagnosticSeverity,
  type PublishDiagnosticsParams,
} from "vscode-languageserver/node";
import { homework, racketHomework, saved } from "../inputs.ts";
import { figure, type Row, row, type Table } from "../table.ts";
import { median, posn } from "../timing.ts";

const STARTS = 7;
const SECTION_LINES = 50;
/** It is typed into the middle of the file, so most keystrokes leave a bracket open or a name undefined. */
const TYPED = '(define (greet name) (string-append "Hello, " name "!"))';

const WRITERS = { "Intermediate Student": homework, "`#lang racket`": racketHomework };
const TARGETS = [
  [1000, 30],
  [10_000, 150],
] as const;

export async function editor(scratch: string): Promise<Table[]> {
  const rows: Row[] = [];
  for (const [language, write] of Object.entries(WRITERS)) {
    const firsts: number[] = [];
    for (let start = 0; start < STARTS; start++)
      firsts.push((await session(scratch, write(1000 / SECTION_LINES), "")).first);
    const first = median(firsts);
    rows.push(
      row(`${language}, 1,000 lines: from starting`, `${figure(first)} ms`, "300 ms", first <= 300),
    );
    for (const [lines, most] of TARGETS) {
      const { keystrokes } = await session(scratch, write(lines / SECTION_LINES), TYPED);
      const [usual, slowest] = [median(keystrokes), Math.max(...keystrokes)];
      const figures = `${figure(usual)} ms; the slowest ${figure(slowest)} ms`;
      rows.push(
        row(
          `${language}, ${figure(lines)} lines: from a keystroke`,
          figures,
          `${most} ms`,
          usual <= most,
        ),
      );
    }
  }
  return [{ title: "Diagnostics from `posn lsp`, by their medians", rows }];
}

/** Starts a server, opens a file that holds `text`, and types `typed`. Times are in milliseconds. */
async function session(
  scratch: string,
  text: string,
  typed: string,
): Promise<{ first: number; keystrokes: number[] }> {
  const line = text.split("\n").length / 2 - 1;
  const uri = pathToFileURL(saved(scratch, "homework.rkt", text)).href;
  const started = performance.now();
  const [node, ...args] = posn("lsp");
  const server = spawn(node as string, args);
  const connection = createMessageConnection(server.stdout, server.stdin);
  connection.listen();
  /** Sends a notification, and counts the errors in the diagnostics that follow. */
  const errorsAfter = (method: string, params: object): Promise<number> =>
    new Promise((resolve) => {
      connection.onNotification(
        "textDocument/publishDiagnostics",
        ({ diagnostics }: PublishDiagnosticsParams) =>
          resolve(
            diagnostics.filter(({ severity }) => severity === DiagnosticSeverity.Error).length,
          ),
      );
      connection.sendNotification(`textDocument/${method}`, params);
    });
  try {
    await connection.sendRequest("initialize", {
      processId: null,
      rootUri: null,
      capabilities: {},
    });
    const textDocument = { uri, languageId: "racket", version: 0, text };
    assert.equal(await errorsAfter("didOpen", { textDocument }), 0);
    const first = performance.now() - started;
    const keystrokes: number[] = [];
    for (const [character, key] of [...typed].entries()) {
      const at = { line, character };
      const pressed = performance.now();
      const errors = await errorsAfter("didChange", {
        textDocument: { uri, version: character + 1 },
        contentChanges: [{ range: { start: at, end: at }, text: key }],
      });
      keystrokes.push(performance.now() - pressed);
      assert.equal(errors === 0, character === typed.length - 1);
    }
    return { first, keystrokes };
  } finally {
    connection.dispose();
    server.kill();
  }
}
