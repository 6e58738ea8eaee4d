// The organiser's page: draws api/organiser, and sends it their actions.
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OrganiserView } from "../../report/contest/organiser_view.ts";
import { counted } from "../../text/text.ts";
import { matchesSearch, remembered } from "../ui/browser.ts";
import { BusyButton, SearchField } from "../ui/controls.tsx";
import { LiveHeader, Refused, useLiveView } from "../ui/live.tsx";
import { type Act, isMarked, PlayerCard, timeText } from "./players.tsx";

const OUTCOME_MS = 6000;
const NO_ANSWER = "The server did not answer. Check whether that was done before you try again.";

const keptKey = remembered("gallows.key", "sessionStorage");
let key = keptKey.get() ?? "";

/** The key comes after a #, which no server or log is sent. It must not stay on the screen. */
function takeKey(): void {
  const given = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  if (!given) return;
  keptKey.set(key = given);
  history.replaceState(null, "", location.pathname);
}

async function request(path: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...options, headers: { authorization: `Bearer ${key}` } });
  if (response.ok) return response;
  const isOurs = response.headers.get("content-type")?.startsWith("text/plain");
  throw isOurs ? new Refused(await response.text()) : new Error(response.statusText);
}

async function downloadGradebook({ round }: OrganiserView): Promise<string> {
  const file = await (await request("api/organiser/gradebook.csv")).blob();
  const download = `gradebook${round ? `-${round}` : ""}.csv`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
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

function Desk(
  { view, act, download }: { view: OrganiserView; act: Act; download(): Promise<void> },
): VNode {
  const { entry, players, unlisted, actions } = view;
  const [search, setSearch] = useState("");
  const [onlyMarked, setOnlyMarked] = useState(false);
  const marked = players.flatMap(({ attempts }) => attempts.filter(isMarked)).length;
  // By name, so that no change of rank moves a button from under the pointer.
  const shown = players
    .filter(({ shownAs }) => matchesSearch(shownAs, search))
    .filter(({ attempts }) => !onlyMarked || marked === 0 || attempts.some(isMarked))
    .sort((a, b) => a.player.localeCompare(b.player));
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
        {marked > 0 && (
          <label id="suspects">
            <input
              type="checkbox"
              checked={onlyMarked}
              onChange={() => setOnlyMarked(!onlyMarked)}
            />
            {` Show only the ${counted(marked, "implausible run")}`}
          </label>
        )}
        <SearchField label="Find a player" value={search} onSearch={setSearch} />
      </section>
      <section aria-labelledby="players-title">
        <h2 id="players-title">Players</h2>
        <p class="quiet">
          A run that is set aside leaves the ranking, but still uses its attempt. An implausible run
          counts until you set it aside, and only you see the mark.
        </p>
        <p id="unlisted">
          {unlisted.length > 0 && `Played, but not listed: ${unlisted.join("; ")}.`}
        </p>
        <div id="players">
          {shown.map((row) => <PlayerCard key={row.player} row={row} view={view} act={act} />)}
        </div>
      </section>
      {actions.length > 0 && <ActionLog actions={actions} />}
    </main>
  );
}

function OrganiserPage(): VNode {
  const [contact, receive] = useLiveView<OrganiserView>((signal) =>
    request("api/organiser", { signal })
  );
  const [outcome, setOutcome] = useState<{ text: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const report = async (work: Promise<string>): Promise<void> => {
    const text = await work.catch((error) => error instanceof Refused ? error.message : NO_ANSWER);
    setOutcome({ text });
  };
  const act: Act = (action) => {
    const sending = request("api/organiser", { method: "POST", body: JSON.stringify(action) });
    return report(receive(sending).then(({ actions }) => `You ${actions.at(-1)!.text}.`));
  };
  const { view } = contact;
  return (
    <>
      <LiveHeader
        title="Organiser"
        round={view?.round}
        about={view && `${view.about.game} ${view.about.ranking}`}
        contact={contact}
      />
      {view && <Desk view={view} act={act} download={() => report(downloadGradebook(view))} />}
      <p id="outcome" role="status">{outcome?.text}</p>
    </>
  );
}

addEventListener("hashchange", takeKey);
takeKey();
render(<OrganiserPage />, document.body);
