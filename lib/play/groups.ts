/** Sorts `items` into groups that have the same `describe`. (Older tablets lack `Map.groupBy`.) */
export function groupsOf<T>(items: readonly T[], describe: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const description = describe(item);
    if (!groups.has(description)) groups.set(description, []);
    groups.get(description)!.push(item);
  }
  return [...groups.values()];
}
