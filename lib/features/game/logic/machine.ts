// The game's one state machine. The terminal and the browser turn their input into its actions.
import { shorten } from "../../../text/text.ts";
import { dodge, evilOpening } from "../guessing/evil.ts";
import { hintFor } from "../guessing/hint.ts";
import { readGuess, secretWordProblem } from "./guess.ts";
import { cleanText, lettersOf } from "./letters.ts";
import {
  type TopicProgress,
  withPlayed,
  withPractice,
  withUnplayed,
  wordOfTheDay,
} from "./progress.ts";
import { resultOf } from "./result.ts";
import {
  candidateWordsOf,
  gameOf,
  keyboardOf,
  lenientWord,
  type WordRound,
  type WordSource,
} from "./round.ts";
import { type GameEntry, type GameSetup, positionsOf, wholeWordOf, type Word } from "./setup.ts";
import {
  dailyRound,
  type GameSettings,
  type GameState,
  type Notice,
  pausedFriend,
  pausedRound,
  type PlainScreen,
  progressOf,
  type Tally,
  topicStatusOf,
} from "./state.ts";
import { hintNotice } from "./view.ts";

/**
 * Something that the player does. An action that does not apply to the current screen is ignored.
 */
export type PlayerAction =
  | { type: "open"; screen: PlainScreen }
  | { type: "choose"; settings: Partial<GameSettings>; then?: PlainScreen }
  | { type: "askOwnWord" }
  | { type: "ownWord"; text: string }
  | { type: "start" }
  | { type: "startMissed" }
  | { type: "startDaily"; day: number }
  | { type: "startFriend"; entry: GameEntry }
  | { type: "resumeFriend" }
  | { type: "guess"; text: string }
  | { type: "hint" }
  | { type: "clue" }
  | { type: "warn"; advice: string };

/**
 * How many wrong solutions a round keeps, and how many characters of each. A forgiving round keeps
 * one more for each of its attempts.
 */
const MAX_TYPED = { solutions: 5, length: 300 };
/** The most paused rounds that are kept. */
const MAX_PAUSED = 20;
/** The most friends' words that are remembered as played. */
const MAX_FRIEND_WORDS = 200;

function warn(state: GameState, advice: string): GameState {
  return { ...state, notice: { kind: "warning", text: advice } };
}

/** Applies `change` to the progress of every topic that contains one of `words`. */
function withProgress(
  state: GameState,
  words: readonly Word[],
  change: (progress: TopicProgress, positions: number[]) => TopicProgress,
  setup: GameSetup,
): GameState {
  const progress = { ...state.progress };
  setup.topics.forEach((topic, at) => {
    const positions = positionsOf(words, topic.words, setup.casing);
    if (positions.length > 0) progress[at] = change(progressOf(state, at), positions);
  });
  return { ...state, progress };
}

/** Changes the progress in the chosen topic alone. */
function withTopicProgress(state: GameState, changes: Partial<TopicProgress>): GameState {
  const { topic } = state.settings;
  const progress = { ...progressOf(state, topic), ...changes };
  return { ...state, progress: { ...state.progress, [topic]: progress } };
}

function show(state: GameState, round: WordRound): GameState {
  const screen = { name: gameOf(round).outcome ? "ended" : "playing", round } as const;
  return { ...state, screen, daily: round.source.kind === "daily" ? round : state.daily };
}

/** A round that nothing has been guessed in. */
export function newRound(
  word: Word,
  source: WordSource,
  settings: Pick<GameSettings, "attempts" | "showClues" | "accents"> & Pick<WordRound, "forgiving">,
): WordRound {
  const { attempts, showClues: clueShown, accents, forgiving } = settings;
  const round = { word, source, attempts, guesses: [], hinted: false, clueShown, forgiving };
  return accents === "lenient" ? { ...round, word: lenientWord(word), lenient: true } : round;
}

function startRound(state: GameState, word: Word, source: WordSource, setup: GameSetup): GameState {
  // A clue would tie the evil computer to one word.
  const isEvil = state.settings.level === "evil" && source.kind === "list";
  const forgiving = setup.forgiving && !isEvil && source.kind !== "friend";
  const round = newRound(word, source, { ...state.settings, forgiving });
  return show(state, isEvil ? { ...round, clueShown: false, dodges: [] } : round);
}

function resume(state: GameState, round: WordRound, source = round.source): GameState {
  const paused = state.paused?.filter((other) => other !== round);
  return show({ ...state, paused }, { ...round, source });
}

function wordsToCome(state: GameState, setup: GameSetup): Word[] {
  const { words } = setup.topics[state.settings.topic];
  return topicStatusOf(state, setup).toCome.map((at) => words[at]);
}

/** Resets these words of the chosen topic, reshuffles the topic, and starts the first round. */
function restart(
  state: GameState,
  positions: Iterable<number>,
  reset: (progress: TopicProgress, positions: number[]) => TopicProgress,
  setup: GameSetup,
): GameState {
  const { topic } = state.settings;
  const words = Array.from(positions, (at) => setup.topics[topic].words[at]);
  const restarts = progressOf(state, topic).restarts + 1;
  return startListed(
    withTopicProgress(withProgress(state, words, reset, setup), { restarts }),
    setup,
  );
}

/** Starts all the words again or, with the `count` setting, starts the next set. */
function startOver(state: GameState, setup: GameSetup): GameState {
  const { topic, count } = state.settings;
  const sets = count && (progressOf(state, topic).sets ?? 0) + 1;
  const next = withTopicProgress(state, { sets, practised: undefined });
  return restart(next, topicStatusOf(next, setup).wanted, withUnplayed, setup);
}

function startPractice(state: GameState, setup: GameSetup): GameState {
  const { missed, shaky } = topicStatusOf(state, setup);
  return restart(state, [...missed, ...shaky], withPractice, setup);
}

function startListed(state: GameState, setup: GameSetup): GameState {
  const { topic, level } = state.settings;
  const source = { kind: "list", topic } as const;
  const paused = pausedRound(state, setup);
  if (paused) return resume(state, paused, source);
  const words = wordsToCome(state, setup);
  if (words.length === 0) return startOver(state, setup);
  const turn = progressOf(state, topic).played.length;
  return startRound(state, level === "evil" ? evilOpening(words, turn) : words[0], source, setup);
}

function startFriend(state: GameState, entry: GameEntry, setup: GameSetup): GameState {
  const word = wholeWordOf(entry, setup.casing);
  const paused = pausedFriend(state);
  if (paused?.word.text === word.text) return resume(state, paused);
  const played = state.friendWords ?? [];
  const round = newRound(word, { kind: "friend" }, state.settings);
  if (played.includes(word.keys)) return show(state, { ...round, repeated: true });
  return show({ ...state, friendWords: [word.keys, ...played].slice(0, MAX_FRIEND_WORDS) }, round);
}

function start(state: GameState, setup: GameSetup): GameState {
  if (state.settings.mode === "random") return startListed(state, setup);
  if (!state.ownWord) return { ...state, screen: { name: "ownWord", then: "playing" } };
  return startRound({ ...state, ownWord: undefined }, state.ownWord, { kind: "friend" }, setup);
}

function startDaily(state: GameState, day: number, setup: GameSetup): GameState {
  const started = dailyRound(state, day);
  if (started) return show(state, started);
  return startRound(state, wordOfTheDay(setup.topics[0].words, day), { kind: "daily", day }, setup);
}

function enterOwnWord(state: GameState, text: string, setup: GameSetup): GameState {
  if (state.screen.name !== "ownWord") return state;
  const problem = secretWordProblem(text, setup.language);
  if (problem) return warn(state, problem);
  const entered: GameState = {
    ...state,
    screen: { name: "settings" },
    settings: { ...state.settings, mode: "own" },
    ownWord: wholeWordOf({ text }, setup.casing),
  };
  return state.screen.then === "playing" ? start(entered, setup) : entered;
}

function markPlayed(state: GameState, round: WordRound, setup: GameSetup): GameState {
  if (round.source.kind !== "list") return state;
  const result = resultOf(round);
  const paused = state.paused?.filter(({ word }) => word.text !== round.word.text);
  const mark = (old: TopicProgress, [at]: number[]): TopicProgress => withPlayed(old, at, result);
  return withProgress({ ...state, paused }, [round.word], mark, setup);
}

/**
 * Pauses the round that the player leaves. An untouched round of a listed word is not kept, because
 * the word comes again anyway. The word of the day is already kept in `daily`.
 */
function leaveRound(state: GameState): GameState {
  if (state.screen.name !== "playing") return state;
  const { round } = state.screen;
  const { kind } = round.source;
  const left: GameState = { ...state, screen: { name: "main" } };
  const isBegun = round.guesses.length > 0 || round.hinted || round.typed;
  if (kind === "daily" || (kind === "list" && !isBegun)) return left;
  const others = state.paused?.filter(({ source }) => kind === "list" || source.kind === "list");
  return { ...left, paused: [round, ...others ?? []].slice(0, MAX_PAUSED) };
}

/**
 * Moves all that concerns friends' words from one game to another, and returns both. Those words
 * belong to no list, so they follow the player to another language's list.
 */
export function moveFriends(from: GameState, to: GameState): [GameState, GameState] {
  const { screen, friendWords = [] } = from;
  const isFriend = ({ source }: WordRound): boolean => source.kind === "friend";
  const isShown = "round" in screen ? isFriend(screen.round) : screen.name === "ownWord";
  const target = isShown ? { ...leaveRound(to), screen } : to;
  const paused = pausedFriend(from);
  const known = new Set([...friendWords, ...to.friendWords ?? []]);
  return [{
    ...from,
    screen: isShown ? { name: "main" } : screen,
    paused: from.paused?.filter((round) => round !== paused),
  }, {
    ...target,
    paused: paused
      ? [paused, ...target.paused?.filter((round) => !isFriend(round)) ?? []]
      : target.paused,
    friendWords: [...known].slice(0, MAX_FRIEND_WORDS),
  }];
}

function tallyAfter(tally: Tally, isWon: boolean, { hinted, repeated }: WordRound): Tally {
  if (repeated) return tally;
  const { won, lost, streak } = tally;
  if (!isWon) return { won, lost: lost + 1, streak: 0 };
  return { won: won + 1, lost, streak: hinted ? streak : streak + 1 };
}

function withTyped(round: WordRound, text: string): WordRound {
  const typed = [...new Set([...round.typed ?? [], shorten(cleanText(text), MAX_TYPED.length)])];
  const limit = MAX_TYPED.solutions + (round.forgiving ? round.attempts : 0);
  return { ...round, typed: typed.slice(-limit) };
}

/** What the player does within a round. */
export type RoundAction = Extract<PlayerAction, { type: "guess" | "hint" | "clue" }>;

/** A round after an action, and what to tell the player. */
export interface RoundStep {
  round: WordRound;
  notice?: Notice;
}

function guess(
  before: WordRound,
  text: string,
  setup: GameSetup,
  toCome: readonly Word[],
): RoundStep {
  const { language } = setup;
  const read = readGuess(text, before, setup);
  const shown = shorten(cleanText(text), 60);
  const refuse = (text: string, round = before): RoundStep => ({
    round,
    notice: { kind: "warning", text },
  });
  if (read.kind === "related") {
    return { round: before, notice: { kind: "related", text: language.related(shown) } };
  }
  if (!("keys" in read)) {
    const round = read.kind === "none" ? before : withTyped(before, text);
    if (read.kind !== "nearly") {
      return refuse(language.notAGuess(lettersOf(before.word.keys).length), round);
    }
    return { round, notice: { kind: "nearly", text: language.nearly(shown) } };
  }
  if (before.guesses.includes(read.keys)) return refuse(language.alreadyTried(read.keys));

  const others = before.lenient ? toCome.map(lenientWord) : toCome;
  const dodged = before.dodges ? dodge(before, read.keys, others) : before;
  const round = { ...dodged, guesses: [...dodged.guesses, read.keys] };
  if (read.kind === "letter" || read.keys === round.word.keys) return { round };
  const notice: Notice = { kind: "wrong", text: language.costAttempt(shown) };
  return { round: withTyped(round, text), notice: gameOf(round).outcome ? undefined : notice };
}

/** Gives a hint. On the evil level the word may still change, so the hint is only a guess. */
function hint(round: WordRound, setup: GameSetup): RoundStep {
  const keyboard = keyboardOf(round, setup);
  const choices = round.dodges ? keyboard : lettersOf(round.word.keys);
  const { fitting, letter } = hintFor(
    candidateWordsOf(round, setup),
    gameOf(round),
    keyboard,
    choices,
  );
  const hinted = { ...round, hinted: true, hint: letter };
  // A friend's word is not from the list, so the number of listed words that fit says nothing.
  const count = round.source.kind === "friend" ? undefined : fitting;
  return { round: hinted, notice: hintNotice(hinted, setup.language, count) };
}

/** Plays an action in an unfinished round. An evil round may switch to a word in `toCome`. */
export function actInRound(
  round: WordRound,
  action: RoundAction,
  setup: GameSetup,
  toCome: readonly Word[] = [],
): RoundStep {
  if (action.type === "guess") return guess(round, action.text, setup, toCome);
  if (action.type === "hint") return hint(round, setup);
  return { round: round.dodges ? round : { ...round, clueShown: true } };
}

function play(state: GameState, action: RoundAction, setup: GameSetup): GameState {
  if (state.screen.name !== "playing") return state;
  const before = state.screen.round;
  const toCome = before.dodges && wordsToCome(state, setup);
  const { round, notice } = actInRound(before, action, setup, toCome);
  const { outcome } = gameOf(round);
  if (!outcome) return { ...show(state, round), notice };
  const tally = tallyAfter(state.tally, outcome === "won", round);
  return show(markPlayed({ ...state, tally }, round, setup), round);
}

function choose(state: GameState, changes: Partial<GameSettings>): GameState {
  const { attempts, level, showClues, accents, locked } = state.settings;
  const fixed = locked && { attempts, level, showClues, accents };
  const settings = { ...state.settings, ...changes, ...fixed };
  return { ...state, settings, ownWord: settings.mode === "own" ? state.ownWord : undefined };
}

/** The state after an action. */
export function act(before: GameState, action: PlayerAction, setup: GameSetup): GameState {
  const state: GameState = { ...before, notice: undefined };
  switch (action.type) {
    case "guess":
    case "hint":
    case "clue":
      return play(state, action, setup);
    case "warn":
      return warn(state, action.advice);
    case "ownWord":
      return enterOwnWord(state, action.text, setup);
  }

  // Every other action leaves the current round, if there is one.
  const left = leaveRound(state);
  switch (action.type) {
    case "open":
      return { ...left, screen: { name: action.screen } };
    case "choose": {
      const screen = action.then ? { name: action.then } : left.screen;
      return { ...choose(left, action.settings), screen };
    }
    case "askOwnWord":
      return { ...left, screen: { name: "ownWord", then: "settings" } };
    case "start":
      return start(left, setup);
    case "startMissed":
      return startPractice(left, setup);
    case "startDaily":
      return startDaily(left, action.day, setup);
    case "startFriend":
      return startFriend(left, action.entry, setup);
    case "resumeFriend": {
      const paused = pausedFriend(left);
      return paused ? resume(left, paused) : left;
    }
  }
}
