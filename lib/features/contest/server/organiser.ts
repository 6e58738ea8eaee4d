import { isSecret } from "../../../platform/crypto.ts";
import { bearerOf, isForeign, type Refusal } from "../../../site/access.ts";
import { excelCsv } from "../../../text/csv.ts";
import { checked, Damage } from "../../../text/stored_json.ts";
import type { OrganiserAction, Round } from "../round/round.ts";
import { ACTION } from "../store/formats.ts";
import { describeAction, makeOrganiserView, type OrganiserView } from "../views/organiser_view.ts";
import { makeGradebook } from "../views/standings_table.ts";
import { type ContestContext, loggingFailure } from "./judging.ts";

/** The action in a request's body, or what is wrong with it.   */
function parseAction(body: string): OrganiserAction | string {
  try {
    return checked(ACTION, JSON.parse(body));
  } catch (error) {
    if (error instanceof Damage) return error.message;
    if (error instanceof SyntaxError) return "it is not JSON";
    throw error;
  }
}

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

/** A grant must leave an attempt even to a player who is over a limit that has been lowered. */
function withAttemptsOwed(action: OrganiserAction, round: Round): OrganiserAction {
  if (action.kind !== "grant" || action.count < 0) return action;
  return { ...action, count: action.count + Math.max(0, -round.balanceOf(action.player)) };
}

/** What the holder of the key can see and do. */
export class Organiser {
  readonly #context: ContestContext;
  readonly #key: string;
  /** The latest action. Each waits for the one before, since the file is written whole. */
  #acting: Promise<unknown> = Promise.resolve();

  constructor(context: ContestContext, key: string) {
    this.#context = context;
    this.#key = key;
  }

  /** Why a request may neither read nor change anything, if that is so. */
  check(request: Request): Refusal | undefined {
    if (isForeign(request)) return { status: 403, reason: "Pages from other sites may not ask." };
    if (isSecret(bearerOf(request) ?? "", this.#key)) return undefined;
    const reason = "This needs the organiser's key. Open the link that the server printed when " +
      "it last started.";
    return { status: 401, reason };
  }

  view(): OrganiserView {
    return makeOrganiserView(this.#context.round, Date.now());
  }

  /** The gradebook, as a spreadsheet in `locale` opens it. */
  gradebook(locale: string | undefined): string {
    return makeGradebook(this.#context.round, excelCsv(locale));
  }

  /** Takes the action in `body` once it is safe on the disk, or says why not. */
  act(body: string): Promise<Refusal | undefined> {
    const acted = this.#acting.then(() => this.#take(body));
    this.#acting = acted;
    return acted;
  }

  async #take(body: string): Promise<Refusal | undefined> {
    const { round, files, log } = this.#context;
    const action = parseAction(body);
    if (typeof action === "string") return { status: 400, reason: `That is no action: ${action}.` };
    const reason = whyImpossible(action, round);
    if (reason) return { status: 409, reason };

    const taken = { time: Date.now(), ...withAttemptsOwed(action, round) };
    const actions = [...round.actions, taken];
    const error = await loggingFailure(this.#context, () => files.saveActions(actions));
    if (error) return { status: 500, reason: `Nothing was changed: ${error.message}` };
    round.apply(taken);
    log(`organiser: ${describeAction(taken, round)}`);
  }
}
