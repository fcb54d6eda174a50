import { expect, test } from "vitest";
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
