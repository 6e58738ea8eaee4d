// The options of a lesson. They are apart from it, so that a game need not load the server.
import { type Pace, PACES } from "../../play/lesson/journal.ts";
import type { Arguments, Option } from "../arguments.ts";
import { inGroup } from "../command.ts";
import { DEFAULT_RESULTS } from "../contest/options.ts";

/** The options of `gallows play` that hold a lesson. */
export const LESSON_OPTIONS: readonly Option[] = inGroup("In class, with --server", [
  { name: "class", help: "hold a lesson: pupils join, and you see the results" },
  { name: "pace", value: PACES.join("|"), help: "begin at once, without the teacher's page" },
  { name: "results", value: "DIR", help: `where lessons are stored (${DEFAULT_RESULTS})` },
]);

/** What those options say. */
export interface LessonOptions {
  results: string;
  pace?: Pace;
}

/** Reads {@link LESSON_OPTIONS}. Undefined without `--class`, and then the others are refused. */
export function lessonOptionsOf(args: Arguments): LessonOptions | undefined {
  args.require(["pace", "results"], "class", "Add --class, or leave it out.");
  args.require(["class"], "server", "Add --server.");
  args.exclude("class", ["html", "scorm"], "a lesson keeps its words on the server");
  if (!args.has("class")) return undefined;
  return { results: args.text("results") ?? DEFAULT_RESULTS, pace: args.choice("pace", PACES) };
}
