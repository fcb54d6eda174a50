/** Yes, no, or `undefined` where what the student wrote cannot be read well enough to say. */
export type Answer = boolean | undefined;

export function some(answers: readonly Answer[]): Answer {
  return answers.includes(true) ? true : answers.includes(undefined) ? undefined : false;
}

export function every(answers: readonly Answer[]): Answer {
  return not(some(answers.map(not)));
}

export function not(answer: Answer): Answer {
  return answer === undefined ? undefined : !answer;
}
