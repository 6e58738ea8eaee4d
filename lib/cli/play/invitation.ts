// Tells a class where the game is: which address, and that address as a QR code.
import { escape } from "@std/html/entities";
import { renderSVG, renderUnicodeCompact } from "uqr";

import template from "../../web/game/qr.html" with { type: "text" };
import { fillTemplate } from "../../web/template.ts";
import type { Messages } from "./messages/messages.ts";

/** Where the page with the large code is. */
export const QR_PATH = "/qr";

const EVERY_ADDRESS = /^(?:0\.0\.0\.0|::)$/;
const LOOPBACK = /^(?:127\.|localhost$|::1$)/i;
/** The light margin that the QR standard asks for, in modules. */
const MARGIN = 4;
/** The blocks are the code's light modules, so they must be light whatever the terminal's theme. */
const WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m";

/** Where a server can be reached. */
export interface Invitation {
  /** The likeliest to work from a tablet comes first. */
  addresses: string[];
  /** Why no tablet can connect, if none can. */
  obstacle?: "onlyThisMachine" | "noNetwork";
}

/** `networkHosts` are this machine's addresses, which stand in for a host that means them all. */
export function invitationTo(
  host: string,
  port: number,
  networkHosts: readonly string[],
): Invitation {
  const addressOf = (host: string): string =>
    `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (!EVERY_ADDRESS.test(host)) {
    const obstacle = LOOPBACK.test(host) ? "onlyThisMachine" : undefined;
    return { addresses: [addressOf(host)], obstacle };
  }
  if (networkHosts.length > 0) return { addresses: networkHosts.map(addressOf) };
  return { addresses: [addressOf("localhost")], obstacle: "noNetwork" };
}

/** The code in half blocks, with the address and advice below it. */
export function describeInvitation(
  { addresses: [address, ...others], obstacle }: Invitation,
  messages: Messages,
  colour: boolean,
): string {
  const code = renderUnicodeCompact(address, { border: MARGIN }).split("\n");
  return [
    ...code.map((line) => colour ? `${WHITE_ON_BLACK}${line}\x1b[0m` : line),
    messages.forProjector(address + QR_PATH),
    ...others.length > 0 ? [messages.otherAddresses(others.join(", "))] : [],
    ...obstacle ? [messages[obstacle]] : [],
    messages.howToStop,
    `${messages.scanOrOpen} ${address}`,
  ].join("\n");
}

/** A page that fills a projector with the code. */
export function makeQrPage(address: string, language: string, messages: Messages): string {
  return fillTemplate(template, {
    language,
    title: escape(messages.scanOrOpen),
    address: escape(address),
    code: renderSVG(address, { border: MARGIN, ecc: "M" }),
  });
}
