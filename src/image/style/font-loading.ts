import { loadFont as loadInHost } from "#canvas";

/**
 * Loads the font that text is drawn in. It is declared here so that the package's types do not
 * lead to the host's, and so to those of the picture libraries, which a user may not have.
 */
export function loadFont(): Promise<void> {
  return loadInHost();
}
