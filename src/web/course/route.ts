/** Which page is shown, from an address such as `#/assignments/simon`. */
import { useLayoutEffect, useState } from "preact/hooks";

export type Route = readonly string[];

export function linkTo(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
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
