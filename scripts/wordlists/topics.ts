/** A line of a topics file. */
export interface TopicEntry {
  word: string;
  clue: string;
  topic: string;
}

/** The entries of `wordlists/topics/CODE.tsv`, without its header. */
export async function readTopics(code: string): Promise<TopicEntry[]> {
  const file = new URL(`../../wordlists/topics/${code}.tsv`, import.meta.url);
  return (await Deno.readTextFile(file)).trimEnd().split("\n").slice(1).map((line) => {
    const [word, clue, topic] = line.split("\t");
    return { word, clue, topic };
  });
}

/** The words of a clue or a topic's name, as they are written. A hyphen separates two words. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}']+/gu) ?? [];
}
