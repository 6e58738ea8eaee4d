// How far a student has come: the lesson's steps, and the last runs.
import type { VNode } from "preact";
import type { PlaygroundTexts } from "../../texts/en.ts";
import { FILE_NAMES, type SolverCode } from "../messages.ts";
import type { PlaygroundSession } from "../running/session.ts";
import { ATTEMPT_DRAW, type PastRun, sameCode } from "../saved_work.ts";
import type { LessonStep } from "../steps.ts";
import { signedChange } from "./outcome.tsx";

interface StepProps {
  texts: PlaygroundTexts;
  session: PlaygroundSession;
}

/** The score of the latest run on the current words. */
function latestScore({ work, drawKey }: PlaygroundSession): number | undefined {
  return work.runs.find(({ result }) => result?.draw === drawKey)?.result?.score;
}

/** The index of the first step that is not reached. The targets only rise. */
function currentStepOf(session: PlaygroundSession): number {
  const score = latestScore(session) ?? -Infinity;
  return session.steps.filter(({ target }) => target <= score).length;
}

function StepText(
  { texts, step, isReached = false }: {
    texts: PlaygroundTexts;
    step: LessonStep;
    isReached?: boolean;
  },
): VNode {
  const [title, advice] = texts.stepTexts[step.name];
  const canTie = step.name !== "order" && step.name !== "name";
  return (
    <>
      <b>{title}</b>
      <span class={isReached ? "hit" : ""}>
        {texts.target(step.target)}
        {isReached && ` · ${texts.reached}`}
      </span>
      <p class="quiet">{advice} {canTie ? texts.tieRule : step.letters?.join(", ")}</p>
    </>
  );
}

/** The step to work on. It stays in view while the results scroll. */
export function CurrentStep({ texts, session }: StepProps): VNode | null {
  if (session.steps.length === 0) return null;
  const hasRun = latestScore(session) !== undefined;
  const step = hasRun && session.steps.at(currentStepOf(session));
  return (
    <section id="current-step" class="card" aria-label={texts.currentStep}>
      {step
        ? <StepText texts={texts} step={step} />
        : <b>{hasRun ? texts.allReached : texts.runFirst}</b>}
    </section>
  );
}

/** Lists the steps, and marks those that have been reached. */
export function StepList(
  { texts, session, onFromScratch }: StepProps & { onFromScratch(): void },
): VNode {
  const current = currentStepOf(session);
  return (
    <section id="lesson" class="card" aria-labelledby="lesson-title">
      <div class="spread">
        <h2 id="lesson-title">{texts.steps}</h2>
        <button id="from-scratch" type="button" onClick={onFromScratch}>{texts.fromScratch}</button>
      </div>
      <ol>
        {session.steps.map((step, at) => (
          <li key={step.name} aria-current={at === current && "step"}>
            <StepText texts={texts} step={step} isReached={at < current} />
          </li>
        ))}
      </ol>
    </section>
  );
}

interface RunListProps {
  texts: PlaygroundTexts;
  session: PlaygroundSession;
  /** What is in the editor. */
  solver: SolverCode;
  onRestore(run: SolverCode): void;
}

/** The last runs, each with its code. */
export function RunList({ texts, session, solver, onRestore }: RunListProps): VNode {
  const { runs } = session.work;
  const draw = (run: PastRun, at: number): VNode => {
    const { time, language, code, result } = run;
    const before = runs.slice(at + 1).find((other) => other.result?.draw === result?.draw)?.result;
    const clock = { hour: "2-digit", minute: "2-digit" } as const;
    const remarks = [
      new Date(time).toLocaleTimeString(document.documentElement.lang, clock),
      FILE_NAMES[language],
      result && texts.won(result.won, result.games),
      result && result.draw !== session.drawKey &&
      (result.draw.startsWith(ATTEMPT_DRAW) ? texts.inContest : texts.otherWords),
      sameCode(run, solver) && texts.inEditor,
    ];
    return (
      <li key={time}>
        <details>
          <summary>
            <b>{result?.score ?? texts.notRun}</b>{" "}
            {result && before && (
              <span class={result.score < before.score ? "miss" : "hit"}>
                {signedChange(result.score - before.score)}
              </span>
            )} <small>{remarks.filter(Boolean).join(" · ")}</small>
          </summary>
          <pre tabIndex={0}>{code}</pre>
          <button type="button" onClick={() => onRestore(run)}>{texts.restore}</button>
        </details>
      </li>
    );
  };
  return (
    <section id="runs" class="card" aria-labelledby="runs-title">
      <h2 id="runs-title">{texts.runs}</h2>
      {runs.length === 0 ? <p class="quiet">{texts.noRuns}</p> : <ol>{runs.map(draw)}</ol>}
    </section>
  );
}
