const MOST_LISTED = 5;

/** "a, b, and c", or the first few of many. */
export function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return new Intl.ListFormat("en").format(
    more > 1 ? [...items.slice(0, MOST_LISTED), `${more} more`] : items,
  );
}
