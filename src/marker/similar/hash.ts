/** FNV-1a, on whole numbers. Fingerprints are stored, so a change here needs a new version of them. */

export const EMPTY_HASH = 0x811c9dc5 | 0;

export function mixed(hash: number, next: number): number {
  const product = Math.imul(hash ^ next, 0x01000193);
  return product ^ (product >>> 15);
}

export function hashOf(text: string): number {
  let hash = EMPTY_HASH;
  for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
  return hash;
}
