// A pupil's word screen: the game's own board, drawn from the server's view.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWindowEvent } from "../../../../site/pages/browser.ts";
import { Dialog } from "../../../../site/pages/controls.tsx";
import { describeMistakes } from "../../../game/logic/view.ts";
import {
  LetterKeys,
  Lives,
  spellOut,
  takeTypedKey,
  WordCells,
} from "../../../game/pages/play/board.tsx";
import type { Picture } from "../../../game/pages/play/page_data.ts";
import { Scene } from "../../../game/pages/play/scene.tsx";
import { SolveForm } from "../../../game/pages/play/solve.tsx";
import type { PupilMove } from "../../logic/journal.ts";
import type { PupilWord } from "../../logic/views.ts";
import type { Wording } from "../parts.tsx";

interface WordScreenProps {
  word: PupilWord;
  picture: Picture;
  wording: Wording;
  /** Resolves to the feedback to show, if any. */
  onMove(move: PupilMove): Promise<string | undefined>;
  onSolve(text: string): Promise<string | undefined>;
}

function outcomeOf({ result }: PupilWord): "won" | "lost" | undefined {
  return result && (result.mastery === "missed" ? "lost" : "won");
}

function verdictOf(word: PupilWord, { page, texts }: Wording): string {
  if (outcomeOf(word) === "won") return page.won;
  return word.board.used === 1 ? page.lost : texts.timeUp;
}

function ResultCard(
  { word, wording, onMove }: Omit<WordScreenProps, "picture" | "onSolve">,
): VNode {
  const { game, page, texts } = wording;
  const { pace, result, answer, number, total } = word;

  return (
    <section id="ending" class="card" aria-labelledby="verdict">
      <div class="result">
        <h2 id="verdict">{verdictOf(word, wording)}</h2>
        {answer && (
          <p id="answer">
            {page.answerWas} <bdi>{answer}</bdi>
          </p>
        )}
        {result &&
          describeMistakes(result, game).map((sentence) => (
            <p key={sentence} class="quiet">{sentence}</p>
          ))}
        {result && result.mastery !== "missed" && (
          <p>
            <span class={`mastery ${result.mastery}`}>{game.masteries[result.mastery]}</span>{" "}
            {pace === "together" && <b>+{texts.points(result.points)}</b>}
          </p>
        )}
        {pace === "own"
          ? (
            <button
              id="next"
              type="button"
              class="primary"
              onKeyDown={(event) => event.repeat && event.preventDefault()}
              onClick={() => onMove({ type: "next" })}
            >
              {number < total ? page.next : page.done}
            </button>
          )
          : <p class="quiet">{answer ? texts.waitForNext : texts.waitForOthers}</p>}
      </div>
    </section>
  );
}

/** The word's current state, for a screen reader. */
function describeWord(word: PupilWord, wording: Wording): string {
  const { board, answer, isOver } = word;
  if (!isOver) return `${spellOut(board, wording.page)}. ${board.misses}.`;
  return `${verdictOf(word, wording)} ${answer ? `${wording.page.answerWas} ${answer}` : ""}`;
}

/** The screen for a word that is in play or finished. */
export function WordScreen({ word, picture, wording, onMove, onSolve }: WordScreenProps): VNode {
  const { page, texts } = wording;
  const { board, hint, isOver } = word;
  const [isSolving, setSolving] = useState(false);
  const [remark, setRemark] = useState<string>();
  const play = async (move: PupilMove): Promise<void> => setRemark(await onMove(move));
  useWindowEvent("keydown", (event) => {
    const key = !isOver && !event.repeat && takeTypedKey(event, word.casing, word.isLenient);
    if (!key) return;
    if (key === "?") play({ type: "hint" });
    else if (board.keys.some(({ letter }) => letter === key)) play({ type: "guess", text: key });
    else setRemark(page.noSuchKey(key));
  });
  useLayoutEffect(() => {
    document.getElementById(isOver ? "next" : "word")?.focus({ preventScroll: true });
  }, [isOver]);
  const outcome = outcomeOf(word);
  const solve = (): void => setSolving(true);
  // A second tap waits for the first one's answer.
  const [sending, setSending] = useState<Promise<string | undefined>>();
  const send = (text: string): Promise<string | undefined> => {
    const answer = sending ?? onSolve(text).finally(() => setSending(undefined));
    setSending(answer);
    return answer;
  };
  const stopSolving = (): void => setSolving(false);
  return (
    <main id="round" data-outcome={outcome ?? ""}>
      <h1 class="unseen">{page.guessTheWord}</h1>
      <div class="picture">
        <Scene id="round-scene" picture={picture} stage={board.stage} outcome={outcome} />
        <Lives board={board} attempts={word.attempts} />
      </div>
      <div class="board">
        <WordCells board={board} texts={page} animate onEnter={solve} />
        <p id="clue" dir="auto">{board.clue}</p>
        <p id="notice" role="status">{!isOver && (remark ?? hint?.text ?? board.accentRule)}</p>
      </div>
      {isOver ? <ResultCard word={word} wording={wording} onMove={onMove} /> : (
        <div id="controls">
          <LetterKeys
            board={board}
            texts={page}
            suggested={hint?.letter}
            onGuess={(text) => play({ type: "guess", text })}
          />
          <div class="tools">
            {board.hasHiddenClue && (
              <button
                id="clue-button"
                type="button"
                onClick={() => play({ type: "clue" })}
              >
                {page.clue}
              </button>
            )}
            <button id="hint-button" type="button" onClick={() => play({ type: "hint" })}>
              {page.hint}
            </button>
            <button id="solve-button" type="button" onClick={solve}>{page.solve}</button>
          </div>
        </div>
      )}
      <Dialog
        id="solve"
        labelledBy="solve-title"
        isOpen={isSolving && !isOver}
        onClose={stopSolving}
      >
        {isSolving && (
          <SolveForm
            board={board}
            texts={page}
            onSolve={send}
            onClose={stopSolving}
          />
        )}
        {sending && <p id="sending" class="quiet" role="status">{texts.sending}</p>}
      </Dialog>
      <p class="unseen" role="status">{describeWord(word, wording)}</p>
    </main>
  );
}
