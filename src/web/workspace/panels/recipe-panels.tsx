/** The design recipe's two tools: templates for the data definitions, and a review of the functions. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../racket/values/wording.ts";
import { isCutoff } from "../activity.ts";
import type { ShownTemplates } from "../worker/recipe.ts";
import type { PanelProps } from "../workspace.ts";
import { Code } from "./code.tsx";
import { NoteCard } from "./note.tsx";
import { Pending } from "./pending.tsx";
import { useTask } from "./use-task.ts";

const EXAMPLE = `;; A LoS is one of:
;; - '()
;; - (cons Symbol LoS)`;

type Template = ShownTemplates["templates"][number];

export function TemplatesPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, workers, notices } = workspace;
  const [file] = useState(desk.file);
  const { result, edition, goTo } = useTask(workspace, async () => {
    const found = await workers.helper.ask("templates", desk.project);
    notices.announce(`${counted(found.templates.length, "template")}.`);
    return found;
  });
  if (!result || isCutoff(result)) return <Pending result={result} />;

  function insert({ code, place }: Template): void {
    desk.open(file);
    if (desk.file?.id === file?.id) desk.editor.addParagraph(code, place, edition);
  }

  const { templates, problems } = result;
  return (
    <>
      {templates.length + problems.length === 0 && (
        <>
          <p>
            A template follows from a data definition. Write one in a comment, like this, and choose
            Templates again.
          </p>
          <pre class="snippet">
            <Code text={EXAMPLE} />
          </pre>
        </>
      )}
      {problems.map((note) => (
        <NoteCard key={note} note={note} goTo={goTo} tone="advice" />
      ))}
      {templates.map((template) => (
        <section key={template} class="card">
          <header>
            <h2>{template.type}</h2>
            <button
              type="button"
              aria-label={`Insert the template for ${template.type}`}
              onClick={() => insert(template)}
            >
              Insert
            </button>
          </header>
          <pre class="snippet">
            <Code text={template.code} />
          </pre>
        </section>
      ))}
    </>
  );
}

export function ReviewPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, activity, notices } = workspace;
  const { result, goTo } = useTask(workspace, () =>
    activity.perform(async (runner) => {
      await desk.save();
      const review = await runner.ask("review", desk.project);
      notices.announce(review.error?.message ?? summaryOf(review.remarks.length));
      return review;
    }),
  );
  if (!result || isCutoff(result)) return <Pending result={result} />;
  const { remarks, error } = result;
  return (
    <>
      {error && <NoteCard note={error} goTo={goTo} />}
      {(remarks.length > 0 || !error) && (
        <p class={`summary ${remarks.length === 0 ? "passed" : ""}`}>{summaryOf(remarks.length)}</p>
      )}
      {remarks.map((note) => (
        <NoteCard key={note} note={note} goTo={goTo} tone="advice" />
      ))}
    </>
  );
}

function summaryOf(remarks: number): string {
  return remarks === 0
    ? "The design recipe asks for nothing more"
    : `${counted(remarks, "remark")} on the design recipe`;
}
