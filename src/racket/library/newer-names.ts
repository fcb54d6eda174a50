/** What a library exports in Racket and not here. Each string is names with spaces between. */
export type Lacked = { readonly values: string; readonly forms?: string };

/**
 * The names that Racket gained from version 8.8 to 9.3 and posn lacks, taken from Racket's reference.
 * `npm run names` records the older ones.
 */
export const NEWER_MISSING: ReadonlyMap<string, Lacked> = new Map(
  Object.entries({
    "racket/base": {
      values: [
        "compiled-expression-add-target-machine compiled-expression-summarize-target-machine",
        "default-global-port-print-handler equal-always-hash-code/recur equal-hash-code/recur",
        "error-module-path->string-handler error-syntax->name-handler error-syntax->srcloc-handler",
        "exn-classify-errno filesystem-change-evt-ready? impersonator-property-predicate-procedure?",
        "in-parallel-values make-parallel-thread-pool parallel-thread-pool-close parallel-thread-pool?",
        "pipe-port? port-file-stat regexp-capture-group-count syntax-bound-interned-scope-symbols",
        "syntax-local-compiling-module? syntax-local-lift-require-top-level-form",
        "syntax-local-make-definition-context-introducer terminal-file-position",
      ].join(" "),
      forms: "#%foreign-inline",
    },
    "rackunit/log": { values: "current-test-invocation-directory" },
    "racket/contract": { values: "complex/c mutable-treelist/c treelist/c", forms: "contract-in" },
    "racket/fixnum": { values: "fxrshift/logical" },
    "racket/flonum": { values: "flbit-field" },
    "racket/mutable-treelist": {
      values: "chaperone-mutable-treelist impersonate-mutable-treelist",
    },
    "racket/port": { values: "open-input-nowhere" },
    "racket/sequence": { values: "initiate-sequence" },
    "racket/treelist": { values: "chaperone-treelist treelist-chaperone-state" },
    "racket/vector": { values: "vector*-append vector*-copy vector*-extend vector*-set/copy" },
  }),
);
