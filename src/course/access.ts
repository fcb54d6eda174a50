/** Who may see what. Every route and every answer asks here. */
import type { Assignment } from "../marker/assignment/index.ts";
import type { Member, Role } from "./roster.ts";
import type { Submitted } from "./submitted.ts";

/** What a route asks of its caller. */
export type Need = "anyone" | "member" | "staff" | "instructor";

const ADMITTED: Readonly<Record<Exclude<Need, "anyone">, readonly Role[]>> = {
  member: ["student", "marker", "instructor"],
  staff: ["marker", "instructor"],
  instructor: ["instructor"],
};

export function meets({ role }: Member, need: Need): boolean {
  return need === "anyone" || ADMITTED[need].includes(role);
}

/** An assignment as the course now has it. */
export interface Offered {
  readonly name: string;
  readonly assignment: Assignment;
  /** When its marks were published. Those of work that came later are not, yet. */
  readonly published?: number;
}

export function seesAssignment(viewer: Member, { assignment }: Offered, now: number): boolean {
  return meets(viewer, "staff") || (assignment.course.opens ?? now) <= now;
}

/** How much of a submission someone sees. Each takes in the one before it. */
export type Sight = "public tests" | "marks" | "everything";

export function sightOf(
  viewer: Member,
  { authors, time, received }: Submitted,
  offered: Offered,
  now: number,
): Sight | undefined {
  if (meets(viewer, "staff")) return "everything";
  if (!authors.includes(viewer.key) || !seesAssignment(viewer, offered, now)) return undefined;
  const { published = Number.NEGATIVE_INFINITY } = offered;
  return Math.max(time, received) <= published ? "marks" : "public tests";
}
