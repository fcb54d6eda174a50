import { browserStore } from "./files/store.ts";
import { HandoutStore } from "./handouts/store.ts";
import { showWorkspace } from "./page.tsx";
import { Workspace } from "./workspace.ts";

showWorkspace(new Workspace({ files: browserStore(), handouts: new HandoutStore() }));
