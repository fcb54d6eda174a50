/** `posn serve`: the site, until Ctrl-C. */
import { openInBrowser, ServerError, type Site, serveSite } from "../../node/server.ts";
import { UsageError } from "../exit.ts";

export interface ServeOptions {
  readonly port?: string;
  readonly open: boolean;
}

/** A browser keeps scores and files by port, so the same one is used whenever it is free. */
const USUAL_PORT = 8111;

/** Serves the site, and shows its `page`. */
export async function serve(page: string, options: ServeOptions): Promise<void> {
  try {
    const site = await (options.port === undefined
      ? serveOnUsualPort()
      : serveSite(parsePort(options.port)));
    console.log(`posn is at ${site.url}${page}\nPress Ctrl-C to stop.`);
    if (options.open) await openInBrowser(site.url + page);
  } catch (error) {
    throw error instanceof ServerError ? new UsageError(error.message) : error;
  }
}

async function serveOnUsualPort(): Promise<Site> {
  try {
    return await serveSite(USUAL_PORT);
  } catch (error) {
    const site = await serveSite();
    const why = (error as Error).message;
    console.error(`posn: ${why}. What you saved there will not show at this other address.`);
    return site;
  }
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`--port takes a number from 0 to 65535, but got ${JSON.stringify(text)}`);
}
