import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { makeReviewJson } from "../../report/review/json.ts";
import { makeReviewText } from "../../report/review/text.ts";
import { makeWalkthroughText } from "../../report/review/walkthrough.ts";
import type { JudgedRun } from "../../solver/review/results.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { makeReviewHtml } from "../../web/review/page.ts";
import { findListed } from "../../words/selection.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../command.ts";
import { Exports } from "../exports.ts";
import { loadChallenge, UNSEEN_OPTIONS } from "../inputs/challenge.ts";
import { loadSavedRun, type SavedRun, splitReference } from "../inputs/saved_run.ts";
import { COLUMN_OPTION } from "../inputs/word_list.ts";
import type { Arguments } from "../options/arguments.ts";
import { RULE_OPTIONS } from "../options/rule_options.ts";
import { withReviewer } from "../review/reviewer.ts";

/** The index of the first game of each word that the user typed. */
function findGames({ path, run }: SavedRun, typedWords: readonly string[]): number[] {
  const words = run.games.map(({ word }) => word);
  return typedWords.map((typed) => {
    const word = findListed(typed, words);
    if (words.includes(word)) return words.indexOf(word);
    throw new UserError(
      `${path} has no game of ${quote(word)}. Choose one that it played, such as ` +
        `${quote(words[0])}.`,
    );
  });
}

function walkThrough(judged: JudgedRun, indices: readonly number[]): string {
  const firstGames = new Map(judged.games.toReversed().map((game) => [game.word, game]));
  const games = indices.map((at) => firstGames.get(judged.run.games[at].word)!);
  return games.map((game) => makeWalkthroughText(judged, game)).join("\n\n");
}

async function run(args: Arguments): Promise<number> {
  const [source, reference] = positionalsOf(review, args, ["WORDS", "RUN.json"]);
  const asked = args.integer("top", 0);
  const top = asked === 0 ? Infinity : asked;
  const saved = loadSavedRun(reference);
  const challenge = await loadChallenge(source, args, saved);
  const dictionary = args.text("dictionary") ?? saved.run.dictionary?.name ?? source;
  const inputs = [source, dictionary, splitReference(reference)[0]];
  const exports = new Exports(args, ["json", "html"], inputs);
  // An export can still show the fault.
  if (saved.run.games.length === 0 && (!exports.any || args.has("word"))) {
    const cause = saved.run.fault ? `\n${saved.run.fault.message}` : "";
    throw new UserError(
      `${reference} has no finished game to review. Record the run again.${cause}`,
    );
  }
  const walks = findGames(saved, args.all("word"));

  const options = { signal: catchInterrupts(), typed: { source, args } };
  return await withReviewer(challenge, options, async (reviewer) => {
    if (walks.length > 0 && !exports.any) {
      const judged = await reviewer.judge(saved.run, new Set(walks));
      if (judged) exports.console.print(walkThrough(judged, walks));
      return judged ? EXIT.ok : EXIT.interrupted;
    }
    const result = await reviewer.review(saved);
    if (!result) return EXIT.interrupted;
    const written = await exports.write({
      json: () => makeReviewJson(result, top),
      html: () => makeReviewHtml(result, top),
    });
    exports.console.print(
      walks.length > 0 ? walkThrough(result, walks) : makeReviewText(result, top),
    );
    return written ? EXIT.ok : EXIT.usage;
  });
}

/** `gallows review`. */
export const review: Command = {
  name: "review",
  usage: "[options] WORDS RUN.json[#ENTRY]",
  summary: "show where a recorded run lost its points",
  description: `Sets a run beside the built-in solvers, and judges each guess by what the solver
could know, never by the hidden word. RUN.json comes from --json or a server's
results, and WORDS must be its list. In a comparison's JSON, ENTRY is a rank or
a name. The record supplies the rules, and names the dictionary.`,
  examples: [
    "gallows review en run.json --html review.html",
    "gallows review en run.json --word puzzle",
  ],
  options: [
    { name: "word", value: "W", help: "walk through this word's game; may be repeated" },
    { name: "top", value: "N", help: "list this many positions (0: all)" },
    { name: "json", value: "FILE", help: "write the review for scripts (-: standard output)" },
    { name: "html", value: "FILE", help: "write it as a page that steps through any game" },
    COLUMN_OPTION,
    ...inGroup("How the run was played (if given, they must match the record)", [
      ...UNSEEN_OPTIONS,
      ...RULE_OPTIONS,
    ]),
  ],
  run,
};
