/** Typing, the language server, files with pictures, and trust. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { decodeFile } from "../../../../src/racket/engine/saved.ts";
import { eventually, type Scene } from "./window.ts";

const TYPED = `#lang htdp/bsl
(define (sign n)
  (cond [(< n 0) "minus"]
        [else (string-append "pl"
                             "us")]))`;

function fixture(name: string): Buffer {
  return readFileSync(`test/racket/syntax/saved/fixtures/${name}`);
}

/** How the pictures that are part of a file's code are stored. */
function picturesIn(file: Uint8Array): unknown[] {
  return [...(decodeFile("", new Uint8Array(file)).embedded?.values() ?? [])].flatMap((thing) =>
    thing.kind === "value" && typeof thing.stored !== "string" ? thing.stored : [],
  );
}

export const editingScenes: readonly Scene[] = [
  {
    name: "typing",
    files: { "sign.rkt": "#lang htdp/bsl\n(define X Y)" },
    async play(window) {
      await window.trust();
      await window.open("sign.rkt");
      await window.sees(".squiggly-error");
      await window.press("Control+End", "Shift+Home", "Delete");
      await window.type(TYPED.replace(/^.*\n/, "").replace(/\n +/g, "\n"));
      const savesAs = (text: string): Promise<void> =>
        eventually(async () => {
          await window.press("Control+s");
          assert.equal(String(window.read("sign.rkt")), text);
        });
      await savesAs(TYPED);
      await window.press("Home", "Shift+Home", "Delete", "Tab");
      await window.type("1 ");
      await savesAs(TYPED.replace('"us"', '1 "us"'));

      const colorOf = (text: string): Promise<string> =>
        window.editor
          .getByText(text)
          .first()
          .evaluate((span) => getComputedStyle(span).color);
      const colors = await Promise.all(["define", "minus", "string-append"].map(colorOf));
      assert.equal(new Set(colors).size, 3);
      await window.editor.getByText("string-append").first().hover();
      await window.sees(".monaco-hover", "string-append");
      await window.photograph("typing");
    },
  },
  {
    name: "pictures",
    files: {
      "boxes.rkt": fixture("boxes.rkt"),
      "shapes.rkt": fixture("shapes.rkt"),
      "plain.rkt": "#lang htdp/bsl\n",
      "foreign.rkt": String(fixture("shapes.rkt")).replaceAll("image-core.ss", "other-snip.ss"),
      "broken.rkt": fixture("shapes.rkt").subarray(0, 9000),
    },
    async play(window) {
      await window.trust();
      await window.page.getByRole("treeitem", { name: "boxes.rkt" }).click();
      await window.sees(".view-line", /A.Posn.is/);
      await eventually(async () => assert.equal(await window.page.locator(".tab").count(), 1));
      await window.editor.getByText("picture:").last().hover();
      await window.sees(".monaco-hover img");
      await window.photograph("pictures-boxes");

      await window.page.getByRole("treeitem", { name: "shapes.rkt" }).dblclick();
      await window.sees(".breadcrumbs-control", "shapes.rkt");
      await window.editor.getByText("picture:").nth(15).click();
      await window.press("Control+s", "Control+End");
      assert.deepEqual(window.read("shapes.rkt"), fixture("shapes.rkt"));
      await window.press("Shift+Home", "Control+c", "End");
      await window.type(' (/ (string-length "λ") 0)');
      await window.press("Control+s");
      await eventually(() => assert.match(decodeFile("", window.read("shapes.rkt")).text, /"λ"/));
      assert.deepEqual(picturesIn(window.read("shapes.rkt")), picturesIn(fixture("shapes.rkt")));
      await window.press("F5");
      await window.seesInPanel(".value:nth-child(16) canvas");
      await window.clickInPanel("shapes.rkt:19");
      await window.sees(".statusbar", "Ln 19, Col 47 (25 selected)");
      await window.photograph("pictures-run");

      await window.open("plain.rkt");
      await window.press("Control+End", "Control+v");
      await window.sees(".editor-group-container.active .tab.active.dirty");
      await window.type(" (not defined) oops", 40);
      await window.sees(".breadcrumbs-control", "posn-vscode-");
      const tabs = window.page.locator(".tab", { hasText: "plain.rkt" });
      await eventually(async () => assert.equal(await tabs.count(), 1));
      await window.sees(".squiggly-error");
      assert.equal(String(window.read("plain.rkt")), "#lang htdp/bsl\n");
      await window.press("Control+s");
      await eventually(() =>
        assert.equal(
          decodeFile("", window.read("plain.rkt")).text,
          "#lang htdp/bsl\n\ufffc (not defined) oops",
        ),
      );
      assert.deepEqual(
        picturesIn(window.read("plain.rkt")),
        picturesIn(fixture("shapes.rkt")).slice(-1),
      );
      await window.photograph("pictures-pasted");

      await window.type(" unsaved");
      // VS Code backs up an edit a second after it.
      await window.page.waitForTimeout(3000);
      window.page.on("dialog", (dialog) => dialog.accept());
      await window.page.reload();
      await window.sees(".view-line", /oops.unsaved/);
      await window.open("shapes.rkt");
      await window.clickInPanel("Run");
      await window.seesInPanel(".value canvas");
      await window.open("plain.rkt");
      await window.sees(".view-line", /oops.unsaved/);
      await window.press("Control+s");
      await eventually(() =>
        assert.match(decodeFile("", window.read("plain.rkt")).text, /oops unsaved/),
      );

      await window.command("File: Save As");
      await window.sees(".quick-input-list", "shapes.rkt");
      await window.answer("Save As", `${window.folder}/copy.rkt`);
      await eventually(() => assert.deepEqual(window.read("copy.rkt"), window.read("plain.rkt")));
      await window.sees(".tab.active", "copy.rkt");
      window.write("copy.rkt", fixture("boxes.rkt"));
      await window.sees(".view-line", /A.Posn.is/);
      await window.command("Create: New File");
      await window.pick("Text File");
      await window.sees(".tab.active", "Untitled");
      await window.type("#lang racket\n");
      await window.press("Control+v");
      await window.sees(".view-line", "picture:");
      await window.press("Control+s");
      await window.sees(".quick-input-list", "shapes.rkt");
      await window.answer("Save As", `${window.folder}/new.rkt`);
      await eventually(() => assert.equal(picturesIn(window.read("new.rkt")).length, 1));

      await window.open("foreign.rkt");
      await window.sees(".notification-toast", "read-only");
      await window.type("x");
      await window.sees(".monaco-editor-overlaymessage", "read-only");
      await window.open("broken.rkt");
      await window.sees(".notification-toast", "damaged");
    },
  },
  {
    name: "pictures-kept",
    files: { "one/boxes.rkt": fixture("boxes.rkt"), "plain.rkt": "#lang htdp/bsl\n" },
    async play(window) {
      const textOf = (path: string): string => decodeFile("", window.read(path)).text;
      await window.trust();
      await window.open("one/boxes.rkt");
      await window.sees(".view-line", /A.Posn.is/);
      await window.press("Control+End", "ArrowUp", "Control+c", "Control+End");
      await window.type("; before");
      await window.rename("boxes.rkt", "a1.rkt");
      await window.sees('.monaco-editor[data-uri$="/one/a1.rkt"]', /;.before/);
      await window.rename("one", "two");
      await window.sees('.monaco-editor[data-uri$="/two/a1.rkt"]', /;.before/);
      await eventually(async () => assert.equal(await window.page.locator(".tab").count(), 1));
      await window.editor.click();
      await window.type(" after");
      await window.press("Control+s");
      await eventually(() => assert.match(textOf("two/a1.rkt"), /; before after/));

      await window.open("plain.rkt");
      await window.press("Control+End");
      await window.type("; unsaved\n");
      await window.press("Control+v");
      await window.sees('.monaco-editor[data-uri^="drracket:"]', /unsaved.*picture:/);
      await window.press("Control+z", "Control+s");
      await eventually(() => assert.equal(textOf("plain.rkt"), "#lang htdp/bsl\n; unsaved\n"));

      const sound = window.read("two/a1.rkt");
      await window.command("View: Close All Editors");
      await window.press("Control+Shift+H");
      await window.page.locator(".search-widget .search-container textarea").fill("HALF");
      await window.page.locator(".search-widget .replace-container textarea").fill("ONE-HALF");
      await window.sees(".search-view", "1 result in 1 file");
      await window.click(/^Replace All/);
      await window.click(/^Replace$/);
      await window.sees(".notification-toast", "was left as it was");
      assert.deepEqual(window.read("two/a1.rkt"), sound);
      await window.open("two/a1.rkt");
      await window.sees(".view-line", /define.HALF/);
    },
  },
  {
    name: "trust",
    files: {
      "a.rkt": "#lang htdp/bsl\n(check-expect (+ 1 1) 2)\n",
      "boxes.rkt": fixture("boxes.rkt"),
    },
    async play(window) {
      const { page } = window;
      await window.trust(false);
      await window.open("boxes.rkt");
      await window.sees(".view-line", /A.Posn.is/);
      await window.open("a.rkt");
      for (const name of ["posn: Run", "posn: Step", "posn: Public Tests", "posn: Hand In"]) {
        await window.command("Notifications: Clear All Notifications");
        await window.command(name);
        await window.sees(".notification-toast", "until you trust this folder");
      }
      await window.editor.locator(".testing-run-glyph").click();
      await window.photograph("trust");
      await window.click("Cancel");
      assert.equal(await page.locator("iframe.webview").count(), 0);
      assert.equal(await page.locator(".squiggly-error").count(), 0);
      await window.click("Manage Trust");
      await window.click(/^Trust/);
      await window.sees(".workspace-trust-editor", "You trust this folder");
      await window.click(/^Close Modal/);
      await window.open("a.rkt");
      await window.press("F5");
      await window.seesInPanel(".summary", "The test passed");
      await window.press("Control+End");
      await window.type("oops");
      await window.sees(".squiggly-error");
    },
  },
];
