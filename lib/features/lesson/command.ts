// Adds `--class` to `gallows play --server`, which then hosts a lesson.
import type { Arguments, Option } from "../../cli/arguments.ts";
import { type Command, inGroup } from "../../cli/command.ts";
import { DEFAULT_RESULTS } from "../../cli/options.ts";
import { loadGame, play, readPlayOptions } from "../game/command.ts";
import { PACES } from "./logic/journal.ts";

const LESSON_OPTIONS: readonly Option[] = inGroup("In class, with --server", [
  { name: "class", help: "host a lesson: pupils join, and you see the results" },
  { name: "pace", value: PACES.join("|"), help: "begin at once, without the teacher's page" },
  { name: "results", value: "DIR", help: `where lessons are stored (${DEFAULT_RESULTS})` },
]);

async function hostLesson(args: Arguments): Promise<number> {
  const results = args.text("results") ?? DEFAULT_RESULTS;
  const pace = args.choice("pace", PACES);
  const options = readPlayOptions(args);
  const { language, seed } = options;
  const { picture, address } = options.browser!;
  const { name, list, settings } = await loadGame(options);
  const { playInClass } = await import("./cli/in_class.ts");
  return playInClass({ name, list, language, picture, settings, seed }, address!, {
    results,
    pace,
  });
}

/** `gallows play`, with `--class`. */
export const playWithClass: Command = {
  ...play,
  examples: [...play.examples, "gallows play vocabulary.csv --server --host 0.0.0.0 --class"],
  options: [...play.options, ...LESSON_OPTIONS],
  run(args: Arguments): number | Promise<number> {
    args.require(["pace", "results"], "class", "Add --class, or leave it out.");
    args.require(["class"], "server", "Add --server.");
    args.exclude("class", ["html", "scorm"], "a lesson keeps its words on the server");
    return args.has("class") ? hostLesson(args) : play.run(args);
  },
};
