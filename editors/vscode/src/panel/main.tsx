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

const session = new Session();
render(<Page session={session} />, document.body);
addEventListener("message", ({ data }: MessageEvent<ToPanel>) => session.obey(data));
tell({ kind: "ready" });

effect(() => tell({ kind: "busy", isBusy: session.isBusy }));

// The keys that are pressed next are meant for the game, or for the program's input.
const isLive = computed(() => session.world.shown.value?.isLive === true);
effect(() => {
  if (isLive.value || session.interactions.isReading.value) tell({ kind: "focus" });
});
