// The card that follows a round, and the summary at the end of a list.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copySelected } from "../../../../site/pages/browser.ts";
import { gameOf, type WordRound } from "../../logic/round.ts";
import {
  type EndingView,
  endingView,
  type ReplayView,
  replayView,
  type SummaryView,
  summaryView,
} from "../../logic/view.ts";
import type { PageTexts } from "../../texts/en.ts";
import type { Session } from "./session.ts";

export const MS_PER_DAY = 86_400_000;

interface EndingProps {
  round: WordRound;
  session: Session;
}

interface ListSummaryProps {
  id: string;
  summary: SummaryView;
  session: Session;
}

/** How a list went, and a button that plays the words that are not yet known. */
export function ListSummary({ id, summary, session }: ListSummaryProps): VNode {
  return (
    <div id={id} class="summary">
      <p>{summary.sentence}</p>
      <p class="quiet">{summary.counts}</p>
      {summary.toPractise.length > 0 && (
        <button
          type="button"
          class="primary"
          onClick={() => session.act({ type: "startMissed" })}
        >
          {session.texts.playMissed(summary.toPractise.length)}
        </button>
      )}
    </div>
  );
}

/** Every word that is not yet known, with its mistakes. */
export function WordsToPractise({ summary, session }: Omit<ListSummaryProps, "id">): VNode | null {
  const { toPractise } = summary;
  if (toPractise.length === 0) return null;
  return (
    <div id="to-practise">
      <h2>{session.texts.toPractise(toPractise.length)}</h2>
      <ul>
        {toPractise.map(({ text, clue, mastery, mistakes }, at) => (
          <li key={at}>
            <span>
              <bdi class="missed-word">{text}</bdi> <bdi class="quiet">{clue}</bdi>
            </span>
            <small class={`mastery ${mastery}`}>{session.setup.language.masteries[mastery]}</small>
            {mistakes.length > 0 && <small class="quiet">{mistakes.join(" · ")}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface StartButtonProps {
  id: string;
  /** The button's text while the list still has unplayed words. */
  label: string;
  summary: SummaryView | undefined;
  session: Session;
}

/**
 * Plays the next word or, at the end of a list, starts over. It asks for confirmation if starting
 * over would discard words to practise.
 */
export function StartButton({ id, label, summary, session }: StartButtonProps): VNode {
  const { texts, state } = session;
  const losesWords = Boolean(summary?.toPractise.length);
  const again = state.settings.count ? texts.nextWords : texts.startOver;
  const start = (): void =>
    losesWords ? session.openDialog("startOver") : session.act({ type: "start" });
  return (
    <button id={id} type="button" class={losesWords ? "" : "primary"} onClick={start}>
      {summary ? again : label}
    </button>
  );
}

/** The shareable result of the word of the day. It has a square for each guess, and no letters. */
function describeDay(round: WordRound, day: number, { texts, page, preferences }: Session): string {
  const { outcome, misses, guesses, word } = gameOf(round);
  const date = new Date(day * MS_PER_DAY).toLocaleDateString(preferences.language, {
    timeZone: "UTC",
  });
  return [
    page.name ?? texts.title.replace("\u00ad", ""),
    texts.dailyResult(date, outcome === "won", misses, round.hinted),
    guesses.map((guess) => word.includes(guess) ? "🟩" : "🟥").join(""),
    location.protocol.startsWith("http") ? location.href : "",
  ].join("\n").trim();
}

function DayResult({ text, texts }: { text: string; texts: PageTexts }): VNode {
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    field.current!.select();
    setCopied(await copySelected(text));
  };
  // The promise is rejected when the player closes the system's share dialog.
  const share = (): Promise<void> => navigator.share({ text }).catch(() => {});
  return (
    <div id="day-result">
      <textarea ref={field} readOnly rows={4} aria-label={texts.share} value={text} />
      <div class="pair">
        <button id="copy-day" type="button" aria-live="polite" onClick={copy}>
          {isCopied ? texts.copied : texts.copy}
        </button>
        {"share" in navigator && <button type="button" onClick={share}>{texts.share}</button>}
      </div>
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

function ComputerReplay({ round, session: { setup, texts } }: EndingProps): VNode {
  const [replay, setReplay] = useState<ReplayView>();
  // On a long list the search takes a moment, so the verdict is painted first.
  useEffect(() => setReplay(replayView(round, setup)), [round, setup]);
  return (
    <div id="replay">
      {replay && <p>{replay.sentence}</p>}
      {replay && (
        <ol class="chips">
          <li class="caption">{setup.language.itsGuesses}</li>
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
export function endingAnnouncement(round: WordRound, { state, setup, texts }: Session): string[] {
  const { won, answer, mastery, mistakes, streakNote, evil } = endingView(round, setup);
  const remarks = [
    mastery,
    ...mistakes,
    streakNote,
    evil?.sentence,
    summaryView(state, setup)?.sentence,
  ];
  return [
    won ? texts.won : texts.lost,
    `${texts.answerWas} ${answer}`,
    ...remarks.flatMap((remark) => remark ?? []),
  ];
}

/** The verdict, the answer, and the button that continues the game. */
export function EndingCard({ round, session }: EndingProps): VNode {
  const { state, setup, texts } = session;
  const ending = endingView(round, setup);
  const summary = summaryView(state, setup);
  const { source } = round;
  const next = source.kind === "list" ? texts.next : texts.playAgain;
  return (
    <section id="ending" class="card" aria-labelledby="verdict">
      <div class="result">
        <h2 id="verdict">{ending.won ? texts.won : texts.lost}</h2>
        <p id="answer">
          {texts.answerWas} <bdi>{ending.answer}</bdi>
        </p>
        <p id="mastery" class={`mastery ${ending.result.mastery}`}>{ending.mastery}</p>
        {ending.mistakes.map((mistake) => <p key={mistake} class="mistake">{mistake}</p>)}
        <p id="streak-note" class="quiet">{ending.streakNote}</p>
        {summary && <ListSummary id="ending-summary" summary={summary} session={session} />}
        <StartButton id="next" label={next} summary={summary} session={session} />
      </div>
      <div class="afterthoughts">
        {summary && <WordsToPractise summary={summary} session={session} />}
        {source.kind === "daily" && (
          <DayResult text={describeDay(round, source.day, session)} texts={texts} />
        )}
        <Dodges ending={ending} texts={texts} />
        <ComputerReplay round={round} session={session} />
      </div>
    </section>
  );
}
