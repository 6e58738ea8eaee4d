// Serves the playground's files. Each is built and compressed once, and a browser with a current
// copy gets a 304.
import { delay } from "@std/async/delay";
import { sha256 } from "../../platform/crypto.ts";
import { type Address, networkAddresses } from "../../platform/net/http_listener.ts";
import { type Addresses, addressesOf } from "../../site/addresses.ts";
import {
  type Handler,
  type Log,
  notFound,
  type Route,
  type Routes,
  serveRoutes,
} from "../../site/http.ts";
import { makeQrPage, QR_PATH } from "../../site/pages/qr_page.tsx";
import type { LanguageCode } from "../../text/languages.ts";
import {
  PLAYGROUND_FILES,
  type PlaygroundFile,
  playgroundPage,
  practiceFile,
  textFile,
} from "./pages/files.tsx";
import { PLAYGROUND_FOLDER, type Practice } from "./setup.ts";

/** The pages carry their own content security policy, but `frame-ancestors` needs a header. */
const HEADERS = {
  "content-security-policy": "frame-ancestors 'self'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "private, no-cache",
  "vary": "accept-encoding",
};
/** A large file is sent in chunks, so that solvers' turns can be answered between them. */
const CHUNK_BYTES = 128 * 1024;

interface PreparedFile {
  tag: string;
  plain: Uint8Array;
  /** Undefined if the file is already a compressed archive. */
  gzipped?: Uint8Array;
}

async function prepareFile(file: PlaygroundFile): Promise<PreparedFile> {
  const plain = await file.bytes();
  const tag = `"${(await sha256(plain)).slice(0, 24)}"`;
  if (file.type === "application/zip") return { tag, plain };
  const compressed = new Blob([plain]).stream().pipeThrough(new CompressionStream("gzip"));
  return { tag, plain, gzipped: new Uint8Array(await new Response(compressed).arrayBuffer()) };
}

function inChunks(bytes: Uint8Array): ReadableStream<Uint8Array> {
  let sent = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      await delay(0);
      controller.enqueue(bytes.subarray(sent, sent += CHUNK_BYTES));
      if (sent >= bytes.length) controller.close();
    },
  });
}

/** A handler that serves one file, with an ETag and gzip. */
export function cachedFile(file: PlaygroundFile): Handler {
  let ready: Promise<PreparedFile> | undefined;
  return async (request) => {
    const known = request.headers.get("if-none-match") ?? "";
    const takesGzip = /\bgzip\b/.test(request.headers.get("accept-encoding") ?? "");
    const { tag, plain, gzipped } = await (ready ??= prepareFile(file));
    const headers = new Headers({ ...HEADERS, etag: `W/${tag}` });
    if (known.includes(tag)) return new Response(null, { status: 304, headers });
    const body = takesGzip && gzipped || plain;
    if (body === gzipped) headers.set("content-encoding", "gzip");
    headers.set("content-type", file.type);
    headers.set("content-length", String(body.length));
    return new Response(inChunks(body), { headers });
  };
}

/** A route for each of these files, in the folder that the page loads from. */
export function playgroundFolderRoutes(
  files: Record<string, PlaygroundFile>,
): Record<string, Route> {
  return Object.fromEntries(
    Object.entries(files).map(([name, file]) => {
      return [`/${PLAYGROUND_FOLDER}/${name}`, { GET: cachedFile(file) }];
    }),
  );
}

/** Serves a standalone playground until the program ends, and returns its addresses. */
export function servePlayground(
  practice: Practice,
  language: LanguageCode | undefined,
  address: Address,
  log: Log,
): Addresses {
  const routes: Routes = {
    "/": { GET: cachedFile(playgroundPage({ language, isContest: false, isSite: false })) },
    ...playgroundFolderRoutes({
      ...PLAYGROUND_FILES,
      "practice.json": practiceFile(() => practice),
    }),
    [QR_PATH]: {
      GET: cachedFile(
        textFile(
          "text/html",
          () => makeQrPage(`http://${addresses.best}`, language ?? "en", addresses.obstacle),
        ),
      ),
    },
    "*": notFound("The playground is at /."),
  };
  const port = serveRoutes(routes, address, log);
  const addresses: Addresses = addressesOf(address.host, port, networkAddresses());
  return addresses;
}
