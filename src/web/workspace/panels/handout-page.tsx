/** A handout's text, beside the editor. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import type { Attempt, Handout } from "../handouts/handout.ts";
import { addMissing } from "../handouts/starting.ts";
import type { PanelProps } from "../workspace.ts";

interface Props extends PanelProps {
  readonly attempt: Attempt;
}

export function HandoutPage({
  workspace,
  attempt,
  onBack,
}: Props & { readonly onBack: () => void }): JSX.Element {
  const { handout } = attempt;
  return (
    <section class="card" aria-label={handout.title}>
      <header>
        <h2>{handout.title}</h2>
        <button type="button" class="link" onClick={onBack}>
          All handouts
        </button>
      </header>
      <Deadline handout={handout} />
      <Description workspace={workspace} attempt={attempt} />
    </section>
  );
}

/** The deadlines of the built-in handouts were another course's. */
export function Deadline({ handout }: { readonly handout: Handout }): JSX.Element | null {
  if (handout.due === undefined || handout.isBuiltIn) return null;
  const when = new Date(handout.due).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "long",
  });
  return <p class="hint">The class’s deadline is {when.replace(/(:\d\d):00/, "$1")}.</p>;
}

export function Description({ workspace, attempt }: Props): JSX.Element {
  const { bytes, folder, isPractice } = attempt.handout;
  const [html, setHtml] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    workspace.workers.helper.ask("descriptionOf", bytes).then(
      (made) => isWanted && setHtml(made),
      () => workspace.notices.show("The handout’s text could not be loaded. Try it again."),
    );
    return () => {
      isWanted = false;
    };
  }, [bytes]);

  // A student comes back to the text after each run, and should find their place in it.
  useLayoutEffect(() => {
    const pane = document.querySelector(".tool");
    if (html === undefined || !pane || isPractice) return;
    const { readTo } = workspace.handouts;
    const note = (): void => void readTo.set(folder, pane.scrollTop);
    const pictures = [...pane.querySelectorAll<HTMLImageElement>('img[src^="data:"]')];
    const top = readTo.get(folder) ?? 0;
    const leaving = new AbortController();
    Promise.allSettled(pictures.map((picture) => picture.decode())).then(() => {
      if (leaving.signal.aborted) return;
      pane.scrollTo(0, top);
      pane.addEventListener("scroll", note, { signal: leaving.signal });
    });
    return () => leaving.abort();
  }, [html]);

  function follow(event: MouseEvent): void {
    const { file, find } = (event.target as Element).closest("a")?.dataset ?? {};
    if (file === undefined) return;
    event.preventDefault();
    goTo(workspace.desk, attempt, file, find ?? "");
  }

  if (html === "") return <p class="hint">This handout has no text. Its files say what to do.</p>;
  return (
    // biome-ignore lint/a11y: the clicks are on links, which the keyboard makes too
    <div class="description" onClick={follow} dangerouslySetInnerHTML={{ __html: html ?? "" }} />
  );
}

/** Opens the student's copy of the starter's `file`, at the first place that has `words`. */
function goTo(desk: Desk, { handout, folder }: Attempt, file: string, words: string): void {
  const given = handout.starter.filter(({ path }) => path === file);
  addMissing(desk.shelf, folder, given);
  desk.open(desk.shelf.like(folder + file) ?? desk.file);
  if (typeof desk.file?.content !== "string") return;
  const start = Math.max(0, desk.editor.text.indexOf(words));
  desk.editor.select({ start, end: start });
}
