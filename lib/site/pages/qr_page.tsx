import type { VNode } from "preact";
import { renderSVG } from "uqr";
import type { LanguageCode } from "../../text/languages.ts";
import { SITE_TEXTS } from "../texts.ts";
import { makeFilePage } from "./document.tsx";
import style from "./qr_page.css" with { type: "text" };

/** The light margin that the QR standard asks for, in modules. */
export const QR_MARGIN = 4;

/** An address as a QR code. The address should stand beside it, for those who cannot scan. */
export function QrCode({ address }: { address: string }): VNode {
  const svg = renderSVG(address, { border: QR_MARGIN, ecc: "M" });
  return <div class="qr" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/**
 * A page with a QR code that fills a projector's screen. It warns if no other machine can connect.
 */
export function makeQrPage(
  address: string,
  language: LanguageCode,
  obstacle?: "onlyThisMachine" | "noNetwork",
): Promise<string> {
  const texts = SITE_TEXTS[language];
  const body = (
    <main>
      {obstacle && <p class="problem">{texts[obstacle]}</p>}
      <QrCode address={address} />
      <h1>{texts.scanOrOpen}</h1>
      <a href="/">{address}</a>
    </main>
  );
  return makeFilePage({ title: address, language, body, styles: [style] });
}

/** The path of the page with the large QR code. */
export const QR_PATH = "/qr";
