// Light or dark: the system's choice until the button is pressed, and that choice from then on.
import { byId, remembered } from "./dom.js";

const chosen = remembered("theme");
const { dataset } = document.documentElement;
dataset.theme = chosen.get() ?? "";

byId("theme").addEventListener("click", () => {
  const dark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  chosen.set(dataset.theme);
});
