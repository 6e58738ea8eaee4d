import { basename } from "@std/path";
import { freshSeed } from "../../platform/fresh_seed.ts";
import { languageCodeFor, LANGUAGES } from "../../play/languages.ts";
import { LEVELS } from "../../play/progress.ts";
import { findTopic, type GameList, makeSetup, type Setup } from "../../play/setup.ts";
import { DEFAULT_ATTEMPTS, initialState, MAX_ATTEMPTS } from "../../play/state.ts";
import { BUILT_IN_LISTS } from "../../storage/load_word_list.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { type Command, positionalsOf } from "../command.ts";
import { COLUMN_OPTION } from "../inputs/word_list.ts";
import type { Arguments } from "../options/arguments.ts";
import { SEED_OPTION } from "../options/shared_options.ts";
import { BROWSER_OPTIONS, isForBrowser, playInBrowser } from "../play/in_browser.ts";
import { playInTerminal } from "../play/in_terminal.ts";
import { builtInTopics, openList, topicsAndDictionary } from "../play/lists.ts";
import { MESSAGES } from "../play/messages/messages.ts";

const CODES = [...LANGUAGES.keys()];

/** The user's locales, by the precedence of POSIX and gettext. Windows sets no variable. */
function locales(): string[] {
  const locale = ["LC_ALL", "LC_MESSAGES", "LANG"].map((name) => Deno.env.get(name)).find(Boolean);
  if (!locale) return [navigator.language];
  const preferred = /^(?:C|POSIX)$/.test(locale) ? "" : Deno.env.get("LANGUAGE") ?? "";
  return [...preferred.split(":"), locale];
}

/** With a seed and no list or topic, the game plays the dictionary, as it always has. */
function startingTopic(args: Arguments, { topics }: Setup, { dictionary }: GameList): number {
  const typed = args.text("topic");
  if (typed === undefined) return dictionary && args.has("seed") ? topics.length - 1 : 0;
  // Topics may be lessons named 1, 2 and 3, and here there is no menu to say otherwise.
  const named = topics.findIndex(({ name }) => name === typed);
  const topic = named >= 0 ? named : findTopic(topics, typed);
  if (topic !== undefined) return topic;
  const names = topics.map(({ name }) => quote(name)).join(", ");
  throw new UserError(`--topic needs one of ${names}, not ${quote(typed)}.`);
}

/** Every language's topics. To stay small, the page has a dictionary only if it starts on it. */
function builtInLists(
  code: string,
  list: GameList,
  usesDictionary: boolean,
): Map<string, GameList> {
  const lists = new Map(CODES.map((code) => [code, builtInTopics(code)]));
  return usesDictionary ? lists.set(code, list) : lists;
}

/** `gallows play`. */
export const play: Command = {
  name: "play",
  usage: "[options] [WORDS]",
  summary: "play hangman yourself (so does plain gallows)",
  description: `Plays hangman in the terminal or in a browser, alone or with a friend's word.
WORDS is a file, which may have clues and topics, or a built-in list. Without
it, the language's own topics are played. In the terminal, type a letter or the
whole word, ? for a hint, or :q for the menu.`,
  examples: [
    "gallows play --lang de --topic Tiere --level easy",
    "gallows play vocabulary.csv --html lesson.html",
    "gallows play vocabulary.csv --server --host 0.0.0.0",
  ],
  options: [
    { name: "lang", value: CODES.join("|"), help: "the language (that of the locale, else en)" },
    { name: "topic", value: "NAME", help: "start on this topic (all words)" },
    { name: "level", value: "NAME", help: `${LEVELS.join(", ")} (${LEVELS[0]})` },
    {
      name: "attempts",
      value: "N",
      help: `the wrong guess that loses, 0 to ${MAX_ATTEMPTS} (${DEFAULT_ATTEMPTS})`,
    },
    { name: "hide-clues", help: "show a clue only when the player asks for it" },
    SEED_OPTION,
    COLUMN_OPTION,
    ...BROWSER_OPTIONS,
  ],
  async run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(play, args, [], 1);
    if (args.has("column") && source === undefined) throw new UserError("--column needs WORDS.");
    const inBrowser = isForBrowser(args);
    const code = args.choice("lang", CODES) ?? languageCodeFor(locales());
    const seed = args.bigInteger("seed");
    const list = source === undefined
      ? await topicsAndDictionary(code)
      : openList(source, args.text("column"), MESSAGES[code]);
    const setup = makeSetup(LANGUAGES.get(code)!, list, seed ?? freshSeed());
    const settings = {
      attempts: args.integer("attempts", 0, MAX_ATTEMPTS),
      topic: startingTopic(args, setup, list),
      level: args.choice("level", LEVELS),
      showClues: !args.has("hide-clues"),
    };
    if (!inBrowser) return playInTerminal(initialState(settings), setup);

    const start = { language: code, settings, seed: seed?.toString() };
    if (source === undefined) {
      const usesDictionary = settings.topic === setup.topics.length - 1;
      return playInBrowser(start, builtInLists(code, list, usesDictionary), args);
    }
    const name = BUILT_IN_LISTS.includes(source)
      ? undefined
      : basename(source).replace(/(?<=.)\.\w+$/, "");
    return playInBrowser({ ...start, name }, new Map([[code, list]]), args);
  },
};
