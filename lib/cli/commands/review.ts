import { stderr, stdout } from "../../platform/terminal.ts";
import { makeReviewText, makeWalkthroughText } from "../../report/review.ts";
import type { Run } from "../../run/run.ts";
import type { Challenge } from "../../run/terms.ts";
import { judgeRun, playRivals } from "../../solver/review/review.ts";
import { Searches } from "../../solver/search/searches.ts";
import { loadRun } from "../../storage/load_run.ts";
import { shellLine } from "../../text/shell.ts";
import { normalise, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { loadChallenge } from "../challenge.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import type { Arguments } from "../options.ts";

/** The review of a run that has a finished game. `source` and `path` are as the user typed them. */
export function reviewRun(
  { dictionary }: Challenge,
  run: Run,
  source: string,
  path?: string,
): string {
  const { command, skipDictionary } = run;
  const replayCommand = (word: string): string => {
    // A run from a server has no command to play again, but its game can be walked through.
    if (command.length === 0 && path) {
      return shellLine(["gallows", "review", source, path, "--word", word]);
    }
    const options = ["--word", word, "-v", ...skipDictionary ? ["--skip-dictionary"] : []];
    const fence = command.some((arg) => arg.startsWith("-")) ? ["--"] : [];
    return shellLine(["gallows", source, ...options, ...fence, ...command]);
  };
  stderr.status("Reviewing…");
  const searches = new Searches(dictionary, run.rules);
  const [judgement, rivals] = [judgeRun(run, searches), playRivals(dictionary, run, searches)];
  stderr.status("");
  return makeReviewText(run, judgement, rivals, replayCommand);
}

function walkThrough(run: Run, searches: Searches, path: string, typed: string): string {
  const word = normalise(typed.trim());
  const game = run.games.find((game) => game.word === word);
  if (game) return makeWalkthroughText(run, game, judgeRun(run, searches, word));
  throw new UserError(
    `${path} has no game of ${quote(word)}. Choose one that it played, such as ` +
      `${quote(run.games[0].word)}.`,
  );
}

/** `gallows review`. */
export const review: Command = {
  name: "review",
  usage: "[options] WORDS RUN.json",
  summary: "show where a recorded run lost its points",
  description: `Sets a run beside the built-in solvers, and judges each guess by what the solver
could know, never by the hidden word. RUN.json comes from --json or from a
server's results, and WORDS must be the list that it was played on.`,
  examples: ["gallows review en run.json", "gallows review en run.json --word puzzle"],
  options: [{ name: "word", value: "W", help: "walk through this word's game; may be repeated" }],
  async run(args: Arguments): Promise<number> {
    const [source, path] = positionalsOf(review, args, ["WORDS", "RUN.json"]);
    const run = loadRun(path);
    const challenge = await loadChallenge(source, args, { path, run });
    if (run.games.length === 0) {
      throw new UserError(`${path} has no finished game to review. Record the run again.`);
    }
    const searches = new Searches(challenge.dictionary, run.rules);
    const walks = args.all("word").map((word) => walkThrough(run, searches, path, word));
    stdout.print(walks.length > 0 ? walks.join("\n\n") : reviewRun(challenge, run, source, path));
    return EXIT.ok;
  },
};
