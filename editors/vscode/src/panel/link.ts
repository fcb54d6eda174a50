/** The panel's end of its link to the extension. */
import type { FromPanel } from "../messages.ts";

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

export const tell = acquireVsCodeApi().postMessage;
