// The screen of a round.
import type { VNode } from "preact";
import { useWindowEvent } from "../../../../site/pages/browser.ts";
import { Dialog } from "../../../../site/pages/controls.tsx";
import { isLetter } from "../../../../text/text.ts";
import { gameOf, keyboardOf, type WordRound } from "../../logic/round.ts";
import { boardView, keysIn } from "../../logic/view.ts";
import { LetterKeys, Lives, spellOut, takeTypedKey, WordCells } from "./board.tsx";
import { endingAnnouncement, EndingCard } from "./ending.tsx";
import { Scene } from "./scene.tsx";
import type { Change, Session } from "./session.ts";
import { SolveForm } from "./solve.tsx";

interface RoundProps {
  round: WordRound;
  session: Session;
}

/** What a screen reader is told of a change. */
export function announcementOf(
  round: WordRound,
  session: Session,
  { action, remark }: Change,
): string[] {
  const { state, setup, texts } = session;
  if (!action || remark) return remark ? [remark] : [];
  const game = gameOf(round);
  if (game.outcome) return endingAnnouncement(round, session);
  if (state.notice) return [state.notice.text];
  // The focus has moved to the word or to the clue, which has been read already.
  if (action.type === "clue") return [];
  const board = boardView(round, state, setup);
  if (action.type !== "guess") {
    return [...board.labels, ...board.clue ? [setup.language.clue(board.clue)] : []];
  }
  const [{ letter, result }] = keysIn(game, round.guesses.filter(isLetter).slice(-1));
  if (result === "hit") return [`${letter}: ${texts.results.hit}`, spellOut(board, texts)];
  return [`${letter}: ${texts.results.miss}`, board.misses];
}

/** Handles a key press on the physical keyboard. */
function typeLetter(event: KeyboardEvent, session: Session): void {
  const { state: { screen }, setup, texts } = session;
  if (screen.name !== "playing") return;
  const key = takeTypedKey(event, setup.casing, !!screen.round.lenient);
  if (key === undefined) return;
  if (key === "?") session.act({ type: "hint" });
  else if (keyboardOf(screen.round, setup).includes(key)) session.act({ type: "guess", text: key });
  // The keyboard is set to another language, most likely. That should not cost a life.
  else session.remark(texts.noSuchKey(key));
}

/** The screen of a round, whether it is in progress or finished. */
export function RoundScreen({ round, session, change }: RoundProps & { change: Change }): VNode {
  const { state, setup, texts, preferences: { picture } } = session;
  const isSolving = session.dialog === "solve";
  useWindowEvent("keydown", (event) => typeLetter(event, session));
  const board = boardView(round, state, setup);
  const { outcome } = gameOf(round);
  const solve = (): void => outcome ? undefined : session.openDialog("solve");
  const stopSolving = (): void => session.closeDialog("solve");
  const trySolution = (text: string): string | undefined => {
    session.act({ type: "guess", text });
    return session.state.notice?.text;
  };
  const showClue = (): void => {
    session.act({ type: "clue" });
    document.getElementById("clue")!.focus();
  };
  return (
    <main id="round" data-outcome={outcome ?? ""}>
      <h1 id="round-title" class="unseen">{texts.guessTheWord}</h1>
      <div class="picture">
        <Scene
          id="round-scene"
          key={picture}
          picture={picture}
          stage={board.stage}
          outcome={outcome}
        />
        <Lives board={board} attempts={round.attempts} />
      </div>
      <div class="board">
        <WordCells
          board={board}
          texts={texts}
          animate={change.action?.type === "guess"}
          onEnter={solve}
        />
        <p id="clue" dir="auto" tabIndex={-1}>{board.clue}</p>
        <p id="notice">{change.remark ?? (state.notice ?? board.hint)?.text ?? board.accentRule}</p>
      </div>
      {outcome ? <EndingCard round={round} session={session} /> : (
        <div id="controls">
          <LetterKeys
            board={board}
            texts={texts}
            suggested={board.hint?.letter}
            onGuess={(text) => session.act({ type: "guess", text })}
          />
          <div class="tools">
            {board.hasHiddenClue && (
              <button id="clue-button" type="button" onClick={showClue}>{texts.clue}</button>
            )}
            <button id="hint-button" type="button" onClick={() => session.act({ type: "hint" })}>
              {texts.hint}
            </button>
            <button id="solve-button" type="button" onClick={solve}>{texts.solve}</button>
          </div>
        </div>
      )}
      <Dialog
        id="solve"
        labelledBy="solve-title"
        isOpen={isSolving}
        onClose={stopSolving}
      >
        {isSolving && (
          <SolveForm
            board={board}
            texts={texts}
            onSolve={trySolution}
            onClose={stopSolving}
          />
        )}
      </Dialog>
    </main>
  );
}
