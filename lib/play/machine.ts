// The game's one state machine. The terminal and the browser turn their input into its actions.
import { dodge, evilOpening } from "./guessing/evil.ts";
import { hintFor } from "./guessing/hint.ts";
import { type TopicProgress, withPlayed, withRestarted, wordOfTheDay } from "./progress.ts";
import { gameOf, keyboardOf, type WordRound, wordsBehind, type WordSource } from "./round.ts";
import {
  type GameEntry,
  type GameSetup,
  readGuess,
  whyNotAWord,
  type Word,
  wordOf,
} from "./setup.ts";
import {
  dailyRound,
  type GameSettings,
  type GameState,
  type PlainScreen,
  progressOf,
  type Tally,
  topicStatusOf,
} from "./state.ts";

/** Something that the player does. One that makes no sense on the current screen does nothing. */
export type PlayerAction =
  | { type: "open"; screen: PlainScreen }
  | { type: "choose"; settings: Partial<GameSettings>; then?: PlainScreen }
  | { type: "askOwnWord" }
  | { type: "ownWord"; text: string }
  | { type: "start" }
  | { type: "startMissed" }
  | { type: "startDaily"; day: number }
  | { type: "startFriend"; entry: GameEntry }
  | { type: "guess"; text: string }
  | { type: "hint" }
  | { type: "clue" }
  | { type: "warn"; advice: string };

function warn(state: GameState, advice: string): GameState {
  return { ...state, notice: { kind: "warning", text: advice } };
}

function withProgress(state: GameState, topic: number, progress: TopicProgress): GameState {
  return { ...state, progress: { ...state.progress, [topic]: progress } };
}

function show(state: GameState, round: WordRound): GameState {
  const screen = { name: gameOf(round).outcome ? "ended" : "playing", round } as const;
  return { ...state, screen, daily: round.source.kind === "daily" ? round : state.daily };
}

function startRound(state: GameState, word: Word, source: WordSource): GameState {
  const { attempts, showClues, level } = state.settings;
  const round = { word, source, attempts, guesses: [], hinted: false, clueShown: showClues };
  // A clue would tie the evil computer to one word.
  const isEvil = level === "evil" && source.kind === "list";
  return show(state, isEvil ? { ...round, clueShown: false, dodges: [] } : round);
}

function wordsToCome(state: GameState, setup: GameSetup): Word[] {
  const { words } = setup.topics[state.settings.topic];
  return topicStatusOf(state, setup).toCome.map((at) => words[at]);
}

/** Makes these words of the chosen topic come again, and starts on them. */
function restart(state: GameState, words: ReadonlySet<number>, setup: GameSetup): GameState {
  const { topic } = state.settings;
  const restarted = withProgress(state, topic, withRestarted(progressOf(state, topic), words));
  return startListed(restarted, setup);
}

function startListed(state: GameState, setup: GameSetup): GameState {
  const { topic, level } = state.settings;
  const words = wordsToCome(state, setup);
  if (words.length === 0) return restart(state, topicStatusOf(state, setup).wanted, setup);
  const word = level === "evil" ? evilOpening(words) : words[0];
  return startRound(state, word, { kind: "list", topic });
}

function start(state: GameState, setup: GameSetup): GameState {
  if (state.settings.mode === "random") return startListed(state, setup);
  if (!state.ownWord) return { ...state, screen: { name: "ownWord", then: "playing" } };
  return startRound({ ...state, ownWord: undefined }, state.ownWord, { kind: "friend" });
}

function startDaily(state: GameState, day: number, setup: GameSetup): GameState {
  const started = dailyRound(state, day);
  if (started) return show(state, started);
  return startRound(state, wordOfTheDay(setup.topics[0].words, day), { kind: "daily", day });
}

function enterOwnWord(state: GameState, text: string, setup: GameSetup): GameState {
  if (state.screen.name !== "ownWord") return state;
  const problem = whyNotAWord(text, setup.language);
  if (problem) return warn(state, problem);
  const entered: GameState = {
    ...state,
    screen: { name: "settings" },
    settings: { ...state.settings, mode: "own" },
    ownWord: wordOf({ text }, setup.casing),
  };
  return state.screen.then === "playing" ? start(entered, setup) : entered;
}

function markPlayed(
  state: GameState,
  { source, word }: WordRound,
  solved: boolean,
  setup: GameSetup,
): GameState {
  if (source.kind !== "list") return state;
  const at = setup.topics[source.topic].words
    .findIndex(({ keys, clue }) => keys === word.keys && clue === word.clue);
  return withProgress(state, source.topic, withPlayed(progressOf(state, source.topic), at, solved));
}

/** A round that is left is neither won nor lost, but leaving after a miss ends the streak. */
function leaveRound(state: GameState, setup: GameSetup): GameState {
  if (state.screen.name !== "playing") return state;
  const { round } = state.screen;
  const tally = gameOf(round).misses > 0 ? { ...state.tally, streak: 0 } : state.tally;
  return { ...markPlayed(state, round, false, setup), tally, screen: { name: "main" } };
}

function tallyAfter({ won, lost, streak }: Tally, isWon: boolean, hinted: boolean): Tally {
  if (!isWon) return { won, lost: lost + 1, streak: 0 };
  return { won: won + 1, lost, streak: hinted ? streak : streak + 1 };
}

function guess(state: GameState, before: WordRound, typed: string, setup: GameSetup): GameState {
  const { language } = setup;
  const keys = readGuess(typed, before.word, setup.casing);
  if (!keys) return warn(state, language.notAGuess([...before.word.keys].length));
  if (before.guesses.includes(keys)) return warn(state, language.alreadyTried(keys));

  const dodged = before.dodges ? dodge(before, keys, wordsToCome(state, setup)) : before;
  const round = { ...dodged, guesses: [...dodged.guesses, keys] };
  const { outcome } = gameOf(round);
  if (!outcome) return show(state, round);
  const tally = tallyAfter(state.tally, outcome === "won", round.hinted);
  return show(markPlayed({ ...state, tally }, round, outcome === "won", setup), round);
}

function hint(state: GameState, round: WordRound, setup: GameSetup): GameState {
  const { language } = setup;
  const words = wordsBehind(round, setup);
  const { fitting, letter } = hintFor(words, gameOf(round), keyboardOf(round, setup));
  const text = `${language.fitting(fitting)} ${language.tryLetter(letter)}`;
  return { ...show(state, { ...round, hinted: true }), notice: { kind: "hint", text, letter } };
}

/** The state after an action. */
export function act(before: GameState, action: PlayerAction, setup: GameSetup): GameState {
  const state: GameState = { ...before, notice: undefined };
  const round = state.screen.name === "playing" ? state.screen.round : undefined;
  switch (action.type) {
    case "guess":
      return round ? guess(state, round, action.text, setup) : state;
    case "hint":
      return round ? hint(state, round, setup) : state;
    case "clue":
      return round && !round.dodges ? show(state, { ...round, clueShown: true }) : state;
    case "warn":
      return warn(state, action.advice);
    case "ownWord":
      return enterOwnWord(state, action.text, setup);
  }

  // Every other action leads away from a round that is on.
  const left = leaveRound(state, setup);
  switch (action.type) {
    case "open":
      return { ...left, screen: { name: action.screen } };
    case "choose": {
      const settings = { ...left.settings, ...action.settings };
      const ownWord = settings.mode === "own" ? left.ownWord : undefined;
      const screen = action.then ? { name: action.then } : left.screen;
      return { ...left, settings, ownWord, screen };
    }
    case "askOwnWord":
      return { ...left, screen: { name: "ownWord", then: "settings" } };
    case "start":
      return start(left, setup);
    case "startMissed":
      return restart(left, new Set(topicStatusOf(left, setup).missed), setup);
    case "startDaily":
      return startDaily(left, action.day, setup);
    case "startFriend":
      return startRound(left, wordOf(action.entry, setup.casing), { kind: "friend" });
  }
}
