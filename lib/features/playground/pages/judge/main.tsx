// The worker that judges practice runs.
import type { Challenge } from "../../../../core/run/terms.ts";
import { serveCalls, type Service } from "../../../../platform/threads.ts";
import "../older_browsers.ts";
import { PracticeJudge } from "./practice_judge.ts";

const JUDGE_SERVICE: Service<Challenge, PracticeJudge> = {
  name: "judge",
  start: (challenge) => new PracticeJudge(challenge),
};

// Unlike Deno, a browser does not report a worker's unhandled rejection to the page.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
serveCalls(() => Promise.resolve(JUDGE_SERVICE));
