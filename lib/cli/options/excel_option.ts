import { type CsvForm, excelCsv, PLAIN_CSV } from "../../report/csv.ts";
import { UserError } from "../../text/user_error.ts";
import type { Arguments, Option } from "./arguments.ts";

/** For the commands whose `--csv` scripts may read, so that it is plain unless asked. */
export const EXCEL_OPTION: Option = {
  name: "excel",
  help: "write the CSV as this computer's Excel opens it",
};

/** The form of CSV that {@link EXCEL_OPTION} chooses. */
export function csvFormOf(args: Arguments): CsvForm {
  if (!args.has("excel")) return PLAIN_CSV;
  if (!args.has("csv")) throw new UserError("--excel goes with --csv. Add --csv FILE.");
  return excelCsv(navigator.language);
}
