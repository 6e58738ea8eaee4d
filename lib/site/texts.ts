// The texts that every page and server shares: the theme switch, and the invitation to join.
import type { LanguageCode } from "../text/languages.ts";

const en = {
  theme: "Colours",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  /** Beside the code that pupils scan. */
  scanOrOpen: "Scan the code, or open:",
  onlyThisMachine: "Only this machine can connect. Add --host 0.0.0.0 to let tablets connect.",
  noNetwork: "This machine is on no network, so only it can connect.",
  forProjector: (address: string): string => `A large QR code for the projector: ${address}`,
  otherAddresses: (addresses: string): string => `If a tablet cannot connect, try: ${addresses}`,
  howToStop: "Nothing about the players is stored. Ctrl-C stops the server.",
};

const de: typeof en = {
  theme: "Farben",
  themes: { system: "Automatisch", light: "Hell", dark: "Dunkel" },
  scanOrOpen: "Scanne den Code, oder öffne:",
  onlyThisMachine: "Nur dieser Rechner hat Zugriff. Mit --host 0.0.0.0 kommen auch Tablets hinein.",
  noNetwork: "Dieser Rechner ist in keinem Netzwerk, also hat nur er Zugriff.",
  forProjector: (address) => `Ein großer Code für den Beamer: ${address}`,
  otherAddresses: (addresses) => `Falls ein Tablet keine Verbindung bekommt: ${addresses}`,
  howToStop: "Über die Spielenden wird nichts gespeichert. Strg+C beendet den Server.",
};

const fi: typeof en = {
  theme: "Värit",
  themes: { system: "Automaattinen", light: "Vaalea", dark: "Tumma" },
  scanOrOpen: "Skannaa koodi tai avaa:",
  onlyThisMachine: "Vain tämä kone saa yhteyden. Lisää --host 0.0.0.0, niin tabletitkin pääsevät.",
  noNetwork: "Tämä kone ei ole verkossa, joten vain se itse saa yhteyden.",
  forProjector: (address) => `Suuri koodi videotykille: ${address}`,
  otherAddresses: (addresses) => `Jos tabletti ei saa yhteyttä, kokeile: ${addresses}`,
  howToStop: "Pelaajista ei tallenneta mitään. Ctrl+C pysäyttää palvelimen.",
};

/** By language. */
export const SITE_TEXTS: Record<LanguageCode, typeof en> = { de, en, fi };
