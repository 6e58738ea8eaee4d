import type { AttemptSummary } from "../../contest/attempt_summary.ts";
import type { Round } from "../../contest/round.ts";
import { quote } from "../../text/text.ts";

/** For the organiser alone: whose run is implausible, and why. */
export function describeSuspicion({ player, record, judgement }: AttemptSummary): string {
  return `${quote(player)} has an implausible run, ${record}: ${judgement?.evidence}`;
}

/** The same of each implausible run that has not been set aside. */
export function describeSuspicions(round: Round): string[] {
  return round.standings().flatMap(({ attempts }) => attempts)
    .filter(({ judgement, setAside }) => judgement?.implausible && !setAside)
    .map(describeSuspicion);
}
