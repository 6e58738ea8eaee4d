// The leaderboard: how to join, the standings, and what their columns mean.
import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { copySelected } from "../../../../site/pages/browser.ts";
import { CommandText } from "../../../../site/pages/controls.tsx";
import { LiveFeed, type Stamped } from "../../../../site/pages/live_feed.ts";
import { ignoreHeldKeys } from "../../../../site/pages/taps.ts";
import { quoteArgument } from "../../../../text/shell.ts";
import { PLAYGROUND_FOLDER } from "../../../playground/setup.ts";
import type { LeaderboardView } from "../../views/leaderboard.ts";
import { type FeedState, LiveHeader, useLiveView } from "../live.tsx";
import { showsAttemptsLeft, Standings } from "./standings.tsx";

type ContestView = LeaderboardView["contest"];

const THIS_MACHINE = /^(?:localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const COPIED_MS = 2000;

const feed = new LiveFeed<Stamped<LeaderboardView>>("api/leaderboard");

/**
 * The URL to join at: the page's own, or the server's network address if the page is on loopback.
 */
function socketAddress({ address }: ContestView): { url: string; isLocal: boolean } {
  const isLocal = THIS_MACHINE.test(location.hostname);
  if (isLocal && address) return { url: `ws://${address}`, isLocal: false };
  // Behind a proxy the trailing slash matters: /contest/ is forwarded, and /contest is not.
  const path = location.pathname === "/" ? "" : location.pathname;
  const origin = location.origin.replace(/^http/, "ws").replace("//0.0.0.0", "//127.0.0.1");
  return { url: origin + path, isLocal };
}

function PlaygroundLink(): VNode {
  return <a href={PLAYGROUND_FOLDER}>playground</a>;
}

function Joining({ contest }: { contest: ContestView }): VNode {
  const [copyLabel, setCopyLabel] = useState("Copy");
  const { url, isLocal } = socketAddress(contest);
  const [identity, help] = contest.needsToken
    ? ["--token TOKEN", "Replace TOKEN with your own, from the organiser."]
    : ["--name NAME", "Replace NAME with yours, in quotes if it has a space."];
  const command = ["gallows connect", quoteArgument(url, "any"), identity, "solver.py"];
  const rules = contest.rules.lettersOnly || contest.unseen ? ["--rules classic"] : [];
  const copy = async (): Promise<void> => {
    getSelection()!.selectAllChildren(document.getElementById("join")!);
    setCopyLabel(await copySelected(command.join(" ")) ? "Copied" : "Selected");
    setTimeout(() => setCopyLabel("Copy"), COPIED_MS);
  };
  return (
    <section id="joining" aria-labelledby="join-title">
      <h2 id="join-title">Join</h2>
      <CommandText id="join" parts={command} />
      <button id="copy" type="button" onClick={copy}>{copyLabel}</button>
      <p class="quiet">
        {help} No solver yet? Run <CommandText parts={["gallows init python", ...rules]} />
        {contest.playground && (
          <>
            , or write one in the <PlaygroundLink />
          </>
        )}. {isLocal && (
          <strong id="local">
            Only this machine can connect, unless the server is started with{" "}
            <code>--host 0.0.0.0</code>.
          </strong>
        )}
      </p>
    </section>
  );
}

function ColumnKey({ board }: { board: LeaderboardView }): VNode {
  const { about } = board.contest;
  const rows = [...board.players, ...board.unranked];
  return (
    <section id="key" aria-label="What the columns mean" class="quiet">
      {board.contest.playground && !board.entry.open && (
        <p>
          Practise in the <PlaygroundLink />.
        </p>
      )} <p>{about.ranking}</p>{" "}
      <p>
        <b>Score:</b> {about.score}
      </p>{" "}
      <p>
        <b>±</b> and the thin line: the 95% interval.
      </p>{" "}
      {rows.some(({ setAside }) => setAside > 0) && (
        <p>
          <b>Set aside:</b> the organiser took the run out of the ranking. Ask them why.{" "}
        </p>
      )}
      {showsAttemptsLeft(board)
        ? (
          <p>
            <b>Left:</b> attempts that can still be started.
          </p>
        )
        : (
          <p>
            <b>Tries:</b> attempts started.
          </p>
        )}{" "}
      <p id="lost-key">
        <b>Lost:</b> words not solved.
      </p>
    </section>
  );
}

function Board({ feedState }: { feedState: FeedState<LeaderboardView> }): VNode {
  const { view } = feedState;
  return (
    <>
      <LiveHeader
        title="Gallows"
        round={view?.contest.round}
        about={view?.contest.about.game}
        feedState={feedState}
      />
      {view && (
        <main>
          {view.entry.open && <Joining contest={view.contest} />}
          <Standings board={view} />
          <ColumnKey board={view} />
        </main>
      )}
    </>
  );
}

function Leaderboard(): VNode {
  return <Board feedState={useLiveView(feed)} />;
}

render(<Leaderboard />, document.body);
feed.listen();
ignoreHeldKeys();
