// Sets up contests, and plays in them as students would.
import { join } from "@std/path";
import { fixture, sandboxTest, until } from "./gallows.ts";
import { playTalo, serve } from "./server.ts";

export const RESULTS = "gallows-results";

export const tokenOf = (name) => `t0ken-of-${encodeURIComponent(name).replace(/\W/g, "")}`;
export const pathOf = (name) => `/?token=${tokenOf(name)}`;

/** Writes players.csv, with a private column beside each name and token. */
export function listPlayers(box, names) {
  const rows = names.map((name, at) => `"${name}",${tokenOf(name)},pupil${at}@school.example\n`);
  box.write("players.csv", `name,token,email\n${rows.join("")}`);
}

/** A test whose list has only "talo", and whose players.csv has Ann, Bob and Cy. */
export function taloTest(name, body, options?) {
  sandboxTest(name, (box, test) => {
    box.write("words.txt", "talo\n");
    listPlayers(box, ["Ann", "Bob", "Cy"]);
    return body(box, test);
  }, options);
}

/** A server for players.csv, with an organiser's page. By default, a run is ranked at once. */
export async function serveClass(box, args = [], list = "words.txt") {
  const rank = args.some((arg) => arg.startsWith("--rank")) ? [] : ["--rank=best"];
  const server = await serve(box, ["--players=players.csv", "--organiser", ...rank, ...args], list);
  const [link, key] = /http:\S+#key=(\S+)/.exec(server.process.stderr);
  const headers = { authorization: `Bearer ${key}` };
  const rows = async () => {
    const { players, unranked, notStarted } = await server.board();
    return [...players, ...unranked, ...notStarted];
  };
  return {
    ...server,
    link,
    headers,
    rows,
    row: async (name) => (await rows()).find(({ player }) => player === name),
    play: (name, misses = 0) => playTalo(server, "solver", misses, pathOf(name)),
    view: async () => (await server.get("/api/organiser", headers)).json(),
    admission: async (name) => answerOf(await server.get(`/api/admission${pathOf(name).slice(1)}`)),
    async act(action, sent = headers) {
      const body = typeof action === "string" ? action : JSON.stringify(action);
      const url = `http://${server.host}/api/organiser`;
      return answerOf(await fetch(url, { method: "POST", headers: sent, body }));
    },
    /** Begins a run, and leaves it at its first board. */
    async begin(name) {
      const player = await server.client(pathOf(name));
      player.send("solver");
      await player.hears(/^\.+\n/);
      return player;
    },
    logs: (pattern) => until(() => pattern.test(server.process.stderr), String(pattern)),
  };
}

export async function answerOf(response) {
  return { status: response.status, text: await response.text() };
}

export const recordNames = (box, folder = RESULTS) =>
  box.files(folder).filter((name) => name.endsWith(".json"));

export const records = (box, folder = RESULTS) =>
  recordNames(box, folder).map((name) => box.json(`${folder}/${name}`));

/** Where a file of the one contest in a folder is. */
export const contestFile = (box, name, folder = RESULTS) =>
  `${folder}/${box.files(folder).find((name) => name.startsWith("contest-"))}/${name}`;

/** Copies a folder of fixtures, with all that is in it. */
export function copyFixtures(box, from, to) {
  Deno.mkdirSync(box.path(to), { recursive: true });
  for (const { name, isDirectory } of Deno.readDirSync(fixture(from))) {
    if (isDirectory) copyFixtures(box, `${from}/${name}`, join(to, name));
    else box.write(join(to, name), Deno.readFileSync(fixture(`${from}/${name}`)));
  }
}
