// A polyfill for `Map.groupBy`, which the review's code uses. Safari has it only from 17.4.

Map.groupBy ??= <Key, Item>(items: Iterable<Item>, keyOf: (item: Item, at: number) => Key) => {
  const groups = new Map<Key, Item[]>();
  Array.from(items).forEach((item, at) => {
    const key = keyOf(item, at);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
};
