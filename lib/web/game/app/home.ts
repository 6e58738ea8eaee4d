// The title screen.
import { summaryView } from "../../../play/view/ending.ts";
import { LEVELS } from "../../../play/progress.ts";
import { gameOf } from "../../../play/round.ts";
import { dailyRound, MAX_ATTEMPTS, progressOf, type Settings } from "../../../play/state.ts";
import { levelName, STAGES } from "../../../play/view/board.ts";
import { byId, create, put, setVariable, showChoices } from "./dom.ts";
import { showSummary } from "./ending.ts";
import { showLanguages, showPictures } from "./options.ts";
import { showScene } from "./scene.ts";
import type { Session } from "./session.ts";

const MS_PER_MINUTE = 60_000;
const MS_PER_DAY = 86_400_000;
/** The gallows waits empty: nobody hangs on the title screen. */
const EMPTY_GALLOWS = 3;

/** Days since 1970, by the local calendar. */
function today(): number {
  const now = new Date();
  return Math.floor((now.getTime() - now.getTimezoneOffset() * MS_PER_MINUTE) / MS_PER_DAY);
}

function choose(session: Session, settings: Partial<Settings>): void {
  session.act({ type: "choose", settings });
}

function showTopics(session: Session): void {
  const { setup, state, texts } = session;
  const choices = setup.topics.map(({ name, words }, value) => {
    const played = progressOf(state, value).played.length;
    const bar = create("i", "bar");
    setVariable(bar, "share", played / words.length);
    const count = create("small", "", texts.playedOf(played, words.length));
    return { value, label: [create("bdi", "", name), " ", count, bar] };
  });
  byId("topic").hidden = choices.length === 1;
  showChoices(
    "topic",
    setup.language.topicTitle,
    choices,
    state.settings.topic,
    (topic) => choose(session, { topic }),
  );
}

function showRules(session: Session): void {
  const { setup: { language, known }, state: { settings }, texts } = session;
  const levels = LEVELS.map((value) => ({ value, label: [levelName(value, language)] }));
  showChoices(
    "level",
    language.levelMenu.title,
    levels,
    settings.level,
    (level) => choose(session, { level }),
  );
  put("level-help", texts.levels[settings.level]);

  byId<HTMLInputElement>("attempts").value = String(settings.attempts);
  put("attempts-count", String(settings.attempts));

  const clues = [
    { value: true, label: [language.cluesShown] },
    { value: false, label: [language.cluesOnRequest] },
  ];
  byId("clues").hidden = !known.some(({ clue }) => clue);
  showChoices(
    "clues",
    texts.clues,
    clues,
    settings.showClues,
    (showClues) => choose(session, { showClues }),
  );
}

/** Brings the title screen up to date. */
export function showHome(session: Session): void {
  const { setup, state, texts, page, preferences: { picture } } = session;
  put("title", texts.title);
  put("list-name", page.name ?? "");
  const isGallows = picture === "gallows";
  showScene("home-scene", picture, isGallows ? EMPTY_GALLOWS : STAGES, isGallows ? "waving" : "");
  showPictures("home-picture", session);

  const summary = summaryView(state, setup);
  showSummary("home-summary", summary, session);
  put("play", summary ? texts.startOver : texts.play);
  byId("play").classList.toggle("primary", !summary?.missed.length);
  const daily = dailyRound(state, today());
  const isDone = daily && gameOf(daily).outcome;
  put(
    "daily",
    setup.language.wordOfTheDay,
    ...isDone ? [" ", create("small", "", texts.dailyDone)] : [],
  );
  put("tally", state.tally.won + state.tally.lost > 0 ? setup.language.tally(state.tally) : "");

  showTopics(session);
  showRules(session);
  showLanguages("home-language", session);
}

/** Connects the title screen's controls. */
export function setUpHome(session: Session): void {
  byId("play").onclick = () => session.act({ type: "start" });
  byId("daily").onclick = () => session.act({ type: "startDaily", day: today() });
  byId("friend-button").onclick = () => session.act({ type: "askOwnWord" });
  const attempts = byId<HTMLInputElement>("attempts");
  attempts.max = String(MAX_ATTEMPTS);
  attempts.oninput = () => choose(session, { attempts: attempts.valueAsNumber });
}
