// Teachers write more than the word: "le sapin (m.)", "die Katze, -n", "jaloux / jalouse". This
// module separates what is guessed from the notes that are only shown, and finds the other right
// solutions.
import { haveOneStem } from "../../../lists/asides.ts";
import { ARTICLES, hasArticle } from "../../../lists/cells.ts";
import { findSymbols } from "../../../lists/entry.ts";
import type { ListWarning } from "../../../lists/notices.ts";
import type { EntryList } from "../../../lists/reading.ts";
import { articlesOfForm, hasGender, isEnding, withEnding } from "./endings.ts";
import { cellsOf, cleanText, lettersOf } from "./letters.ts";

/** Something that shows on the board, and is not guessed. */
export interface WordNote {
  /** How many of the word's cells come before it. */
  readonly at: number;
  /** Includes the space that separates the note from the word, if there is one. */
  readonly text: string;
}

/** An entry, split into the text to guess, its notes and its alternatives. */
export interface EntryParts {
  /** What is guessed. */
  text: string;
  notes: WordNote[];
  /** The other right solutions. */
  alternatives: string[];
}

/** A piece of an entry: the text on the board, and what else may be typed in its place. */
interface EntryPiece {
  guessed: string;
  note?: string;
  others: string[];
  /** The members of `others` that are formed with a note's endings. */
  inflections?: string[];
}

const anyOf = (words: string): string => `(?:${words.replaceAll(" ", "|")})`;

const PRONOUNS = "er sie es he she it his her elle ils elles él ella mon ma ton ta son sa ce " +
  "cette mein meine dein deine sein seine";
const LEADING_WORD = new RegExp(`^${anyOf(`${ARTICLES} ${PRONOUNS}`)}$`, "i");

const GRAMMAR = anyOf(
  String.raw`m f n pl Pl sg Sg nm nf n\.m n\.f mpl fpl adj adv v vt vi irr fam inv м ж с ср мн`,
);
const BRACKETS = String.raw`\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}`;
const PLACEHOLDER = `${anyOf("sb sth jdm jdn jmdm jmdn etw qn qc qch")}(?!\\p{L})\\.?`;
/** A note in brackets, or a placeholder for an object, as in "to look after sb./sth.". */
const NOTE = `${BRACKETS}|${PLACEHOLDER}(?:/${PLACEHOLDER})*`;
const WHOLE_NOTE = new RegExp(`^ ?(?:${NOTE}) ?$`, "u");
const MAY_HAVE_PARTS = new RegExp(`[([{/,;.¨*:+]| [-–]|(?:^| )${PLACEHOLDER}`, "u");
const VERB_PREFIXES = "ab an auf aus ein fern fest her hin los mit nach teil um vor weg zu zurück";
/** The slash of a separable German verb: "auf/stehen". */
const SEPARABLE = new RegExp(`^${anyOf(VERB_PREFIXES)}/(?!einen$)\\p{Ll}{2,}e[lr]?n$`, "u");
/** The grammatical notes that dictionaries put after a word. */
const TRAILING_NOTE = new RegExp(
  [
    // "die Katze, -n", "das Haus, ¨-er", "der Apfel, Ä-", "die Katze -n"
    String.raw`(?:, ?(?:[-–¨=]|["“][-–e]|[äöüÄÖÜ],? ?-)| [-–¨]\p{L}).*$`,
    // "die Frau, en", "petit,e", "étudiant·e"
    String.raw`(?:, ?${anyOf("e en n nen s")}|·${anyOf("e ne ve rice euse ère")})$`,
    // "le sapin m.", "ager, agri m."
    String.raw`(?:, \p{L}+)?,? ${GRAMMAR}\.$`,
    // "la maison nf", where the dot is optional because the abbreviation is not a word
    ` ${anyOf("m f nm nf nmf mpl fpl nmpl nfpl adj adv")}$`,
    // "Tisch, der", "Tisch, m", "warten auf + Akk.", "Lehrer*in"
    String.raw`, (?:[mfn]|der|die|das)$| \+ ?\p{L}+\.?$|[*:]in(?:nen)?$`,
  ].join("|"),
  "u",
);
/** A German noun that is followed by its plural: "der Arzt, Ärzte". */
const NOUN_BEFORE_PLURAL = /^(?:der|die|das) \p{Lu}\p{L}+(?=, \p{Lu}\p{L}+$)/u;

/** The most spellings that are generated from the choices in one solution. */
const MAX_SOLUTIONS = 32;

/** Adds the forms that these endings produce to the piece's alternatives, in place. */
function inflect(piece: EntryPiece, endings: readonly string[]): EntryPiece {
  const inflections = endings.flatMap((ending) => withEnding(piece.guessed, ending));
  return Object.assign(piece, { inflections, others: [...piece.others, ...inflections] });
}

/** Whether `text` can be one side of a choice. The slash in "km/h", "AC/DC" or "1/2" is not one. */
function isWordLike(text: string): boolean {
  return /\p{L}/u.test(text) && !/\d|^\p{Lu}{2,3}$|^[hsw]$/u.test(text);
}

/** What a slash separates: whole solutions, or just the two words beside it. */
type SlashScope = "solutions" | "words";

/** Returns undefined if only the meaning could decide: "thank you/thanks", but "get on/off". */
function scopeOfSlash(before: string, after: string): SlashScope | undefined {
  const wordsOf = (text: string): string[] =>
    cleanText(text.replace(new RegExp(` (?:${BRACKETS})`, "g"), "")).split(" ");
  const [left, right] = [wordsOf(before), wordsOf(after)];
  const [last, next] = [left[left.length - 1], right[0]];
  if (WHOLE_NOTE.test(`${last}/${next}`)) return "words";
  if (LEADING_WORD.test(last) || isEnding(last, next)) return "words";
  if (SEPARABLE.test(`${last}/${next}`)) return "words";
  if (before.endsWith(" ") || after.startsWith(" ")) return "solutions";
  if (!isWordLike(last) || !isWordLike(next)) return "words";
  const isAlike = next === left[0] || last === right[right.length - 1];
  if (left.length === 1 || isAlike || hasArticle(after)) return "solutions";
  return LEADING_WORD.test(left[0]) || right.length > left.length ? "words" : undefined;
}

/**
 * Whether the parts are two forms of one word: "heureux, heureuse". Other words around a comma may
 * be a phrase: "yes, please".
 */
function areTwoForms(parts: readonly string[]): boolean {
  const [first, second] = parts;
  return parts.length === 2 && parts.every((part) => /^\p{L}+$/u.test(part)) && first !== second &&
    haveOneStem(first, second);
}

/** The whole solutions that an entry lists, each perhaps with notes. */
function splitSolutions(written: string, defaultScope: SlashScope): string[] {
  const [first, ...others] = written.split(/\/(?![^([{]*[)\]}])/);
  const bySlash = [first];
  for (const part of others) {
    const before = bySlash.pop()!;
    if ((scopeOfSlash(before, part) ?? defaultScope) === "solutions") bySlash.push(before, part);
    else bySlash.push(`${before.trimEnd()}/${part.trimStart()}`);
  }
  const solutions = bySlash.flatMap((solution) => {
    const bySemicolon = solution.split(/;(?![^([{]*[)\]}])/).map(cleanText);
    if (bySemicolon.every((part) => part.split(" ").length <= 3) && bySemicolon.length > 1) {
      return bySemicolon;
    }
    const byComma = cleanText(solution).split(", ");
    const isNoun = (part: string): boolean => hasArticle(part) && !/ .* /.test(part);
    return byComma.every(isNoun) || areTwoForms(byComma) ? byComma : [cleanText(solution)];
  });
  return solutions.every((solution) => /\p{L}/u.test(solution)) ? solutions : [written];
}

/** A word, which may have a choice in it: "le/la", "chico/a". */
function wordPiece(written: string): EntryPiece {
  const [word, ...others] = written.split("/");
  if (others.length > 0 && others.every((other) => isEnding(word, other))) {
    return inflect({ guessed: word, note: written.slice(word.length), others: [] }, others);
  }
  const isChoice = [word, ...others].every(isWordLike) && !SEPARABLE.test(written);
  return isChoice ? { guessed: word, others } : { guessed: written, others: [] };
}

/** A note may give other right forms of the word before it: "bonus, -a, -um", "rojo (-a)". */
function addNote(pieces: EntryPiece[], note: string): void {
  const last = pieces[pieces.length - 1];
  const endings = /^(?:(?:, ?[-–]?| \(?[-–]|·)\p{L}+\)?)+$/u.test(note)
    ? note.match(/[-–]?\p{L}+/gu)!
    : [];
  const areEndings = last && endings.length > 0 &&
    endings.every((ending) => isEnding(last.guessed, ending));
  if (areEndings) inflect(last, endings);
  // Other notes may be typed too: "to run" for "(to) run".
  pieces.push({ guessed: "", note, others: areEndings ? [] : [note] });
}

function piecesOf(solution: string): EntryPiece[] {
  const masked = solution.replace(new RegExp(BRACKETS, "g"), (note) => "_".repeat(note.length));
  const end = NOUN_BEFORE_PLURAL.exec(masked)?.[0].length ?? TRAILING_NOTE.exec(masked)?.index ??
    solution.length;
  const tokens = solution.slice(0, end)
    .match(new RegExp(`^(?:${NOTE}) | ?(?:${NOTE})|[\\p{L}\\p{M}\\d/–-]+|.`, "gu")) ?? [];
  const pieces: EntryPiece[] = [];
  for (const token of tokens) {
    const last = pieces[pieces.length - 1];
    if (!WHOLE_NOTE.test(token)) pieces.push(wordPiece(token));
    else if (last?.guessed && !last.note && /^[([{][-–]?\p{L}+.$/u.test(token)) {
      last.note = token;
      inflect(last, [token.slice(1, -1)]);
    } else addNote(pieces, token);
  }
  if (end < solution.length) addNote(pieces, solution.slice(end));
  return pieces;
}

/** Every way to type these pieces. The first is the one on the board. */
function spellingsOf(pieces: readonly EntryPiece[]): string[] {
  return pieces.reduce(
    (starts, { guessed, others }) =>
      [guessed, ...others].flatMap((next) => starts.map((start) => start + next))
        .slice(0, MAX_SOLUTIONS),
    [""],
  ).map(cleanText);
}

/**
 * Makes the article agree with the noun. If the feminine form needs another article, it becomes a
 * separate solution: "die Lehrerin".
 */
function withAgreement(pieces: EntryPiece[]): EntryPiece[][] {
  const [article, ...rest] = pieces;
  const form = rest.find(({ inflections }) => inflections)?.inflections?.[0];
  if (!form || !hasGender(article.guessed) || article.others.length > 0) return [pieces];
  const asWritten = pieces.map(({ inflections = [], others, ...piece }) => ({
    ...piece,
    others: others.filter((other) => !inflections.includes(other)),
  }));
  const articles = articlesOfForm(article.guessed, form);
  if (articles.length === 0) return [asWritten];
  const oneOf = ([guessed, ...others]: readonly string[]): EntryPiece => ({ guessed, others });
  const inflected = rest.map((piece) => oneOf(piece.inflections ?? [piece.guessed]));
  return [asWritten, [oneOf(articles), ...inflected]];
}

/**
 * Hides each word of a note that has most of a word to be guessed in it: "(die Hunde)" beside
 * "der Hund" becomes "(die …)".
 */
function withoutAnswer(note: string, text: string): string {
  // An umlaut does not disguise a plural: "Häuser" gives "Haus" away.
  const plainOf = (word: string): string =>
    word.toLowerCase().normalize("NFD").replaceAll("\u0308", "").normalize("NFC");
  const stems = (text.match(/[\p{L}\p{M}]{3,}/gu) ?? []).filter((word) => !LEADING_WORD.test(word))
    .map((word) => plainOf(word).slice(0, Math.max(4, Math.ceil(word.length * 2 / 3))));
  return note.replace(
    /[\p{L}\p{M}]+/gu,
    (word) => stems.some((stem) => plainOf(word).includes(stem)) ? "…" : word,
  );
}

/**
 * Splits an entry that has been through `tidy`. An entry with no letter outside its brackets is
 * guessed whole.
 */
export function partsOf(written: string): EntryParts {
  const whole = { text: written, notes: [], alternatives: [] };
  if (!MAY_HAVE_PARTS.test(written) && !TRAILING_NOTE.test(written)) return whole;
  const solutions = splitSolutions(written, "solutions").map(piecesOf);
  // An unclear slash is read both ways, so that no right answer is refused.
  const otherReading = splitSolutions(written, "words").map(piecesOf);
  const [text, ...others] = [...solutions, ...otherReading].flatMap(withAgreement)
    .flatMap(spellingsOf);
  if (lettersOf(text).length === 0) return whole;
  const notes: WordNote[] = [];
  let before = "";
  for (const { guessed, note } of solutions[0]) {
    before += guessed;
    const at = Math.min(cellsOf(before.trimStart()).length, cellsOf(text).length);
    if (note) notes.push({ at, text: withoutAnswer(note, text) });
  }
  const alternatives = [...new Set(others)]
    .filter((other) => other !== text && lettersOf(other).length > 0);
  return { text, notes, alternatives };
}

/** A list's warnings. Punctuation that belongs to notes and alternatives is not warned about. */
export function warningsInGame({ entries, warnings }: EntryList): ListWarning[] {
  return warnings.flatMap((warning) =>
    warning.kind === "symbols"
      ? findSymbols(entries.map((entry) => ({ ...entry, text: partsOf(entry.text).text })))
      : [warning]
  );
}
