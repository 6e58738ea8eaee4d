// Guesses the encoding of text that is not Unicode, from the few that spreadsheets save in.

/** The upper half of the code page of "CSV (MS-DOS)", which `TextDecoder` lacks. */
const DOS_850 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";

/** What a wrong guess makes of a word: a symbol or a capital inside it, a control, or Ÿ. */
const GARBLED = /\p{L}[^\p{L}\0-\x7f’‘´–—·\u00a0\u00ad]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|[\x80-\x9fŸ]/gu;
/** Between two guesses that garble nothing, the letters of German and Finnish decide. */
const EXPECTED = /[äöüßå]/gi;
/** So many bytes are enough to tell. */
const SAMPLE_BYTES = 65536;

const decoderOf = (label: string) => (bytes: Uint8Array): string =>
  new TextDecoder(label).decode(bytes);

/** Decodes Windows-1252, in which any bytes are valid. */
export const decodeWestern: (bytes: Uint8Array) => string = decoderOf("windows-1252");

function decodeDos(bytes: Uint8Array): string {
  const upperHalf = decodeWestern(Uint8Array.from({ length: 128 }, (_, at) => 128 + at));
  return decodeWestern(bytes).replace(/[^\0-\x7f]/g, (read) => DOS_850[upperHalf.indexOf(read)]);
}

const OTHERS = [
  { encoding: "Windows-1250", decode: decoderOf("windows-1250") },
  { encoding: "Mac Roman", decode: decoderOf("macintosh") },
  { encoding: "DOS code page 850", decode: decodeDos },
];

/** Windows-1252, unless that garbles words and another encoding garbles under half as many. */
export function decodeByGuess(bytes: Uint8Array): { text: string; encoding: string } {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const western = count(decodeWestern(sample), GARBLED);
  const [best] = OTHERS.map((other) => {
    const text = other.decode(sample);
    return { ...other, garbled: count(text, GARBLED), expected: count(text, EXPECTED) };
  }).sort((a, b) => a.garbled - b.garbled || b.expected - a.expected);
  const isBetter = 2 * best.garbled < western &&
    best.expected >= count(decodeWestern(sample), EXPECTED);
  return isBetter
    ? { text: best.decode(bytes), encoding: best.encoding }
    : { text: decodeWestern(bytes), encoding: "Windows-1252" };
}
