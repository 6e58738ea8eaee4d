// The editor and its buttons, beside the results of running the code.
import { Fragment, type VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { findListed } from "../../../../core/word_list.ts";
import { classes, saveFile, useWindowEvent } from "../../../../site/pages/browser.ts";
import {
  CommandText,
  type Confirmable,
  ConfirmDialog,
  RadioGroup,
} from "../../../../site/pages/controls.tsx";
import { printable } from "../../../../text/text.ts";
import type { Review } from "../../../review/judging/results.ts";
import { basisOf } from "../../../review/judging/review.ts";
import { ReviewLanguage } from "../../../review/pages/boards.tsx";
import { makeReviewResults } from "../../../review/pages/page_data.ts";
import { ResultsView } from "../../../review/pages/results.tsx";
import { challengeOf, MAX_PRACTICE_WORDS } from "../../setup.ts";
import type { PlaygroundTexts } from "../../texts/en.ts";
import { CODE_LANGUAGES, type CodeLanguage, FILE_NAMES, type SolverCode } from "../messages.ts";
import { preparePython } from "../running/sandbox.ts";
import type { PlaygroundSession } from "../running/session.ts";
import { readSolverFile, sameCode } from "../saved_work.ts";
import { Editor } from "./editor.tsx";
import { EntryDialog } from "./entry_dialog.tsx";
import { announcementOf, ExecutionOutcome } from "./outcome.tsx";
import { CurrentStep, RunList, StepList } from "./progress_lists.tsx";
import { startersFor } from "./starters.ts";

/** How many of the costliest positions the review shows. */
const POSITIONS = 48;
const LANGUAGE_NAMES: Record<CodeLanguage, string> = { python: "Python", javascript: "JavaScript" };

function download(name: string, text: string): void {
  // With a text MIME type, a browser may add ".txt" to the name.
  saveFile(name, new Blob([text], { type: "application/octet-stream" }));
}

/** The full review. It is memoised, so that typing in the editor does not redraw it. */
function FullReview({ title, review }: { title: string; review: Review }): VNode {
  const texts = useContext(ReviewLanguage);
  const view = useMemo(
    () => <ResultsView results={makeReviewResults(review, POSITIONS, texts)} />,
    [review, texts],
  );
  return (
    <section id="review" aria-labelledby="review-title">
      <h2 id="review-title">{title}</h2>
      {view}
    </section>
  );
}

interface WorkbenchProps {
  texts: PlaygroundTexts;
  session: PlaygroundSession;
  /** The player, if this playground belongs to a contest. */
  entrant?: { token: string | undefined; player: string | null };
}

/** The playground's main view, shown once the practice words have loaded. */
export function Workbench({ texts, session, entrant }: WorkbenchProps): VNode {
  const { work, practice, state, draw } = session;
  const { terms, command, listFiles } = practice;
  const { secrets } = challengeOf(practice);
  const starters = useMemo(() => startersFor(practice), [practice]);
  const [, setVersion] = useState(0);
  const redraw = session.onChange = () => setVersion((version) => version + 1);
  const [language, setLanguage] = useState(work.language);
  const [typed, setTyped] = useState({ count: `${draw.count}`, seed: `${draw.seed}`, word: "" });
  const [notice, setNotice] = useState("");
  const [isEntering, setEntering] = useState(false);
  const [isStopping, setStopping] = useState(false);
  const filePicker = useRef<HTMLInputElement>(null);
  const solver = { language, code: work.codeIn(language) ?? starters.usual[language] };
  const isBusy = !!state?.activity;
  const isInContest = isBusy && state.attempt?.status === "begun";

  const chooseLanguage = (chosen: CodeLanguage): void => setLanguage(work.language = chosen);
  const edit = (changed: SolverCode): void => {
    work.saveCode(changed);
    redraw();
  };
  /** Replaces the editor's code. The old code is saved in the list of runs. */
  const replace = ({ language, code }: SolverCode): void => {
    const old = { language, code: work.codeIn(language) ?? code };
    const isKept =
      [code, starters.usual[language], starters.alphabet[language]].includes(old.code) ||
      work.runs.some((run) => sameCode(run, old));
    if (!isKept) work.addRun({ ...old, time: Date.now(), result: null });
    chooseLanguage(language);
    edit({ language, code });
  };
  const open = async (file: File): Promise<void> => {
    const read = await readSolverFile(file);
    setNotice(typeof read === "string" ? texts.files[read](printable(file.name)) : "");
    if (typeof read !== "string") replace(read);
  };
  const begin = (execution: Promise<void>): void => {
    setNotice("");
    document.getElementById("panel")!.scrollTo(0, 0);
    // Clear the URL's fragment, or the next review would open at the previous review's position.
    history.replaceState(null, "", location.pathname + location.search);
    execution.then(() => document.getElementById("outcome")?.scrollIntoView({ block: "nearest" }));
  };
  const run = (): void => {
    const most = Math.min(secrets.length, MAX_PRACTICE_WORDS);
    const [count, seed] = [Number(typed.count), typed.seed.trim()];
    const isValid = Number.isInteger(count) && count >= 1 && count <= most && /^-?\d+$/.test(seed);
    if (isValid) begin(session.run(solver, { count, seed: BigInt(seed) }));
    else setNotice(texts.badNumbers(most));
  };
  const tryWord = (wanted: string): void => {
    const word = findListed(wanted, secrets) || secrets[Math.floor(Math.random() * secrets.length)];
    if (/[\s.]/.test(word)) setNotice(texts.notAWord);
    else if (!practice.unseen && !secrets.includes(word)) setNotice(texts.notListed(word));
    else begin(session.tryWord(solver, word));
  };
  const stop = (): void => isInContest ? setStopping(true) : session.stop();
  const stopQuestion: Confirmable = {
    question: texts.reallyStop,
    warning: texts.stopWarning,
    action: texts.stop,
    onConfirm: () => session.stop(),
  };
  const field = (name: keyof typeof typed): Record<string, unknown> => ({
    id: `${name}-field`,
    value: typed[name],
    autocomplete: "off",
    onInput: ({ target }: Event) =>
      setTyped({ ...typed, [name]: (target as HTMLInputElement).value }),
  });

  useLayoutEffect(() => void (language === "python" && preparePython()), [language]);
  useWindowEvent("storage", redraw);
  useWindowEvent("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey) && !isBusy && !isEntering) run();
  });
  useWindowEvent("beforeunload", (event) => {
    if (!work.isSaved || isInContest) event.preventDefault();
  });

  const failure = state && sameCode(state.solver, solver) ? state.failure : undefined;
  const review = (state?.lastRun ?? state)?.review;
  return (
    <main class={classes(isInContest && "in-contest")}>
      <div id="bench">
        <section id="desk" class="card" aria-label={texts.code}>
          <div class="tools">
            <RadioGroup
              id="code-language"
              legend={texts.codeLanguage}
              choices={CODE_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
              chosen={language}
              onChoose={chooseLanguage}
            />
            <button
              id="starter"
              type="button"
              onClick={() => replace({ language, code: starters.usual[language] })}
            >
              {texts.starter}
            </button>
            <button type="button" onClick={() => filePicker.current!.click()}>{texts.open}</button>
            <button
              id="download"
              type="button"
              onClick={() => download(FILE_NAMES[language], solver.code)}
            >
              {texts.download}
            </button>
            <input
              id="file"
              type="file"
              hidden
              ref={filePicker}
              onChange={({ currentTarget: picker }) =>
                picker.files![0] && open(picker.files![0]).finally(() => picker.value = "")}
            />
          </div>
          <Editor
            solver={solver}
            label={texts.code}
            markedLine={failure?.kind === "code" ? failure.problem.line : undefined}
            onChange={(code) => edit({ language, code })}
          />
          <small id="editor-keys">{texts.editorKeys}</small>
          <p id="notice" class="problem" role="alert">
            {notice || !work.isSaved && texts.notSaved}
          </p>
          <div class="tools">
            {/* A disabled button would lose the focus. */}
            <button id="run" type="button" class="main" aria-disabled={isBusy} onClick={run}>
              {texts.run}
            </button>
            <button id="stop" type="button" aria-disabled={!isBusy} onClick={stop}>
              {texts.stop}
            </button>
            <form
              onSubmit={(event) => {
                event.preventDefault();
                tryWord(typed.word);
              }}
            >
              <button id="try" type="submit" aria-disabled={isBusy}>{texts.tryWord}</button>
              <input
                {...field("word")}
                aria-label={texts.word}
                placeholder={texts.anyWord}
                autocapitalize="off"
                maxLength={60}
              />
            </form>
            {entrant && (
              <button
                id="enter"
                type="button"
                aria-disabled={isBusy}
                onClick={() => setEntering(!isBusy)}
              >
                {texts.enter}
              </button>
            )}
          </div>
        </section>
        <div id="panel">
          <p id="announcement" class="unseen" role="status">{announcementOf(state, texts)}</p>
          <CurrentStep texts={texts} session={session} />
          {state && <ExecutionOutcome id="outcome" texts={texts} state={state} onTry={tryWord} />}
          {state?.lastRun && (
            <ExecutionOutcome id="last-run" texts={texts} state={state.lastRun} onTry={tryWord} />
          )}
          <section id="task" class="card">
            <p>
              {texts.task({ ...terms.rules, lives: terms.rules.maxMisses })}{" "}
              {texts.scorings[terms.rules.scoring]}{" "}
              {terms.skipDictionary ? texts.noList : basisOf(terms) === "estimate" && texts.unseen}
            </p>
            <details id="arguments">
              <summary>{texts.argumentsTitle}</summary>
              <dl>
                {Object.entries(texts.argumentMeanings).map(([name, meaning]) => (
                  <Fragment key={name}>
                    <dt>
                      <code>{name}</code>
                    </dt>
                    <dd>{meaning}</dd>
                  </Fragment>
                ))}
              </dl>
            </details>
            <div class="tools">
              <label>
                {texts.count} <input {...field("count")} inputMode="numeric" />
              </label>
              <label>
                {texts.seed} <input {...field("seed")} inputMode="numeric" />
              </label>
            </div>
            <small>
              {texts.sameGames}{" "}
              <CommandText
                id="command"
                parts={[
                  command,
                  `--count ${typed.count}`,
                  `--seed=${typed.seed}`,
                  // An installed Python would order sets differently.
                  ...language === "python" ? ["--runtime builtin"] : [],
                  `${FILE_NAMES[language]}:guess`,
                ]}
              />
            </small>
            {Object.keys(listFiles).length > 0 && (
              <div id="list-files" class="tools">
                <small>{texts.needsLists}</small>
                {Object.entries(listFiles).map(([name, text]) => (
                  <button
                    key={name}
                    type="button"
                    onClick={() => download(name, text)}
                  >
                    {texts.downloadFile(name)}
                  </button>
                ))}
              </div>
            )}
          </section>
          <StepList
            texts={texts}
            session={session}
            onFromScratch={() => replace({ language, code: starters.alphabet[language] })}
          />
          <RunList texts={texts} session={session} solver={solver} onRestore={replace} />
        </div>
      </div>
      {review && <FullReview title={texts.review} review={review} />}
      {entrant && (
        <EntryDialog
          texts={texts}
          {...entrant}
          isOpen={isEntering}
          onClose={() => setEntering(false)}
          onEnter={(name) => begin(session.enter(solver, name, entrant.token))}
        />
      )}
      <ConfirmDialog
        asked={isStopping && isInContest ? stopQuestion : undefined}
        cancel={texts.goOn}
        onClose={() => setStopping(false)}
      />
    </main>
  );
}
