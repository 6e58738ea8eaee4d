import type { Picture } from "../page_data.ts";
import { byId, setVariable } from "./dom.ts";

function newScene(picture: Picture): SVGElement {
  const scene = byId<HTMLTemplateElement>("scene").content.firstElementChild!.cloneNode(true);
  const svg = scene as SVGElement;
  for (const group of svg.querySelectorAll<SVGElement>("[data-picture]")) {
    if (group.dataset.picture !== picture) group.remove();
  }
  // With every outline one unit long, one rule of the style sheet can draw them all.
  for (const shape of svg.querySelectorAll("[data-step] > *")) {
    shape.setAttribute("pathLength", "1");
  }
  return svg;
}

/** Shows a picture up to `stage` in a frame. New steps are drawn one after the other. */
export function showScene(id: string, picture: Picture, stage: number, outcome = ""): void {
  const frame = byId(id);
  if (frame.dataset.shows !== picture) frame.replaceChildren(newScene(picture));
  Object.assign(frame.dataset, { shows: picture, outcome });
  const drawn = frame.querySelectorAll(".drawn").length;
  for (const group of frame.querySelectorAll<SVGElement>("[data-step]")) {
    const step = Number(group.dataset.step);
    if (step > drawn) setVariable(group, "turn", step - drawn - 1);
    group.classList.toggle("drawn", step <= stage);
  }
}
