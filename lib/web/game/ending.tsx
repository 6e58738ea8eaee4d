// The card that follows a round, and the summary at the end of a list.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageTexts } from "../../i18n/catalogue.ts";
import type { WordRound } from "../../play/round.ts";
import {
  type EndingView,
  endingView,
  type ReplayView,
  replayView,
  type SummaryView,
  summaryView,
} from "../../play/view.ts";
import type { Session } from "./session.ts";

interface EndingProps {
  round: WordRound;
  session: Session;
}

/** How a list went, with its missed words and a button that plays them. */
export function ListSummary(
  { id, summary: { sentence, toPractise: missed }, session }: {
    id: string;
    summary: SummaryView;
    session: Session;
  },
): VNode {
  return (
    <div id={id} class="summary">
      <p>{sentence}</p>
      {missed.length > 0 && (
        <>
          {/* A long list scrolls, which a keyboard can only do if it has the focus. */}
          <ul tabIndex={0} aria-label={session.texts.toPractise(missed.length)}>
            {missed.map(({ text, clue }, at) => (
              <li key={at}>
                <bdi class="missed-word">{text}</bdi> <bdi class="quiet">{clue}</bdi>
              </li>
            ))}
          </ul>
          <button
            type="button"
            class="primary"
            onClick={() => session.act({ type: "startMissed" })}
          >
            {session.texts.playMissed}
          </button>
        </>
      )}
    </div>
  );
}

function Dodges(
  { ending: { evil, answer }, texts }: { ending: EndingView; texts: PageTexts },
): VNode {
  return (
    <div id="dodges">
      {evil && <p>{evil.sentence}</p>}
      {evil && evil.dodges.length > 0 && (
        <ol class="chips">
          {evil.dodges.map(({ from, guess }) => (
            <li key={guess}>
              <bdi class="given-up">{from}</bdi> <small>{texts.afterGuess(guess)}</small>
            </li>
          ))}
          <li>
            <bdi class="kept">{answer}</bdi>
          </li>
        </ol>
      )}
    </div>
  );
}

function ComputersPlay({ round, session: { setup, texts } }: EndingProps): VNode {
  const [replay, setReplay] = useState<ReplayView>();
  // On a long list the search takes a moment, so the verdict is painted first.
  useEffect(() => setReplay(replayView(round, setup)), [round, setup]);
  return (
    <div id="replay">
      {replay && <p>{replay.sentence}</p>}
      {replay && (
        <ol class="chips">
          {replay.letters.map(({ letter, result }) => (
            <li key={letter} class={result}>
              {letter}
              <span class="unseen">
                , {result === "hit" ? texts.results.hit : texts.results.miss}
              </span>
            </li>
          ))}
          {replay.solution && (
            <li class="hit">
              <bdi>{replay.solution}</bdi>
            </li>
          )}
        </ol>
      )}
    </div>
  );
}

/** What a screen reader is told when a round ends. */
export function endingNews(round: WordRound, { state, setup, texts }: Session): string[] {
  const { won, answer, streakNote, evil } = endingView(round, setup);
  const remarks = [streakNote, evil?.sentence, summaryView(state, setup)?.sentence];
  return [
    won ? texts.won : texts.lost,
    `${texts.answerWas} ${answer}`,
    ...remarks.flatMap((remark) => remark ?? []),
  ];
}

/** The verdict, the answer, and the way on. */
export function EndingCard({ round, session }: EndingProps): VNode {
  const { state, setup, texts } = session;
  const ending = endingView(round, setup);
  const summary = summaryView(state, setup);
  const next = round.source.kind === "list" ? texts.next : texts.playAgain;
  return (
    <section id="ending" class="card" aria-labelledby="verdict">
      <div class="result">
        <h2 id="verdict">{ending.won ? texts.won : texts.lost}</h2>
        <p id="answer">
          {texts.answerWas} <bdi>{ending.answer}</bdi>
        </p>
        <p id="streak-note" class="quiet">{ending.streakNote}</p>
        {summary && <ListSummary id="ending-summary" summary={summary} session={session} />}
        <button
          id="next"
          type="button"
          class={summary?.toPractise.length ? "" : "primary"}
          onClick={() => session.act({ type: "start" })}
        >
          {summary ? texts.startOver : next}
        </button>
      </div>
      <div class="afterthoughts">
        <Dodges ending={ending} texts={texts} />
        <ComputersPlay round={round} session={session} />
      </div>
    </section>
  );
}
