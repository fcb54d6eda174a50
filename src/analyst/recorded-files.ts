import { FileError, type Files, MemoryFiles } from "../racket/engine/host.ts";

type Answer = Uint8Array | string[] | string | undefined;
type Question = (files: Files) => Answer;

/** Files that remember what they were asked, so that a result is kept for as long as it would be the same. */
export class RecordedFiles extends MemoryFiles {
  private readonly answers: [Question, Answer][] = [];

  constructor(private readonly files: Files) {
    super(files);
  }

  override kind(path: string): "file" | "folder" | undefined {
    return this.ask((files) => files.kind(path));
  }

  override read(path: string): Uint8Array {
    return this.ask((files) => files.read(path));
  }

  override list(folder: string): string[] {
    return this.ask((files) => files.list(folder));
  }

  /** Would `files` have given the same answers? */
  agreeWith(files: Files): boolean {
    return this.answers.every(([question, answer]) => isSame(answerOf(question, files), answer));
  }

  private ask<T extends Answer>(question: (files: Files) => T): T {
    let answer: T | undefined;
    try {
      answer = question(this.files);
      return answer;
    } finally {
      this.answers.push([question, answer]);
    }
  }
}

function answerOf(question: Question, files: Files): Answer {
  try {
    return question(files);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

function isSame(a: Answer, b: Answer): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object") return a === b;
  return a.length === b.length && a.every((item, at) => item === b[at]);
}
