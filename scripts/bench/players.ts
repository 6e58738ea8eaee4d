// Clients that cost next to nothing, so that the server is what is measured.
import { Game } from "../../lib/core/game.ts";
import { parseRefereeLine, splitReply } from "../../lib/core/protocol/protocol.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/core/rules.ts";
import { scoreOf } from "../../lib/core/run/run.ts";

/** The subprotocol that `gallows connect` asks for. */
export const BATCHED: readonly string[] = ["gallows.batched.v2"];

const LETTERS = [..."aitesnlkuoämvrjhypdögbfcwz"];

/** How one player's run went. */
export interface Played {
  turns: number;
  games: number;
  /** Whether the server's last score is what the games earn. */
  scoreIsRight: boolean;
  /** Why the server closed, if it said. */
  reason: string;
}

function pointsFor(word: string): number {
  const game = new Game(word, HIRSIPUUTIN_RULES);
  for (let next = 0; !game.outcome; next++) game.guess(LETTERS[next % LETTERS.length]);
  return game.points;
}

/** Guesses letters in a fixed order until the server closes. */
export function play(address: string, name: string, protocols = BATCHED): Promise<Played> {
  const socket = new WebSocket(`ws://${address}`, [...protocols]);
  let [turns, games, points, score, next] = [0, 0, 0, 0, 0];
  const say = (line: string): void => {
    turns++;
    socket.send(`${line}\n`);
  };
  const guess = (): void => say(LETTERS[next++ % LETTERS.length]);
  socket.onopen = () => say(name);
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    // The list is not read. It ends with the first board.
    if (turns === 1) return data.endsWith(".\n") && guess();
    for (const line of splitReply(data)) {
      const heard = parseRefereeLine(line);
      if (heard.type === "board") guess();
      if (heard.type !== "end") continue;
      [games, points, score, next] = [games + 1, points + pointsFor(heard.word), heard.score, 0];
    }
  };
  return new Promise((resolve) => {
    socket.onclose = ({ reason }) =>
      resolve({ turns, games, scoreIsRight: score === scoreOf(points, games), reason });
  });
}

/** A socket that has shaken hands and says nothing, or undefined if it was refused. */
export function openIdle(address: string): Promise<WebSocket | undefined> {
  const socket = new WebSocket(`ws://${address}`, [...BATCHED]);
  return new Promise((resolve) => {
    socket.onopen = () => resolve(socket);
    socket.onclose = () => resolve(undefined);
  });
}

/** Connects over plain TCP, and sends `text`. */
export async function openTcp(address: string, text: string): Promise<Deno.Conn> {
  const [hostname, port] = address.split(":");
  const connection = await Deno.connect({ hostname, port: Number(port) });
  if (text) await connection.write(new TextEncoder().encode(text));
  return connection;
}

/** Shakes hands, sends the bytes of `frame`, and reads no more. */
export async function openWithFrame(address: string, frame: readonly number[]): Promise<Deno.Conn> {
  const request = [
    "GET / HTTP/1.1",
    `Host: ${address}`,
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    `Sec-WebSocket-Key: ${btoa("0123456789abcdef")}`,
    `Sec-WebSocket-Protocol: ${BATCHED[0]}`,
  ];
  const connection = await openTcp(address, `${request.join("\r\n")}\r\n\r\n`);
  await connection.read(new Uint8Array(1));
  await connection.write(Uint8Array.from(frame));
  return connection;
}

/** Sends a name, and never reads the list. A WebSocket always reads, so this is plain TCP. */
export function openNonReader(address: string, name: string): Promise<Deno.Conn> {
  // A short text frame, masked with zeros.
  const text = new TextEncoder().encode(name);
  return openWithFrame(address, [0x81, 0x80 | text.length, 0, 0, 0, 0, ...text]);
}
