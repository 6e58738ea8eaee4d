// The heads of HTTP/1.1 requests and responses (RFC 9112). Their text has a character for each byte.

/** The most that a request's head may have. */
export const MAX_HEAD_BYTES = 16 * 1024;
const MAX_HEADERS = 100;

/** The empty line that ends a head. */
export const END_OF_HEAD = /\n\r?\n/;

const REQUEST_LINE = /^([A-Z]+) (?:\w+:\/\/[^/ ]*)?(\/[^\0- ]*) HTTP\/1\.([01])$/;
const HEADER = /^([\w!#$%&'*+.^`|~-]+):([^\0\r]*)$/;
/** A `Request` cannot have these methods. */
const FORBIDDEN_METHODS = ["CONNECT", "TRACE", "TRACK"];

/** What a request says before its body. */
export interface RequestHead {
  method: string;
  url: string;
  headers: Headers;
  /** 0 if the body does not state its length, since such a body is never read. */
  bodyBytes: number;
  /** Whether another request may follow on the same connection. */
  keepsAlive: boolean;
}

/** Whether a header that is a list, such as `Connection` or `Accept`, has `item` and allows it. */
export function headerLists(headers: Headers, name: string, item: string): boolean {
  return (headers.get(name) ?? "").toLowerCase().split(",").some((entry) => {
    const [value, ...parameters] = entry.split(";").map((part) => part.trim());
    return value === item && !parameters.some((parameter) => /^q=0(?:\.0*)?$/.test(parameter));
  });
}

/** Parses a head, up to its empty line. Undefined if it is not valid. */
export function parseRequestHead(text: string): RequestHead | undefined {
  const [first, ...lines] = text.replace(/^\r?\n/, "").split(/\r?\n/).slice(0, -2);
  const [, method, path, minorVersion] = REQUEST_LINE.exec(first) ?? [];
  if (!method || FORBIDDEN_METHODS.includes(method) || lines.length > MAX_HEADERS) return undefined;
  const headers = new Headers();
  for (const line of lines) {
    const [, name, value] = HEADER.exec(line) ?? [];
    if (!name) return undefined;
    headers.append(name, value);
  }
  const length = headers.get("content-length") ?? "0";
  if (!/^\d{1,15}$/.test(length)) return undefined;
  const isChunked = headers.has("transfer-encoding");
  const host = `http://${headers.get("host") ?? ""}`;
  // Some clients send a path's UTF-8 as it is.
  const escaped = path.replace(/[^!-~]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  return {
    method,
    url: (URL.canParse(host) ? new URL(host).origin : "http://localhost") + escaped,
    headers,
    bodyBytes: isChunked ? 0 : Number(length),
    keepsAlive: minorVersion === "1" && !isChunked && !headerLists(headers, "connection", "close"),
  };
}

/** A response's head, with its empty line. */
export function makeResponseHead(status: number, headers: Headers): Uint8Array {
  // The reason phrase is optional, but some WebSocket clients insist on this one.
  const lines = [`HTTP/1.1 ${status} ${status === 101 ? "Switching Protocols" : ""}`];
  for (const [name, value] of headers) lines.push(`${name}: ${value}`);
  return new TextEncoder().encode(`${lines.join("\r\n")}\r\n\r\n`);
}
