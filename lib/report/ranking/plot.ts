import { printable } from "../../text/text.ts";
import { type Column, makeTextTable } from "../layout.ts";
import type { Ranking, Standing } from "./ranking.ts";
import { describeMeasured, describeVerdict, figureOf, fitName } from "./table.ts";

const WIDTH = 31;

/** One entry's variants. The axis runs from the worst to the best, so they are dots, not bars. */
function makePlot(template: string, variants: readonly Standing[], { measure }: Ranking): string {
  // A fault's forfeits would stretch the axis until the other figures looked alike.
  const plotted = (variant: Standing): number | undefined =>
    variant.run.fault ? undefined : figureOf(variant, measure);
  const figures = variants.flatMap((variant) => plotted(variant) ?? []);
  const [low, high] = [Math.min(...figures), Math.max(...figures)];
  const dot = (figure: number | undefined): string => {
    if (figure === undefined) return "";
    const at = Math.round((WIDTH - 1) * (high > low ? (figure - low) / (high - low) : 0.5));
    return `${"·".repeat(at)}●`.padEnd(WIDTH, "·");
  };
  const [left, right] = [String(low), String(high)];
  const names = [...variants[0].setting!.values.keys()];
  const columns: Column[] = [
    ...names.map((title): Column => ({ title, align: "left" })),
    { title: measure === "skill" ? "Skill (95%)" : "Score (95%)", align: "right" },
    { title: high > low ? left + right.padStart(WIDTH - left.length) : "", align: "left" },
    { title: "Verdict", align: "left" },
  ];
  const rows = variants.map((variant) => [
    ...Array.from(variant.setting!.values.values(), fitName),
    describeMeasured(variant, measure),
    dot(plotted(variant)),
    describeVerdict(variant),
  ]);
  return `${printable(template)}\n${makeTextTable(columns, rows)}`;
}

/** A plot for each entry that was repeated for parameters, with the values in the order given. */
export function makePlots(ranking: Ranking): string[] {
  const variants = ranking.standings.filter(({ setting }) => setting)
    .sort((a, b) => a.given - b.given);
  const byTemplate = Map.groupBy(variants, ({ setting }) => setting!.template);
  return Array.from(byTemplate, ([template, own]) => makePlot(template, own, ranking));
}
