/** Decides whose each submission is. */
import { type Claim, type Receipt, withDoubts } from "../intake/receipt.ts";
import type { Student } from "./person.ts";
import { individualsAmong, withKeys } from "./students.ts";

export function attributed(claims: readonly Claim[]): Map<string, Receipt> {
  const individuals = individualsAmong(claims.flatMap(({ people }) => people));
  const students = withKeys(individuals.map(({ person }) => person));
  const found = new Map(
    individuals.flatMap(({ descriptions, doubt }, index) =>
      descriptions.map(
        (person) => [person, { student: students[index] as Student, doubt }] as const,
      ),
    ),
  );
  return new Map(
    claims.map(({ submission, people, ...rest }) => {
      const own = people.flatMap((person) => found.get(person) ?? []);
      const receipt: Receipt = {
        ...rest,
        students: [...new Set(own.map(({ student }) => student))],
      };
      return [submission, withDoubts(receipt, ...own.flatMap(({ doubt }) => doubt ?? []))];
    }),
  );
}
