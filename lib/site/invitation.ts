import { renderUnicodeCompact } from "uqr";
import type { LanguageCode } from "../text/languages.ts";
import type { Addresses } from "./addresses.ts";
import { QR_MARGIN, QR_PATH } from "./pages/qr_page.tsx";
import { SITE_TEXTS } from "./texts.ts";

/** The blocks draw the QR code's light modules, so they must be light in any terminal theme. */
const WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m";

/** Tells a class where the game is: a QR code in half blocks, with the address and advice below. */
export function describeInvitation(
  { best, network, obstacle }: Addresses,
  language: LanguageCode,
  colour: boolean,
  howToStop: string = SITE_TEXTS[language].howToStop,
): string {
  const texts = SITE_TEXTS[language];
  const address = `http://${best}`;
  const others = network?.slice(1).map((other) => `http://${other}`) ?? [];
  const code = renderUnicodeCompact(address, { border: QR_MARGIN }).split("\n");
  return [
    ...code.map((line) => colour ? `${WHITE_ON_BLACK}${line}\x1b[0m` : line),
    texts.forProjector(address + QR_PATH),
    ...others.length > 0 ? [texts.otherAddresses(others.join(", "))] : [],
    ...obstacle ? [texts[obstacle]] : [],
    howToStop,
    `${texts.scanOrOpen} ${address}`,
  ].join("\n");
}
