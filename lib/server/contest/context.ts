import type { Contest } from "../../contest/contest.ts";
import type { Round } from "../../contest/round.ts";
import { UserError } from "../../text/user_error.ts";
import type { ContestFiles } from "../folder/contest_files.ts";
import type { RoundFolder } from "../folder/round_folder.ts";

/** What the parts of a running contest share. */
export interface Context {
  contest: Contest;
  round: Round;
  folder: RoundFolder;
  files: ContestFiles;
  /** Tells the operator what has happened. */
  log(line: string): void;
  /** Tells the operator of something to put right. */
  warn(message: string): void;
}

/** Does work on a file. A failure must not end the contest, so it is logged and returned. */
export async function loggingFailure(
  { log }: Context,
  work: () => unknown,
): Promise<UserError | undefined> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log(`gallows: ${error.message}`);
    return error;
  }
}
