// The title screen, and the settings dialog that shares some of its choices.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUES, LANGUAGE_CODES } from "../../i18n/languages.ts";
import { LEVELS } from "../../play/progress.ts";
import { gameOf } from "../../play/round.ts";
import { dailyRound, type GameSettings, MAX_ATTEMPTS, progressOf } from "../../play/state.ts";
import { levelName, STAGES, summaryView } from "../../play/view.ts";
import { Dialog, RadioGroup, ThemeSwitch } from "../ui/controls.tsx";
import { ListSummary } from "./ending.tsx";
import { PICTURES } from "./page_data.ts";
import { Scene } from "./scene.tsx";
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

/** The languages, each named in itself. */
function LanguageChoice({ id, session }: { id: string; session: Session }): VNode {
  const choices = LANGUAGE_CODES.map((value) => ({
    value,
    label: <span lang={value}>{CATALOGUES[value].page.name}</span>,
  }));
  return (
    <RadioGroup
      id={id}
      legend={session.texts.language}
      choices={choices}
      chosen={session.preferences.language}
      onChoose={(language) => session.prefer({ language })}
    />
  );
}

function PictureChoice({ id, session }: { id: string; session: Session }): VNode {
  const { texts, preferences } = session;
  const choices = PICTURES.map((value) => ({ value, label: texts.pictures[value] }));
  return (
    <RadioGroup
      id={id}
      legend={texts.picture}
      choices={choices}
      chosen={preferences.picture}
      onChoose={(picture) => session.prefer({ picture })}
    />
  );
}

function Welcome({ session, remark }: { session: Session; remark?: string }): VNode {
  const { setup, state, texts, page, preferences: { picture } } = session;
  const summary = summaryView(state, setup);
  const daily = dailyRound(state, today());
  return (
    <div class="welcome">
      <h1 id="title" tabIndex={-1}>{texts.title}</h1>
      <p id="list-name" dir="auto">{page.name}</p>
      {picture === "gallows"
        ? (
          <Scene
            id="home-scene"
            key={picture}
            picture={picture}
            stage={EMPTY_GALLOWS}
            outcome="waving"
          />
        )
        : <Scene id="home-scene" key={picture} picture={picture} stage={STAGES} />}
      <PictureChoice id="home-picture" session={session} />
      <p id="home-notice" class="problem" role="alert">{remark}</p>
      {summary && <ListSummary id="home-summary" summary={summary} session={session} />}
      <button
        id="play"
        type="button"
        class={summary?.toPractise.length ? "" : "primary"}
        onClick={() => session.act({ type: "start" })}
      >
        {summary ? texts.startOver : texts.play}
      </button>
      <div class="pair">
        <button
          id="daily"
          type="button"
          onClick={() => session.act({ type: "startDaily", day: today() })}
        >
          {setup.language.wordOfTheDay}{" "}
          {daily && gameOf(daily).outcome && <small>{texts.dailyDone}</small>}
        </button>
        <button
          id="friend-button"
          type="button"
          onClick={() => session.act({ type: "askOwnWord" })}
        >
          {texts.friend}
        </button>
      </div>
      <p id="tally" class="quiet">
        {state.tally.won + state.tally.lost > 0 && setup.language.tally(state.tally)}
      </p>
    </div>
  );
}

function Choosing({ session }: { session: Session }): VNode {
  const { setup: { language, topics, known }, state, texts } = session;
  const { topic, level, attempts, showClues } = state.settings;
  const choose = (settings: Partial<GameSettings>): void =>
    session.act({ type: "choose", settings });
  const tiles = topics.map(({ name, words }, value) => {
    const played = progressOf(state, value).played.length;
    const label = (
      <>
        <bdi>{name}</bdi> <small>{texts.playedOf(played, words.length)}</small>
        <i class="bar" style={{ "--share": played / words.length }} />
      </>
    );
    return { value, label };
  });
  const levels = LEVELS.map((value) => ({ value, label: levelName(value, language) }));
  const clues = [{ value: true, label: language.cluesShown }, {
    value: false,
    label: language.cluesOnRequest,
  }];
  return (
    <div class="choosing">
      {tiles.length > 1 && (
        <RadioGroup
          id="topic"
          look="tiles"
          legend={language.topicTitle}
          choices={tiles}
          chosen={topic}
          onChoose={(topic) => choose({ topic })}
        />
      )}
      <div>
        <RadioGroup
          id="level"
          describedBy="level-help"
          legend={language.levelMenu.title}
          choices={levels}
          chosen={level}
          onChoose={(level) => choose({ level })}
        />
        <p id="level-help" class="quiet">{texts.levels[level]}</p>
      </div>
      <div class="rules">
        <div>
          <label for="attempts">{texts.attempts}</label>{" "}
          <span id="attempts-count" aria-hidden="true">{attempts}</span>
          <input
            id="attempts"
            type="range"
            min={0}
            max={MAX_ATTEMPTS}
            value={attempts}
            onInput={(event) => choose({ attempts: event.currentTarget.valueAsNumber })}
          />
        </div>
        {known.some(({ clue }) => clue) && (
          <RadioGroup
            id="clues"
            legend={texts.clues}
            choices={clues}
            chosen={showClues}
            onChoose={(showClues) => choose({ showClues })}
          />
        )}
      </div>
      <LanguageChoice id="home-language" session={session} />
    </div>
  );
}

/** The title screen. */
export function HomeScreen({ session, remark }: { session: Session; remark?: string }): VNode {
  return (
    <main id="home">
      <Welcome session={session} remark={remark} />
      <Choosing session={session} />
    </main>
  );
}

interface OptionsDialogProps {
  session: Session;
  isOpen: boolean;
  onClose(): void;
}

/** The settings that can be changed during a round too. */
export function OptionsDialog({ session, isOpen, onClose }: OptionsDialogProps): VNode {
  const { texts, preferences } = session;
  // Erasing takes two presses.
  const [isSure, setSure] = useState(false);
  const close = (): void => {
    setSure(false);
    onClose();
  };
  const forget = (): void => {
    if (!isSure) return setSure(true);
    close();
    session.forget();
  };
  return (
    <Dialog id="options" labelledBy="options-title" isOpen={isOpen} onClose={close}>
      <h2 id="options-title">{texts.options}</h2>
      <LanguageChoice id="language" session={session} />
      <PictureChoice id="picture" session={session} />
      <ThemeSwitch texts={texts} initial={preferences.theme} />
      <p class="quiet">{texts.privacy}</p>
      <div class="pair">
        <button id="options-close" type="button" class="primary" onClick={close}>
          {texts.done}
        </button>
        <button id="forget" type="button" onClick={forget}>
          {isSure ? texts.reallyForget : texts.forget}
        </button>
      </div>
    </Dialog>
  );
}
