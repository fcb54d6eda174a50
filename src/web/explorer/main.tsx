import { Lettering } from "../shell/lettering.tsx";
import { showPage } from "../shell/page.tsx";
import { BulletsPanel } from "./bullets-panel.tsx";
import { ListsPanel } from "./lists-panel.tsx";
import { TreePanel } from "./tree-panel.tsx";
import "./explorer.css";

showPage(
  <div class="explorer">
    <header class="stack">
      <h1>
        <Lettering text="Trees, lists and bullets" />
      </h1>
      <p>
        Three exercises to take apart: a <a href="#tree">search tree</a>,{" "}
        <a href="#lists">lists of lists</a> and <a href="#bullets">bullets</a>. Every button calls
        the real function.
      </p>
    </header>
    <TreePanel />
    <ListsPanel />
    <BulletsPanel />
  </div>,
);
