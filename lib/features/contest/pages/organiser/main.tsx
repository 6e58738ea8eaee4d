// The organiser's page: draws api/organiser, and sends it their actions.
import { render, type VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { classes, matchesSearch, saveFile } from "../../../../site/pages/browser.ts";
import { BusyButton, Dialog, SearchField } from "../../../../site/pages/controls.tsx";
import { LiveFeed, Refused, type Stamped } from "../../../../site/pages/live_feed.ts";
import type { OrganiserView, PlayerView } from "../../views/organiser_view.ts";
import { type Contact, LiveHeader, useLiveView } from "../live.tsx";
import { type Act, isMarked, PlayerCard, PlayerRuns, timeText } from "./players.tsx";

const OUTCOME_MS = 6000;
/** A second tap this soon would undo the first, or do it twice. A phone does not say that it is one. */
const DOUBLE_TAP_MS = 600;
const NO_ANSWER = "The server did not answer. Check whether that was done before you try again.";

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

interface DeskProps {
  view: OrganiserView;
  act: Act;
  download(): Promise<void>;
  /** How the latest action went. */
  outcome?: string;
}

/** The players who have been in `rows`: at first by name, and then each newcomer at the end. */
function useSteadyOrder(rows: readonly PlayerView[], restartOn: unknown): Set<string> {
  const order = useMemo(() => new Set<string>(), [restartOn]);
  const newcomers = rows.map(({ player }) => player).filter((player) => !order.has(player));
  for (const player of newcomers.sort((a, b) => a.localeCompare(b))) order.add(player);
  return order;
}

/** Nothing that a player does may move a button from under the pointer. */
function Desk(
  { view, act, download, outcome }: DeskProps,
): VNode {
  const { entry, players, unlisted, actions } = view;
  const [search, setSearch] = useState("");
  const [onlyMarked, setOnlyMarked] = useState(false);
  const [opened, setOpened] = useState<string>();
  const marked = players.flatMap(({ attempts }) => attempts.filter(isMarked)).length;
  const byName = new Map(players.map((row) => [row.player, row]));
  const wanted = players.filter(({ attempts }) => !onlyMarked || attempts.some(isMarked));
  const shown = [...useSteadyOrder(wanted, onlyMarked)]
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
          An implausible run counts until you set it aside, under Runs. Only you see the mark.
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

function DeskHeader({ contact }: { contact: Contact<OrganiserView> }): VNode {
  const { view } = contact;
  const about = view && `${view.about.game} ${view.about.ranking}`;
  return <LiveHeader title="Organiser" round={view?.round} about={about} contact={contact} />;
}

function OrganiserPage(): VNode {
  const contact = useLiveView(feed);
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
  const { view } = contact;
  return (
    <>
      <DeskHeader contact={contact} />
      {view && (
        <Desk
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
