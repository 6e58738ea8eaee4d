/// <reference lib="dom" />
// Nobody scrolls a projector, so a wide screen gets the layout that shows every row, in the
// largest font.

/** How the rows are laid out. */
export interface TableLayout {
  /** How many tables stand side by side. */
  columns: number;
  /** Whether the bar and the less important columns are hidden. */
  isBrief: boolean;
}

/** A row's full width, brief width and height, in multiples of the font size. */
interface RowSize {
  full: number;
  brief: number;
  height: number;
}

const MAX_COLUMNS = 4;
/** Splitting never makes a table with fewer rows than this. */
const MIN_ROWS = 6;
const GAP_EM = 1.2;
/** If the rows would need a smaller font than this, the page scrolls instead. */
const MIN_PX = 13;
const MAX_REM = 1.5;
/** Names are wrapped if that is what it takes to reach this font size. */
const GOOD_REM = 1.05;
/** The binary search for the largest font size that fits stops at this precision. */
const PRECISION_PX = 0.25;
/** Spare height goes between the rows, up to this much above and below each. */
const MAX_SPARE_EM = 0.5;

/**
 * The sum of each column's widest cell in any table, which does not depend on the current split.
 */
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

/**
 * The best layout for this many rows, and its font size in pixels if no name wraps. The size is 0
 * if the rows cannot fit on the screen.
 */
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

/** Removes the styles that {@link fitToScreen} set. */
export function clearFit({ style }: HTMLElement): void {
  style.removeProperty("font-size");
  style.removeProperty("--spare");
  style.removeProperty("--name-wrap");
}

/**
 * Fits the tables, currently in the layout `drawn`, to the screen. If another layout is better,
 * returns it instead, and the caller must draw it and call again.
 */
export function fitToScreen(
  tables: HTMLElement,
  rows: number,
  drawn: TableLayout,
): TableLayout | undefined {
  const scrolled = scrollY;
  clearFit(tables);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [layout, size] = chooseLayout(tables, rows, rem);
  if (layout.columns !== drawn.columns || layout.isBrief !== drawn.isBrief) return layout;
  if (size > 0) setLargestSize(tables, Math.max(size, GOOD_REM * rem));
  // A name's long word is broken only if a column would otherwise fall off the screen.
  if (tables.scrollWidth > tables.clientWidth) tables.style.setProperty("--name-wrap", "anywhere");
  if (size > 0) {
    const spare = Math.max(0, spareHeight() / (2 * Math.ceil(rows / layout.columns)) - 0.5);
    tables.style.setProperty("--spare", `min(${spare}px, ${MAX_SPARE_EM}em)`);
  }
  // Measuring can shorten the page for a moment, which resets the scroll position.
  if (scrollY !== scrolled) scrollTo(scrollX, scrolled);
}
