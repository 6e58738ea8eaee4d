// A judge's worker. Its first message is the challenge, and each later one a call.
import type { Challenge } from "../../../../core/run/terms.ts";
import "../older_browsers.ts";
import { PracticeJudge } from "./practice_judge.ts";

const scope = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;

scope.onmessage = ({ data: challenge }: MessageEvent<Challenge>): void => {
  const judge = new PracticeJudge(challenge);
  scope.onmessage = ({ data: [method, input] }: MessageEvent<[keyof PracticeJudge, never]>): void =>
    scope.postMessage(judge[method](input));
};
