/** The design recipe's two tools: templates for the data definitions, and a review of the functions. */
import type { JSX } from "preact";
import { counted } from "../../../racket/values/wording.ts";
import type { Cutoff } from "../activity.ts";
import type { Desk } from "../desk.ts";
import type { ShownReview, ShownTemplates } from "../worker/recipe.ts";
import type { PanelProps } from "../workspace.ts";
import { Code } from "./code.tsx";
import { useStaleness } from "./dated.tsx";
import { NoteCard } from "./note.tsx";
import { type Done, Task } from "./task.tsx";

const EXAMPLE = `;; A LoS is one of:
;; - '()
;; - (cons Symbol LoS)`;

type Template = ShownTemplates["templates"][number];

export function TemplatesPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, workers, notices } = workspace;
  async function work(): Promise<ShownTemplates> {
    const found = await workers.helper.ask("templates", desk.project);
    notices.announce(`${counted(found.templates.length, "template")}.`);
    return found;
  }
  return (
    <Task workspace={workspace} work={work} again="Update">
      {(done) => <Templates desk={desk} {...done} />}
    </Task>
  );
}

function Templates({
  desk,
  result,
  origin,
  goTo,
  refresh,
}: Done<ShownTemplates> & { readonly desk: Desk }): JSX.Element {
  const isStale = useStaleness(desk, origin) !== undefined;

  function insert({ code, place }: Template): void {
    desk.editor.addParagraph(code, place);
    refresh();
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
              disabled={isStale}
              onClick={() => insert(template)}
            >
              Insert
            </button>
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and that must work by keyboard */}
          <pre class="snippet" tabIndex={0}>
            <Code text={template.code} />
          </pre>
        </section>
      ))}
    </>
  );
}

export function ReviewPanel({ workspace }: PanelProps): JSX.Element {
  const { desk, checking, notices } = workspace;
  function work(): Promise<ShownReview | Cutoff> {
    const { project } = desk;
    return checking.perform(async (checker) => {
      await desk.save();
      const review = await checker.ask("review", project);
      notices.announce(review.error?.message ?? summaryOf(review.remarks.length));
      return review;
    });
  }
  return (
    <Task workspace={workspace} work={work} again="Review again">
      {(done) => <Review {...done} />}
    </Task>
  );
}

function Review({ result: { remarks, error }, goTo }: Done<ShownReview>): JSX.Element {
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
