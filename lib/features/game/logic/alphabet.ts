// Which letters to offer. Whole alphabets are offered, so that the choice gives no word away.
import { keysOf, lettersOf } from "./letters.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const TURKISH = "abcçdefgğhıijklmnoöpqrsştuüvwxyz";
const OTHER_ALPHABETS = [
  "αβγδεζηθικλμνξοπρστυφχψω",
  "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
  "אבגדהוזחטיכלמנסעפצקרשת",
  "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
];

/**
 * If a list has more letters than this outside the alphabets, no keyboard could show its script.
 */
const MAX_EXTRA_LETTERS = 50;
/** Decoys for an accented Latin letter, such as the é or ñ in a friend's word. */
const ACCENTED = "àáâäåçèéêíñóôöúüß";
/** How many letters must be offered so that a word's own letters do not stand out. */
const DECOYS = 24;
/** Code point offsets for making decoys. They are uneven, so that they form no visible pattern. */
const NEIGHBOURS = [3, -2, 1, 7, -5, 4, -9, 11, -1, 6, -7, 13];

function wholeAlphabetsFor(used: ReadonlySet<string>, local: string): string[] {
  const usesAny = (letters: string): boolean => [...letters].some((letter) => used.has(letter));
  const latin = used.has("ı") ? TURKISH : usesAny(local.replace(/[a-z]/g, "")) ? local : LATIN;
  return [...[latin, ...OTHER_ALPHABETS].filter(usesAny).join("")];
}

/**
 * The alphabets that these words use, then their other letters. `local` is the alphabet of the
 * player's language, which is used if the words have any of its special letters.
 */
export function alphabetOf(words: readonly string[], local: string): string[] {
  const used = new Set(lettersOf([...new Set(words.join(""))].join("")));
  const whole = wholeAlphabetsFor(used, local);
  const extra = [...used].filter((letter) => !whole.includes(letter)).sort();
  const isUseful = extra.length <= MAX_EXTRA_LETTERS && whole.length + extra.length >= DECOYS;
  return isUseful ? [...whole, ...extra] : whole;
}

/**
 * The letters to offer for one word: `alphabet`, if that spells it. Otherwise the word's missing
 * letters are added among decoys, which come from `otherWords` unless the letters are Latin.
 */
export function lettersToOffer(
  word: string,
  alphabet: readonly string[],
  otherWords: readonly { keys: string }[],
): string[] {
  const letters = lettersOf(word);
  if (letters.every((letter) => alphabet.includes(letter))) return [...alphabet];
  const usesAlphabet = letters.some((letter) => alphabet.includes(letter));
  const whole = new Set([
    ...usesAlphabet ? alphabet : [],
    ...wholeAlphabetsFor(new Set(letters), LATIN),
  ]);
  const missing = letters.filter((letter) => !whole.has(letter));
  if (missing.length === 0) return [...whole];
  const decoys = /\p{sc=Latin}/u.test(missing[0]) ? [...ACCENTED] : decoysFor(word, otherWords);
  return [...new Set([...whole, ...[...missing, ...decoys].sort()])];
}

/**
 * Decoy letters: first from the words that follow `word` in its list, then from the code points
 * near its own letters.
 */
function decoysFor(word: string, words: readonly { keys: string }[]): string[] {
  const at = words.findIndex(({ keys }) => keys === word);
  const following = at < 0 ? [] : [...words.slice(at + 1), ...words].slice(0, DECOYS);
  const neighbours = NEIGHBOURS.flatMap((step) =>
    lettersOf(word).map((letter) => String.fromCodePoint(letter.codePointAt(0)! + step))
  );
  const pool = following.map(({ keys }) => keys).join("") + keysOf(neighbours.join(""), "standard");
  return [...new Set(lettersOf(pool))].slice(0, DECOYS);
}
