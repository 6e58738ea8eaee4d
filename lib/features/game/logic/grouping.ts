/** Groups `items` by the result of `describe`. (Older tablets lack `Map.groupBy`.) */
export function groupsOf<T>(items: readonly T[], describe: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const description = describe(item);
    if (!groups.has(description)) groups.set(description, []);
    groups.get(description)!.push(item);
  }
  return [...groups.values()];
}

/** Wraps `compute` so that it runs once for each object that it is given. */
export function cached<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key)!;
  };
}
