// The result of the latest execution: an error, a traced word, or a score and what to fix first.
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { HIDDEN } from "../../../../core/game.ts";
import { quote } from "../../../../text/text.ts";
import type { JudgedMove, Review } from "../../../review/judging/results.ts";
import { ReviewLanguage } from "../../../review/pages/boards.tsx";
import {
  habitAdvice,
  perThousandGames,
  scoreOfGames,
  shownGuess,
} from "../../../review/report/wording.ts";
import type { PlaygroundTexts } from "../../texts/en.ts";
import type { CodeProblem } from "../messages.ts";
import { type AttemptReport } from "../running/attempt_report.ts";
import type { Activity, ExecutionFailure, ExecutionState } from "../running/session.ts";

interface OutcomeProps {
  texts: PlaygroundTexts;
  state: ExecutionState;
  onTry(word: string): void;
}

/** A board for use in a sentence, with thin spaces so that the blanks do not merge. */
function spacedBoard(pattern: string): string {
  return [...pattern.replaceAll(HIDDEN, "_")].join("\u202f");
}

function describeFailure(failure: ExecutionFailure, texts: PlaygroundTexts): string {
  if (failure.kind === "code") {
    const { line, mishap } = failure.problem;
    return `${line ? `${texts.line(line)}: ` : ""}${texts.codeErrors[mishap]}`;
  }
  if (failure.kind === "blocked") return texts.entryBlockers[failure.bar];
  const { stopped, unreachable, badToken, noPython, crashed } = texts;
  const others = {
    changed: texts.contestChanged,
    lost: texts.connectionLost,
    ended: texts.serverSaid,
  };
  return { stopped, unreachable, badToken, noPython, crashed, ...others }[failure.kind];
}

/** The score or, for an attempt in a contest that ranks by skill, the skill once it is known. */
function figureOf({ totals, attempt }: ExecutionState): number | null | undefined {
  return attempt?.entry?.bySkill ? attempt.record?.figure : totals!.score;
}

/** The names of the built-in solvers that scored less on the same words. */
function beatenRivals({ games, rivals }: Review): string[] {
  return rivals.filter((rival) => scoreOfGames(rival.games) < scoreOfGames(games))
    .map(({ name }) => name);
}

/** The state in one sentence, for a screen reader. It omits the game count, to change rarely. */
export function announcementOf(state: ExecutionState | undefined, texts: PlaygroundTexts): string {
  const { activity, failure, totals, trace, review, attempt } = state ?? {};
  if (activity) return texts.activities[activity.kind === "playing" ? "starting" : activity.kind];
  if (failure) return describeFailure(failure, texts);
  if (trace?.game) return texts.ending(trace.game.word, trace.game.won, trace.game.misses);
  if (!totals) return "";
  const name = attempt?.entry?.bySkill ? texts.skill : texts.score;
  const won = texts.won(totals.won, totals.won + totals.lost);
  const result = `${name} ${figureOf(state!) ?? "…"}, ${won}`;
  const beaten = review ? beatenRivals(review) : [];
  return beaten.length > 0 ? `${result}. ${texts.beats(beaten)}` : result;
}

function Waiting({ texts, activity }: { texts: PlaygroundTexts; activity: Activity }): VNode {
  if (activity.kind !== "playing") {
    return (
      <label id="waiting">
        {texts.activities[activity.kind]}
        <progress key="unknown" />
      </label>
    );
  }
  const { done, total } = activity;
  return (
    <label id="waiting">
      {texts.played(done, total)}
      <progress value={done} max={total} />
      {done === 0 && <small id="slow-start">{texts.slowStart}</small>}
    </label>
  );
}

/** Whether an attempt that failed has been used up. */
function describeAttempt({ status }: AttemptReport, texts: PlaygroundTexts): string {
  if (status === "unused") return texts.noAttemptUsed;
  if (status === "given-back") return texts.attemptGivenBack;
  return status === "fault" ? texts.attemptUsed : texts.attemptUnknown;
}

function FailureNote({ texts, state: { failure, turn, attempt, totals } }: OutcomeProps): VNode {
  const { message, details } = failure!.kind === "code"
    ? failure!.problem
    : failure as Partial<CodeProblem>;
  const isMidGame = turn && !totals && ["code", "stopped"].includes(failure!.kind);
  return (
    <div id="setback" class={failure!.kind}>
      <h2>{describeFailure(failure!, texts)}</h2>
      {message && <pre lang="en">{message}</pre>}
      {isMidGame && <p>{texts.where(turn.word, spacedBoard(turn.pattern))}</p>}
      {attempt && <p id="attempt-status" role="status">{describeAttempt(attempt, texts)}</p>}
      {details && (
        <details>
          <summary>{texts.details}</summary>
          <pre lang="en">{details}</pre>
        </details>
      )}
    </div>
  );
}

function Printed({ label, text }: { label: string; text: string }): VNode {
  return (
    <div class="printed">
      <small>{label}</small>
      <pre tabIndex={0}>{text}</pre>
    </div>
  );
}

function Trace({ texts, state: { trace } }: OutcomeProps): VNode {
  const { turns, game } = trace!;
  const isHit = (at: number): boolean =>
    at + 1 < turns.length ? turns[at + 1].pattern !== turns[at].pattern : game!.won;
  const describeGuess = (at: number): string => {
    const guess = game!.guesses[at];
    const isRepeat = game!.guesses.indexOf(guess) < at && [...turns[at].pattern].includes(guess);
    return isRepeat && guess !== HIDDEN
      ? texts.repeated(guess)
      : texts.guessed(shownGuess(guess), isHit(at));
  };
  return (
    <div id="trace">
      {game && <h2>{texts.ending(game.word, game.won, game.misses)}</h2>}
      <ol>
        {turns.map(({ pattern, shown, printed }, at) => (
          <li key={at}>
            <p>
              <bdi class="pattern">{pattern.replaceAll(HIDDEN, "_")}</bdi>
              {game && (
                <b class={isHit(at) ? "hit" : "miss"}>
                  {describeGuess(at)}
                </b>
              )}
            </p>
            {shown.length > 0 && <small>{texts.arguments}</small>}
            <pre>{shown.map(([name, value]) => `${name} = ${value}`).join("\n")}</pre>
            {printed && <Printed label={texts.printed} text={printed} />}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A change of score, with its sign. */
export function signedChange(change: number): string {
  return change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "±0";
}

function ContestResult({ texts, state }: OutcomeProps): VNode {
  const { won, lost } = state.totals!;
  const { status, entry } = state.attempt!;
  const { bySkill, ranked } = entry!;
  const figure = figureOf(state) ?? null;
  const isSettled = status === "finished";
  return (
    <dl id="scores">
      <div>
        <dt>{bySkill ? texts.enteredSkill : texts.entered}</dt>
        {figure !== null && <dd id="score">{figure}</dd>}
        {figure === null && !isSettled && <dd>{texts.judging}</dd>}
        <dd class="quiet">{texts.won(won, won + lost)}</dd>
        {isSettled && ranked !== null && ranked !== figure && <dd>{texts.rankedBy(ranked)}</dd>}
        <dd>
          <a href="./" target="_blank">{texts.seeRank}</a>
        </dd>
      </div>
    </dl>
  );
}

function Scores({ texts, state: { totals, review } }: OutcomeProps): VNode {
  const { score, won, lost, change } = totals!;
  const skill = review?.skill.skill;
  return (
    <dl id="scores">
      <div>
        <dt>{texts.score}</dt>
        <dd id="score">{score}</dd>
        <dd class="quiet">{texts.won(won, won + lost)}</dd>
        {change !== undefined && <dd>{texts.sinceLast(signedChange(change))}</dd>}
      </div>
      {skill && (
        <div>
          <dt>{texts.skill}</dt>
          <dd id="skill">{Math.round(skill.mean) + 0}</dd>
          <dd class="quiet">{texts.skillMeaning}</dd>
        </div>
      )}
    </dl>
  );
}

function Ladder({ texts, review }: { texts: PlaygroundTexts; review: Review }): VNode {
  const rungs = [{ name: texts.you, games: review.games }, ...review.rivals]
    .map(({ name, games }, at) => ({ name, score: scoreOfGames(games), isOwn: at === 0 }))
    .sort((a, b) => b.score - a.score);
  const [high, low] = [rungs[0].score, rungs.at(-1)!.score];
  const place = (score: number): number => high === low ? 50 : 100 * (score - low) / (high - low);
  const beaten = beatenRivals(review);
  return (
    <div id="ladder" class="chart">
      <h2>{texts.ladder}</h2>
      <ul>
        {rungs.map(({ name, score, isOwn }) => (
          <li key={name} aria-current={isOwn}>
            <span>{name}</span>
            <span class="track">
              <i class={`dot ${isOwn ? "own" : "rival"}`} style={{ left: `${place(score)}%` }} />
            </span>
            <b>{score}</b>
          </li>
        ))}
      </ul>
      {beaten.length > 0 && <p id="beaten" class="hit">{texts.beats(beaten)}</p>}
    </div>
  );
}

function FirstFix({ texts, state, onTry }: OutcomeProps): VNode {
  const reviewTexts = useContext(ReviewLanguage);
  const review = state.review!;
  const [worst] = review.habits;
  if (worst.times === 0) return <p>{reviewTexts.noMistakes[review.basis]}</p>;
  const isSearched = review.basis === "search";
  const cost = Math.round(perThousandGames(worst, review));
  const position = review.positions.find(({ move }) => move.habit === worst.habit);
  const describe = ({ pattern, guess, better }: JudgedMove): string =>
    texts.example(spacedBoard(pattern), quote(guess, 30), quote(better, 30));
  return (
    <div id="first-fix">
      <h2>{reviewTexts.habitChart}</h2>
      <p>
        {habitAdvice(worst.habit, review, reviewTexts)} {isSearched && cost > 0 && texts.cost(cost)}
      </p>
      {position && (
        <p class="quiet">
          {describe(position.move)}{" "}
          <button type="button" onClick={() => onTry(position.example.word)}>
            {texts.watch(position.example.word)}
          </button>
        </p>
      )}
    </div>
  );
}

/** Shows everything that is known so far about an execution. */
export function ExecutionOutcome(props: OutcomeProps & { id: string }): VNode {
  const { id, texts, state } = props;
  const { activity, failure, totals, review, printed, isCut, trace, attempt } = state;
  return (
    <div id={id} class="card outcome">
      {totals && (attempt ? <ContestResult {...props} /> : <Scores {...props} />)}
      {attempt?.status === "begun" && <h2>{texts.inContest}</h2>}
      {activity && <Waiting texts={texts} activity={activity} />}
      {activity && state.isSilent && <p id="silent" class="problem" role="alert">{texts.silent}</p>}
      {failure && <FailureNote {...props} />}
      {review && <Ladder texts={texts} review={review} />}
      {review && <FirstFix {...props} />}
      {review && <a href="#review">{texts.review}</a>}
      {printed && <Printed label={texts.printed} text={printed} />}
      {trace && <Trace {...props} />}
      {isCut && <p class="quiet">{texts.printedTooMuch}</p>}
    </div>
  );
}
