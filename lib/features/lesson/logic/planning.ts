// Chooses a lesson's words from a list, as the game would for one player.
import type { LanguageCode } from "../../../text/languages.ts";
import { UserError } from "../../../text/user_error.ts";
import { type GameList, makeSetup, selectionOf } from "../../game/logic/setup.ts";
import { type GameSettings, initialState, topicStatusOf } from "../../game/logic/state.ts";
import { CATALOGUES } from "../../game/texts/languages.ts";
import { LESSON_TEXTS } from "../texts/languages.ts";
import { type LessonPlan, MAX_LESSON_WORDS } from "./journal.ts";

/** A list, and how it is to be played. */
export interface LessonRequest {
  /** The list's name, if it has one. */
  name?: string;
  list: GameList;
  language: LanguageCode;
  picture: string;
  settings: Partial<GameSettings>;
  /** Without a seed, each lesson is shuffled differently. */
  seed?: bigint;
}

/** The values that differ between two lessons planned from the same request. */
export interface PlanContext extends Pick<LessonPlan, "time" | "command"> {
  freshSeed: bigint;
}

/** Plans a lesson. Throws a `UserError` if the request does not allow one. */
export function planLesson(request: LessonRequest, context: PlanContext): LessonPlan {
  const { name = "", list, language, picture, seed = context.freshSeed } = request;
  const texts = LESSON_TEXTS[language];
  const setup = makeSetup(CATALOGUES[language], list, seed);
  const state = initialState(request.settings);
  const { attempts, showClues, accents = "strict", level, topic } = state.settings;
  if (level === "evil") throw new UserError(texts.noEvil);
  if (topic >= setup.topics.length) throw new UserError(`the list has no topic ${topic}.`);
  const { toCome } = topicStatusOf(state, setup);
  if (toCome.length > MAX_LESSON_WORDS) {
    throw new UserError(texts.tooManyWords(toCome.length, MAX_LESSON_WORDS));
  }
  const selection = selectionOf(toCome.map((at) => setup.topics[topic].words[at]), setup);
  const { time, command } = context;
  const rules = { casing: list.casing, attempts, showClues, accents, forgiving: setup.forgiving };
  return { name, time, command, language, picture, ...rules, ...selection };
}

/** Plans the same words for another class. */
export function planRepeat(plan: LessonPlan, time: number): LessonPlan {
  // A plan of format 1 shows only by its name that its list is a user's own.
  const { forgiving = plan.name !== "" && plan.entries.some(({ clue }) => clue) } = plan;
  return { ...plan, time, forgiving };
}
