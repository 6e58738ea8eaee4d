import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { MAX_NESTING } from "../../text/limits.ts";
import { ListError } from "../notices.ts";
import { lineCounter, type ListSource, type Sheet } from "./form.ts";

/** A word in each of the file's languages. */
interface Card {
  element: XmlElement;
  texts: string[];
  comment: string;
  lesson?: string;
}

/** Limits the table's width, even if every entry adds a language. */
const MAX_LANGUAGES = 20;

function isDeeperThan(levels: number, { children }: XmlElement): boolean {
  return levels === 0 ||
    children.some((child) => child instanceof XmlElement && isDeeperThan(levels - 1, child));
}

/** The elements at the end of a path of names. */
function find(parent: XmlElement, ...[name, ...path]: string[]): XmlElement[] {
  const children = parent.children.filter((child): child is XmlElement =>
    child instanceof XmlElement && child.name === name
  );
  return path.length === 0 ? children : children.flatMap((child) => find(child, ...path));
}

function textOf(parent: XmlElement | undefined, name: string): string {
  return parent ? find(parent, name)[0]?.text.trim() ?? "" : "";
}

/** Each entry's id with the name of its lesson. An inner lesson comes later, and so wins. */
function lessonsIn(parent: XmlElement): [string, string][] {
  return find(parent, "container").flatMap((lesson) => {
    const name = textOf(lesson, "name");
    const ids = [
      ...find(lesson, "entry").map(({ attributes }) => attributes.id),
      ...find(lesson, "entryid").map(({ text }) => text.trim()),
    ];
    return [...ids.map((id): [string, string] => [id, name]), ...lessonsIn(lesson)];
  });
}

function cardsOfVersion2(root: XmlElement): Card[] {
  const lessons = new Map(find(root, "lessons").flatMap(lessonsIn));
  const ids = new Set(find(root, "entries", "entry", "translation").map((t) => t.attributes.id));
  const languages = [...ids].sort((a, b) => Number(a) - Number(b)).slice(0, MAX_LANGUAGES);
  return find(root, "entries", "entry").map((element) => {
    const translations = languages.map((id) =>
      find(element, "translation").find(({ attributes }) => attributes.id === id)
    );
    return {
      element,
      texts: translations.map((translation) => textOf(translation, "text")),
      comment: textOf(translations[0], "comment"),
      lesson: lessons.get(element.attributes.id),
    };
  });
}

/** Version 1 has `<e>` for an entry, `<o>` for its original and `<t>` for its translation. */
function cardsOfVersion1(root: XmlElement): Card[] {
  const lessons = new Map(find(root, "lesson", "desc").map((d) => [d.attributes.no, d.text]));
  return find(root, "e").map((element) => ({
    element,
    texts: [textOf(element, "o"), textOf(element, "t")],
    comment: "",
    lesson: lessons.get(element.attributes.m),
  }));
}

function parse({ text, name }: ListSource): XmlElement {
  try {
    // Space before the declaration is an error in XML, but is harmless.
    const lenient = text.replace(/<\?xml[^<>]*>/, (declaration) => declaration.replace(/./g, " "));
    const root = parseXml(lenient, { includeOffsets: true, ignoreUndefinedEntities: true }).root!;
    if (!isDeeperThan(MAX_NESTING, root)) return root;
  } catch (error) {
    if (error instanceof XmlError) throw new ListError({ kind: "broken", line: error.line }, name);
    // A RangeError means that the parser's stack overflowed.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new ListError({ kind: "tooLarge", what: "nesting", max: MAX_NESTING }, name);
}

/** The vocabulary files of KHangMan, Kanagram, KWordQuiz and Parley. A column is a language. */
export function readKvtml(source: ListSource): Sheet | undefined {
  if (!/^\s*</.test(source.text) || !/<kvtml[\s>]/.test(source.text)) return undefined;
  const root = parse(source);
  const cards = [...cardsOfVersion2(root), ...cardsOfVersion1(root)];
  const hasLessons = cards.some(({ lesson }) => lesson !== cards[0].lesson);
  const locales = find(root, "identifiers", "identifier").map((id) => textOf(id, "locale"));
  const lineAt = lineCounter(source.text);
  return {
    header: [...(cards[0]?.texts ?? []).map((_, at) => locales[at] ?? ""), "comment"],
    rows: cards.map(({ element, texts, comment, lesson }) => {
      const cells = [...texts, comment];
      const topic = hasLessons ? lesson : undefined;
      return { number: lineAt(element.start), text: cells.join(" "), cells, topic };
    }),
    wordFirst: true,
  };
}
