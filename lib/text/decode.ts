// Decodes a user's file. The encoding detector is slow to load, so the code for a run on a built-in
// list must not import this module.
import { decode, encodingExists } from "iconv-lite/web";
import { chardet } from "jschardet";
import { quote, shorten } from "./text.ts";
import { UserError } from "./user_error.ts";

/**
 * Unicode, and the encodings that spreadsheets save in. With more candidates, the detector misreads
 * short files.
 */
const ENCODINGS = "ascii utf-8 utf-16 utf-16-le utf-16-be " +
  "cp1250 cp1251 cp1252 cp1254 cp850 cp932 mac-roman";

/**
 * The ranking is close if a Windows code page reads the file differently, and has this share of the
 * best confidence. Windows-1252 is the likeliest encoding of a list, so it needs a smaller share.
 */
const CLOSE_SHARE = { "Windows-1252": 0.5, otherWindows: 0.8 };
/** The right reading is nearly always among this many. */
const MAX_READINGS = 4;
/** How much of a file is compared between its readings. */
const SAMPLE_BYTES = 65_536;

/** A few of a file's words, as one encoding reads them. */
export interface EncodingSample {
  encoding: string;
  sample: string;
}

/** A file's text. */
export interface DecodedText {
  text: string;
  /** The encoding's name, if it was guessed. Only UTF-8 and a byte order mark count as certain. */
  guessedEncoding?: string;
  /** The likeliest readings that differ, best first, if the file is not Unicode. */
  readings?: EncodingSample[];
  /** Whether the guess is too uncertain to use without asking. */
  isAmbiguous?: boolean;
}

function compareReadings(
  bytes: Uint8Array,
  ranking: readonly { encoding: string | null; confidence: number }[],
): Pick<DecodedText, "readings" | "isAmbiguous"> {
  const start = bytes.lastIndexOf(0x0a, Math.max(0, bytes.findIndex((byte) => byte > 0x7f))) + 1;
  const all = ranking.flatMap(({ encoding, confidence }) =>
    encoding
      ? [{
        encoding,
        confidence,
        text: decode(bytes.subarray(start, start + SAMPLE_BYTES), encoding),
      }]
      : []
  );
  const isClose = ({ encoding, confidence, text }: typeof all[number]): boolean =>
    text !== all[0].text && encoding.startsWith("Windows") &&
    confidence >
      all[0].confidence * CLOSE_SHARE[encoding === "Windows-1252" ? encoding : "otherWindows"];
  const shown = all.filter(({ text }, at) => all.findIndex((other) => other.text === text) === at)
    .slice(0, MAX_READINGS);
  // Show the same words in each reading: for every two readings, the first word that differs.
  const words = shown.map(({ text }) => text.split(/[ \t\r\n,;]+/));
  const places = new Set(
    words.flatMap((one) => words.map((other) => one.findIndex((word, at) => word !== other[at]))),
  );
  return {
    readings: shown.map(({ encoding }, at) => ({
      encoding,
      sample: words[at].filter((_, place) => places.has(place)).map((word) => shorten(word, 30))
        .join(", "),
    })),
    isAmbiguous: all.some(isClose),
  };
}

/**
 * Decodes a text file, using `stated` as the encoding unless the file is Unicode. Returns undefined
 * for a binary file, which is one that contains NUL.
 */
export function decodeText(bytes: Uint8Array, stated?: string): DecodedText | undefined {
  if (stated !== undefined && !encodingExists(stated)) {
    throw new UserError(
      `${quote(stated)} is not an encoding. Give --encoding a name such as windows-1252.`,
    );
  }
  const ranking = chardet.detectAll(bytes, {
    maxBytes: bytes.length + 1,
    includeEncodings: ENCODINGS.split(" "),
    ignoreThreshold: true,
  });
  // The detector gives no encoding for text that starts like an image file, such as a list whose
  // first word is BMW.
  const best = ranking[0].encoding ?? stated ?? "utf-8";
  const isCertain = /^(?:ascii|utf-8|utf-16)$/i.test(best);
  // The detector has one name for both byte orders of UTF-16, and the decoder has two.
  const detected = best === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : best;
  const text = decode(bytes, isCertain ? detected : stated ?? detected);
  if (text.includes("\0")) return undefined;
  if (isCertain) return { text };
  const { readings, isAmbiguous } = compareReadings(bytes, ranking);
  return stated ? { text, readings } : { text, guessedEncoding: best, readings, isAmbiguous };
}

/** Decodes text whose encoding is stated. Undefined if no encoding has that name. */
export function decodeAs(bytes: Uint8Array, encoding: string): string | undefined {
  return encodingExists(encoding) ? decode(bytes, encoding) : undefined;
}
