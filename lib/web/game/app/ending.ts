// The card that follows a round, and the summary at the end of a list.
import {
  type EndingView,
  endingView,
  replayView,
  type SummaryView,
  summaryView,
} from "../../../play/view/ending.ts";
import type { Round } from "../../../play/round.ts";
import type { Texts } from "../texts/texts.ts";
import { announce, byId, create, put } from "./dom.ts";
import type { Session } from "./session.ts";

/** Shows how a list went, with its missed words and a button that plays them. */
export function showSummary(id: string, summary: SummaryView | undefined, session: Session): void {
  byId(id).className = "summary";
  put(id, ...summary ? [create("p", "", summary.sentence)] : []);
  if (!summary?.missed.length) return;
  const items = summary.missed.map(({ text, clue }) =>
    create("li", "", create("bdi", "missed-word", text), " ", create("bdi", "quiet", clue ?? ""))
  );
  const list = create("ul", "", ...items);
  // A long list scrolls, which a keyboard can only do if it has the focus.
  list.tabIndex = 0;
  list.setAttribute("aria-label", session.setup.language.missedWords);
  const button = create("button", "primary", session.texts.playMissed);
  button.onclick = () => session.act({ type: "startMissed" });
  byId(id).append(list, button);
}

function showDodges({ evil, answer }: EndingView, texts: Texts): void {
  put("dodges", ...evil ? [create("p", "", evil.sentence)] : []);
  if (!evil?.dodges.length) return;
  const steps = evil.dodges.map(({ from, guess }) =>
    create(
      "li",
      "",
      create("bdi", "given-up", from),
      " ",
      create("small", "", texts.afterGuess(guess)),
    )
  );
  const last = create("li", "", create("bdi", "kept", answer));
  byId("dodges").append(create("ol", "chips", ...steps, last));
}

function showReplay(round: Round, { setup, texts }: Session): void {
  const { sentence, letters, solution } = replayView(round, setup);
  const chips = letters.map(({ letter, result }) => {
    const meaning = result === "hit" ? texts.results.hit : texts.results.miss;
    return create("li", result, letter, create("span", "unseen", `, ${meaning}`));
  });
  if (solution) chips.push(create("li", "hit", create("bdi", "", solution)));
  put("replay", create("p", "", sentence), create("ol", "chips", ...chips));
}

/** Fills the card. `isNews` if the round has only just come on the screen or ended. */
export function showEnding(round: Round, session: Session, isNews: boolean): void {
  const { state, setup, texts } = session;
  const ending = endingView(round, setup);
  const summary = summaryView(state, setup);
  const verdict = ending.won ? texts.won : texts.lost;
  put("verdict", verdict);
  put("answer", `${texts.answerWas} `, create("bdi", "", ending.answer));
  put("streak-note", ending.streakNote ?? "");
  showSummary("ending-summary", summary, session);
  showDodges(ending, texts);

  const next = byId("next");
  next.textContent = summary
    ? texts.startOver
    : round.source.kind === "list"
    ? texts.next
    : texts.playAgain;
  next.className = summary?.missed.length ? "" : "primary";
  next.onclick = () => session.act({ type: "start" });

  // On a long list the search takes a moment, so the verdict is painted first.
  put("replay");
  requestAnimationFrame(() =>
    setTimeout(() => session.state === state && showReplay(round, session))
  );
  if (!isNews) return;
  const answer = `${texts.answerWas} ${ending.answer}`;
  announce(verdict, answer, ending.streakNote, ending.evil?.sentence, summary?.sentence);
}
