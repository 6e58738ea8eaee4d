// The teacher's page: it leads the lesson, and shows its results and those of earlier ones.
import { render, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { closeDialogsOnBack } from "../../../../site/pages/back_button.ts";
import { classes, saveFile, storedValue, useWindowEvent } from "../../../../site/pages/browser.ts";
import {
  BusyButton,
  type Confirmable,
  ConfirmDialog,
  Dialog,
  ThemeSwitch,
} from "../../../../site/pages/controls.tsx";
import { LiveFeed, Refused } from "../../../../site/pages/live_feed.ts";
import { ignoreHeldKeys, useTapHold } from "../../../../site/pages/taps.ts";
import type { Sent, TeacherPage, TeacherRequest } from "../../logic/messages.ts";
import type { LessonListing, ResultsGrid } from "../../logic/views.ts";
import { OfflineBanner, useWording, type Wording } from "../parts.tsx";
import { JoiningCard, LessonControls, PupilForm, type TeacherContext } from "./controls.tsx";
import { listenAsTeacher } from "./key.ts";
import { GridLegend, PupilGrid, PupilMistakes, WordTable } from "./results.tsx";

const connection = new LiveFeed<Sent<TeacherPage>>("api/teacher");
/** The `/make` page stores the next lesson's list here. */
const nextLesson = storedValue("gallows.next-lesson", "sessionStorage");

/** The lesson whose results are shown. */
interface ShownLesson {
  id: string;
  name: string;
  grid: ResultsGrid;
}

async function download(path: string, start: string, { id }: ShownLesson): Promise<void> {
  const file = await (await connection.fetch(`api/teacher/${path}?lesson=${id}`)).blob();
  const download = path.replace(/^\w+/, `${start}-${id.slice(0, "YYYYMMDD-HHMM".length)}`);
  saveFile(download, file);
}

interface LessonResultsProps {
  shown: ShownLesson;
  isCurrent: boolean;
  context: TeacherContext;
  attempt(work: () => Promise<unknown>): Promise<boolean>;
}

function LessonResults({ shown, isCurrent, context, attempt }: LessonResultsProps): VNode {
  const { wording: { page, texts }, act, confirm } = context;
  const { id, grid } = shown;
  const [chosen, setChosen] = useState<number>();
  const row = grid.rows.find(({ number }) => number === chosen);
  const close = (): void => setChosen(undefined);
  const save = (path: string, start: string) => () => attempt(() => download(path, start, shown));
  const onConfirm = (): void => void act({ kind: "erase" }, id);
  const erase = (): void =>
    confirm({ question: texts.reallyErase, action: texts.erase, onConfirm });
  return (
    <>
      <div class="results" style={{ "--words": grid.words.length }}>
        <section class="card">
          <h2>{texts.words}</h2>
          <GridLegend wording={context.wording} />
          <WordTable grid={grid} wording={context.wording} />
          <div class="buttons">
            <BusyButton id="csv" onPress={save("results.csv", texts.files.results)}>
              {texts.downloadCsv}
            </BusyButton>
            {grid.hardest.length > 0 && (
              <BusyButton id="practice" onPress={save("practice.txt", texts.files.practice)}>
                {texts.downloadPractice}
              </BusyButton>
            )}
            <button id="erase" type="button" onClick={erase}>{texts.erase}</button>
          </div>
        </section>
        <section class="card">
          <h2>{texts.pupils}</h2>
          <PupilGrid
            grid={grid}
            wording={context.wording}
            onChoose={({ number }) => setChosen(number)}
          />
        </section>
      </div>
      <Dialog id="pupil" labelledBy="pupil-name" isOpen={row !== undefined} onClose={close}>
        <h2 id="pupil-name" dir="auto" tabIndex={-1}>{row?.name}</h2>
        {row && <PupilMistakes row={row} grid={grid} wording={context.wording} />}
        {row && isCurrent && (
          <PupilForm row={row} rows={grid.rows} context={context} onClose={close} />
        )}
        <button id="pupil-done" type="button" class="primary" onClick={close}>{page.done}</button>
      </Dialog>
    </>
  );
}

interface OtherLessonsProps {
  view: TeacherPage;
  context: TeacherContext;
  onShow(listing: LessonListing): void;
}

function describeListing({ name, time }: LessonListing, language: string): string {
  const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return name ? `${when} – ${name}` : when;
}

function OtherLessons({ view, context, onShow }: OtherLessonsProps): VNode {
  const { wording: { texts }, act, confirm } = context;
  const onConfirm = (): void => void act({ kind: "repeat" });
  const repeat = (): void =>
    confirm({ question: texts.reallyStartNew, action: texts.nextLesson, onConfirm });
  return (
    <section id="others" class="card">
      <h2>{texts.nextLesson}</h2>
      <div class="buttons">
        <button id="repeat" type="button" onClick={repeat}>{texts.sameWords}</button>
        <a id="make" href="make">{texts.otherWords}</a>
      </div>
      {view.earlier.length > 0 && <h2>{texts.earlier}</h2>}
      <div id="earlier" class="buttons">
        {view.earlier.slice().reverse().map((listing) => (
          <button
            key={listing.id}
            type="button"
            onClick={() => onShow(listing)}
          >
            {describeListing(listing, view.language)}
          </button>
        ))}
      </div>
    </section>
  );
}

function Dashboard({ sent, wording }: { sent: Sent<TeacherPage>; wording: Wording }): VNode {
  const { view } = sent;
  const { page, texts } = wording;
  const [problem, setProblem] = useState<string>();
  const [asked, setAsked] = useState<Confirmable>();
  const [opened, setOpened] = useState<ShownLesson>();
  const attempt = async (work: () => Promise<unknown>): Promise<boolean> => {
    const failure = await work().then(() => undefined, (failure) => failure);
    setProblem(failure && (failure instanceof Refused ? failure.message : texts.noAnswer));
    return failure === undefined;
  };
  const act: TeacherContext["act"] = (action, lesson = sent.lesson) =>
    attempt(() => connection.send({ lesson, action } satisfies TeacherRequest));
  const context: TeacherContext = { wording, act, confirm: setAsked };
  const start = async (list: string): Promise<void> => {
    const isStarted = await act({ kind: "new", list: JSON.parse(list) });
    // Keep a list that did not reach the server, so that a reload sends it again.
    if (!isStarted && connection.failure) nextLesson.set(list);
  };
  const takeNextLesson = (): void => {
    const list = nextLesson.get();
    if (!list) return;
    nextLesson.set("");
    if (view.joined === 0 || view.phase === "ended") return void start(list);
    setAsked({
      question: texts.reallyStartNew,
      warning: texts.stillRunning(view.joined),
      action: texts.nextLesson,
      onConfirm: () => start(list),
    });
  };
  useLayoutEffect(takeNextLesson, []);
  // The browser's Back button may restore this page without reloading it, with an outdated view.
  useWindowEvent("pageshow", ({ persisted }) => persisted && nextLesson.get() && location.reload());

  const show = (listing: LessonListing): void =>
    void attempt(async () => {
      const grid = await (await connection.fetch(`api/teacher/grid?lesson=${listing.id}`)).json();
      setOpened({ id: listing.id, name: describeListing(listing, view.language), grid });
      scrollTo(0, 0);
    });
  const earlier = view.earlier.some(({ id }) => id === opened?.id) ? opened : undefined;
  const shown = earlier ?? { id: sent.lesson, name: view.name, grid: view.grid };
  const [setViewOpen] = useState(() => closeDialogsOnBack(() => setOpened(undefined)));
  useLayoutEffect(() => setViewOpen(earlier !== undefined), [earlier]);
  useTapHold(shown.id);
  const onConfirm = (): void => void act({ kind: "continue" }, shown.id);
  const continueLesson = (): void =>
    setAsked({ question: texts.reallyStartNew, action: texts.continueLesson, onConfirm });
  return (
    <>
      <header>
        <div>
          <h1 dir="auto">{shown.name || page.title}</h1>
          <p class="quiet">{texts.keepPrivate}</p>
        </div>
        <ThemeSwitch language={wording.language} />
      </header>
      <p id="problem" class="problem" role="alert">{problem}</p>
      <main class={classes(connection.failure !== undefined && "lost")}>
        {earlier
          ? (
            <div class="buttons">
              <button id="back" type="button" class="primary" onClick={() => setOpened(undefined)}>
                {texts.thisLesson}
              </button>
              <button id="continue" type="button" onClick={continueLesson}>
                {texts.continueLesson}
              </button>
            </div>
          )
          : (
            <div class="top">
              <LessonControls view={view} context={context} />
              <JoiningCard view={view} context={context} />
            </div>
          )}
        <LessonResults
          key={shown.id}
          shown={shown}
          isCurrent={!earlier}
          context={context}
          attempt={attempt}
        />
        <OtherLessons view={view} context={context} onShow={show} />
      </main>
      <ConfirmDialog asked={asked} cancel={page.cancel} onClose={() => setAsked(undefined)} />
    </>
  );
}

function Teacher(): VNode {
  const { latest, failure } = connection;
  const wording = useWording(latest?.view);
  return (
    <>
      <OfflineBanner failure={failure} texts={wording.texts} />
      {latest && <Dashboard sent={latest} wording={wording} />}
    </>
  );
}

listenAsTeacher(connection, () => render(<Teacher />, document.body));
ignoreHeldKeys();
