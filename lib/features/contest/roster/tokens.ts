// Generates tokens, and distinguishes tokens from the other cells of a class list.

/** No vowels, so that no word appears, and nothing that is misread on paper: 0, 1, l. */
const LETTERS = "bcdfghjkmnpqrstvwxz";
const CHARACTERS = `${LETTERS}23456789`;
/** A token shorter than this is easy to guess. */
const SHORT_TOKEN = 8;

const NAME_PART = String.raw`(?:Ma?c|[OoDd]['’]|D[aei]|L[ae])?\p{Lu}[\p{Ll}\p{M}]+`;
const CAPITALISED_NAME = new RegExp(`^${NAME_PART}(?:-${NAME_PART})?$|^\\p{Lu}\\.$`, "u");

/**
 * A token of 75 random bits, such as `k7w2-m9xq-4c8d-h3vp`. `below(n)` must return a uniformly
 * random integer from 0 to n − 1.
 */
export function makeToken(below: (limit: number) => number): string {
  // Start with a letter, so that a spreadsheet does not read the token as a number.
  const characters = Array.from({ length: 16 }, (_, at) => {
    const choices = at === 0 ? LETTERS : CHARACTERS;
    return choices[below(choices.length)];
  });
  return inGroups(characters.join(""));
}

function inGroups(characters: string): string {
  return characters.replace(/(.{4})(?=.)/g, "$1-");
}

/** Whether `cell` has the shape that {@link makeToken} gives. */
export function isOwnToken(cell: string): boolean {
  return new RegExp(`^[${CHARACTERS}]{4}(?:-[${CHARACTERS}]{4}){3}$`).test(cell);
}

/** The text as {@link makeToken} would spell it: in lower case, with a dash after every four. */
function respelled(text: string): string {
  return inGroups(text.toLowerCase().replace(/[\s\p{Pd}]/gu, ""));
}

/**
 * The player whose token was typed. A token from {@link makeToken} may be typed in capitals and
 * without its dashes, unless another listed token differs from it only in those ways.
 */
export function playerWithToken(
  players: ReadonlyMap<string, string>,
  typed: string,
): string | undefined {
  if (players.has(typed)) return players.get(typed);
  const token = respelled(typed);
  if (!isOwnToken(token) || !players.has(token)) return undefined;
  const alike = [...players.keys()].filter((listed) => respelled(listed) === token);
  return alike.length === 1 ? players.get(token) : undefined;
}

/** Whether `cell` is an e-mail address. */
export function isEmailAddress(cell: string): boolean {
  return /^[^\s@]+@[\p{L}\d.-]+\.\p{L}{2,}$/u.test(cell);
}

/** Whether `cell` is written like one part of a name: Lee, McKay, Meyer-Ott, 王. */
export function isNamePart(cell: string): boolean {
  return CAPITALISED_NAME.test(cell) || /^\p{Lo}[\p{Lo}\p{M}]*$/u.test(cell);
}

/** Whether `cell` is a date, a telephone number, a class such as 9b, or a row's number. */
export function isRecordDetail(cell: string): boolean {
  return /^(?:\d{1,4}([./-])\d{1,2}\1\d{1,4}|\+\d[\d\s/()-]{6,}|\d{1,2}[a-z.]?)$/i.test(cell);
}

/** Whether a token is short, a plain word or an address. */
export function isEasyToGuess(token: string): boolean {
  return token.length < SHORT_TOKEN || /^\p{L}\p{Ll}{0,11}$/u.test(token) || isEmailAddress(token);
}

/** Whether `cell` is almost certainly a token, and not a student number or a login. */
export function isSurelyToken(cell: string): boolean {
  const isMixed = /\d\P{L}{0,9}\p{L}|\p{L}{3}\D{0,9}\d|\p{Ll}\p{Lu}/u.test(cell);
  return isMixed && !/\s/.test(cell) && !isEasyToGuess(cell) &&
    !isNamePart(cell);
}

/** Why a token is unusable, if it is, with advice on the likely cause. */
export function flawOf(token: string): { problem: string; advice: string } | undefined {
  if (/[\s\p{Cc}]/u.test(token)) {
    return { problem: "its token has a space in it", advice: "Put the name first" };
  }
  if (/^\d[.,]\d+E\+\d+$/.test(token)) {
    return {
      problem: "a spreadsheet has rounded its token",
      advice: "Start each token with a letter",
    };
  }
  return undefined;
}
