import { counted, isLetter, quote } from "../../text/text.ts";
import type { GameRecord, Run } from "./run.ts";

type PlayedGames = Pick<Run, "games" | "rules"> & Partial<Pick<Run, "player" | "command">>;

const STUCK_GUESSES = 3;

/** A loss that earned less than its hits had repeats, for which Hirsipuutin would have paid. */
function describeRepeats({ games, rules }: PlayedGames): string | undefined {
  if (rules.scoring !== "points") return undefined;
  const changed = games.filter(({ won, hits, points }) => !won && points < hits);
  if (changed.length === 0) return undefined;
  return `repeated hits earned nothing in ${counted(changed.length, "lost game")} (the first: ` +
    `${quote(changed[0].word)}), so this score differs from Hirsipuutin's. ` +
    "Guess each letter once: the 32nd repeat loses the game.";
}

/** A solver that does not recognise its own guess, as in another case, makes it again and again. */
function describeStuck({ games, rules }: PlayedGames): string | undefined {
  const isStuck = ({ won, guesses }: GameRecord): boolean =>
    !won && guesses.length >= STUCK_GUESSES && new Set(guesses.slice(-STUCK_GUESSES)).size === 1;
  const stuck = games.filter(isStuck);
  if (!rules.lettersOnly || stuck.length === 0) return undefined;
  return `${counted(stuck.length, "game")} ended in one guess made over and over (the first: ` +
    `${quote(stuck[0].guesses.at(-1)!)}, at ${quote(stuck[0].word)}). ` +
    "Guess each letter once, in lower case.";
}

function describeWordGuesses({ games, rules }: PlayedGames): string | undefined {
  if (!rules.lettersOnly) return undefined;
  const named = games.filter(({ word, guesses }) => !isLetter(word) && guesses.includes(word));
  if (named.length === 0) return undefined;
  return `the right word was a miss in ${counted(named.length, "game")} (the first: ` +
    `${quote(named[0].word)}), since these rules take only letters. Guess its letters instead.`;
}

/** What build tools print before they run a program, and how to quieten each. */
const BANNERS: readonly { shape: RegExp; tool?: RegExp; fix: string }[] = [
  { shape: /^> \S+@\S* \S|^> (?:start|dev)$/, fix: "npm start --silent" },
  { shape: /^yarn run v\d/, fix: "yarn --silent start" },
  { shape: /^g?make(?:\[\d+\])?: /, fix: "make -s" },
  // Otherwise make prints each command, which could be anything that looks like one.
  { shape: /^\.?\/|^\S+ (?:.* )?(?:-\w|\S+\.[a-z])/, tool: /(?:^|\/)g?make$/, fix: "make -s" },
  { shape: /^> task :/i, fix: "gradle -q run" },
  { shape: /^\[info\] /i, fix: "mvn -q" },
];

/** A banner is among the first few lines: the name, then the first game's guesses. */
function describeBanner({ player = "", command = [], games }: PlayedGames): string | undefined {
  const lines = [player, ...games[0]?.guesses.slice(0, 4) ?? []];
  for (const [at, line] of lines.entries()) {
    const banner = BANNERS.find(({ shape, tool }) =>
      shape.test(line) && (tool?.test(command[0] ?? "") ?? true)
    );
    if (!banner) continue;
    const role = at === 0 ? "the solver's name" : "a guess";
    return `${quote(line)} was taken for ${role}, but looks like a build tool's banner. ` +
      `Run the solver itself, or quieten the tool: gallows … -- ${banner.fix}`;
  }
}

/** A program that writes in an encoding which lacks a letter writes one of these in its place. */
function describeEncoding(games: readonly GameRecord[]): string | undefined {
  const garbled = games.find(({ word, guesses }) =>
    !word.includes("?") && guesses.some((guess) => /^[\p{L}?\ufffd]*[?\ufffd]\p{L}*$/u.test(guess))
  );
  if (!garbled) return undefined;
  return `a guess at ${quote(garbled.word)} has "?" for a letter, as happens to ä in the wrong ` +
    "encoding. Read and write UTF-8 (in Java: -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8).";
}

function describeDebugOutput(games: readonly GameRecord[]): string | undefined {
  for (const { word, guesses } of games) {
    const debugging = /\d/.test(word) ? /[\s.:=()[\]{}]/ : /[\s.:=()[\]{}]|^\d+$/;
    const odd = guesses.find((guess) =>
      !isLetter(guess) && guess !== word && debugging.test(guess)
    );
    if (odd === undefined) continue;
    return `the guess ${quote(odd)} looks like debug output. Every line on stdout counts as a ` +
      "guess, so send debug output to stderr.";
  }
}

/** What a solver's author should hear about these games, each thing once. */
export function warningsAbout(run: PlayedGames): string[] {
  return [
    describeBanner(run) ?? describeDebugOutput(run.games),
    describeEncoding(run.games),
    describeRepeats(run),
    describeWordGuesses(run),
    describeStuck(run),
  ].filter((
    text,
  ) => text !== undefined);
}
