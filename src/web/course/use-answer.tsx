/** What the server says of something, kept fresh while it is on the page. */
import type { ComponentChild, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api } from "./api.ts";

export interface Asked<Answer> {
  /** The latest answer. It stays while the server cannot be reached. */
  readonly answer?: Answer;
  readonly error?: ApiError;
  reload(): Promise<void>;
}

/** Asks for `address` now, on each return to the tab, and each `period` of milliseconds. */
export function useAnswer<Answer>(
  address: string,
  period?: number | ((answer?: Answer) => number),
): Asked<Answer> {
  const [last, setLast] = useState<{ address: string; answer?: Answer; error?: ApiError }>();
  const requests = useRef(0);
  const everyMs = typeof period === "function" ? period(last?.answer) : period;

  async function reload(): Promise<void> {
    const request = ++requests.current;
    try {
      const answer = await api.get<Answer>(address);
      if (request === requests.current) setLast({ address, answer });
    } catch (thrown) {
      const error = thrown as ApiError;
      if (request !== requests.current) return;
      setLast((old) => ({
        ...(old?.address === address && error.status === undefined && old),
        address,
        error,
      }));
    }
  }

  useEffect(() => void reload(), [address]);
  useEffect(() => {
    const listening = new AbortController();
    const again = (): void => void (document.hidden || reload());
    document.addEventListener("visibilitychange", again, listening);
    addEventListener("online", again, listening);
    const timer = everyMs && setInterval(again, everyMs);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [address, everyMs]);
  return { ...(last?.address === address && last), reload };
}

interface LoadedProps<Answer> {
  readonly asked: Asked<Answer>;
  readonly children: (answer: Answer) => ComponentChild;
}

/** Draws the answer once it has come, under the reason if it could not be brought up to date. */
export function Loaded<Answer>({ asked, children }: LoadedProps<Answer>): JSX.Element {
  const { answer, error, reload } = asked;
  return (
    <>
      {error && (
        <p class="notice row" role="alert">
          {error.message} {answer !== undefined && "What follows may be out of date."}
          <button type="button" onClick={reload}>
            Try again
          </button>
        </p>
      )}
      {answer !== undefined ? children(answer) : !error && <p class="hint loading">Loading…</p>}
    </>
  );
}
