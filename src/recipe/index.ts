/** The design recipe's tools: templates from data definitions, and a review of each function. */

export { isDots } from "./drafts.ts";
export { type Review, type ReviewedFile, review } from "./review/index.ts";
export {
  type Design,
  designsIn,
  type Remark,
  type RemarkKind,
  remarksOn,
  remarksOnFailures,
} from "./review/remarks.ts";
export {
  type Template,
  type TemplateOptions,
  type Templates,
  templatesFor,
} from "./template/index.ts";
export { unreachedSpans } from "./unreached.ts";
