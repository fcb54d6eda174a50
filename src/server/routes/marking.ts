/** What markers do with a class: marking it by hand, and comparing submissions that are alike. */
import { setImmediate } from "node:timers/promises";
import * as v from "valibot";
import type { LeadAnswer } from "../../course/answers.ts";
import { found } from "../../course/refusal.ts";
import { idInLabel, labelOf } from "../../course/standings.ts";
import { Folder } from "../../marker/folder.ts";
import { answer } from "../../marker/hand/service.ts";
import { comparisonPageOf } from "../../marker/results/report-copies.ts";
import {
  type Copies,
  findCopies,
  givenCodeOf,
  type Lead,
  type Work,
} from "../../marker/similar/index.ts";
import { ClassStore, pileOf } from "../class-store.ts";
import { type Call, count, type Route } from "../http/route.ts";
import type { Live } from "../store/assignments.ts";

export const markingRoutes: readonly Route[] = [
  {
    method: "POST",
    url: "/api/assignments/:name/hand/:action",
    need: "staff",
    isLarge: true,
    handle: markByHand,
  },
  { method: "GET", url: "/api/assignments/:name/copies", need: "staff", handle: listCopies },
  { method: "GET", url: "/api/assignments/:name/copies/:lead", need: "staff", handle: compare },
];

async function markByHand(call: Call): Promise<object> {
  const { only } = call.query({ only: v.optional(count) });
  const [{ course }, live, action] = [call, call.assignment(), call.param("action")];
  const pile =
    action === "pile" && only === undefined
      ? await pileOf(course, live)
      : [course.submissions.withSummary(only ?? 0, live) ?? []].flat();
  const store = new ClassStore(course, live, pile);
  const sitting = { marker: call.viewer.id, now: call.now };
  const { status, body } = await answer(store, sitting, action, call.request.body);
  void call.reply.code(status);
  return body;
}

/** The leads, in groups of those that share a submission. */
async function listCopies(call: Call): Promise<LeadAnswer[][]> {
  const live = call.assignment();
  const { groups } = await copiesIn(call, live);
  const addressOf = (lead: Lead): string =>
    `/api/assignments/${encodeURIComponent(live.name)}/copies/${nameOf(lead)}`;
  return groups.map(({ leads }) =>
    leads.map((lead) => ({ sides: lead, address: addressOf(lead) })),
  );
}

async function compare(call: Call): Promise<string> {
  const { course, reply } = call;
  const live = call.assignment();
  const copies = course.copies.get(live.name) ?? (await copiesIn(call, live));
  const leads = copies.groups.flatMap((group) => group.leads);
  const lead = found(
    leads.find((each) => nameOf(each) === call.param("lead")),
    "likeness",
  );
  const sources = lead.map(
    ({ submissions: [first] }) => course.submissions.marksOf(idInLabel(first), live)?.sources ?? [],
  );
  const links = {
    report: `/#/staff/assignments/${encodeURIComponent(live.name)}/copies`,
    to: (label: string) => `/#/submissions/${idInLabel(label)}`,
  };
  void reply.type("text/html; charset=utf-8");
  return comparisonPageOf(live.assignment.title, lead, copies.partsOf(lead), sources, links);
}

async function copiesIn({ course }: Call, live: Live): Promise<Copies> {
  const works = new Map<number, Work>();
  for (const { key, best, partners } of await course.positionsBy(live)) {
    const fingerprint = best && course.submissions.marksOf(best.id, live)?.fingerprint;
    if (fingerprint === undefined || best === undefined) continue;
    const authors = [...(works.get(best.id)?.authors ?? []), key, ...partners];
    works.set(best.id, { submission: labelOf(best), authors, fingerprint });
    // Reading a whole class takes seconds, in which students must still be answered.
    await setImmediate();
  }
  const given = givenCodeOf(live.assignment, new Folder(live.contents));
  const copies = findCopies([...works.values()], given);
  course.copies.set(live.name, copies);
  return copies;
}

function nameOf(lead: Lead): string {
  return lead.map(({ submissions: [first] }) => idInLabel(first)).join("-");
}
