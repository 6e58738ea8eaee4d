// A pupil's page: it joins a lesson, and shows whatever the server has for this pupil.
import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { closeDialogsOnBack } from "../../../../site/pages/back_button.ts";
import { classes } from "../../../../site/pages/browser.ts";
import { type Confirmable, ConfirmDialog } from "../../../../site/pages/controls.tsx";
import { Refused } from "../../../../site/pages/live_feed.ts";
import { ignoreHeldKeys, useTapHold } from "../../../../site/pages/taps.ts";
import { MASTERIES } from "../../../game/logic/result.ts";
import { PICTURES } from "../../../game/pages/play/page_data.ts";
import { Scene } from "../../../game/pages/play/scene.tsx";
import { MAX_NAME } from "../../logic/lesson.ts";
import { totalOf } from "../../logic/report.ts";
import type { PupilEnding, PupilView } from "../../logic/views.ts";
import type { LessonTexts } from "../../texts/en.ts";
import { describePlace, OfflineBanner, useWording, type Wording } from "../parts.tsx";
import { Device } from "./device.ts";
import { WordScreen } from "./word.tsx";

const device = new Device();

function JoinForm(
  { view, wording: { page, texts } }: { view: PupilView; wording: Wording },
): VNode {
  const [problem, setProblem] = useState<string>();
  const [name, setName] = useState(device.name);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setProblem(await device.join(name));
  };
  return (
    <>
      <h1>
        <bdi>{view.name || page.title}</bdi>
      </h1>
      {view.screen.name === "closed"
        ? <p id="closed">{texts.closed}</p>
        : (
          <form id="join" autocomplete="off" onSubmit={submit}>
            <label for="name">{texts.firstName}</label>
            <input
              id="name"
              dir="auto"
              autocapitalize="words"
              spellcheck={false}
              maxLength={MAX_NAME}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            <p id="join-problem" class="problem" role="alert">{problem}</p>
            <button type="submit" class="primary">{texts.join}</button>
          </form>
        )}
      {device.earlierPupils.map((earlier) => (
        <button
          key={earlier.token}
          class="sharer"
          type="button"
          onClick={() => device.handBack(earlier)}
        >
          {texts.goOnAs(`\u2068${earlier.name}\u2069`)}
        </button>
      ))}
    </>
  );
}

function OwnResults(
  { ending, wording: { game, page, texts } }: { ending: PupilEnding; wording: Wording },
): VNode {
  return (
    <>
      <h1>{totalOf(ending) > 0 ? texts.allDone : texts.ended}</h1>
      {totalOf(ending) > 0 && (
        <p id="grades">
          {MASTERIES.map((mastery) => (
            <span key={mastery} class={`mastery ${mastery}`}>
              <b>{ending[mastery]}</b> {game.masteries[mastery]}
            </span>
          ))}
        </p>
      )}
      {ending.toPractise.length > 0 && (
        <section id="to-practise">
          <h2>{page.toPractise(ending.toPractise.length)}</h2>
          <ul>
            {ending.toPractise.map(({ text, clue, mastery, mistakes }, at) => (
              <li key={at}>
                <span>
                  <bdi class="missed-word">{text}</bdi> <bdi class="quiet">{clue}</bdi>
                </span>
                <span class={`mastery ${mastery}`}>{game.masteries[mastery]}</span>
                <small class="quiet">{mistakes.join(" · ")}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** The content of every screen except the word screen. */
function CardText({ view, wording }: { view: PupilView; wording: Wording }): VNode {
  const { screen, pupil } = view;
  const { texts } = wording;
  switch (screen.name) {
    case "done":
      return <OwnResults ending={screen} wording={wording} />;
    case "waiting":
      return (
        <>
          <h1>{texts.welcome(`\u2068${pupil!.name}\u2069`)}</h1>
          <p>{texts.waitForStart}</p>
        </>
      );
    case "paused":
      return <h1>{texts.paused}</h1>;
    case "removed":
      return <h1>{texts.removed}</h1>;
    default:
      return <JoinForm view={view} wording={wording} />;
  }
}

function PupilBar(
  { view: { pupil, screen }, wording, onHandOver }: {
    view: PupilView;
    wording: Wording;
    onHandOver(): void;
  },
): VNode {
  return (
    <header>
      <p id="labels">
        <bdi id="own-name">{pupil?.name}</bdi>
        {screen.name === "word" && <span>{describePlace(screen, wording)}</span>}
        {pupil?.points !== undefined && <span>{wording.texts.points(pupil.points)}</span>}
      </p>
      {(pupil || screen.name === "removed") && (
        <button id="next-pupil" type="button" onClick={onHandOver}>
          {pupil ? wording.texts.nextPupil : wording.texts.joinAgain}
        </button>
      )}
    </header>
  );
}

/** Sends a solution. Returns the game's feedback, or why there is none. */
async function solve(turn: number, text: string, texts: LessonTexts): Promise<string | undefined> {
  if (!device.isReady) return texts.notSent;
  try {
    return await device.solve(turn, text);
  } catch (failure) {
    return failure instanceof Refused ? failure.message : texts.notAnswered;
  }
}

function PupilPage(): VNode {
  const { latest, failure } = device.connection;
  const wording = useWording(latest?.view);
  const { page, texts } = wording;
  const [asked, setAsked] = useState<Confirmable>();
  const screen = latest?.view.screen;
  const word = screen?.name === "word" ? screen : undefined;
  useTapHold(screen?.name, word?.turn, word?.isOver);
  const banner = <OfflineBanner failure={failure} texts={texts} />;
  if (!latest) return banner;

  const { view } = latest;
  const picture = PICTURES.find((name) => name === view.picture) ?? PICTURES[0];
  const onConfirm = (): void => void device.handOver();
  const handOver = (): void => {
    if (!view.pupil) return onConfirm();
    setAsked({ question: texts.handOver(view.pupil.name), action: texts.nextPupil, onConfirm });
  };
  return (
    <>
      {banner}
      <div id="page" class={classes(failure !== undefined && "lost")}>
        <PupilBar view={view} wording={wording} onHandOver={handOver} />
        {word
          ? (
            <WordScreen
              key={`${latest.lesson} ${word.turn}`}
              word={word}
              picture={picture}
              wording={wording}
              onMove={async (move) =>
                device.isBackedUp ? texts.notSent : await device.move(word.turn, move)}
              onSolve={(text) => solve(word.turn, text, texts)}
            />
          )
          : (
            <main id="card" class="card" data-shows={view.screen.name} aria-live="polite">
              <Scene id="card-scene" picture={picture} stage={0} outcome="waving" />
              <CardText view={view} wording={wording} />
            </main>
          )}
      </div>
      <ConfirmDialog asked={asked} cancel={page.cancel} onClose={() => setAsked(undefined)} />
    </>
  );
}

device.onChange = () => render(<PupilPage />, document.body);
ignoreHeldKeys();
closeDialogsOnBack();
