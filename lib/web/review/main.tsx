// The review page's script.
import { render, type VNode } from "preact";
import { readPageData } from "../ui/browser.ts";
import { ThemeSwitch } from "../ui/controls.tsx";
import type { ReviewData } from "./page_data.ts";
import { ResultsView } from "./results.tsx";

function ReviewPage({ data: { player, plan, alerts, results } }: { data: ReviewData }): VNode {
  return (
    <>
      <header>
        <div>
          <h1>
            <small>Review of</small> <bdi id="player">{player}</bdi>
          </h1>
          <p id="plan" class="quiet">{plan}</p>
        </div>
        {results && (
          <nav aria-label="Sections">
            <a href="#positions">Positions</a>
            {results.games.some(([, won]) => !won) && <a href="#lost">Lost words</a>}
            <a href="#games">Games</a>
          </nav>
        )}
        <ThemeSwitch />
      </header>
      <main>
        <div id="alerts">
          {alerts.map(({ title, text, verbatim }, at) => (
            <section key={at} class="card alert">
              <h2>{title}</h2>
              {verbatim ? <pre>{text}</pre> : <p>{text}</p>}
            </section>
          ))}
          {!results && <p class="quiet">There is no finished game to review.</p>}
        </div>
        {results && <ResultsView results={results} />}
      </main>
    </>
  );
}

render(<ReviewPage data={readPageData()} />, document.body);
