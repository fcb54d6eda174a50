/** A window of VS Code, used as a student would use it. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { FrameLocator, Locator, Page } from "playwright-core";

export const PATIENCE_MS = 20_000;
/** For a step that is tried again if it fails. */
const BRIEFLY = { timeout: 4000 };

export class Window {
  constructor(
    readonly page: Page,
    /** The folder that is open. */
    readonly folder: string,
    /** Where screenshots go, if they are wanted. */
    private readonly album: string | undefined,
  ) {}

  /** The page within posn's panel. */
  get panel(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  /** The editor that was last used. */
  get editor(): Locator {
    return this.page.locator(".editor-instance > .monaco-editor").first();
  }

  write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  read(path: string): Buffer {
    return readFileSync(join(this.folder, path));
  }

  async trust(isTrusted = true): Promise<void> {
    await this.page
      .getByRole("button", { name: isTrusted ? /^Yes, I trust/ : /^No, I don/ })
      .click();
  }

  /** An extension's commands come a little after the window does, so this may take several tries. */
  async command(name: string): Promise<void> {
    await eventually(() => this.quickOpen(`>${name}`, name));
  }

  /** For a moment the list may offer another file of the same name, so this checks which one opened. */
  async open(path: string): Promise<void> {
    const editor = `.editor-group-container.active .monaco-editor[data-uri$="/${path}"]`;
    await eventually(async () => {
      await this.quickOpen(join(this.folder, path), basename(path));
      await this.page.locator(`${editor} .view-line`).first().waitFor(BRIEFLY);
    });
  }

  /** Renames a file or folder that the Explorer shows. */
  async rename(name: string, to: string): Promise<void> {
    await this.page.getByRole("treeitem", { name, exact: true }).click({ button: "right" });
    await this.page.getByRole("menuitem", { name: "Rename" }).hover();
    await this.press("Enter");
    await this.page.locator(".explorer-item input").fill(to);
    await this.press("Enter");
  }

  /** Chooses from the list that is open. */
  async pick(text: string): Promise<void> {
    await this.page
      .locator(".quick-input-list .monaco-list-row", { hasText: text })
      .first()
      .click();
  }

  /** Fills in the box that is titled `title`. */
  async answer(title: string, text: string): Promise<void> {
    await this.sees(".quick-input-widget", title);
    await this.page.locator(".quick-input-box input").fill(text);
    await this.press("Enter");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text: string, delay = 20): Promise<void> {
    await this.page.keyboard.type(text, { delay });
  }

  async click(name: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name }).first().click();
  }

  async clickInPanel(name: string): Promise<void> {
    await this.panel.getByRole("button", { name, exact: true }).first().click();
  }

  async sees(selector: string, text?: string | RegExp): Promise<void> {
    await this.page
      .locator(selector, { hasText: text })
      .filter({ visible: true })
      .first()
      .waitFor();
  }

  async seesInPanel(selector: string, text?: string | RegExp): Promise<void> {
    await this.panel.locator(selector, { hasText: text }).first().waitFor();
  }

  async photograph(name: string): Promise<void> {
    if (!this.album) return;
    await sleep(600);
    await this.page.screenshot({ path: join(this.album, `${name}.png`) });
  }

  private async quickOpen(text: string, choice: string): Promise<void> {
    const rows = this.page.locator(".quick-input-list .monaco-list-row", { hasText: choice });
    try {
      await this.page.locator(".command-center-center").click(BRIEFLY);
      await this.page.locator(".quick-input-box input").fill(text, BRIEFLY);
      await rows.first().click(BRIEFLY);
    } catch (error) {
      await this.press("Escape");
      throw error;
    }
  }
}

/** Tries `check` until it stops throwing. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

/** Something to try, in a window on a fresh folder that holds `files`. */
export interface Scene {
  readonly name: string;
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  play(window: Window): Promise<void>;
}
