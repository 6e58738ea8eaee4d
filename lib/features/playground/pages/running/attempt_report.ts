// Finds out what became of an attempt. Only the server knows whether it counts, and its skill.
import { pauseToRetry } from "../../../../site/pages/live_feed.ts";
import type { EnteredAttempt, EntryStatus } from "../../setup.ts";
import { RequestError } from "../requests.ts";

/** The name may still be on its way, so it takes this many answers to believe that none arrived. */
const ANSWERS_WITHOUT_RECORD = 3;

/** What is known of an attempt. */
export interface AttemptReport {
  /** `begun` lasts while the page plays, and `unknown` from then until the server has answered. */
  status: "unused" | "begun" | "unknown" | Exclude<EnteredAttempt["status"], "playing">;
  /** The server's record of it. */
  record?: EnteredAttempt;
  /** The player's entry status, as last heard. */
  entry?: EntryStatus;
}

/** What the page knows of an attempt that has just ended. */
export interface EndedAttempt {
  /** How many attempts the player had made before it. */
  earlier: number;
  /** Its score, if the page saw its last game. */
  score: number | undefined;
  fetchStatus(): Promise<EntryStatus>;
}

/** Yields the server's answers, until it gives the attempt's final status or refuses the token. */
export async function* followAttempt(ended: EndedAttempt): AsyncGenerator<AttemptReport> {
  for (let answers = 0;; await pauseToRetry()) {
    const entry = await ended.fetchStatus().catch((error: RequestError) => error);
    if (entry instanceof RequestError) {
      if (entry.status === 401) return;
      continue;
    }
    // The player may have entered from another tab meanwhile.
    const recent = entry.attempts.slice(ended.earlier);
    const record = recent.find(({ totals }) => totals.score === ended.score) ?? recent.at(0);
    const recorded = record?.status ?? (++answers < ANSWERS_WITHOUT_RECORD ? "playing" : "unused");
    const status = recorded === "playing" ? "unknown" : recorded;
    yield { status, record, entry };
    if (status !== "unknown" && status !== "judging") return;
  }
}
