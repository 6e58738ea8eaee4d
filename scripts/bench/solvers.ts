import { join } from "@std/path";
import { type Bench, measureWithMemory, report } from "./measure.ts";

/** Par, the built-in solvers and a review, once each, beside a peer solver on the same words. */
export async function benchSolvers({ gallows, words, peer, scratch }: Bench): Promise<void> {
  const show = async (
    label: string,
    args: readonly string[],
    line = /^Won: .*/m,
  ): Promise<void> => {
    const { seconds, mb, stdout } = await measureWithMemory([gallows, ...args]);
    report(label, `${seconds.toFixed(1)} s, ${mb.toFixed(0)} MB. ${line.exec(stdout)?.[0]}`);
  };
  const shuffled = [words, "--count", "0", "--shuffle", "--seed", "1"];
  await show("par", ["par", words], /^Par: .*/m);
  for (const name of ["frequency", "optimal", "champion"]) {
    await show(`builtin:${name}`, [...shuffled, `builtin:${name}`]);
  }
  if (peer.length > 0) await show("peer", [...shuffled, "--", ...peer]);

  const record = join(scratch, "run.json");
  const solver = peer.length > 0 ? peer : ["builtin:frequency"];
  await measureWithMemory([
    gallows,
    words,
    "-c",
    "1000",
    "-s",
    "1",
    "--json",
    record,
    "--",
    ...solver,
  ]);
  await show("review of 1,000 games", ["review", words, record], /^Score \S+/m);
}
