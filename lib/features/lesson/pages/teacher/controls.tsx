// The buttons with which a teacher controls the lesson.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Confirmable } from "../../../../site/pages/controls.tsx";
import { useTapHold } from "../../../../site/pages/taps.ts";
import { SITE_TEXTS } from "../../../../site/texts.ts";
import { type Pace, PACES } from "../../logic/journal.ts";
import { MAX_NAME } from "../../logic/lesson.ts";
import type { TeacherAction, TeacherPage } from "../../logic/messages.ts";
import type { GridRow } from "../../logic/views.ts";
import type { LessonTexts } from "../../texts/en.ts";
import { describePlace, DoneCount, type Wording } from "../parts.tsx";

/** The texts and actions that the components of the teacher's page share. */
export interface TeacherContext {
  wording: Wording;
  /** Sends an action for the current lesson, or for `lesson`. Resolves to whether it succeeded. */
  act(action: TeacherAction, lesson?: string): Promise<boolean>;
  confirm(asked: Confirmable): void;
}

interface ControlsProps {
  view: TeacherPage;
  context: TeacherContext;
}

function PaceButtons(
  { texts, onChoose }: { texts: LessonTexts; onChoose(pace: Pace): void },
): VNode {
  return (
    <div class="paces">
      {PACES.map((pace) => (
        <button
          key={pace}
          id={pace}
          type="button"
          class="primary"
          onClick={() => onChoose(pace)}
        >
          {texts.paces[pace]} <small>{texts.paceHelp[pace]}</small>
        </button>
      ))}
    </div>
  );
}

function PlayControls({ view, context: { wording, act, confirm } }: ControlsProps): VNode {
  const { page, texts } = wording;
  const { phase, place, word, isPaused } = view;
  const button = (action: TeacherAction, label: string, look?: string): VNode => (
    <button
      id={action.kind}
      type="button"
      class={look}
      onClick={() => act(action)}
    >
      {label}
    </button>
  );
  const onConfirm = (): void => void act({ kind: "end" });
  const end = (): void => confirm({ question: texts.reallyEnd, action: texts.end, onConfirm });
  return (
    <>
      <h2 id="now">
        {place ? describePlace(place, wording) : texts.paces.own}
        {word && (
          <>
            : <bdi>{word.text}</bdi> <bdi class="quiet">{word.clue}</bdi>
          </>
        )}
        {isPaused && <span class="problem">{` – ${texts.paused}`}</span>}
      </h2>
      <DoneCount view={view} texts={texts} />
      {view.awaitsTeacher && <p class="quiet">{texts.awaitsTeacher}</p>}
      <div class="buttons">
        {place && (phase === "playing"
          ? button({ kind: "reveal", turn: place.turn }, texts.reveal, "primary")
          : button(
            { kind: "next", turn: place.turn },
            place.number < place.total ? page.next : page.done,
            "primary",
          ))}
        {phase === "playing" && (isPaused
          ? button({ kind: "resume" }, texts.resume)
          : button({ kind: "pause" }, texts.pause))}
        {place && phase === "playing" && button({ kind: "skip", turn: place.turn }, texts.skip)}
        <button id="end" type="button" onClick={end}>{texts.end}</button>
      </div>
    </>
  );
}

function ReplayControls(
  { view: { grid }, context: { wording: { texts }, act } }: ControlsProps,
): VNode {
  const { hardest: words } = grid;
  return (
    <>
      <h2 id="now">{texts.ended}</h2>
      {words.length > 0 && (
        <>
          <p>
            <b>{texts.replayHardest}:</b>{" "}
            {grid.words.filter(({ word }) => words.includes(word)).map(({ text }) => text)
              .join(" · ")}
          </p>
          <PaceButtons texts={texts} onChoose={(pace) => act({ kind: "replay", pace, words })} />
        </>
      )}
    </>
  );
}

/** What the class is doing, and what it can do next. */
export function LessonControls({ view, context }: ControlsProps): VNode {
  const { wording: { texts }, act } = context;
  const { phase, place, isPaused, grid } = view;
  useTapHold(phase, place?.turn, isPaused);
  return (
    <section id="steering" class="card">
      {phase === "waiting" && (
        <>
          <h2 id="now">{texts.howToPlay(grid.words.length)}</h2>
          <PaceButtons texts={texts} onChoose={(pace) => act({ kind: "begin", pace })} />
        </>
      )}
      {(phase === "playing" || phase === "revealed") && (
        <PlayControls view={view} context={context} />
      )}
      {phase === "ended" && <ReplayControls view={view} context={context} />}
    </section>
  );
}

/** The address for joining, and the buttons that keep unwanted pupils out. */
export function JoiningCard(
  { view, context: { wording: { language, texts }, act, confirm } }: ControlsProps,
): VNode {
  const { isClosed, address, obstacle, joined, present, nonPlayers, projectorKey } = view;
  useTapHold(isClosed);
  const removeNonPlayers = (): void =>
    confirm({
      question: texts.reallyRemoveNonPlayers(nonPlayers),
      warning: isClosed ? undefined : texts.canRejoin,
      action: texts.remove,
      onConfirm: () => act({ kind: "removeNonPlayers" }),
    });
  return (
    <section id="door" class="card">
      <h2>{texts.joined(joined)}</h2>
      {isClosed ? <p class="problem">{texts.joiningClosed}</p> : (
        <p>
          {texts.joinAt} <b>{address}</b>
        </p>
      )}
      {obstacle && <p class="problem">{SITE_TEXTS[language][obstacle]}</p>}
      <div class="buttons">
        <button
          id="joining"
          type="button"
          onClick={() => act({ kind: isClosed ? "admit" : "close" })}
        >
          {isClosed ? texts.openJoining : texts.closeJoining}
        </button>
        <a id="projector" href={`projector#key=${projectorKey}`} target="_blank" rel="noopener">
          {texts.openProjector}
        </a>
        <button
          id="remove-non-players"
          type="button"
          disabled={nonPlayers === 0}
          onClick={removeNonPlayers}
        >
          {texts.removeNonPlayers}
        </button>
      </div>
      {present < joined && <p class="quiet">{texts.withoutDevice(joined - present)}</p>}
    </section>
  );
}

interface PupilFormProps {
  row: GridRow;
  /** The whole class. */
  rows: readonly GridRow[];
  context: TeacherContext;
  onClose(): void;
}

/** Merges a pupil who joined twice into their other row. */
function MergeChoice({ row, rows, context, onClose }: PupilFormProps): VNode {
  const { wording: { texts }, act, confirm } = context;
  const [chosen, setChosen] = useState("");
  const others = rows.filter(({ number }) => number !== row.number);
  const kept = others.find(({ number }) => String(number) === chosen);
  const merge = ({ name, number }: GridRow): void => {
    onClose();
    confirm({
      question: texts.reallyMerge(row.name, name),
      warning: texts.mergeHelp,
      action: texts.merge,
      onConfirm: () => act({ kind: "merge", pupil: row.number, into: number }),
    });
  };
  return (
    <>
      <select
        id="same-as"
        aria-label={texts.sameAs}
        value={chosen}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        <option value="">{texts.sameAs}</option>
        {others.map(({ number, name }) => <option key={number} value={number}>{name}</option>)}
      </select>
      <button id="merge" type="button" disabled={!kept} onClick={() => merge(kept!)}>
        {texts.merge}
      </button>
    </>
  );
}

/** Renames, removes or merges a pupil. */
export function PupilForm({ row, rows, context, onClose }: PupilFormProps): VNode {
  const { wording: { texts }, act, confirm } = context;
  const [name, setName] = useState(row.name);
  const rename = (event: Event): void => {
    event.preventDefault();
    onClose();
    act({ kind: "rename", pupil: row.number, name });
  };
  const remove = (): void => {
    onClose();
    const onConfirm = (): void => void act({ kind: "remove", pupil: row.number });
    confirm({ question: texts.reallyRemove(row.name), action: texts.remove, onConfirm });
  };
  return (
    <form id="pupil-form" autocomplete="off" onSubmit={rename}>
      <input
        id="new-name"
        dir="auto"
        aria-label={texts.rename}
        maxLength={MAX_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <div class="pair">
        <button id="rename" type="submit">{texts.rename}</button>
        <button id="remove" type="button" onClick={remove}>{texts.remove}</button>
      </div>
      {rows.length > 1 && <MergeChoice row={row} rows={rows} context={context} onClose={onClose} />}
    </form>
  );
}
