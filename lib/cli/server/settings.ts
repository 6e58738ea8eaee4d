import type { Contest } from "../../contest/contest.ts";
import { parseDeadline } from "../../contest/deadline.ts";
import {
  type ClassList,
  type Deadline,
  type Ranking,
  RANKINGS,
  type Settings,
} from "../../contest/settings.ts";
import { whyNoSkill } from "../../run/skill.ts";
import { type Challenge, secretsOf, type Terms } from "../../run/terms.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { checkCount } from "../../words/selection.ts";
import type { Arguments } from "../options/arguments.ts";
import { timeoutsOf } from "../options/shared_options.ts";
import { roundOf } from "./options.ts";

/** What the options have the players do. */
export function contestOf(challenge: Challenge, args: Arguments): Contest {
  const count = args.integer("count", 0) ?? 1;
  checkCount(secretsOf(challenge), count);
  return {
    ...challenge,
    count: count || challenge.secrets.length,
    seed: args.bigInteger("seed"),
    timeouts: timeoutsOf(args),
  };
}

/** The ranking that `--rank` names, if it can be had on these terms. */
export function rankingOf(args: Arguments, terms: Terms): Ranking | undefined {
  const ranking = args.choice("rank", RANKINGS);
  const whyNot = ranking === "skill" && whyNoSkill(terms);
  if (!whyNot) return ranking;
  const other = terms.dictionary?.holdout
    ? "--holdout"
    : terms.dictionary
    ? "--dictionary"
    : "--skip-dictionary";
  throw new UserError(
    `--rank skill cannot be used with ${other}: there is no skill estimate where ${whyNot}. ` +
      "Use --rank best or last, with many words.",
  );
}

function deadlineOf(args: Arguments): Deadline | null {
  const typed = args.text("deadline");
  if (typed === undefined) return null;
  const time = parseDeadline(typed, Date.now());
  if (time !== undefined) return { typed, time };
  throw new UserError(
    "--deadline needs a time today (14:30), a date and time (2030-05-17T14:30) or a length of " +
      `time (45m, 1h30m), not ${quote(typed)}.`,
  );
}

/** All that the options say of a contest. */
export function settingsOf(contest: Contest, args: Arguments, classList?: ClassList): Settings {
  const { terms, count, seed } = contest;
  return {
    terms,
    count,
    seed: seed?.toString() ?? null,
    round: roundOf(args),
    ranking: rankingOf(args, terms) ?? "best",
    attempts: args.integer("attempts", 1) ?? null,
    deadline: deadlineOf(args),
    classList: classList ?? null,
  };
}
