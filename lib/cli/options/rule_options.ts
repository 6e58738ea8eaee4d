import {
  HIRSIPUUTIN_RULES,
  MAX_LIVES,
  RULE_PRESETS,
  type Rules,
  SCORINGS,
} from "../../rules/rules.ts";
import { inGroup } from "../command.ts";
import type { Arguments, Option } from "./arguments.ts";

const PRESET_NAMES = [...RULE_PRESETS.keys()];

/** For the commands that play by, or optimise for, a set of rules. */
export const RULE_OPTIONS: readonly Option[] = inGroup("Rules", [
  { name: "rules", value: "NAME", help: "hirsipuutin, or classic: 6 lives, letters only, wins" },
  { name: "lives", value: "N", help: `the miss that loses, 1 to ${MAX_LIVES} (8)` },
  { name: "letters-only", help: "anything but one untried letter is a miss" },
  { name: "scoring", value: "HOW", help: "count points (the default), wins or misses" },
]);

/** The rules that {@link RULE_OPTIONS} choose. What they leave open is as in `defaults`. */
export function rulesOf(args: Arguments, defaults: Rules = HIRSIPUUTIN_RULES): Rules {
  const name = args.choice("rules", PRESET_NAMES);
  const preset = name === undefined ? defaults : RULE_PRESETS.get(name)!;
  return {
    maxMisses: args.integer("lives", 1, MAX_LIVES) ?? preset.maxMisses,
    wrongWord: "miss",
    lettersOnly: args.has("letters-only") || preset.lettersOnly,
    scoring: args.choice("scoring", SCORINGS) ?? preset.scoring,
  };
}
