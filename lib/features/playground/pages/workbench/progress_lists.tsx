// How far a student has come: the lesson's steps, and the last runs.
import type { VNode } from "preact";
import type { PlaygroundTexts } from "../../texts/en.ts";
import { FILE_NAMES, type SolverCode } from "../messages.ts";
import type { PlaygroundSession } from "../running/session.ts";
import { type PastRun, sameCode } from "../saved_work.ts";
import type { LessonStep } from "../steps.ts";
import { signedChange } from "./outcome.tsx";

interface StepListProps {
  texts: PlaygroundTexts;
  session: PlaygroundSession;
  onFromScratch(): void;
}

/** Lists the steps, and marks those that the latest run on these words has reached. */
export function StepList({ texts, session, onFromScratch }: StepListProps): VNode {
  const { steps, work, drawKey } = session;
  const score = work.runs.find(({ result }) => result?.draw === drawKey)?.result?.score;
  const isReached = ({ target }: LessonStep): boolean => target <= (score ?? -Infinity);
  const next = steps.find((step) => !isReached(step));
  return (
    <section id="lesson" class="card" aria-labelledby="lesson-title">
      <div class="spread">
        <h2 id="lesson-title">{texts.steps}</h2>
        <button id="from-scratch" type="button" onClick={onFromScratch}>{texts.fromScratch}</button>
      </div>
      <ol>
        {steps.map((step) => {
          const [title, idea] = texts.stepTexts[step.name];
          return (
            <li key={step.name} aria-current={step === next && "step"}>
              <b>{title}</b>
              <span class={isReached(step) ? "hit" : ""}>
                {texts.target(step.target)}
                {isReached(step) && ` · ${texts.reached}`}
              </span>
              <p class="quiet">{idea}</p>
            </li>
          );
        })}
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
      result && result.draw !== session.drawKey && texts.otherWords,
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
