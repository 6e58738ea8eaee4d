/** So many lines show the form of a list, and the language of its words. */
const SAMPLE_SIZE = 2000;

/** The items, or an even spread of them if they are many. It starts with the first. */
export function sampleOf<T>(items: readonly T[]): readonly T[] {
  if (items.length <= SAMPLE_SIZE) return items;
  return Array.from(
    { length: SAMPLE_SIZE },
    (_, at) => items[Math.floor(at * items.length / SAMPLE_SIZE)],
  );
}
