import { join, resolve } from "@std/path";
import { parseArguments } from "../../lib/cli/arguments.ts";
import { statOf } from "../../lib/platform/files.ts";
import { UserError } from "../../lib/text/user_error.ts";
import { giveUp, ROOT } from "../build.ts";
import { benchLists } from "./lists.ts";
import type { Bench } from "./measure.ts";
import { benchJobs, benchReferee } from "./referee.ts";
import { benchReview } from "./review.ts";
import { benchIdle, benchLongList, benchRush, benchServer } from "./server.ts";
import { benchSkill } from "./skill.ts";
import { benchSearch, benchSolvers } from "./solvers.ts";
import { benchUnseen } from "./unseen.ts";

const SUITES = new Map<string, (bench: Bench) => Promise<void>>([
  ["referee", benchReferee],
  ["jobs", benchJobs],
  ["solvers", benchSolvers],
  ["search", benchSearch],
  ["review", benchReview],
  ["skill", benchSkill],
  ["lists", benchLists],
  ["unseen", benchUnseen],
  ["server", benchServer],
  ["rush", benchRush],
  ["idle", benchIdle],
  ["long-list", benchLongList],
]);

const USAGE = `Usage: deno task bench [--suite NAME] [--runs N] [WORDS [[--] PEER...]]

Measures dist/gallows on the word list WORDS, in turns with the command PEER if there is one.
The suites are ${[...SUITES.keys()].join(", ")}; docs/performance.md says what each measures.`;

try {
  const args = parseArguments(Deno.args, {
    options: [{ name: "suite", value: "NAME", help: "" }, { name: "runs", value: "N", help: "" }],
    takesSolver: true,
  });
  const suite = SUITES.get(args.text("suite") ?? "referee") ?? giveUp(USAGE);
  const runs = args.integer("runs", 1) ?? 5;
  // A task starts in the project's folder, but paths are meant from where the user stands.
  Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");
  const [words = join(ROOT, "wordlists", "fi.txt"), ...peer] = args.positionals;
  const gallows = join(ROOT, "dist", "gallows");
  if (!statOf(gallows)) giveUp("There is no dist/gallows to measure. Run: deno task compile");
  const scratch = Deno.makeTempDirSync({ prefix: "gallows-bench-" });
  addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));
  await suite({ gallows, words: resolve(words), peer, runs, scratch });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  giveUp(`${error.message}\n\n${USAGE}`);
}
