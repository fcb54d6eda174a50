/** What posn found: the tests, the frames of a game, and the review. */
import type { JSX } from "preact";
import { type Finding, frameUrl, located, type ProblemMarks } from "../../marker/marks.ts";
import { counted } from "../../racket/values/wording.ts";

interface Shared {
  readonly mask: (text: string) => string;
  readonly goTo: (finding: Finding) => void;
}

interface ResultsProps extends Shared {
  readonly results: ProblemMarks;
  readonly review?: readonly Finding[];
}

export function Results({ results, review, ...shared }: ResultsProps): JSX.Element {
  const { tests, findings, frames = [], marks, outOf } = results;
  const failed = tests.filter(({ passed }) => !passed);
  const passed = tests.filter((test) => test.passed);
  const all = (list: readonly Finding[]): JSX.Element[] =>
    list.map((finding, at) => <Found key={at} finding={finding} {...shared} />);
  return (
    <section class="results" aria-label="Results">
      {review && (
        <details open>
          <summary>Review: {counted(review.length, "remark")}</summary>
          {all(review)}
        </details>
      )}
      {all(findings)}
      {tests.length > 0 && (
        <details>
          <summary>
            <span class={failed.length > 0 ? "bad" : "good"}>
              {passed.length} of {counted(tests.length, outOf > 0 ? "test" : "check")} passed
            </span>
            {outOf > 0 && `, for ${marks} of ${outOf}`}
          </summary>
          <ul>
            {[...failed, ...passed].map(({ name, passed, secret, failure }, at) => (
              <li key={at}>
                <b class={passed ? "good" : "bad"}>{passed ? "Passed" : "Failed"}</b>{" "}
                {shared.mask(name)} {secret && <span class="hint">(secret)</span>}
                {failure && <Found finding={failure} {...shared} />}
              </li>
            ))}
          </ul>
        </details>
      )}
      {frames.length > 0 && (
        <div class="frames">
          {frames.map(({ caption, png }, at) => (
            <figure key={at}>
              <img alt="" src={`data:image/png;base64,${png}`} />
              <figcaption class="hint">{caption}</figcaption>
            </figure>
          ))}
        </div>
      )}
    </section>
  );
}

function Found({ finding, mask, goTo }: Shared & { readonly finding: Finding }): JSX.Element {
  const { details = [], line } = finding;
  const frame = frameUrl(finding);
  return (
    <div class="found">
      {mask(located(finding))}{" "}
      {line !== undefined && (
        <button type="button" class="link" onClick={() => goTo(finding)}>
          Show line {line}
        </button>
      )}
      {details.length > 0 && <pre>{mask(details.join("\n"))}</pre>}
      {frame && <img alt="The frame in which this was seen" src={frame} />}
    </div>
  );
}
