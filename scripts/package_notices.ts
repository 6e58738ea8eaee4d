// Prints the notices of the npm packages inside the executable, each licence text once.
//
// Usage: package_notices.ts > lib/features/credits/packages.txt
import { join, toFileUrl } from "@std/path";
import { runDeno, scriptNames } from "../lib/platform/bundles.ts";
import { giveUp, ROOT } from "./build.ts";

interface Package {
  name: string;
  localPath: string;
}

/** These have their notices in libraries.txt: Pyodide, and `@std` as the bridge gets it from npm. */
const CREDITED_BY_HAND = ["pyodide", "deno-std"];
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;

/**
 * The packages that `main.ts` and the pages' scripts import, with all that those depend on. Current
 * Deno embeds a package's dependencies whole, even those that it never loads.
 */
async function embeddedPackages(): Promise<Package[]> {
  const modules = ["main.ts", ...scriptNames().map((name) => `lib/features/${name}/main.tsx`)];
  const code = modules.map((path) => `import "${toFileUrl(join(ROOT, path))}";`).join("");
  const args = ["info", "--json", `data:text/javascript,${encodeURIComponent(code)}`];
  const graph = JSON.parse(await runDeno(args, "the list of packages"));
  return Object.values<Package>(graph.npmPackages).filter(({ name }) =>
    !CREDITED_BY_HAND.includes(name)
  );
}

function noticeOf({ name, localPath }: Package): string {
  const files = Array.from(Deno.readDirSync(localPath), (entry) => entry.name)
    .filter((file) => NOTICE_FILE.test(file)).sort();
  if (files.length === 0) {
    giveUp(
      `${name} has no licence file. Add its notice to libraries.txt, and it to CREDITED_BY_HAND.`,
    );
  }
  return files.map((file) => Deno.readTextFileSync(join(localPath, file)))
    .map((text) => text.replace(/[ \t\r]+$/gm, "").trim()).join("\n\n");
}

function headingOf(name: string): string {
  return `npm package ${name}\n`;
}

/** The names of the embedded packages that have no notice in `credits`. */
export async function packagesWithoutNotice(credits: string): Promise<string[]> {
  const names = (await embeddedPackages()).map(({ name }) => name);
  return names.filter((name) => !credits.includes(headingOf(name)));
}

/** What to do about such packages. */
export const RENEW_NOTICES =
  "Run: scripts/deno run -A scripts/package_notices.ts > lib/features/credits/packages.txt";

if (import.meta.main) {
  const notices = Array.from(
    Map.groupBy(await embeddedPackages(), noticeOf),
    ([notice, packages]) => `${packages.map(({ name }) => headingOf(name)).join("")}\n${notice}`,
  );
  console.log(notices.join("\n\n* * *\n\n"));
}
