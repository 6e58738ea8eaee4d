import { EXPORTED_POSITIONS } from "../../report/review/json.ts";
import { makeReviewText } from "../../report/review/text.ts";
import type { Review } from "../../solver/review/results.ts";
import { printable } from "../../text/text.ts";
import { makeFilePage } from "../ui/document.tsx";
import games from "./games.css" with { type: "text" };
import style from "./page.css" with { type: "text" };
import { makeReviewData } from "./page_data.ts";

/** A review as one page that needs no other file, with the `top` positions. */
export function makeReviewHtml(review: Review, top: number = EXPORTED_POSITIONS): Promise<string> {
  const data = makeReviewData(review, top);
  const text = makeReviewText(review).split("\n").map(printable).join("\n");
  return makeFilePage({
    title: `Review of ${data.player}`,
    generator: "review",
    body: (
      <noscript>
        <pre>{text}</pre>
      </noscript>
    ),
    styles: [style, games],
    script: "review",
    data,
  });
}
