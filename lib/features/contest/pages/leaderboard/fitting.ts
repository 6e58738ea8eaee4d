/// <reference lib="dom" />
// Nobody scrolls a projector, so a wide screen gets the layout that has every row in view, in the
// largest type.

/** How the rows are laid out. */
export interface TableLayout {
  /** How many tables stand side by side. */
  columns: number;
  /** Whether the bar and the lesser columns are left out. */
  isBrief: boolean;
}

/** What the rows take, in multiples of their type size. */
interface RowSize {
  full: number;
  brief: number;
  height: number;
}

const MAX_COLUMNS = 4;
/** No table is split to have fewer rows than this. */
const MIN_ROWS = 6;
const GAP_EM = 1.2;
/** Rows that would need smaller type than this are scrolled. */
const MIN_PX = 13;
const MAX_REM = 1.5;
/** Type of this size is worth leaving columns out for, or wrapping a name. */
const GOOD_REM = 1.05;
/** A search ends this close to the largest size that fits. */
const PRECISION_PX = 0.25;
/** Spare height goes between the rows, up to this much above and below each. */
const MAX_SPARE_EM = 0.5;

/** Each column's widest cell in any table, so that it does not matter how the rows are split now. */
function naturalWidth(tables: HTMLElement): number {
  const widths: number[] = [];
  for (const head of tables.querySelectorAll("thead tr")) {
    [...head.children].forEach((cell, at) => {
      widths[at] = Math.max(widths[at] ?? 0, cell.getBoundingClientRect().width);
    });
  }
  return widths.reduce((sum, width) => sum + width, 0);
}

function measureRows(tables: HTMLElement): RowSize {
  const { className } = tables;
  const size = parseFloat(getComputedStyle(tables).fontSize);
  const widthAs = (isBrief: boolean): number => {
    tables.classList.toggle("brief", isBrief);
    return naturalWidth(tables) / size;
  };
  tables.classList.add("measured");
  const [brief, full] = [widthAs(true), widthAs(false)];
  const heights = Array.from(tables.querySelectorAll("tbody tr"), (row) => row.clientHeight);
  tables.className = className;
  return { full, brief, height: Math.min(...heights) / size };
}

/** What is left of the screen below the page, in pixels. Negative if the page is too long. */
function spareHeight(): number {
  const main = document.querySelector("main")!;
  const margin = parseFloat(getComputedStyle(main).marginBottom);
  return innerHeight - (main.getBoundingClientRect().bottom + scrollY + margin) - 1;
}

/** The best layout for so many rows, and its type size in pixels if no name wraps. */
function chooseLayout(tables: HTMLElement, rows: number, rem: number): [TableLayout, number] {
  const row = measureRows(tables);
  const height = tables.offsetHeight + spareHeight();
  const across = ({ columns, isBrief }: TableLayout): number =>
    tables.clientWidth / (columns * (isBrief ? row.brief : row.full) + (columns - 1) * GAP_EM);
  const sizeOf = (layout: TableLayout): number => {
    const down = height / ((Math.ceil(rows / layout.columns) + 1) * row.height);
    return Math.min(MAX_REM * rem, across(layout), down);
  };
  const length = Math.max(1, Math.min(MAX_COLUMNS, Math.floor(rows / MIN_ROWS)));
  const [full, brief] = [false, true].map((isBrief) =>
    Array.from({ length }, (_, at) => ({ columns: at + 1, isBrief }))
      .reduce((best, next) => sizeOf(next) > sizeOf(best) ? next : best)
  );
  const best = sizeOf(full) >= Math.min(rem, sizeOf(brief)) ? full : brief;
  // Wrapping the longest names can win back a little of the size.
  if (sizeOf(best) >= 0.85 * MIN_PX) return [best, sizeOf(best)];
  const two = { columns: 2, isBrief: false };
  return [length > 1 && across(two) >= rem ? two : { ...two, columns: 1 }, 0];
}

function setLargestSize(tables: HTMLElement, most: number): void {
  const fits = (size: number): boolean => {
    tables.style.fontSize = `${size}px`;
    return tables.scrollWidth <= tables.clientWidth && spareHeight() >= 0;
  };
  if (fits(most)) return;
  let [low, high] = [MIN_PX, most];
  while (high - low > PRECISION_PX) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  tables.style.fontSize = `${low}px`;
}

/** Takes off what {@link fitToScreen} set. */
export function unfit({ style }: HTMLElement): void {
  style.removeProperty("font-size");
  style.removeProperty("--spare");
}

/** Sizes the tables, which are drawn in the layout `drawn`. Or gives a better one to draw first. */
export function fitToScreen(
  tables: HTMLElement,
  rows: number,
  drawn: TableLayout,
): TableLayout | undefined {
  const scrolled = scrollY;
  unfit(tables);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [layout, size] = chooseLayout(tables, rows, rem);
  if (layout.columns !== drawn.columns || layout.isBrief !== drawn.isBrief) return layout;
  if (size > 0) {
    setLargestSize(tables, Math.max(size, GOOD_REM * rem));
    const spare = Math.max(0, spareHeight() / (2 * Math.ceil(rows / layout.columns)) - 0.5);
    tables.style.setProperty("--spare", `min(${spare}px, ${MAX_SPARE_EM}em)`);
  }
  // A page that was shorter for a moment has lost its place.
  if (scrollY !== scrolled) scrollTo(scrollX, scrolled);
}
