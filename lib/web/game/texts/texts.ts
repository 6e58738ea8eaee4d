import type { Level } from "../../../play/progress.ts";
import type { Picture } from "../page_data.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { fi } from "./fi.ts";

/** What only the browser says, in one language. The rest is in the game's `Language`. */
export interface Texts {
  /** The language's name for itself. */
  name: string;
  /** A soft hyphen shows where it may break. */
  title: string;
  needsScript: string;

  play: string;
  menu: string;
  streak(wins: number): string;
  levels: Record<Level, string>;
  attempts: string;
  clues: string;
  playedOf(played: number, total: number): string;
  dailyDone: string;

  options: string;
  language: string;
  picture: string;
  pictures: Record<Picture, string>;
  theme: string;
  themes: Record<"system" | "light" | "dark", string>;
  privacy: string;
  forget: string;
  reallyForget: string;
  done: string;

  guessTheWord: string;
  letters: string;
  clue: string;
  hint: string;
  solve: string;
  solveTitle: string;
  solveWarning: string;
  cancel: string;
  noSuchKey(letter: string): string;

  /** For screen readers. */
  blank: string;
  wordOf(letters: number): string;
  results: Record<"hit" | "miss", string>;

  won: string;
  lost: string;
  answerWas: string;
  next: string;
  playAgain: string;
  startOver: string;
  playMissed: string;
  afterGuess(guess: string): string;

  friend: string;
  friendHelp: string;
  secret: string;
  secretClue: string;
  makeLink: string;
  playHere: string;
  link: string;
  copy: string;
  copied: string;
  linkOfFile: string;
  pasteLink: string;
  badLink: string;
}

/** By the codes of the game's languages. */
export const TEXTS: Record<string, Texts> = { de, en, fi };
