/** The language server, as VS Code's own Node runs it. */
import { createConnection } from "vscode-languageserver/node";
import { serve } from "../../../src/lsp/server.ts";

serve(createConnection());
