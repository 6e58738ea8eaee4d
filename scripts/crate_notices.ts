// Prints the notices of the Rust crates inside Deno, each licence text once.
//
// Usage: crate_notices.ts THIRDPARTY.yml DENO_VERSION > lib/features/credits/crates.txt
// That file is what cargo-bundle-licenses writes. conda-forge's Deno has it in info/licenses/.
import { parse } from "@std/yaml/parse";
import { giveUp } from "./build.ts";

interface Crate {
  package_name: string;
  license: string;
  licenses: { license: string; text: string }[];
}

interface Notice {
  crates: Set<string>;
  copyrights: Set<string>;
  text: string;
}

const COPYRIGHT =
  /^[ \t*/#]*(?:Copyright\b|©|\(c\) \d)(?! (?:notice|holder|owner|licen|and |\[|\{)).*$/gim;
const HEADING = /^\W*(?:The )?MIT Licen[sc]e(?: \(MIT\))?\W*$/gim;

/** The licences that must be met: MIT if the crate offers a choice that has it, else all of them. */
function licencesOf({ license, licenses }: Crate): Crate["licenses"] {
  const mit = licenses.find(({ license }) => license === "MIT");
  const chosen = mit && !license.includes("AND") ? [mit] : licenses;
  return chosen.map(({ license, text }) => // Some crates name their licence but ship no text.
  ({
    license,
    text: text.trim() === "NOT FOUND" ? `Licence: ${license}, in its usual text.` : text,
  }));
}

function wrap(text: string): string {
  return text.replace(/(.{1,78})(?: |$)/g, "$1\n").trim();
}

const [path, version] = Deno.args;
if (!version) giveUp("Usage: crate_notices.ts THIRDPARTY.yml DENO_VERSION");
const bundle = parse(Deno.readTextFileSync(path)) as { third_party_libraries: Crate[] };
const notices = new Map<string, Notice>();
for (const crate of bundle.third_party_libraries) {
  for (const licence of licencesOf(crate)) {
    const whole = licence.text.replaceAll("\r", "");
    const text = whole.replace(COPYRIGHT, "").replace(HEADING, "").replace(/[ \t]+$/gm, "")
      .replace(/\n{3,}/g, "\n\n").trim();
    // Copies of the Apache licence differ only in the layout, and in an appendix that is no term.
    const key = text.split("END OF TERMS")[0].toLowerCase().replace(/https?|\W+/g, "");
    const notice = notices.get(key) ?? { crates: new Set(), copyrights: new Set(), text };
    notices.set(key, notice);
    notice.crates.add(crate.package_name);
    for (const line of whole.match(COPYRIGHT) ?? []) notice.copyrights.add(line.trim());
  }
}

console.log(wrap(
  `Deno contains Rust crates. These are the ones that Deno ${version} is built from. The source of ` +
    "each, including those under the Mozilla Public License, is published under its name in " +
    "Rust's package registry.",
));
for (const { crates, copyrights, text } of notices.values()) {
  const parts = [wrap([...crates].join(", ")), [...copyrights].join("\n"), text];
  console.log(`\n* * *\n\n${parts.filter(Boolean).join("\n\n")}`);
}
