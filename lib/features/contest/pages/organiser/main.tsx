// The organiser's page: shows the view from api/organiser, and posts actions to it.
import { render, type VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { classes, matchesSearch, saveFile } from "../../../../site/pages/browser.ts";
import { BusyButton, Dialog, SearchField } from "../../../../site/pages/controls.tsx";
import { LiveFeed, Refused, type Stamped } from "../../../../site/pages/live_feed.ts";
import { ignoreHeldKeys } from "../../../../site/pages/taps.ts";
import type { OrganiserView, PlayerView } from "../../views/organiser_view.ts";
import { type FeedState, LiveHeader, useLiveView } from "../live.tsx";
import { type Act, needsDecision, PlayerCard, PlayerRuns, timeText } from "./players.tsx";

const OUTCOME_MS = 6000;
/**
 * Buttons stay busy this long, since a double tap would undo or repeat the action, and phones do
 * not report double taps as such.
 */
const DOUBLE_TAP_MS = 600;
const NO_ANSWER = "The server did not answer. Check whether it worked before you try again.";

const feed = new LiveFeed<Stamped<OrganiserView>>("api/organiser");

async function downloadGradebook({ round }: OrganiserView): Promise<string> {
  const file = await (await feed.fetch("api/organiser/gradebook.csv")).blob();
  const download = `gradebook${round ? `-${round}` : ""}.csv`;
  saveFile(download, file);
  return `Downloaded ${download}.`;
}

function ActionLog({ actions }: Pick<OrganiserView, "actions">): VNode {
  const items = actions.map(({ time, text }, at) => (
    <li key={at}>
      <time class="quiet">{timeText(time)}</time> <span>{text}</span>
    </li>
  ));
  return (
    <section id="history" aria-labelledby="actions-title">
      <h2 id="actions-title">What you have done</h2>
      <ol id="actions" reversed>{items.reverse()}</ol>
    </section>
  );
}

interface DashboardProps {
  view: OrganiserView;
  act: Act;
  download(): Promise<void>;
  /** A message about the result of the latest action. */
  outcome?: string;
}

/** A stable order of players: at first by name, with each later arrival added at the end. */
function useStableOrder(rows: readonly PlayerView[], restartOn: unknown): Set<string> {
  const order = useMemo(() => new Set<string>(), [restartOn]);
  const newcomers = rows.map(({ player }) => player).filter((player) => !order.has(player));
  for (const player of newcomers.sort((a, b) => a.localeCompare(b))) order.add(player);
  return order;
}

/** The page's body. Nothing that a player does may move a button from under the pointer. */
function Dashboard(
  { view, act, download, outcome }: DashboardProps,
): VNode {
  const { entry, players, unlisted, actions } = view;
  const [search, setSearch] = useState("");
  const [onlyMarked, setOnlyMarked] = useState(false);
  const [opened, setOpened] = useState<string>();
  const marked = players.flatMap(({ attempts }) => attempts.filter(needsDecision)).length;
  const byName = new Map(players.map((row) => [row.player, row]));
  const wanted = players.filter(({ attempts }) => !onlyMarked || attempts.some(needsDecision));
  const shown = [...useStableOrder(wanted, onlyMarked)]
    .flatMap((player) => byName.get(player) ?? [])
    .filter(({ shownAs, which }) => matchesSearch(`${shownAs} ${which}`, search));
  const openedRow = opened === undefined ? undefined : byName.get(opened);
  const close = (): void => setOpened(undefined);
  return (
    <main>
      <section id="controls" aria-label="The round">
        <BusyButton
          id="toggle-entry"
          onPress={() => act({ kind: entry.open ? "close" : "reopen" })}
        >
          {entry.open ? "Close entry" : "Reopen entry"}
        </BusyButton>
        <BusyButton id="gradebook" onPress={download}>Download the gradebook</BusyButton>
        <a href="./" target="_blank">Leaderboard</a>
        <SearchField label="Find a player" value={search} onSearch={setSearch} />
        <label id="suspects" class={classes(marked > 0 ? "problem" : "quiet")}>
          <input type="checkbox" checked={onlyMarked} onChange={() => setOnlyMarked(!onlyMarked)} />
          {` Only implausible runs (${marked})`}
        </label>
      </section>
      <section aria-labelledby="players-title">
        <h2 id="players-title">Players</h2>
        <p class="quiet">
          An implausible run counts until you set it aside, under Runs. Only you can see which runs
          are implausible.
        </p>
        <div id="players">
          {shown.map((row) => (
            <PlayerCard
              key={row.player}
              row={row}
              view={view}
              act={act}
              onOpen={() => setOpened(row.player)}
            />
          ))}
        </div>
        <p id="unlisted">
          {unlisted.length > 0 && `Played, but not listed: ${unlisted.join("; ")}.`}
        </p>
      </section>
      <Dialog id="runs" labelledBy="runs-title" isOpen={!!openedRow} onClose={close}>
        {openedRow && <PlayerRuns row={openedRow} view={view} act={act} onClose={close} />}
        <p class="outcome" role="status">{openedRow && outcome}</p>
      </Dialog>
      <p id="outcome" class="outcome" role="status">{!openedRow && outcome}</p>
      {actions.length > 0 && <ActionLog actions={actions} />}
    </main>
  );
}

function OrganiserHeader({ feedState }: { feedState: FeedState<OrganiserView> }): VNode {
  const { view } = feedState;
  const about = view && `${view.about.game} ${view.about.ranking}`;
  return <LiveHeader title="Organiser" round={view?.round} about={about} feedState={feedState} />;
}

function OrganiserPage(): VNode {
  const feedState = useLiveView(feed);
  const [outcome, setOutcome] = useState<{ text: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const report = async (work: Promise<string>): Promise<void> => {
    const text = await work.catch((error) => error instanceof Refused ? error.message : NO_ANSWER);
    setOutcome({ text });
  };
  const act: Act = async (action) => {
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    await report(
      feed.post<OrganiserView>(action).then(({ actions }) => `You ${actions.at(-1)!.text}.`),
    );
    await pause;
  };
  const { view } = feedState;
  return (
    <>
      <OrganiserHeader feedState={feedState} />
      {view && (
        <Dashboard
          view={view}
          act={act}
          download={() => report(downloadGradebook(view))}
          outcome={outcome?.text}
        />
      )}
    </>
  );
}

render(<OrganiserPage />, document.body);
feed.listenWithKey("gallows.key");
ignoreHeldKeys();
