/** Handouts at web addresses. */
import { LIST_FILE, type Listed, readList } from "../../../marker/handout/list.ts";
import { FileProblem, MAX_OPENED_BYTES, tooLarge } from "../files/file.ts";

const MARK = "#handout=";
const PATIENCE_MS = 60_000;

/** The address of the handout that `link` leads to, if it is a link to the workspace with one. */
export function addressInLink(link: string): string | undefined {
  const [, written] = link.split(MARK);
  // An address that was typed by hand has real slashes, and must not be percent-decoded.
  if (written === undefined || written.includes("/")) return written;
  return new URLSearchParams(`a=${written.replaceAll("+", "%2B")}`).get("a") as string;
}

/** `address` in full, as seen from the page at `link`. Throws a `FileProblem` unless it is on the web. */
export function webAddress(address: string, link = ""): string {
  const base = URL.canParse(link) ? link : location.href;
  const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw new FileProblem("A link to a handout must start with https://.");
  return url.href;
}

/** Throws a `FileProblem`. */
export async function bytesAt(address: string): Promise<Uint8Array> {
  const apologize = (): never => {
    throw new FileProblem(
      `${address} could not be loaded. Check the connection. If its host does not let other sites read it, download it and open the file here.`,
    );
  };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { cache: "no-cache", signal }).catch(apologize);
  if (!response.ok)
    throw new FileProblem(`${address} could not be loaded: its host answered ${response.status}.`);
  if (Number(response.headers.get("content-length")) > MAX_OPENED_BYTES) throw tooLarge(address);
  return new Uint8Array(await response.arrayBuffer().catch(apologize));
}

export async function siteHandouts(): Promise<Listed[]> {
  return readList(new TextDecoder().decode(await bytesAt(webAddress(LIST_FILE))));
}
