/** Finds and starts the computer's own Chrome or Chromium, for tests and benchmarks. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const MAC_APPS = ["Google Chrome", "Chromium"];
const WINDOWS_APPS = ["Google/Chrome", "Chromium"];

/** The path in POSN_CHROME, or else of a browser on PATH or in a usual place. */
export function findChromium(): string | undefined {
  const { POSN_CHROME, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (POSN_CHROME) return existsSync(POSN_CHROME) ? POSN_CHROME : undefined;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((name) => join(folder, name))),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.flatMap((folder) =>
      folder ? WINDOWS_APPS.map((name) => join(folder, name, "Application/chrome.exe")) : [],
    ),
  ].find((path) => existsSync(path));
}

/** A headless browser that can reach nothing but this computer. */
export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  });
}
