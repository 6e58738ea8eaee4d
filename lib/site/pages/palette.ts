// Every page's colours. They are written out for each theme, as Safari before 17.5 lacks
// light-dark().

const COLOURS: Record<string, [light: string, dark: string]> = {
  "paper": ["#fcf6ea", "#16152b"],
  "card": ["#fff", "#2a2949"],
  /** A recessed area in a card. */
  "well": ["#f0e7d5", "#1f1e3a"],
  /** A rule between rows, and the shadow under a key. */
  "line": ["#e7e0d3", "#413f66"],
  "edge": ["#d9ccb4", "#0b0a19"],
  "ink": ["#2a2545", "#f4f0ff"],
  "quiet": ["#625b76", "#b5b0d2"],
  "accent": ["#5044c9", "#b0a6ff"],
  "accent-edge": ["#372d9b", "#7568dc"],
  "accent-soft": ["#ebe8ff", "#3b3775"],
  "on-accent": ["#fff", "#1a1640"],
  "good": ["#17693f", "#8fe6b0"],
  "good-soft": ["#cdf0d6", "#1c4a37"],
  "bad": ["#b92f3d", "#ff9aa2"],
  "gold": ["#ffcf4d", "#ffcf4d"],
  "gold-soft": ["#fff0c2", "#453a1c"],
  /** In charts: an ordinary bar, a bar for the leader or a loss, and a bar for reference. */
  "bar": ["#9a91ee", "#7568dc"],
  "lead": ["#eda23b", "#d98a1f"],
  "rival": ["#a39a8a", "#8683a8"],
};

function variablesFor(theme: "light" | "dark"): string {
  const values = Object.entries(COLOURS)
    .map(([name, [light, dark]]) => `--${name}: ${theme === "dark" ? dark : light};`);
  return `{ color-scheme: ${theme}; ${values.join(" ")} }`;
}

/**
 * The colours as CSS variables. They follow the system's theme until a script sets one. Printing
 * uses the light theme.
 */
export const PALETTE: string = `:root ${variablesFor("light")}
@media screen { :root[data-theme="dark"] ${variablesFor("dark")} }
@media screen and (prefers-color-scheme: dark) { :root:not([data-theme]) ${variablesFor("dark")} }
`;
