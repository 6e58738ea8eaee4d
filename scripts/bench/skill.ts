import { RULE_PRESETS } from "../../lib/core/rules.ts";
import { loadWordList } from "../../lib/lists/store.ts";
import { type Bench, report } from "./measure.ts";
import { type Scenario, SkillSimulation } from "./skill_simulation.ts";

const SCENARIOS: readonly (Omit<Scenario, "runs"> & { preset: string })[] = [
  { preset: "hirsipuutin", solver: "frequency", games: 10 },
  { preset: "hirsipuutin", solver: "frequency", games: 200 },
  { preset: "hirsipuutin", solver: "optimal", games: 10 },
  { preset: "hirsipuutin", solver: "optimal", games: 200 },
  { preset: "hirsipuutin", solver: "champion", games: 200 },
  { preset: "hirsipuutin", solver: "champion", games: 1000 },
  { preset: "hirsipuutin", solver: "champion", games: 1000, jobs: 4 },
  { preset: "hirsipuutin", solver: "optimal", games: 50, throwsAway: 0.02 },
  { preset: "hirsipuutin", solver: "optimal", games: 200, throwsAway: 0.02 },
  { preset: "classic", solver: "optimal", games: 50, throwsAway: 0.02 },
  { preset: "classic", solver: "frequency", games: 200 },
  { preset: "classic", solver: "optimal", games: 200 },
];

/** Shows whether skill is unbiased and its intervals cover, over 100 seeds for each of `runs`. */
export async function benchSkill({ words, runs }: Bench): Promise<void> {
  const list = await loadWordList(words);
  for (const [preset, scenarios] of Map.groupBy(SCENARIOS, ({ preset }) => preset)) {
    const simulation = new SkillSimulation(list.words, RULE_PRESETS.get(preset)!);
    for (const scenario of scenarios) {
      const { solver, games, jobs = 1, throwsAway = 0 } = scenario;
      const { truth, meanSkill, luckInErrors, scoreMargin, skillMargin, coverage, flagged } =
        simulation.simulate({ ...scenario, runs: 100 * runs });
      report(
        `${preset}, ${solver}, ${games}, -j${jobs}, throws ${100 * throwsAway}%`,
        `truth ${truth.toFixed(0)}, skill ${meanSkill.toFixed(0)}, ` +
          `luck ${luckInErrors.toFixed(1)} errors, ` +
          `±${scoreMargin.toFixed(0)} to ±${skillMargin.toFixed(0)}, ` +
          `covers ${(100 * coverage).toFixed(1)}%, ${flagged} flagged`,
      );
    }
  }
}
