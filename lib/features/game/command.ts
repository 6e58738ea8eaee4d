// Galgenpersönchen's job: a person plays hangman, in the terminal or in a browser.
import { basename } from "@std/path";
import type { Arguments } from "../../cli/arguments.ts";
import { type Command, inGroup, positionalsOf } from "../../cli/command.ts";
import { exportFilesOf } from "../../cli/exports.ts";
import { addressOf, addressOptions, LIST_OPTIONS, SEED_OPTION } from "../../cli/options.ts";
import { FORCE_OPTION, outputOf } from "../../cli/outputs.ts";
import { ListError } from "../../lists/notices.ts";
import { BUILT_IN_LISTS } from "../../lists/store.ts";
import { LIST_TEXTS } from "../../lists/texts/languages.ts";
import { freshSeed } from "../../platform/crypto.ts";
import { statOf } from "../../platform/files.ts";
import { userLocales } from "../../platform/system.ts";
import { stderr } from "../../platform/terminal/terminal.ts";
import { LANGUAGE_CODES, type LanguageCode, languageCodeFor } from "../../text/languages.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { BrowserOptions } from "./cli/in_browser.ts";
import { playInTerminal } from "./cli/in_terminal.ts";
import { warningsInGame } from "./logic/notes.ts";
import { LEVELS } from "./logic/progress.ts";
import { findTopic, type GameList, type GameSetup, makeSetup } from "./logic/setup.ts";
import {
  ACCENT_RULES,
  DEFAULT_ATTEMPTS,
  type GameSettings,
  initialState,
  MAX_ATTEMPTS,
} from "./logic/state.ts";
import { PICTURES } from "./pages/play/page_data.ts";
import { builtInTopics, loadEntries, topicsAndDictionary } from "./store.ts";
import { CATALOGUES } from "./texts/languages.ts";

const DEFAULT_GAME_PORT = 8080;

interface PlayOptions {
  /** The word list. By default, the language's built-in topics are played. */
  source?: string;
  column?: string;
  language: LanguageCode;
  seed?: bigint;
  topic?: string;
  settings: Partial<GameSettings>;
  /** Undefined if the game is played in the terminal. */
  browser?: BrowserOptions;
}

/** Reads the browser options, and refuses any that would have no effect. */
function browserOptionsOf(args: Arguments): BrowserOptions | undefined {
  const unused = ["host", "port"].find((name) => args.has(name) && !args.has("server"));
  if (unused) throw new UserError(`--${unused} needs --server.`);
  if (!["html", "server", "scorm"].some((name) => args.has(name))) {
    if (args.has("picture")) throw new UserError("--picture needs --html or --server, or --scorm.");
    return undefined;
  }
  return {
    picture: args.choice("picture", PICTURES) ?? PICTURES[0],
    exportFiles: exportFilesOf(args, { html: "game page" }),
    scorm: outputOf(args, "scorm", "SCORM package"),
    inputs: args.positionals,
    address: args.has("server") ? addressOf(args, DEFAULT_GAME_PORT) : undefined,
  };
}

/** Reads the options of `gallows play`. */
export function readPlayOptions(args: Arguments): PlayOptions {
  const [source] = positionalsOf(play, args, [], 1);
  if (args.has("column") && source === undefined) throw new UserError("--column needs WORDS.");
  return {
    source,
    column: args.text("column"),
    browser: browserOptionsOf(args),
    language: args.choice("lang", LANGUAGE_CODES) ?? languageCodeFor(userLocales()),
    seed: args.bigInteger("seed"),
    topic: args.text("topic"),
    settings: {
      attempts: args.integer("attempts", 0, MAX_ATTEMPTS),
      level: args.choice("level", LEVELS),
      showClues: !args.has("hide-clues"),
      accents: args.choice("accents", ACCENT_RULES),
      count: args.integer("count", 1),
      locked: args.has("locked") || undefined,
    },
  };
}

/** Loads the list to play. Its warnings and errors are printed in the user's language. */
async function loadList({ source, column, language }: PlayOptions): Promise<GameList> {
  if (source === undefined) return topicsAndDictionary(language);
  const texts = LIST_TEXTS[language];
  if (!BUILT_IN_LISTS.includes(source) && !statOf(source)) {
    throw new UserError(texts.noSuchFile(source));
  }
  try {
    const list = await loadEntries(source, column);
    for (const warning of warningsInGame(list)) {
      stderr.print(`gallows: ${texts.warning}: ${texts.listWarning(warning, source)}`);
    }
    return { entries: list.entries, casing: list.casing };
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    throw new UserError(texts.listProblem(error.problem, source));
  }
}

/** With a seed and no list or topic, the game plays the dictionary. */
function startingTopic(
  { topic: typed, seed }: PlayOptions,
  { topics }: GameSetup,
  { dictionary }: GameList,
): number {
  if (typed === undefined) return dictionary && seed !== undefined ? topics.length - 1 : 0;
  // An exact name wins over a menu number, because topics may be lessons named 1, 2 and 3.
  const named = topics.findIndex(({ name }) => name === typed);
  const topic = named >= 0 ? named : findTopic(topics, typed);
  if (topic !== undefined) return topic;
  const names = topics.map(({ name }) => quote(name)).join(", ");
  throw new UserError(`--topic needs one of ${names}, not ${quote(typed)}.`);
}

/**
 * Every language's topics. To stay small, the page has a dictionary only if that is its starting
 * topic.
 */
function builtInLists(
  code: LanguageCode,
  list: GameList,
  usesDictionary: boolean,
): Map<LanguageCode, GameList> {
  const lists = new Map(LANGUAGE_CODES.map((code) => [code, builtInTopics(code)]));
  return usesDictionary ? lists.set(code, list) : lists;
}

/** A list and the settings to start it with. */
interface LoadedGame {
  /** The name of the user's file, without its extension. A built-in list has none. */
  name?: string;
  list: GameList;
  setup: GameSetup;
  settings: Partial<GameSettings>;
}

/** Loads the list, and finds the topic to start on. */
export async function loadGame(options: PlayOptions): Promise<LoadedGame> {
  const { source, language, seed } = options;
  const list = await loadList(options);
  const setup = makeSetup(CATALOGUES[language], list, seed ?? freshSeed());
  // A browser finds its saved progress by a hash of the settings, so their order must not change.
  const { attempts, ...others } = options.settings;
  const settings = { attempts, topic: startingTopic(options, setup, list), ...others };
  const name = source === undefined || BUILT_IN_LISTS.includes(source)
    ? undefined
    : basename(source).replace(/(?<=.)\.\w+$/, "");
  return { name, list, setup, settings };
}

async function runPlay(options: PlayOptions): Promise<number> {
  const { source, language, seed, browser } = options;
  const { name, list, setup, settings } = await loadGame(options);
  if (!browser) return playInTerminal(initialState(settings), setup);

  const usesDictionary = settings.topic === setup.topics.length - 1;
  const lists = source === undefined
    ? builtInLists(language, list, usesDictionary)
    : new Map([[language, list]]);
  const { playInBrowser } = await import("./cli/in_browser.ts");
  return playInBrowser({ language, settings, seed: seed?.toString(), name }, lists, browser);
}

/** `gallows play`. */
export const play: Command = {
  name: "play",
  usage: "[options] [WORDS]",
  description: `Plays hangman in the terminal or in a browser, alone or with a friend's word.
WORDS is a file, which may have clues and topics, or a built-in list. Without
WORDS, the built-in topics are played. In the terminal, type a letter or the
whole word, ? for a hint, or :q for the menu.`,
  examples: [
    "gallows play --lang de --topic Tiere --level easy",
    "gallows play vocabulary.csv --html lesson.html",
    "gallows play vocabulary.csv --server --host 0.0.0.0",
  ],
  options: [
    {
      name: "lang",
      value: LANGUAGE_CODES.join("|"),
      help: "the language (the locale's, or else en)",
    },
    { name: "topic", value: "NAME", help: "start on this topic (all words)" },
    { name: "level", value: "NAME", help: `${LEVELS.join(", ")} (${LEVELS[0]})` },
    {
      name: "attempts",
      value: "N",
      help: `lose at the Nth wrong guess, 0 to ${MAX_ATTEMPTS} (${DEFAULT_ATTEMPTS})`,
    },
    { name: "hide-clues", help: "show a clue only when the player asks for it" },
    {
      name: "accents",
      value: ACCENT_RULES.join("|"),
      help: "with lenient, e also reveals é (strict)",
    },
    { name: "count", value: "N", help: "play N words, then show a summary (all)" },
    { name: "locked", help: "lock the attempts, level, clues and accents" },
    SEED_OPTION,
    ...LIST_OPTIONS,
    ...inGroup("In a browser", [
      { name: "html", value: "FILE", help: "write the game as one file that plays offline" },
      {
        name: "scorm",
        value: "FILE",
        help: "write a SCORM 1.2 zip for a learning platform",
      },
      FORCE_OPTION,
      { name: "server", help: "serve the game, and show its address as a QR code" },
      ...addressOptions(DEFAULT_GAME_PORT),
      { name: "picture", value: "NAME", help: `start with this picture: ${PICTURES.join(", ")}` },
    ]),
  ],
  run: (args) => runPlay(readPlayOptions(args)),
};
