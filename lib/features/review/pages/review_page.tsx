import type { VNode } from "preact";
import { ThemeSwitch } from "../../../site/pages/controls.tsx";
import type { ReviewData } from "./page_data.ts";
import { Figures, ResultsView } from "./results.tsx";

/**
 * A whole review. `isStatic` gives the HTML saved in the file, for mail clients that run no
 * scripts.
 */
export function ReviewPage({ data, isStatic }: { data: ReviewData; isStatic?: boolean }): VNode {
  const { player, plan, occasion, mark, alerts, figures, results } = data;
  return (
    <>
      <header>
        <div>
          <h1>
            <small>Review of</small> <bdi id="player">{player}</bdi>
          </h1>
          <p id="plan" class="quiet">{plan}</p>
          {occasion && <p id="occasion" class="quiet">{occasion}</p>}
        </div>
        {results && !isStatic && (
          <nav aria-label="Sections">
            <a href="#positions">Guesses</a>
            {results.games.some(([, won]) => !won) && <a href="#lost">Lost words</a>}
            <a href="#games">Games</a>
          </nav>
        )}
        {!isStatic && <ThemeSwitch />}
      </header>
      <main>
        {mark && <Figures id="mark" figures={[mark]} />}
        <div id="alerts">
          {alerts.map(({ title, text, verbatim, isNote }, at) => (
            <section key={at} class={isNote ? "card alert note" : "card alert"}>
              <h2>{title}</h2>
              {verbatim ? <pre>{text}</pre> : <p>{text}</p>}
            </section>
          ))}
        </div>
        {figures && <Figures figures={figures} />}
        {!results && !mark && (
          <p id="unplayed" class="quiet">There is no finished game to review.</p>
        )}
        {results && <ResultsView results={results} isStatic={isStatic} />}
      </main>
    </>
  );
}
