// The pages that need no list: the one that makes a game of a teacher's, and the game that it links to.
import { LANGUAGE_CODES, type LanguageCode } from "../i18n/languages.ts";
import { builtInTopics } from "../storage/game_lists.ts";
import { makeGamePage } from "../web/game/page.tsx";
import { PICTURES } from "../web/game/page_data.ts";

/** The game with the built-in topics. Like every game, it also opens a link that carries a list. */
function makeBuiltInGame(language: LanguageCode): Promise<string> {
  const lists = new Map(LANGUAGE_CODES.map((code) => [code, builtInTopics(code)]));
  const options = { language, picture: PICTURES[0], settings: {}, followsBrowser: true };
  return makeGamePage(options, lists);
}

/** The game and the page that makes one, by relative path. They work from any folder. */
export async function makeStaticGameFiles(): Promise<Record<string, string>> {
  return { "play.html": await makeBuiltInGame("en") };
}
