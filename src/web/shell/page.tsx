import { type ComponentChild, type JSX, render } from "preact";
import { Lettering } from "./lettering.tsx";
import { ThemeSwitch } from "./theme.tsx";
import "./design.css";
import "./components.css";
import "./page.css";

/** The navigation, in order. A new page is a file in src/web/ and a line here. */
const PAGES = [
  { file: "simon.html", name: "Simon" },
  { file: "invaders.html", name: "Invaders" },
  { file: "trees.html", name: "Trees" },
  { file: "workspace.html", name: "Workspace" },
] as const;

/** A course's own site has only the workspace, since the other pages are answers to assignments. */
const SHOWN = import.meta.env.MODE === "course" ? [] : PAGES;

/** Fills the page with the site's header, with any more `links`, and `content`. Saves the site for offline use. */
export function showPage(content: ComponentChild, links?: ComponentChild): void {
  render(
    <>
      <Masthead links={links} />
      <main>{content}</main>
    </>,
    document.body,
  );
  if (import.meta.env.PROD) keepOffline().catch(() => {});
}

/** Fails where the browser allows no service worker; the site then works online only. */
async function keepOffline(): Promise<void> {
  if (document.readyState !== "complete")
    await new Promise((done) => addEventListener("load", done));
  await navigator.serviceWorker.register("service-worker.js");
}

function Masthead({ links }: { readonly links: ComponentChild }): JSX.Element {
  // Some hosts serve simon.html as /simon.
  const current = `${location.pathname
    .split("/")
    .at(-1)
    ?.replace(/\.html$/, "")}.html`;
  return (
    <header class="masthead">
      <a class="brand" href="./">
        <img src="icon.svg" alt="" width="28" height="28" />
        <Lettering text="posn" />
      </a>
      <nav aria-label="Site">
        {SHOWN.map(({ file, name }) => (
          <a key={file} href={file} aria-current={file === current ? "page" : undefined}>
            {name}
          </a>
        ))}
        {links}
      </nav>
      <ThemeSwitch />
    </header>
  );
}
