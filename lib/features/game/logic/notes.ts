// Teachers write more than the word: "le sapin (m.)", "die Katze, -n", "jaloux / jalouse". This
// parts what is guessed from the notes that are only shown, and finds the other right solutions.
import { haveOneStem } from "../../../lists/asides.ts";
import { ARTICLES, hasArticle } from "../../../lists/cells.ts";
import { findSymbols } from "../../../lists/entry.ts";
import type { ListWarning } from "../../../lists/notices.ts";
import type { EntryList } from "../../../lists/reading.ts";
import { articlesOfForm, hasGender, isEnding, withEnding } from "./endings.ts";
import { cellsOf, lettersOf, tidy, withoutAccents } from "./letters.ts";

/** Something that shows on the board, and is not guessed. */
export interface WordNote {
  /** How many of the word's cells come before it. */
  readonly at: number;
  /** With the space that parts it from the word, if there is one. */
  readonly text: string;
}

/** What an entry asks of the player. */
export interface EntryParts {
  /** What is guessed. */
  text: string;
  notes: WordNote[];
  /** The other right solutions. */
  alternatives: string[];
}

/** A part of an entry: what the board has in its place, and what else may be typed there. */
interface EntryPiece {
  guessed: string;
  note?: string;
  others: string[];
  /** Those of the others that a note's endings make. */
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
const SOMEONE = `${anyOf("sb sth jdm jdn jmdm jmdn etw qn qc qch")}(?!\\p{L})\\.?`;
/** A note in brackets, or what stands for an object, as in "to look after sb./sth.". */
const NOTE = `${BRACKETS}|${SOMEONE}(?:/${SOMEONE})*`;
const WHOLE_NOTE = new RegExp(`^ ?(?:${NOTE}) ?$`, "u");
const MAY_HAVE_PARTS = new RegExp(`[([{/,;.¨*:+]| [-–]|(?:^| )${SOMEONE}`, "u");
const VERB_PREFIXES = "ab an auf aus ein fern fest her hin los mit nach teil um vor weg zu zurück";
/** The slash of a German verb that can be parted: "auf/stehen". */
const SEPARABLE = new RegExp(`^${anyOf(VERB_PREFIXES)}/(?!einen$)\\p{Ll}{2,}e[lr]?n$`, "u");
/** The ways in which a dictionary goes on after the word. */
const TAIL = new RegExp(
  [
    // "die Katze, -n", "das Haus, ¨-er", "der Apfel, Ä-", "die Katze -n"
    String.raw`(?:, ?(?:[-–¨=]|["“][-–e]|[äöüÄÖÜ],? ?-)| [-–¨]\p{L}).*$`,
    // "die Frau, en", "petit,e", "étudiant·e"
    String.raw`(?:, ?${anyOf("e en n nen s")}|·${anyOf("e ne ve rice euse ère")})$`,
    // "le sapin m.", "ager, agri m."
    String.raw`(?:, \p{L}+)?,? ${GRAMMAR}\.$`,
    // "la maison nf", where the dot may be left out of what is no word
    ` ${anyOf("m f nm nf nmf mpl fpl nmpl nfpl adj adv")}$`,
    // "Tisch, der", "Tisch, m", "warten auf + Akk.", "Lehrer*in"
    String.raw`, (?:[mfn]|der|die|das)$| \+ ?\p{L}+\.?$|[*:]in(?:nen)?$`,
  ].join("|"),
  "u",
);
/** "der Arzt, Ärzte". */
const NOUN_BEFORE_PLURAL = /^(?:der|die|das) \p{Lu}\p{L}+(?=, \p{Lu}\p{L}+$)/u;

/** An entry with many choices in it has no more solutions than this. */
const MAX_SOLUTIONS = 32;

/** Has a piece take the forms that these endings give it. */
function inflect(piece: EntryPiece, endings: readonly string[]): EntryPiece {
  const inflections = endings.flatMap((ending) => withEnding(piece.guessed, ending));
  return Object.assign(piece, { inflections, others: [...piece.others, ...inflections] });
}

/** The slash of "km/h", "AC/DC" or "1/2" offers no choice. */
function isWordLike(text: string): boolean {
  return /\p{L}/u.test(text) && !/\d|^\p{Lu}{2,3}$|^[hsw]$/u.test(text);
}

/** How far a slash's choice reaches: over whole solutions, or just the two words beside it. */
type Reach = "solutions" | "words";

/** Undefined where only the meaning tells: "thank you/thanks", but "get on/off". */
function reachOfSlash(before: string, after: string): Reach | undefined {
  const wordsOf = (text: string): string[] =>
    tidy(text.replace(new RegExp(` (?:${BRACKETS})`, "g"), "")).split(" ");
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

/** "heureux, heureuse". Other words beside a comma may as well be a phrase: "yes, please". */
function areTwoForms(parts: readonly string[]): boolean {
  const [first, second] = parts;
  return parts.length === 2 && parts.every((part) => /^\p{L}+$/u.test(part)) && first !== second &&
    haveOneStem(first, second);
}

/** The whole solutions that an entry lists, each perhaps with notes. */
function splitSolutions(written: string, unclearReach: Reach): string[] {
  const [first, ...others] = written.split(/\/(?![^([{]*[)\]}])/);
  const bySlash = [first];
  for (const part of others) {
    const before = bySlash.pop()!;
    if ((reachOfSlash(before, part) ?? unclearReach) === "solutions") bySlash.push(before, part);
    else bySlash.push(`${before.trimEnd()}/${part.trimStart()}`);
  }
  const solutions = bySlash.flatMap((solution) => {
    const bySemicolon = solution.split(/;(?![^([{]*[)\]}])/).map(tidy);
    if (bySemicolon.every((part) => part.split(" ").length <= 3) && bySemicolon.length > 1) {
      return bySemicolon;
    }
    const byComma = tidy(solution).split(", ");
    const isNoun = (part: string): boolean => hasArticle(part) && !/ .* /.test(part);
    return byComma.every(isNoun) || areTwoForms(byComma) ? byComma : [tidy(solution)];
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
  const end = NOUN_BEFORE_PLURAL.exec(masked)?.[0].length ?? TAIL.exec(masked)?.index ??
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

/** Every way to type these pieces. The first is what the board has. */
function spellingsOf(pieces: readonly EntryPiece[]): string[] {
  return pieces.reduce(
    (starts, { guessed, others }) =>
      [guessed, ...others].flatMap((next) => starts.map((start) => start + next))
        .slice(0, MAX_SOLUTIONS),
    [""],
  ).map(tidy);
}

/** A solution, and apart from it its feminine, if that has another article: "die Lehrerin". */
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

/** A note without the words that are to be guessed: ", Hunde" beside "der Hund" is ", …e". */
function withoutAnswer(note: string, text: string): string {
  const plainOf = (word: string): string => withoutAccents(word.toLowerCase());
  const answers = (text.match(/\p{L}{3,}/gu) ?? []).filter((word) => !LEADING_WORD.test(word));
  return note.replace(/\p{L}+/gu, (word) => {
    const answer = answers.find((answer) => plainOf(word).startsWith(plainOf(answer)));
    return answer ? `…${word.slice(answer.length)}` : word;
  });
}

/** Reads a tidy entry. One that has no letter outside its brackets is guessed whole. */
export function partsOf(written: string): EntryParts {
  const whole = { text: written, notes: [], alternatives: [] };
  if (!MAY_HAVE_PARTS.test(written) && !TAIL.test(written)) return whole;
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

/** A list's warnings, less the one about punctuation if all of that is notes and alternatives. */
export function warningsInGame({ entries, warnings }: EntryList): ListWarning[] {
  return warnings.flatMap((warning) =>
    warning.kind === "symbols"
      ? findSymbols(entries.map((entry) => ({ ...entry, text: partsOf(entry.text).text })))
      : [warning]
  );
}
