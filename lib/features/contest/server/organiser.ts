import type { Refusal } from "../../../site/http.ts";
import { excelCsv } from "../../../text/csv.ts";
import type { OrganiserAction, Round } from "../round/round.ts";
import { describeAction, makeOrganiserView, type OrganiserView } from "../views/organiser_view.ts";
import { makeGradebook } from "../views/standings_table.ts";
import { type ContestContext, loggingFailure } from "./judging.ts";

function whyImpossible(action: OrganiserAction, round: Round): string | undefined {
  if ("record" in action && !round.attempt(action.record)) return "This round has no such run.";
  if (action.kind !== "grant") return undefined;
  if (round.settings.attempts === null) return "Attempts are not limited, so none can be granted.";
  if (!round.standings().some(({ player }) => player === action.player)) {
    return "This round has no such player.";
  }
  if (round.grantedTo(action.player) + action.count < 0) return "No grant is left to take back.";
  return action.count === 0 ? "A grant of no attempts would change nothing." : undefined;
}

/** Enlarges a grant, so that it also gives an attempt to a player who is over a lowered limit. */
function withDeficitAdded(action: OrganiserAction, round: Round): OrganiserAction {
  if (action.kind !== "grant" || action.count < 0) return action;
  return { ...action, count: action.count + Math.max(0, -round.attemptBalance(action.player)) };
}

/** The organiser's view and actions, which need the key. */
export class Organiser {
  readonly key: string;
  readonly #context: ContestContext;
  /** The latest action. Actions run one at a time, since each rewrites the whole file. */
  #acting: Promise<unknown> = Promise.resolve();

  constructor(context: ContestContext, key: string) {
    this.#context = context;
    this.key = key;
  }

  view(): OrganiserView {
    return makeOrganiserView(this.#context.round, Date.now());
  }

  /** The gradebook, as a spreadsheet in `locale` opens it. */
  gradebook(locale: string | undefined): string {
    return makeGradebook(this.#context.round, excelCsv(locale));
  }

  /** Stores the action and then applies it, or returns why it was refused. */
  act(action: OrganiserAction): Promise<Refusal | undefined> {
    const acted = this.#acting.then(() => this.#take(action));
    this.#acting = acted;
    return acted;
  }

  async #take(action: OrganiserAction): Promise<Refusal | undefined> {
    const { round, files, log } = this.#context;
    const reason = whyImpossible(action, round);
    if (reason) return { status: 409, reason };

    const taken = { time: Date.now(), ...withDeficitAdded(action, round) };
    const actions = [...round.actions, taken];
    const error = await loggingFailure(this.#context, () => files.saveActions(actions));
    if (error) return { status: 500, reason: `Nothing was changed: ${error.message}` };
    round.apply(taken);
    log(`organiser: ${describeAction(taken, round)}`);
  }
}
