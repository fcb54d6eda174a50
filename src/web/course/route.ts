/** Which page is shown, from an address such as `#/assignments/simon`. */
import { useLayoutEffect, useState } from "preact/hooks";

export type Route = readonly string[];

export function linkTo(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** The page for marking `assignment` by hand, or only its `submission`. */
export function markingLink(assignment: string, submission?: number): string {
  const query = submission === undefined ? "" : `?only=${submission}`;
  const addresses = {
    api: `/api/assignments/${encodeURIComponent(assignment)}/hand/${query}`,
    back: `/${linkTo("staff", "assignments", assignment)}`,
  };
  return `marking.html?${new URLSearchParams(addresses)}`;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.startsWith("#/") ? hash.slice(2).split("/").filter(Boolean).map(decoded) : [];
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
