// The game as a SCORM 1.2 package, for a learning platform.
import { escape } from "@std/html/entities";
import { strToU8, zipSync } from "fflate";
import { printable, shorten, zipLabel } from "../../../../text/text.ts";
import { type GameList, makeSetup, selectionOf } from "../../logic/setup.ts";
import { initialState, topicStatusOf } from "../../logic/state.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import { type PageOptions, titleOf } from "../play/page_data.ts";

/** Each word is a column in the platform's report, and takes room in a pupil's suspend data. */
export const MAX_SCORM_WORDS = 500;

const PAGE = "index.html";

/**
 * The game for a package. It has only the words that the topic, the level and the count select, so
 * that every pupil gets the same ones. `seed` decides the selection, unless `options` has a seed.
 */
export function scormGameOf(
  options: PageOptions,
  list: GameList,
  seed: bigint,
): { options: PageOptions; list: GameList } {
  const setup = makeSetup(CATALOGUES[options.language], list, BigInt(options.seed ?? seed));
  const state = initialState(options.settings);
  const { topic, level } = state.settings;
  const { wanted } = topicStatusOf(state, setup);
  const words = setup.topics[topic].words.filter((_, at) => wanted.has(at));
  const rest = { topic: 0, count: undefined, level: level === "evil" ? level : undefined };
  return {
    options: { ...options, settings: { ...options.settings, ...rest }, scorm: true },
    list: { ...selectionOf(words, setup), casing: list.casing, isBuiltIn: list.isBuiltIn },
  };
}

function manifestOf(title: string): string {
  const name = escape(printable(shorten(title, 190)));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gallows" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>${name}</title>
      <item identifier="game" identifierref="page" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** The zip of a `page` that was made with these `options`. The manifest comes first. */
export function makeScormPackage(page: string, options: PageOptions): Uint8Array {
  return zipSync({
    "imsmanifest.xml": strToU8(manifestOf(titleOf(options))),
    [PAGE]: strToU8(page),
  }, { extra: zipLabel("SCORM") });
}
