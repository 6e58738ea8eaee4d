import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../../cli/command.ts";
import { type ExportFiles, exportFilesOf, Exports } from "../../cli/exports.ts";
import {
  challengeRequestOf,
  LIST_OPTIONS,
  RULE_OPTIONS,
  UNSEEN_OPTIONS,
} from "../../cli/options.ts";
import { FORCE_OPTION } from "../../cli/outputs.ts";
import type { SavedRun } from "../../core/run/planning.ts";
import { findListed } from "../../core/word_list.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { warn } from "../../platform/terminal/terminal.ts";
import { type ChallengeRequest, listSourceOf, loadChallenge } from "../../runner/load_challenge.ts";
import { loadSavedRun, splitReference } from "../../runner/records.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { withReviewer } from "./cli/print_review.ts";
import type { JudgedRun } from "./judging/results.ts";
import { makeReviewHtml } from "./pages/page.tsx";
import { makeReviewJson } from "./report/json.ts";
import { makeReviewText, makeWalkthroughText } from "./report/text.ts";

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

interface ReviewOptions {
  /** Without a `source`, the list is the one that the record names. */
  lists: Omit<ChallengeRequest, "source"> & { source?: string };
  reference: string;
  top?: number;
  /** The words whose games to walk through. */
  words: readonly string[];
  exportFiles: ExportFiles<"json" | "html">;
}

function readOptions(args: Arguments): ReviewOptions {
  const [first] = args.positionals;
  const isRecordAlone = args.positionals.length === 1 && /\.json(?:#|$)/i.test(first);
  const [source, reference] = isRecordAlone
    ? [undefined, first]
    : positionalsOf(review, args, ["WORDS", "RUN.json"]);
  const top = args.integer("top", 0);
  return {
    lists: { ...challengeRequestOf("", args), source },
    reference,
    top: top === 0 ? Infinity : top,
    words: args.all("word"),
    exportFiles: exportFilesOf(args, { json: "JSON review", html: "review page" }),
  };
}

async function runReview(
  { lists: typed, reference, top, words, exportFiles }: ReviewOptions,
): Promise<number> {
  const saved = await loadSavedRun(reference);
  const lists = { ...typed, source: typed.source ?? listSourceOf(saved) };
  const challenge = await loadChallenge(lists, warn, saved);
  const dictionary = lists.dictionary ?? saved.run.dictionary?.name ?? lists.source;
  const exports = new Exports(exportFiles, [
    lists.source,
    dictionary,
    splitReference(reference)[0],
  ]);
  // A run with no games can still be exported, to show its fault.
  if (saved.run.games.length === 0 && (!exports.any || words.length > 0)) {
    const cause = saved.run.fault ? `\n${saved.run.fault.message}` : "";
    throw new UserError(
      `${reference} has no finished game to review. Record the run again.${cause}`,
    );
  }
  const walks = findGames(saved, words);

  const options = { signal: catchInterrupts(), typed: lists };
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
  usage: "[options] [WORDS] RUN.json[#ENTRY]",
  description: `Compares a run with the built-in solvers, and judges each guess by what the
solver could know, never by the hidden word. RUN.json comes from --json or a
server's results. It records the rules and the word lists, so WORDS is needed
only if the list has moved. In a comparison's JSON, ENTRY is a rank or a name.`,
  examples: [
    "gallows review run.json --html review.html",
    "gallows review en run.json --word puzzle",
  ],
  options: [
    { name: "word", value: "W", help: "walk through this word's game; may be repeated" },
    { name: "top", value: "N", help: "list this many positions (0: all)" },
    { name: "json", value: "FILE", help: "write the review for scripts (-: standard output)" },
    { name: "html", value: "FILE", help: "write it as a page that steps through any game" },
    FORCE_OPTION,
    ...LIST_OPTIONS,
    ...inGroup("How the run was played (if given, they must match the record)", [
      ...UNSEEN_OPTIONS,
      ...RULE_OPTIONS,
    ]),
  ],
  run: (args) => runReview(readOptions(args)),
};
