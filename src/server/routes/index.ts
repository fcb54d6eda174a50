/** Every request that the course answers, besides those for its pages. */
import type { Route } from "../http/route.ts";
import { accountRoutes } from "./account.ts";
import { assignmentRoutes } from "./assignments.ts";
import { classRoutes } from "./class.ts";
import { draftRoutes } from "./drafts.ts";
import { handInRoutes } from "./hand-in.ts";
import { markingRoutes } from "./marking.ts";
import { openIdRoutes } from "./openid.ts";
import { pairRoutes } from "./pairs.ts";
import { regradeRoutes } from "./regrades.ts";
import { revisionRoutes } from "./revisions.ts";
import { rosterRoutes } from "./roster.ts";
import { submissionRoutes } from "./submissions.ts";

export const ROUTES: readonly Route[] = [
  ...accountRoutes,
  ...openIdRoutes,
  ...assignmentRoutes,
  ...handInRoutes,
  ...submissionRoutes,
  ...draftRoutes,
  ...pairRoutes,
  ...regradeRoutes,
  ...classRoutes,
  ...markingRoutes,
  ...revisionRoutes,
  ...rosterRoutes,
];
