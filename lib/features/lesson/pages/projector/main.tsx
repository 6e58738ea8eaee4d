// The page that the whole room sees: how to join, the word's clue, and then its answer and leaders.
import { render, type VNode } from "preact";
import { classes } from "../../../../site/pages/browser.ts";
import { LiveFeed } from "../../../../site/pages/live_feed.ts";
import { ignoreHeldKeys } from "../../../../site/pages/taps.ts";
import { SITE_TEXTS } from "../../../../site/texts.ts";
import { WordCells } from "../../../game/pages/play/board.tsx";
import type { ProjectorPage, Sent } from "../../logic/messages.ts";
import { describePlace, DoneCount, OfflineBanner, useWording, type Wording } from "../parts.tsx";

const connection = new LiveFeed<Sent<ProjectorPage>>("api/projector");

interface ProjectorProps {
  view: ProjectorPage;
  wording: Wording;
}

function Invitation({ view, wording: { texts } }: ProjectorProps): VNode {
  if (view.isClosed) return <aside id="invitation">{texts.joiningClosed}</aside>;
  return (
    <aside id="invitation">
      <img src={`code.svg?${view.address}`} alt="" />
      <p>
        <span>{SITE_TEXTS[view.language].scanOrOpen}</span> <b id="address">{view.address}</b>
      </p>
      {view.obstacle && <p class="problem">{SITE_TEXTS[view.language][view.obstacle]}</p>}
    </aside>
  );
}

function Leaders({ view: { leaders }, wording: { texts } }: ProjectorProps): VNode | null {
  if (leaders.length === 0) return null;
  return (
    <section id="leaders" class="card">
      <h2>{texts.leaders}</h2>
      <ol>
        {leaders.map(({ rank, name, points }) => (
          <li key={name} data-rank={rank}>
            <span class="rank">{rank}</span>
            <bdi style={{ "--length": name.length }}>{name}</bdi>
            <span class="points">{points}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The CSS variables from which the styles compute a text's font size. */
function sizeOf(text = ""): Record<string, number> {
  const longest = Math.max(1, ...text.split(/\s/).map(({ length }) => length));
  return { "--root": Math.sqrt(text.length + 1), "--longest": longest };
}

function Stage({ view, wording }: ProjectorProps): VNode {
  const { page, texts } = wording;
  const { phase, place, board, answer, joined } = view;
  const position = place && <p id="place">{describePlace(place, wording)}</p>;
  if (view.isPaused) return <h1>{texts.paused}</h1>;
  if (phase === "ended") return <h1>{texts.ended}</h1>;
  if (answer) {
    return (
      <>
        {position}
        <h1 id="answer" dir="auto" style={sizeOf(answer.text)}>{answer.text}</h1>
        <p id="clue" dir="auto" style={sizeOf(answer.clue)}>{answer.clue}</p>
        <p id="solved">{texts.solvedBy(answer.solved, answer.players)}</p>
      </>
    );
  }
  return (
    <>
      {position}
      <h1 class={classes(board && "unseen")} dir="auto">{view.name || page.title}</h1>
      {board && <p id="clue" dir="auto" style={sizeOf(board.clue)}>{board.clue}</p>}
      {board && <WordCells board={board} texts={page} animate={false} onEnter={() => {}} />}
      {phase === "waiting"
        ? <p id="present">{texts.joined(joined)}</p>
        : <DoneCount view={view} texts={texts} />}
    </>
  );
}

function Projector(): VNode {
  const { latest, failure } = connection;
  const wording = useWording(latest?.view);
  const view = latest?.view;
  // The QR code fills the projector's screen until there is something else to show.
  const isInviting = view && !view.isClosed && !view.place && view.phase !== "ended";
  return (
    <>
      <OfflineBanner failure={failure} texts={wording.texts} />
      {view && (
        <main class={classes(isInviting && "inviting", failure !== undefined && "lost")}>
          <div id="show">
            <div class="board" aria-live="polite">
              <Stage view={view} wording={wording} />
            </div>
            <Leaders view={view} wording={wording} />
          </div>
          <Invitation view={view} wording={wording} />
        </main>
      )}
    </>
  );
}

connection.onChange = () => render(<Projector />, document.body);
connection.listenWithKey("gallows.projector-key");
ignoreHeldKeys();
