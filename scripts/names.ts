/**
 * `npm run names`: asks Racket which names each library exports, and records those that the catalog
 * lacks. A program that uses one is `unsupported`, and not the student's typo.
 */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { BuiltInLibraries } from "../src/racket/library/libraries.ts";
import { yields } from "../src/racket/syntax/binding.ts";

const RECORD = "src/racket/library/racket-names.json";

const LEVEL_MODULES: Record<string, string> = {
  bsl: "lang/htdp-beginner",
  "bsl+": "lang/htdp-beginner-abbr",
  isl: "lang/htdp-intermediate",
  "isl+": "lang/htdp-intermediate-lambda",
  asl: "lang/htdp-advanced",
};

const within = (collection: string, names: string): string[] =>
  names.split(" ").map((name) => `${collection}/${name}`);

const LIBRARIES = [
  ...Object.keys(LEVEL_MODULES),
  "racket",
  ...within(
    "racket",
    "base bool bytes class contract date dict file fixnum flonum format function generic hash list local match math",
  ),
  ...within(
    "racket",
    "path port pretty promise random sequence set shared stream string struct trace vector",
  ),
  ...within("racket", "sandbox splicing struct-info stxparam syntax"),
  ...within("syntax", "macro-testing parse parse/define stx"),
  "compatibility/defmacro",
  "rackunit",
  ...within("rackunit", "text-ui log"),
  "compatibility/mlist",
  "test-engine/racket-tests",
  "lang/posn",
  ...within("2htdp", "image universe batch-io abstraction itunes web-io planetcute"),
  ...within(
    "htdp",
    "dir gui convert guess guess-gui master master-play hangman hangman-play arrow arrow-gui",
  ),
  ...within("htdp", "draw elevator graphing lkup-gui docs matrix image world show-queen"),
];

/** A name is a form unless it can stand alone as an expression, or is a beginner's function. */
const QUERY = `
(local-require json)
(define (names-of path)
  (parameterize ([current-namespace (variable-reference->empty-namespace (#%variable-reference))])
    (namespace-require path)
    (define-values (variables syntaxes) (module->exports path))
    (define (at-run-time exports) (map car (cdr (or (assv 0 exports) '(0)))))
    (define (value? name)
      (with-handlers ([exn:fail? (lambda (e) (regexp-match? #rx"expected a function call" (exn-message e)))])
        (expand name)))
    (define-values (values forms) (partition value? (append (at-run-time variables) (at-run-time syntaxes))))
    (define (text names) (string-join (sort (map symbol->string names) string<?)))
    (hasheq 'values (text values) 'forms (text forms))))
(write-json (for/list ([path (current-command-line-arguments)]) (names-of (string->symbol path))))`;

const paths = LIBRARIES.map((library) => LEVEL_MODULES[library] ?? library);
const answers: { values: string; forms: string }[] = JSON.parse(
  execFileSync("racket", ["-e", `(let () ${QUERY} (exit))`, "--", ...paths], { encoding: "utf8" }),
);

const posn = new BuiltInLibraries();
const recorded = LIBRARIES.map((library, index) => {
  const { values, forms } = answers[index] as { values: string; forms: string };
  const real = new Set(`${values} ${forms}`.trim().split(" "));
  const ours = [...(posn.find(library) ?? [])].flatMap(([name, binding]) =>
    // Only some versions of Racket have a name that yields, so it is no fault if this one does not.
    binding.kind === "missing" || (yields(binding) && !real.has(name)) ? [] : name,
  );
  const extra = ours.filter((name) => !real.has(name));
  console.log(
    `${library}: ${ours.length - extra.length} of ${real.size}${extra.length > 0 ? `; not in Racket: ${extra.join(" ")}` : ""}`,
  );
  const lacking = (names: string): string =>
    names
      .split(" ")
      .filter((name) => !ours.includes(name))
      // The teaching levels' own rules for calls are not a name that a program can use.
      .filter((name) => !(library in LEVEL_MODULES && name.startsWith("#%")))
      .join(" ");
  return [library, { values: lacking(values), forms: lacking(forms) }];
});
writeFileSync(RECORD, `${JSON.stringify(Object.fromEntries(recorded), null, 2)}\n`);
