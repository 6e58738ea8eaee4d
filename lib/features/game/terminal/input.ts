// Turns a typed line into an action.
import { normalise } from "../../../text/casing.ts";
import { cleanText } from "../logic/letters.ts";
import { act, type PlayerAction } from "../logic/machine.ts";
import { LEVELS } from "../logic/progress.ts";
import { findTopic, type GameSetup } from "../logic/setup.ts";
import {
  DEFAULT_ATTEMPTS,
  type GameSettings,
  type GameState,
  MAX_ATTEMPTS,
  type PlainScreen,
} from "../logic/state.ts";
import { accentedLetterOf, boardView, summaryView } from "../logic/view.ts";
import type { Catalogue, Menu } from "../texts/en.ts";

/** Answers to "play again?" that work in every language, as well as the language's own. */
const YES = ["", "y", "yes", "j", "ja"];
const NO = ["q", "n", "no", "nein"];

const open = (screen: PlainScreen): PlayerAction => ({ type: "open", screen });
const warn = (advice: string): PlayerAction => ({ type: "warn", advice });
const choose = (settings: Partial<GameSettings>): PlayerAction => ({
  type: "choose",
  settings,
  then: "settings",
});

/** The letter in a label's brackets. */
function keyOf(label: string): string {
  return /\((.)\)/.exec(label)![1].toLowerCase();
}

function hasMissedWords(state: GameState, setup: GameSetup): boolean {
  return Boolean(summaryView(state, setup)?.toPractise.length);
}

/** The main menu, which at the end of a list also offers the missed words. */
export function mainMenuOf(state: GameState, setup: GameSetup): Menu {
  const { mainMenu, missedOption } = setup.language;
  if (!hasMissedWords(state, setup)) return mainMenu;
  return { ...mainMenu, options: [...mainMenu.options, missedOption] };
}

/** The settings menu. It offers the accent rule only if the list has accents. */
export function settingsMenuOf(setup: GameSetup): Menu {
  const { settingsMenu, accentsOption } = setup.language;
  if (!accentedLetterOf(setup)) return settingsMenu;
  return { ...settingsMenu, options: [...settingsMenu.options, accentsOption] };
}

/** The action of the option that `input` names: by `1`, by `1.` or by its letter. */
function pick(
  { options }: Menu,
  input: string,
  actions: PlayerAction[],
  language: Catalogue,
): PlayerAction {
  const chosen = options.findIndex((label, at) =>
    [`${at + 1}`, `${at + 1}.`, keyOf(label)].includes(input)
  );
  return actions[chosen] ?? warn(language.chooseOption(options.length));
}

function chooseAttempts(input: string, language: Catalogue): PlayerAction {
  const number = /^\d+$/.test(input) ? Number(input) : Infinity;
  const attempts = input === language.defaultKey ? DEFAULT_ATTEMPTS : number;
  if (attempts > MAX_ATTEMPTS) return warn(language.chooseAttempts(MAX_ATTEMPTS));
  return choose({ attempts });
}

function afterRound(input: string, state: GameState, setup: GameSetup): PlayerAction {
  const { language } = setup;
  if ([...YES, ...language.yes].includes(input)) return { type: "start" };
  if ([...NO, ...language.no].includes(input)) return open("gone");
  if (input === ":q") return open("main");
  const wantsMissed = input === keyOf(language.missedOption) && hasMissedWords(state, setup);
  return wantsMissed ? { type: "startMissed" } : warn(language.yesOrNo);
}

function actionFor(line: string, state: GameState, setup: GameSetup): PlayerAction {
  const { language } = setup;
  const { screen, settings } = state;
  const input = normalise(cleanText(line));
  const back = input === "q" || input === ":q";
  const menu = (shown: Menu, ...actions: PlayerAction[]): PlayerAction =>
    pick(shown, input, actions, language);
  const unlessLocked = (action: PlayerAction): PlayerAction =>
    settings.locked ? warn(language.locked) : action;

  switch (screen.name) {
    case "main":
      if (back) return open("gone");
      return menu(mainMenuOf(state, setup), { type: "start" }, open("settings"), {
        type: "startMissed",
      });
    case "settings":
      if (back) return open("main");
      return menu(
        settingsMenuOf(setup),
        unlessLocked(open("attempts")),
        open("wordMenu"),
        open("topics"),
        unlessLocked(open("levels")),
        unlessLocked(choose({ showClues: !settings.showClues })),
        unlessLocked(choose({ accents: settings.accents === "lenient" ? "strict" : "lenient" })),
      );
    case "attempts":
      return back ? open("settings") : chooseAttempts(input, language);
    case "wordMenu":
      if (back) return open("settings");
      return menu(language.wordMenu, choose({ mode: "random" }), { type: "askOwnWord" });
    case "topics": {
      if (back) return open("settings");
      const topic = findTopic(setup.topics, input);
      if (topic === undefined) return warn(language.chooseTopic(setup.topics.length));
      return choose({ topic, mode: "random" });
    }
    case "levels":
      if (back) return open("settings");
      return menu(language.levelMenu, ...LEVELS.map((level) => choose({ level, mode: "random" })));
    case "ownWord":
      return back ? open("wordMenu") : { type: "ownWord", text: line };
    case "playing":
      if (input === ":q") return open("main");
      if (input === "?") return { type: "hint" };
      if (input === "!" && boardView(screen.round, state, setup).hasHiddenClue) {
        return { type: "clue" };
      }
      return { type: "guess", text: line };
    case "ended":
      return afterRound(input, state, setup);
    case "gone":
      return open("gone");
  }
}

/** The state after the player has typed a line. */
export function step(state: GameState, line: string, setup: GameSetup): GameState {
  return act(state, actionFor(line, state, setup), setup);
}
