/** `posn lsp`: the language server, on standard input and output. */
import { createConnection } from "vscode-languageserver/node";
import { serve } from "../../lsp/server.ts";

export function lsp(options: { lang?: string }): void {
  serve(createConnection(process.stdin, process.stdout), options.lang);
}
