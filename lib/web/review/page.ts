import { escape } from "@std/html/entities";
import { makeReviewText } from "../../report/review/text.ts";
import type { Review } from "../../solver/review/results.ts";

/** Within the first lines of every review page, so that one can be told from a user's own file. */
export const PAGE_MARK = '<meta name="generator" content="Gallows review"';

/** A review as one page that needs no other file, with the `top` positions. */
export function makeReviewHtml(review: Review, top?: number): string {
  const text = escape(makeReviewText(review, top));
  return `<!doctype html>\n<meta charset="utf-8">\n${PAGE_MARK}>\n<pre>${text}</pre>\n`;
}
