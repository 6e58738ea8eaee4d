// The dialog for guessing the whole word. It depends only on a view, not on the session.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ExactField } from "../../../../site/pages/controls.tsx";
import { withoutAccents } from "../../logic/letters.ts";
import type { BoardView } from "../../logic/view.ts";
import type { PageTexts } from "../../texts/en.ts";

interface SolveFormProps {
  board: BoardView;
  texts: PageTexts;
  /** Submits the solution. If the round goes on, returns why, and the dialog stays open. */
  onSolve(text: string): string | undefined | Promise<string | undefined>;
  onClose(): void;
}

/** Asks for the solution, with keys for the accented letters that a keyboard may lack. */
export function SolveForm({ board, texts, onSolve, onClose }: SolveFormProps): VNode {
  const [problem, setProblem] = useState("");
  const solution = useRef<HTMLInputElement>(null);
  // The dialog and a phone's own keyboard cover the board and its clue.
  const pattern = board.words.map((cells) => cells.map(({ text }) => text || "_").join("")).join(
    " ",
  );
  const accented = board.keys.map(({ letter }) => letter)
    .filter((letter) => withoutAccents(letter) !== letter || /[^\P{sc=Latin}a-z]/u.test(letter));
  const insert = (letter: string): void => {
    const field = solution.current!;
    field.setRangeText(letter, field.selectionStart!, field.selectionEnd!, "end");
    field.focus();
  };
  const submit = async (): Promise<void> => {
    const problem = await onSolve(solution.current!.value);
    if (problem) setProblem(problem);
    else onClose();
  };
  return (
    <Fields id="solve-form" onEnter={submit}>
      <h2 id="solve-title">
        <label for="solution">{texts.solveTitle}</label>
      </h2>
      <p id="solve-pattern" aria-hidden="true" dir={board.rightToLeft ? "rtl" : "ltr"}>{pattern}</p>
      <p id="solve-clue" dir="auto">{board.clue}</p>
      <ExactField id="solution" fieldRef={solution} describedBy="solve-warning" />
      {accented.length > 0 && (
        <div id="accented" role="group" aria-label={texts.letters}>
          {accented.map((letter) => (
            <button
              key={letter}
              type="button"
              // The field keeps the focus, so that a phone keeps its keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(letter)}
            >
              {letter}
            </button>
          ))}
        </div>
      )}
      <p id="solve-warning" class="quiet">{board.solveWarning}</p>
      <p id="solve-problem" class="problem" role="alert">{problem}</p>
      <div class="pair">
        <button id="solve-submit" type="button" class="primary" onClick={submit}>
          {texts.solve}
        </button>
        <button id="solve-cancel" type="button" onClick={onClose}>{texts.cancel}</button>
      </div>
    </Fields>
  );
}

interface FieldsProps {
  id: string;
  class?: string;
  onEnter(): void;
  children: ComponentChildren;
}

/** Replaces `<form>`, which a sandboxed frame may block. Enter in a field submits it. */
export function Fields({ onEnter, ...props }: FieldsProps): VNode {
  // A browser must not offer the last player's answer to the next.
  useLayoutEffect(() => {
    for (const field of document.querySelectorAll(`#${props.id} input`)) {
      field.setAttribute("autocomplete", "off");
    }
  }, [props.id]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const isInField = event.target instanceof HTMLInputElement && !event.target.readOnly;
    if (event.key !== "Enter" || !isInField || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) onEnter();
  };
  return <div {...props} onKeyDown={onKeyDown} />;
}
