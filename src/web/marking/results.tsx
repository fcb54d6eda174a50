/** What posn found: the tests, the frames of a game, and the review. */
import type { JSX } from "preact";
import {
  type Finding,
  frameUrl,
  located,
  type ProblemMarks,
  type TestResult,
} from "../../marker/marks.ts";
import { counted } from "../../racket/engine/wording.ts";

interface Shared {
  readonly mask: (text: string) => string;
  readonly goTo: (finding: Finding) => void;
}

interface ResultsProps extends Shared {
  readonly results: ProblemMarks;
  readonly review?: readonly Finding[];
}

export function Results({ results, review, ...shared }: ResultsProps): JSX.Element {
  const { tests, findings, frames = [], outOf } = results;
  const failed = tests.filter(({ passed }) => !passed);
  const passed = tests.filter((test) => test.passed);
  const all = (list: readonly Finding[]): JSX.Element[] =>
    list.map((finding, at) => <Found key={at} finding={finding} {...shared} />);
  const tally = ({ length }: readonly TestResult[]): string =>
    `${length} of ${counted(tests.length, outOf > 0 ? "test" : "check")}`;
  const listOf = (some: readonly TestResult[]): JSX.Element => (
    <ul>
      {some.map(({ name, secret, failure }, at) => (
        <li key={at}>
          <details>
            <summary>
              {shared.mask(name)} {secret && "(secret)"}
            </summary>
            {failure && <Found finding={failure} {...shared} />}
          </details>
        </li>
      ))}
    </ul>
  );
  return (
    <section class="results" aria-label="Results">
      {review && (
        <details>
          <summary>Review: {counted(review.length, "remark")}</summary>
          {all(review)}
        </details>
      )}
      {all(findings)}
      {failed.length > 0 && (
        <details open>
          <summary class="bad">{tally(failed)} failed</summary>
          {listOf(failed)}
        </details>
      )}
      {passed.length > 0 && (
        <details>
          <summary class="good">{tally(passed)} passed</summary>
          {passed.map(({ name }, at) => (
            <p key={at}>{shared.mask(name)}</p>
          ))}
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
