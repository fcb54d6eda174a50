import { computed, effect } from "@preact/signals";
import { render } from "preact";
import type { ToPanel } from "../messages.ts";
import { tell } from "./link.ts";
import { Page } from "./page.tsx";
import { Session } from "./session.ts";
import "../../../../src/web/shell/components.css";
import "../../../../src/web/workspace/styles/layout.css";
import "../../../../src/web/workspace/styles/overlays.css";
import "../../../../src/web/workspace/styles/editor.css";
import "../../../../src/web/workspace/styles/code.css";
import "../../../../src/web/workspace/styles/tools.css";
import "../../../../src/web/workspace/styles/dated.css";
import "../../../../src/web/workspace/styles/results.css";
import "../../../../src/web/workspace/styles/steps.css";
import "../../../../src/web/workspace/styles/world.css";
import "./theme.css";

const FOCUSING_MS = 100;

const session = new Session();
render(<Page session={session} />, document.body);
addEventListener("message", ({ data }: MessageEvent<ToPanel>) => session.obey(data));
tell({ kind: "ready" });

effect(() => tell({ kind: "busy", isBusy: session.isBusy }));

effect(() => {
  if (session.activity.isBusy.value) return;
  session.workers.runner.ask("takeWritten").then(
    (files) => {
      for (const { path, after } of files) session.desk.written.set(path, after);
      tell({ kind: "written", files });
    },
    () => {},
  );
});

// VS Code gives the focus to the page as a whole.
addEventListener("focus", () => setTimeout(takeFocus));

function takeFocus(): void {
  if (document.activeElement !== document.body || !getSelection()?.isCollapsed) return;
  if (session.isPlaying) session.world.focus();
  else if (session.interactions.isReading.value) session.focusPrompt();
}

// The keys that are pressed next are meant for the game, or for the program's input.
const isLive = computed(() => session.world.shown.value?.isLive === true);
effect(() => {
  const wantsKeys = isLive.value || session.interactions.isReading.value;
  // The page may manage to take the focus itself, and keys are lost while VS Code gives it again.
  if (wantsKeys) setTimeout(() => document.hasFocus() || tell({ kind: "focus" }), FOCUSING_MS);
});
