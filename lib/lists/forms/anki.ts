import { cleanLines, most, splitCells } from "../../text/table.ts";
import { withoutHtml } from "../asides.ts";
import { isWordHeading } from "../cells.ts";
import type { ListSource, Sheet, SheetRow } from "./form.ts";

const SETTING = /^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)$/;
/** Markup that identifies an older export, which has no settings and no header. */
const FIELD_MARKUP = /<(?:br|div|b|i|u|span|img|font)\b[^<>]*>|&nbsp;|\[sound:|\{\{c\d+::/;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
const NAMED_SEPARATORS = new Map<string, string>([
  ["comma", ","],
  ["semicolon", ";"],
  ["pipe", "|"],
  ["space", " "],
  ["colon", ":"],
]);

/** `The {{c1::otter}} swims` is the word "otter" with the clue "The … swims". */
function asCloze(field: string): string[] | undefined {
  const [gap] = field.matchAll(CLOZE);
  return gap && [gap[1], field.replace(CLOZE, (_, word) => word === gap[1] ? "…" : word)];
}

/** Anki's "Notes in plain text": fields that may be HTML, under settings such as `#html:true`. */
export function readAnki({ text, lines }: ListSource): Sheet | undefined {
  const top = cleanLines(text.slice(0, 4096)).map((line) => SETTING.exec(line.text));
  const settings = new Map(top.flatMap((match) => match ? [[match[1], match[2]] as const] : []));
  const isOlderExport = (): boolean =>
    FIELD_MARKUP.test(text) && most(lines, (line) => /\S\t+\S/.test(line.text)) &&
    !splitCells(lines[0].text, "\t").some(isWordHeading);
  if (settings.size === 0 && !isOlderExport()) return undefined;

  const setting = (name: string): string => /\w+|[,;|:]/.exec(settings.get(name) ?? "")?.[0] ?? "";
  const named = setting("separator").toLowerCase();
  const separator = [...NAMED_SEPARATORS].find((names) => names.includes(named))?.[1] ?? "\t";
  const [guidAt, typeAt, deckAt, tagsAt] = ["guid", "notetype", "deck", "tags"]
    .map((name) => Number(setting(`${name} column`)) - 1);
  const isField = (at: number): boolean => ![guidAt, typeAt, deckAt, tagsAt].includes(at);

  // Anki quotes an identifier that starts with #, so only a bare # starts a comment.
  const notes = cleanLines(text).filter((line) => !/^#|^\s*$/.test(line.text))
    .map((line) => ({ ...line, cells: splitCells(line.text, separator) }));
  const hasDecks = notes.some(({ cells }) => cells[deckAt] !== notes[0].cells[deckAt]);
  const rows = notes.map(({ cells: all, ...line }): SheetRow => {
    const cells = all.map((cell, at) => {
      const field = isField(at) ? cell.replace(/\[sound:[^[\]]*\]/g, "") : "";
      return (setting("html") === "false" ? field : withoutHtml(field)).trim();
    });
    const front = cells.findIndex((_, at) => isField(at));
    cells.splice(front, 2, ...asCloze(cells[front] ?? "") ?? cells.slice(front, front + 2));
    const topic = hasDecks ? all[deckAt] : all[tagsAt]?.split(" ")[0];
    return { ...line, cells, topic: topic?.split("::").at(-1) };
  });
  const columns = settings.get("columns");
  const header = columns ? splitCells(columns, separator) : undefined;
  return { rows, header: header?.map((name, at) => isField(at) ? name : ""), wordFirst: true };
}
