/** The files of a person's workspace, which follow them from one computer to another. */
import * as v from "valibot";
import { DRAFT_STATES, type DraftChange, hasSeen, MOST_DRAFTS } from "../../course/drafts.ts";
import { found, Refusal } from "../../course/refusal.ts";
import { MEGABYTE } from "../../node/entries.ts";
import { type Call, count, type Route } from "../http/route.ts";

const NAME = /^[\w-]{1,64}$/;
const CHANGED = "The draft has been changed on another computer.";

export const draftRoutes: readonly Route[] = [
  {
    method: "GET",
    url: "/api/drafts",
    need: "member",
    handle: (call) => call.course.drafts.of(ownerOf(call)),
  },
  { method: "GET", url: "/api/drafts/:draft", need: "member", handle: read },
  { method: "PUT", url: "/api/drafts/:draft", need: "member", isLarge: true, handle: save },
];

/** Is the caller the viewer, rather than an instructor who sees the course as them? */
export function isInPerson({ request }: Call): boolean {
  return !Object.hasOwn(request.query as object, "as");
}

function ownerOf(call: Call): string {
  if (!isInPerson(call)) throw new Refusal(403, "Only a student can see their own drafts.");
  return call.viewer.key;
}

/** The caller names the revision that was listed, so that its path and its content go together. */
function read(call: Call): unknown {
  const { drafts } = call.course;
  const owner = ownerOf(call);
  const draft = found(drafts.get(owner, call.param("draft")), "draft");
  if (draft.revision !== call.query({ revision: count }).revision) throw new Refusal(409, CHANGED);
  return call.download("draft", "application/octet-stream", drafts.contentOf(owner, draft));
}

function save(call: Call): { revision: number } {
  const { drafts, settings } = call.course;
  const owner = ownerOf(call);
  const change = changeIn(call);
  const { body = new Uint8Array() } = call.request;
  if (!(body instanceof Uint8Array)) throw new Refusal(400, "The body must be the file.");
  const old = drafts.get(owner, change.id);
  if (old && !hasSeen(change, old)) throw new Refusal(409, CHANGED);

  const isErased = change.state === "erased";
  const megabytes = settings.limits["draft-megabytes"];
  const { files, bytes } = drafts.usedBesides(owner, change.id);
  if (!isErased && (files >= MOST_DRAFTS || bytes + body.length > megabytes * MEGABYTE))
    throw new Refusal(
      413,
      `The course keeps up to ${megabytes} MB and ${MOST_DRAFTS} files for you, deleted ones included.`,
    );
  const revision = Math.max(call.now, (old?.revision ?? 0) + 1);
  drafts.put(owner, change, revision, isErased ? new Uint8Array() : body);
  return { revision };
}

function changeIn(call: Call): DraftChange {
  const id = call.param("draft");
  if (!NAME.test(id)) throw new Refusal(400, "That is not the ID of a draft.");
  const { isText, ...change } = call.query({
    base: count,
    edit: count,
    writer: v.pipe(v.string(), v.regex(NAME, "must be a short name")),
    path: v.pipe(v.string(), v.regex(/^\P{Cc}{0,300}$/u, "must be one short line")),
    isText: v.picklist(["true", "false"], "must be true or false"),
    state: v.picklist(DRAFT_STATES, `must be ${DRAFT_STATES.join(" or ")}`),
  });
  return { ...change, id, isText: isText === "true" };
}
