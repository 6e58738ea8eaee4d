import { counted, isLetter, quote } from "../../text/text.ts";
import { describeSourceError, type GameRecord, type Run } from "./run.ts";

type PlayedGames =
  & Pick<Run, "games" | "rules">
  & Partial<Pick<Run, "player" | "command" | "skipped">>;

const STUCK_GUESSES = 3;

/**
 * Warns of lost games with repeated hits. Hirsipuutin gives points for those, and Gallows does not.
 */
function describeRepeats({ games, rules }: PlayedGames): string | undefined {
  if (rules.scoring !== "points") return undefined;
  const changed = games.filter(({ won, hits, points }) => !won && points < hits);
  if (changed.length === 0) return undefined;
  return `repeated hits earned nothing in ${counted(changed.length, "lost game")} (the first: ` +
    `${quote(changed[0].word)}), so this score differs from Hirsipuutin's. ` +
    "Guess each letter once: the 32nd repeat loses the game.";
}

/** Warns of a solver that keeps repeating a guess, as when it expects it echoed in upper case. */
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

/** The banners that build tools print before they run a program, and how to silence each. */
const BANNERS: readonly { shape: RegExp; tool?: RegExp; fix: string }[] = [
  { shape: /^> \S+@\S* \S|^> (?:start|dev)$/, fix: "npm start --silent" },
  { shape: /^yarn run v\d/, fix: "yarn --silent start" },
  { shape: /^g?make(?:\[\d+\])?: /, fix: "make -s" },
  // Without -s, make echoes each command, so match anything that looks like a command.
  { shape: /^\.?\/|^\S+ (?:.* )?(?:-\w|\S+\.[a-z])/, tool: /(?:^|\/)g?make$/, fix: "make -s" },
  { shape: /^> task :/i, fix: "gradle -q run" },
  { shape: /^\[info\] /i, fix: "mvn -q" },
];

/** Looks for a banner in the solver's first lines: its name, and the first game's first guesses. */
function describeBanner({ player = "", command = [], games }: PlayedGames): string | undefined {
  const lines = [player, ...games[0]?.guesses.slice(0, 4) ?? []];
  for (const [at, line] of lines.entries()) {
    const banner = BANNERS.find(({ shape, tool }) =>
      shape.test(line) && (tool?.test(command[0] ?? "") ?? true)
    );
    if (!banner) continue;
    const role = at === 0 ? "the solver's name" : "a guess";
    return `${quote(line)} was taken for ${role}, but looks like a build tool's banner. ` +
      `Run the solver itself, or silence the tool: gallows … -- ${banner.fix}`;
  }
}

/**
 * Warns of `?` or U+FFFD in a guess, which programs write for a letter that their encoding lacks.
 */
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

/** Warnings for the solver's author about these games, one for each kind and skipped statement. */
export function warningsAbout(run: PlayedGames): string[] {
  return [
    ...run.skipped?.map((error) => `skipped ${describeSourceError(error)}`) ?? [],
    describeBanner(run) ?? describeDebugOutput(run.games),
    describeEncoding(run.games),
    describeRepeats(run),
    describeWordGuesses(run),
    describeStuck(run),
  ].filter((
    text,
  ) => text !== undefined);
}
