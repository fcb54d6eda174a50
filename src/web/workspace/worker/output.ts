import type { Output, Part } from "./protocol.ts";

/** `earlier` with `later` at its end, if the two went to the same port. */
export function continued<T extends { readonly kind: string }>(
  earlier: T | undefined,
  later: { readonly kind: string },
): T | undefined {
  if (!earlier || !isStream(earlier) || !isStream(later) || earlier.kind !== later.kind)
    return undefined;
  const parts: Part[] = [...earlier.parts];
  for (const part of later.parts) {
    const last = parts.at(-1);
    if (typeof last === "string" && typeof part === "string") parts[parts.length - 1] = last + part;
    else parts.push(part);
  }
  return { ...earlier, parts };
}

function isStream(item: { readonly kind: string }): item is Output {
  return item.kind === "printed" || item.kind === "warned";
}
