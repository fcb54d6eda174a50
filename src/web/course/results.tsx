/** A submission's receipt and its results, on its own page and in the workspace. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  hasFailed,
  type ProblemAnswer,
  REPEATED,
  type ReleaseAnswer,
  type SubmissionAnswer,
  type TestAnswer,
} from "../../course/answers.ts";
import { handLines } from "../../marker/hand/result.ts";
import { type Finding, frameUrl, located } from "../../marker/marks.ts";
import { counted } from "../../racket/engine/wording.ts";
import { api, path, viewed } from "./api.ts";
import { Action } from "./form.tsx";
import { Lateness, marksText, publicText, rankText } from "./standing.tsx";
import { Time } from "./time.tsx";

const RETRY_MS = 3000;

interface ResultsProps {
  readonly receipt: SubmissionAnswer;
  /** Whether the viewer is one of its students, and so may spend tokens on it. */
  readonly isOwn: boolean;
}

export function Results({ receipt, isOwn }: ResultsProps): JSX.Element {
  const [submission, setSubmission] = useState(receipt);
  const { id, state, problems, flags } = submission;
  useEffect(() => setSubmission(receipt), [receipt]);
  useEffect(() => {
    if (state !== "queued") return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // The server answers as soon as the tests have run.
    api.get<SubmissionAnswer>(path`/api/submissions/${id}?wait`).then(setSubmission, () => {
      timer = setTimeout(() => setSubmission({ ...submission }), RETRY_MS);
    });
    return () => clearTimeout(timer);
  }, [submission]);
  const spend = (problem: string): Promise<void> =>
    api
      .send<SubmissionAnswer>("POST", path`/api/submissions/${id}/releases`, { problem })
      .then(setSubmission);
  return (
    <div class="results stack">
      {receipt.isRepeat && <p>{REPEATED}</p>}
      <Receipt of={submission} />
      <p
        role="status"
        class={`verdict ${state === "queued" ? "" : hasFailed(submission) ? "bad" : "good"}`}
      >
        {state === "queued"
          ? "It is safely stored, and is being tested…"
          : `Public tests: ${publicText(submission).toLowerCase()}`}
      </p>
      {submission.marks !== undefined && <p class="verdict">Marks: {marksText(submission)}</p>}
      {flags.map((flag) => (
        <p key={flag} class="notice">
          Note: {flag}.
        </p>
      ))}
      {problems.map((problem) => (
        <Problem key={problem.id} problem={problem} spend={isOwn ? spend : undefined} />
      ))}
    </div>
  );
}

function Receipt({ of }: { readonly of: SubmissionAnswer }): JSX.Element {
  const { id, student, submitted, files, warnings, counts, state } = of;
  return (
    <section class="part stack" aria-label="Receipt">
      <p>
        <strong>Submission {id}</strong>, for {student}, was received on{" "}
        <Time at={submitted} hasSeconds />. <Lateness of={of} />{" "}
        {state === "marked" && (
          <span class={counts ? "badge strong" : "badge"}>{rankText(of)}</span>
        )}
      </p>
      {warnings.map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
      <ul>
        {files.map(({ path, size, sha256 }) => (
          <li key={path} title={`SHA-256 ${sha256}`}>
            <code>{path}</code> <span class="hint">{counted(size, "byte")}</span>
          </li>
        ))}
      </ul>
      <a href={viewed(path`/api/submissions/${id}/files.zip`)}>Download what was received</a>
    </section>
  );
}

interface ProblemProps {
  readonly problem: ProblemAnswer;
  readonly spend?: (problem: string) => Promise<void>;
}

function Problem({ problem, spend }: ProblemProps): JSX.Element | null {
  const { id, title, findings, tests, release, marks, hiddenTests, hand } = problem;
  if (marks === undefined && findings.length + tests.length === 0 && !release) return null;
  const passed = tests.filter((test) => test.passed);
  return (
    <section class="part stack">
      <h2>
        {title ? `${id}: ${title}` : id} {problem.isBonus && <span class="badge">Bonus</span>}{" "}
        <span class="hint">{scoreText(problem)}</span>
      </h2>
      {findings.map((finding) => (
        <Found key={finding} finding={finding} />
      ))}
      {tests
        .filter((test) => !test.passed)
        .map((test, index) => (
          <details key={test.name} open={index === 0}>
            <summary>
              <span class="bad">{test.failure?.undecided ? "Could not tell" : "Failed"}:</span>{" "}
              {nameOf(test)}
            </summary>
            {test.failure && <Found finding={test.failure} />}
          </details>
        ))}
      {passed.length > 0 && (
        <details>
          <summary>
            <span class="good">Passed:</span> {passed.length} of {tests.length}
          </summary>
          <ul>
            {passed.map((test) => (
              <li key={test.name}>{nameOf(test)}</li>
            ))}
          </ul>
        </details>
      )}
      {hiddenTests && hiddenTests.outOf > 0 && (
        <p>
          Hidden tests: {hiddenTests.passed} of {hiddenTests.outOf} passed.
        </p>
      )}
      {hand && (
        <ul aria-label="From the marker">
          {handLines(hand).map((line) => (
            <li key={line} class="said">
              {line}
            </li>
          ))}
        </ul>
      )}
      {release && (spend || release.results) && (
        <Release release={release} spend={spend && (() => spend(id))} />
      )}
    </section>
  );
}

function scoreText({ marks, outOf, awaiting }: ProblemAnswer): string {
  if (marks === undefined) return "";
  if (awaiting && outOf === 0) return `${awaiting} to mark by hand`;
  return `${marks} of ${outOf}${awaiting ? `, with ${awaiting} more to mark by hand` : ""}`;
}

function nameOf({ name, kind }: TestAnswer): string {
  return kind === "public" ? name : `${name} (${kind})`;
}

function Found({ finding }: { readonly finding: Finding }): JSX.Element {
  return (
    <>
      <pre>{[located(finding), ...(finding.details ?? [])].join("\n")}</pre>
      {finding.svg && <img src={frameUrl(finding)} alt="The game at that moment" />}
    </>
  );
}

interface ReleaseProps {
  readonly release: ReleaseAnswer;
  readonly spend?: () => Promise<void>;
}

function Release({ release, spend }: ReleaseProps): JSX.Element {
  const { tokens, hours, returning, results, obstacle } = release;
  const [next] = returning;
  return (
    <div class="release stack">
      <div role="status">
        {results && (
          <>
            <strong>
              Release tests: {results.passed} of {results.outOf} passed.
            </strong>
            <ul>
              {results.failed.map((name) => (
                <li key={name}>Failed: {name}</li>
              ))}
            </ul>
          </>
        )}
      </div>
      {spend && !results && !obstacle && (
        <div class="row">
          <Action label="Spend a token to see the release tests" run={spend} />
        </div>
      )}
      <p class="hint">
        {!results && "It has release tests. "}
        {obstacle} {counted(tokens, "token")} left.{" "}
        {next ? (
          <>
            The next comes back <Time at={next} />.
          </>
        ) : (
          `A spent one comes back after ${counted(hours, "hour")}.`
        )}
      </p>
    </div>
  );
}
