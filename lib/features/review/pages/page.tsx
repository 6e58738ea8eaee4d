import { makeFilePage } from "../../../site/pages/document.tsx";
import type { Review } from "../judging/results.ts";
import { EXPORTED_POSITIONS } from "../report/json.ts";
import games from "./games.css" with { type: "text" };
import style from "./page.css" with { type: "text" };
import { makeReviewData, type Remarks } from "./page_data.ts";
import { ReviewPage } from "./review_page.tsx";

/** What a page of feedback has, besides the review. */
export interface PageRemarks extends Remarks {
  /** Distinguishes this page from another solver's with the same name. It is not displayed. */
  subject?: string;
}

/** A review as one page that needs no other file, with the `top` positions. */
export function makeReviewHtml(
  review: Review,
  top: number = EXPORTED_POSITIONS,
  remarks: PageRemarks = {},
): Promise<string> {
  const data = makeReviewData(review, top, remarks);
  return makeFilePage({
    title: `Review of ${data.player}`,
    generator: "review",
    body: (
      <div id="still" data-subject={remarks.subject}>
        <ReviewPage data={data} isStatic />
      </div>
    ),
    styles: [style, games],
    script: "review/pages",
    data,
  });
}
