/** VS Code in a browser, with the built extension and a profile of its own. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

const SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "extensions.ignoreRecommendations": true,
  "chat.disableAIFeatures": true,
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "security.workspace.trust.startupPrompt": "always",
  "window.autoDetectColorScheme": true,
  "files.autoSave": "off",
};

export async function startCodeServer(profile: string, vsix: string): Promise<Server> {
  const { POSN_CODE_SERVER, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).map((folder) => join(folder, "code-server"));
  const command = POSN_CODE_SERVER ?? onPath.find(existsSync);
  if (!command) throw new Error("Put code-server on the PATH, or its path in POSN_CODE_SERVER.");
  mkdirSync(join(profile, "User"), { recursive: true });
  writeFileSync(join(profile, "User/settings.json"), JSON.stringify(SETTINGS));
  // It runs on the Node that came with it, and has no marketplace to ask.
  const env = {
    ...process.env,
    PATH: dirname(command) + delimiter + PATH,
    EXTENSIONS_GALLERY: "{}",
  };
  const own = [
    `--config=${join(profile, "config.yaml")}`,
    `--user-data-dir=${profile}`,
    `--extensions-dir=${join(profile, "extensions")}`,
  ];
  execFileSync(command, [...own, "--install-extension", vsix], { env });
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-proxy"];
  const args = [...own, ...quiet, "--bind-addr=127.0.0.1:0", "--auth=none"];
  return serving(spawn(command, args, { env, detached: true }));
}

/** The server in the detached process `child`, once it has printed its address. */
export async function serving(child: ChildProcess): Promise<Server> {
  const stop = async (): Promise<void> => {
    process.kill(-(child.pid as number));
    await once(child, "exit");
  };
  child.stderr?.resume();
  for await (const line of createInterface(child.stdout as Readable)) {
    const [url] = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(line) ?? [];
    if (!url) continue;
    setImmediate(() => child.stdout?.resume());
    return { url, stop };
  }
  throw new Error(`${child.spawnfile} ended before it gave its address.`);
}
