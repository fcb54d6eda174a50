/** What a browser holds of whoever has signed in, for as long as their session lasts. */
import { parseCookie, stringifySetCookie } from "cookie";
import { api } from "./api.ts";

export interface Keyholder {
  readonly id: string;
  readonly draftKey: string;
}

/** Cookies ignore ports. */
const NAME = `posn-drafts${location.port}`;

const otherTabs = new BroadcastChannel("posn.session");

/** It lets the workspace open offline. As a cookie it goes with the session, when the browser closes. */
export function keepKey(holder: Keyholder | undefined): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Firefox ESR has no other way to set one
  document.cookie = stringifySetCookie({
    name: NAME,
    value: holder ? `${holder.draftKey}${holder.id}` : "",
    path: "/",
    sameSite: "strict",
    secure: location.protocol === "https:",
    maxAge: holder ? undefined : 0,
  });
}

export function keptKey(): Keyholder | undefined {
  const [, draftKey, id] = /^(\w{64})(.+)$/.exec(parseCookie(document.cookie)[NAME] ?? "") ?? [];
  return draftKey && id ? { draftKey, id } : undefined;
}

/** The work is hidden first, since the server may be out of reach. */
export async function signOut(): Promise<void> {
  keepKey(undefined);
  otherTabs.postMessage("ended");
  await api.send("DELETE", "/api/session").catch(() => {
    throw new Error("The server could not be reached. Close the browser to finish signing out.");
  });
  location.replace("/");
}

/** Calls `leave` if the session of `id` ends, here or in another tab. */
export function whenSessionEnds(id: string, leave: () => void): void {
  api.person = id;
  api.onSessionEnd = leave;
  otherTabs.addEventListener("message", leave);
  // The Back button may bring back a page from before its person signed out.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
