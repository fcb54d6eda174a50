/** The design recipe's two tools: templates for the data definitions, and a review of the functions. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { counted } from "../../../racket/engine/wording.ts";
import { withCallees } from "../../../recipe/template/placing.ts";
import type { Cutoff } from "../activity.ts";
import type { Desk } from "../desk.ts";
import type { ShownReview, ShownTemplates } from "../worker/recipe.ts";
import type { PanelProps } from "../workspace.ts";
import { Code } from "./code.tsx";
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
  const isStale = desk.staleness(origin) !== undefined;
  const isUsed = useRef<ShownTemplates>(null);

  const { templates, problems } = result;

  /** Adds `template`, and each that it calls and the file lacks, or else replaces the file's own. */
  function insert(template: Template): void {
    // A second click can come before the first has redrawn the button.
    if (isUsed.current === result) return;
    isUsed.current = result;
    const needed = withCallees(template, templates);
    const startOf = ({ existing, place }: Template): number => (existing?.place ?? place).start;
    // From the bottom up, so that no change moves the place of the next.
    for (const { code, definition, place, existing } of needed.sort(
      (a, b) => startOf(b) - startOf(a),
    )) {
      if (existing)
        desk.editor.change({
          from: existing.place.start,
          to: existing.place.end,
          insert: definition,
        });
      else desk.editor.addParagraph(code, place);
    }
    refresh();
  }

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
            {template.existing && (
              <button
                type="button"
                class="link"
                onClick={() => template.existing && goTo(template.existing.place)}
              >
                {template.existing.isSame ? "In your file" : "Yours differs"}, on line{" "}
                {template.existing.place.line}
              </button>
            )}
            {!template.existing?.isSame && (
              <button
                type="button"
                aria-label={`${actionOn(template)} the template for ${template.type}`}
                disabled={isStale}
                onClick={() => insert(template)}
              >
                {actionOn(template)}
              </button>
            )}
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

function actionOn({ existing }: Template): string {
  return existing ? "Replace" : "Insert";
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
