// The title screen, the settings dialog that shares some of its choices, and the confirmation
// dialog for erasing.
import type { VNode } from "preact";
import {
  type Confirmable,
  ConfirmDialog,
  Dialog,
  RadioGroup,
  ThemeSwitch,
} from "../../../../site/pages/controls.tsx";
import { LANGUAGE_CODES, LANGUAGE_NAMES } from "../../../../text/languages.ts";
import { countPlayed } from "../../logic/progress.ts";
import { gameOf } from "../../logic/round.ts";
import {
  dailyRound,
  type GameSettings,
  pausedFriend,
  pausedRound,
  progressOf,
} from "../../logic/state.ts";
import { describeAccents, STAGES, summaryView } from "../../logic/view.ts";
import { ListSummary, MS_PER_DAY, StartButton, WordsToPractise } from "./ending.tsx";
import { PICTURES } from "./page_data.ts";
import { RuleChoices } from "./rule_choices.tsx";
import { Scene } from "./scene.tsx";
import type { GameDialog, Session } from "./session.ts";

const MS_PER_MINUTE = 60_000;
/** The stage that shows the gallows without a figure: nobody hangs on the title screen. */
const EMPTY_GALLOWS = 3;

/** Days since 1970, by the local calendar. */
function today(): number {
  const now = new Date();
  return Math.floor((now.getTime() - now.getTimezoneOffset() * MS_PER_MINUTE) / MS_PER_DAY);
}

/** The choice of language. Each is labelled with its own name for itself. */
function LanguageChoice({ id, session }: { id: string; session: Session }): VNode {
  const choices = LANGUAGE_CODES.map((value) => ({
    value,
    label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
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

function OtherWords({ session }: { session: Session }): VNode {
  const { setup, state, texts } = session;
  const daily = dailyRound(state, today());
  return (
    <div class="pair">
      <button
        id="daily"
        type="button"
        onClick={() => session.act({ type: "startDaily", day: today() })}
      >
        {setup.language.wordOfTheDay}{" "}
        {daily && gameOf(daily).outcome && <small>{texts.dailyDone}</small>}
      </button>
      <button id="friend-button" type="button" onClick={() => session.act({ type: "askOwnWord" })}>
        {texts.friend}
      </button>
    </div>
  );
}

function Welcome({ session, remark }: { session: Session; remark?: string }): VNode {
  const { setup, state, texts, page, preferences: { picture } } = session;
  const summary = summaryView(state, setup);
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
      <p id="home-notice" class="problem" role="alert">{remark}</p>
      {summary && <ListSummary id="home-summary" summary={summary} session={session} />}
      <StartButton
        id="play"
        label={pausedRound(state, setup) ? texts.resume : texts.play}
        summary={summary}
        session={session}
      />
      {summary && <WordsToPractise summary={summary} session={session} />}
      {pausedFriend(state) && (
        <button
          id="resume-friend"
          type="button"
          onClick={() => session.act({ type: "resumeFriend" })}
        >
          {texts.resumeFriend}
        </button>
      )}
      {/* The word of the day would give away a graded word. */}
      {!page.scorm && <OtherWords session={session} />}
      <PictureChoice id="home-picture" session={session} />
      <p id="tally" class="quiet">
        {state.tally.won + state.tally.lost > 0 && setup.language.tally(state.tally)}
      </p>
    </div>
  );
}

function GameChoices({ session }: { session: Session }): VNode {
  const { setup: { language, topics }, setup, state, texts } = session;
  const { settings } = state;
  const choose = (settings: Partial<GameSettings>): void =>
    session.act({ type: "choose", settings });
  const tiles = topics.map(({ name, words }, value) => {
    const played = countPlayed(progressOf(state, value));
    const label = (
      <>
        <bdi>{name}</bdi> <small>{texts.playedOf(played, words.length)}</small>
        <i class="bar" style={{ "--share": played / words.length }} />
      </>
    );
    return { value, label };
  });
  return (
    <div class="choosing">
      {tiles.length > 1 && (
        <RadioGroup
          id="topic"
          look="tiles"
          legend={language.topicTitle}
          choices={tiles}
          chosen={settings.topic}
          onChoose={(topic) => choose({ topic })}
        />
      )}
      {settings.locked
        ? (
          <p id="locked" class="quiet">
            {language.locked} {describeAccents(settings.accents === "lenient", setup)}
          </p>
        )
        : (
          <RuleChoices
            settings={settings}
            setup={setup}
            hasFixedLevel={session.page.scorm}
            onChoose={choose}
          />
        )}
      <LanguageChoice id="home-language" session={session} />
    </div>
  );
}

/** The title screen. */
export function HomeScreen({ session, remark }: { session: Session; remark?: string }): VNode {
  return (
    <main id="home">
      <Welcome session={session} remark={remark} />
      <GameChoices session={session} />
    </main>
  );
}

/** The settings that can be changed during a round too. */
export function OptionsDialog({ session }: { session: Session }): VNode {
  const { texts, preferences, page } = session;
  const isOpen = session.dialog === "options";
  const close = (): void => session.closeDialog("options");
  return (
    <Dialog id="options" labelledBy="options-title" isOpen={isOpen} onClose={close}>
      <h2 id="options-title">{texts.options}</h2>
      <LanguageChoice id="language" session={session} />
      <PictureChoice id="picture" session={session} />
      <ThemeSwitch language={preferences.language} initial={preferences.theme} />
      <p class="quiet">{page.scorm ? texts.reported : texts.privacy}</p>
      <div class="pair">
        <button id="options-close" type="button" class="primary" onClick={close}>
          {texts.done}
        </button>
        {!page.scorm && (
          <button
            id="forget"
            type="button"
            onClick={() => session.openDialog("forget")}
          >
            {texts.forget}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Asks before the progress, or the words to practise, are erased. */
export function ConfirmEraseDialog({ session }: { session: Session }): VNode {
  const { texts, dialog, state: { settings } } = session;
  const questions: Partial<Record<GameDialog, Confirmable>> = {
    forget: {
      question: texts.reallyForget,
      warning: texts.forgetWarning,
      action: texts.forget,
      onConfirm: () => session.forget(),
    },
    startOver: {
      question: settings.count ? `${texts.nextWords}?` : texts.reallyStartOver,
      warning: texts.startOverWarning,
      action: settings.count ? texts.nextWords : texts.startOver,
      onConfirm: () => session.act({ type: "start" }),
    },
  };
  const asked = dialog && questions[dialog];
  const close = (): void => asked && session.closeDialog(dialog);
  return <ConfirmDialog asked={asked} cancel={texts.cancel} onClose={close} />;
}
