import { type Bench, measureWithMemory, report } from "./measure.ts";

/** Runs a command once, and reports its time, its memory and what `summarise` makes of its output. */
async function show(
  label: string,
  command: readonly string[],
  summarise: (stdout: string) => string,
): Promise<void> {
  const { seconds, mb, stdout } = await measureWithMemory(command);
  report(label, `${seconds.toFixed(1)} s, ${mb.toFixed(0)} MB. ${summarise(stdout)}`);
}

function summaryLine(stdout: string): string {
  return /^Won: .*/m.exec(stdout)?.[0] ?? stdout;
}

function summarisePar(json: string): string {
  const { score, lengths }: { score: number; lengths: { proven: boolean; firstGuess: string }[] } =
    JSON.parse(json);
  const proven = lengths.filter(({ proven }) => proven).length;
  const unsearched = lengths.filter(({ firstGuess }) => firstGuess === "").length;
  return `${score}, ${proven} of ${lengths.length} lengths proven` +
    (unsearched > 0 ? `, ${unsearched} not searched` : "");
}

const WHOLE_LIST = ["--count", "0", "--shuffle", "--seed", "1"];

/** Par and the built-in solvers, once each, beside a peer solver on the same words. */
export async function benchSolvers({ gallows, words, peer }: Bench): Promise<void> {
  await show("par", [gallows, "par", words, "--json", "-"], summarisePar);
  for (const name of ["builtin:frequency", "builtin:optimal", "builtin:champion"]) {
    await show(name, [gallows, words, ...WHOLE_LIST, name], summaryLine);
  }
  if (peer.length === 0) return;
  await show("peer", [gallows, words, ...WHOLE_LIST, "--", ...peer], summaryLine);
}

/** All that waits on the search but review. The peer, if there is one, is another Gallows. */
export async function benchSearch({ gallows, words, peer }: Bench): Promise<void> {
  const sideBySide: typeof show = async (label, args, summarise) => {
    await show(label, [gallows, ...args], summarise);
    if (peer.length > 0) await show("  the peer", [...peer, ...args], summarise);
  };
  for (const name of ["builtin:optimal", "builtin:champion"]) {
    await sideBySide(name, [words, ...WHOLE_LIST, name], summaryLine);
  }
  for (const seconds of ["1", "10", "30", "60"]) {
    const args = ["par", words, "--time", seconds, "--json", "-"];
    await sideBySide(`par --time ${seconds}`, args, summarisePar);
  }
}
