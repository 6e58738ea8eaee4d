import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import {
  addressOf,
  addressOptions,
  challengeRequestOf,
  LIST_OPTIONS,
  listFilesOf,
  RULE_OPTIONS,
  SEED_OPTION,
  TIMEOUT_OPTIONS,
  timeoutsOf,
  UNSEEN_OPTIONS,
} from "../../cli/options.ts";
import { secretsOf } from "../../core/run/terms.ts";
import { checkCount } from "../../core/word_list.ts";
import type { Address } from "../../platform/net/http_listener.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, stdout, warn } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import { type ChallengeRequest, loadChallenge } from "../../runner/load_challenge.ts";
import { describeInvitation } from "../../site/invitation.ts";
import { writeSite } from "../../site/static_site.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../text/languages.ts";
import { printable } from "../../text/text.ts";
import { makeStaticGameFiles } from "../game/routes.ts";
import { makePractice, PRACTICE_WORDS, type PracticeOptions } from "./cli/practice.ts";
import {
  PLAYGROUND_FILES,
  type PlaygroundFile,
  playgroundPage,
  practiceFile,
  textFile,
} from "./pages/files.tsx";
import { servePlayground } from "./routes.ts";
import { MAX_PRACTICE_WORDS, PLAYGROUND_FOLDER, type Practice } from "./setup.ts";

const DEFAULT_PLAYGROUND_PORT = 8081;
const DEFAULT_SEED = 1n;

interface PlaygroundOptions extends PracticeOptions {
  request: ChallengeRequest;
  /** If undefined, each browser uses its own language. */
  language?: LanguageCode;
  address: Address;
  /** The folder to write a static site to, instead of serving. */
  site?: string;
}

function readOptions(args: Arguments): PlaygroundOptions {
  args.exclude("site", ["host", "port"], "it writes files, and serves nothing");
  const language = args.choice("lang", LANGUAGE_CODES);
  const [source = language ?? "en"] = positionalsOf(playground, args, [], 1);
  return {
    request: challengeRequestOf(source, args),
    language,
    count: args.integer("count", 0, MAX_PRACTICE_WORDS),
    seed: args.bigInteger("seed") ?? DEFAULT_SEED,
    timeouts: timeoutsOf(args),
    address: addressOf(args, DEFAULT_PLAYGROUND_PORT),
    site: args.text("site"),
  };
}

async function siteFiles(
  practice: Practice,
  language: LanguageCode | undefined,
): Promise<Record<string, PlaygroundFile>> {
  const inFolder = {
    ...PLAYGROUND_FILES,
    "practice.json": practiceFile(() => practice),
    "credits.txt": textFile(
      "text/plain",
      async () => (await import("../credits/command.ts")).CREDITS,
    ),
  };
  return Object.fromEntries([
    ["index.html", playgroundPage({ language, isContest: false, isSite: true })],
    ...Object.entries(inFolder).map(([name, file]) => [`${PLAYGROUND_FOLDER}/${name}`, file]),
    ...Object.entries(await makeStaticGameFiles())
      .map(([name, page]) => [name, textFile("text/html", () => page)]),
  ]);
}

async function runPlayground(options: PlaygroundOptions): Promise<number> {
  const { request, count, language, address, site } = options;
  const challenge = await loadChallenge(request, warn);
  checkCount(secretsOf(challenge), count ?? 0);
  const practice = makePractice(challenge, options);
  if (site !== undefined) {
    await writeSite(site, await siteFiles(practice, language), listFilesOf(request));
    stderr.print(
      `Wrote the playground and the game to ${printable(site)}. Put that folder on a web host: ` +
        "the playground does not work when opened as a local file.",
    );
    return EXIT.ok;
  }
  const interrupted = aborted(catchInterrupts());
  const addresses = servePlayground(practice, language, address, (line) => stderr.print(line));
  stdout.write(`${describeInvitation(addresses, language ?? "en", stdout.hasColour)}\n`);
  await interrupted;
  return EXIT.ok;
}

/** `gallows playground`. */
export const playground: Command = {
  name: "playground",
  usage: "[options] [WORDS]",
  description: `Serves a page on which anyone can write a solver in Python or JavaScript, run
it and see it reviewed, with nothing to install. WORDS is a file or a built-in
list. The default is the list for --lang, or en. Visitors can read every word,
including unseen ones. A contest serves its own playground at /playground.`,
  examples: [
    "gallows playground --host 0.0.0.0",
    "gallows playground fi --lang fi --rules classic --holdout 0.1",
    "gallows playground --site site",
  ],
  options: [
    { name: "lang", value: LANGUAGE_CODES.join("|"), help: "the page's language (the browser's)" },
    {
      name: "count",
      short: "c",
      value: "N",
      help: `the number of words in a run (${PRACTICE_WORDS})`,
    },
    { ...SEED_OPTION, help: `picks those words (${DEFAULT_SEED})` },
    ...LIST_OPTIONS,
    ...TIMEOUT_OPTIONS,
    ...addressOptions(DEFAULT_PLAYGROUND_PORT),
    { name: "site", value: "DIR", help: "write the playground and the game as a static site" },
    ...RULE_OPTIONS,
    ...UNSEEN_OPTIONS,
  ],
  run: (args) => runPlayground(readOptions(args)),
};
