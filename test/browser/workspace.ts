/** A student's hands on the workspace. */
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect } from "vitest";

export function studentAt(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const editor = page.getByRole("textbox", { name: "Definitions" });
  const tool = page.locator(".tool");
  return {
    page,
    button,
    editor,
    tool,
    click: (name: string) => button(name).click(),
    /** Waits until the tool's pane shows `text`. */
    sees: (text: string | RegExp) => tool.getByText(text).first().waitFor({ timeout: 40_000 }),
    isTold: (text: string | RegExp) => page.locator(".notices .notice").getByText(text).waitFor(),
    /** Waits until the editor shows `text`. */
    reads: (text: string) =>
      expect.poll(() => editor.innerText(), { timeout: 20_000 }).toContain(text),
    async write(text: string) {
      await editor.focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    async run(text: string) {
      await this.write(text);
      await this.click("Run");
    },
    async enter(text: string) {
      await page.locator(".stop[aria-disabled=true]").waitFor();
      await page.getByRole("textbox", { name: "Prompt" }).focus();
      await page.keyboard.insertText(text);
      await page.keyboard.press("Enter");
    },
    async download(name = "Download") {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
    async upload(...files: [name: string, content: string | Buffer][]) {
      const chosen = files.map(([name, content]) => ({
        name,
        mimeType: "",
        buffer: Buffer.from(content),
      }));
      await page.locator(".files input[type=file]").setInputFiles(chosen);
    },
    files: () =>
      page.locator(".folders > div li button").evaluateAll((all) => all.map(({ title }) => title)),
    /** Waits until the browser's database has a record that holds `text`. */
    isSaved: (text: string) =>
      expect
        .poll(async () => JSON.stringify(await page.evaluate(inStore("getAll()"))), {
          timeout: 20_000,
        })
        .toContain(text),
  };
}

/** Code for a page, which makes one request of the workspace's database. */
export function inStore(request: string): string {
  return `new Promise((resolve) => {
    indexedDB.open("posn.workspace").onsuccess = ({ target: { result } }) => {
      const store = result.transaction("files", "readwrite").objectStore("files");
      store.${request}.onsuccess = ({ target }) => resolve(target.result);
    };
  })`;
}
