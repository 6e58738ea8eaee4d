import { freshSeed } from "../../platform/fresh_seed.ts";
import { catchInterrupts } from "../../platform/interrupt.ts";
import { Keyboard } from "../../platform/keyboard.ts";
import { stderr, stdout } from "../../platform/terminal.ts";
import { languageCodeFor, LANGUAGES } from "../../play/languages.ts";
import { render } from "../../play/screens.ts";
import { makeSetup, type Setup } from "../../play/setup.ts";
import {
  DEFAULT_ATTEMPTS,
  initialState,
  MAX_ATTEMPTS,
  type State,
  step,
} from "../../play/state.ts";
import { loadBuiltInList } from "../../storage/load_word_list.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import type { Arguments } from "../options.ts";
import { SEED_OPTION } from "../shared_options.ts";
import { openWordList } from "../word_list.ts";

const CODES = [...LANGUAGES.keys()];
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** The user's locales, by the precedence of POSIX and gettext. Windows sets no variable. */
function locales(): string[] {
  const locale = ["LC_ALL", "LC_MESSAGES", "LANG"].map((name) => Deno.env.get(name)).find(Boolean);
  if (!locale) return [navigator.language];
  const preferred = /^(?:C|POSIX)$/.test(locale) ? "" : Deno.env.get("LANGUAGE") ?? "";
  return [...preferred.split(":"), locale];
}

async function playUntilGone(first: State, setup: Setup): Promise<number> {
  const keyboard = new Keyboard(catchInterrupts());
  // Clearing at once would wipe out any warning about the word list.
  let mayClear = !stderr.used;
  for (let state = first; state.screen.name !== "gone" && !stdout.closed; mayClear = true) {
    const view = render(state, setup, { columns: stdout.columns, colour: stdout.hasColour });
    stdout.write(`${stdout.canRedraw && mayClear ? CLEAR_SCREEN : "\n"}${view.lines.join("\n")}\n`);
    const answer = await keyboard.ask(view.prompt, view.hidden);
    if (typeof answer === "string") state = step(state, answer, setup);
    else if (answer.leaving === "interrupt") return EXIT.interrupted;
    else break;
  }
  stdout.print(setup.language.goodbye);
  return EXIT.ok;
}

/** `gallows play`. */
export const play: Command = {
  name: "play",
  usage: "[options] [WORDS]",
  summary: "play hangman yourself (so does plain gallows)",
  description: `Plays hangman in the terminal, alone or with a friend's secret word. WORDS is a
file or a built-in list, by default that of the language. While playing, type a
letter or the whole word, ? for a hint, or :q for the menu.`,
  examples: ["gallows play", "gallows play --lang de --attempts 6", "gallows play spelling.txt"],
  options: [
    { name: "lang", value: CODES.join("|"), help: "the language (that of the locale, else en)" },
    {
      name: "attempts",
      value: "N",
      help: `the wrong guess that loses, 0 to ${MAX_ATTEMPTS} (${DEFAULT_ATTEMPTS})`,
    },
    SEED_OPTION,
  ],
  async run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(play, args, [], 1);
    const code = args.text("lang")?.toLowerCase() ?? languageCodeFor(locales());
    const language = LANGUAGES.get(code);
    if (!language) {
      throw new UserError(`--lang needs one of ${CODES.join(", ")}, not ${quote(code)}.`);
    }
    const first = initialState(args.integer("attempts", 0, MAX_ATTEMPTS));
    const list = await (source === undefined ? loadBuiltInList(code) : openWordList(source));
    return await playUntilGone(
      first,
      makeSetup(language, list, args.bigInteger("seed") ?? freshSeed()),
    );
  },
};
