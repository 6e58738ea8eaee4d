/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Text only ever enters the page as text nodes and attribute values, never as markup.

/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A new element. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Replaces what is in an element of index.html. */
export function put(id: string, ...children: (Node | string)[]): void {
  byId(id).replaceChildren(...children);
}

/** Hands a number to the style sheet, as `--name`. */
export function setVariable(element: ElementCSSInlineStyle, name: string, value: number): void {
  element.style.setProperty(`--${name}`, String(value));
}

/** Handles a form in the page, instead of sending it anywhere. */
export function onSubmit(id: string, handle: () => void): void {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

/** One of a group of radio buttons. */
export interface Choice<Value> {
  value: Value;
  label: (Node | string)[];
}

/**
 * Fills a fieldset with radio buttons. The buttons themselves are kept from one call to the next,
 * so that the keyboard's and a screen reader's place is not lost.
 */
export function showChoices<Value>(
  id: string,
  legend: string,
  choices: readonly Choice<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): void {
  const fieldset = byId(id);
  if (fieldset.querySelectorAll("input").length !== choices.length) {
    const labels = choices.map(() => {
      const input = Object.assign(create("input", ""), { type: "radio", name: id });
      return create("label", "", input, create("span", ""));
    });
    fieldset.replaceChildren(create("legend", ""), create("div", "", ...labels));
  }
  fieldset.querySelector("legend")!.textContent = legend;
  fieldset.querySelectorAll("input").forEach((input, at) => {
    const { value, label } = choices[at];
    input.value = String(value);
    input.checked = value === chosen;
    input.onchange = () => choose(value);
    input.nextElementSibling!.replaceChildren(...label);
  });
}

/** Has screen readers say these sentences. */
export function announce(...sentences: (string | undefined)[]): void {
  const text = sentences.filter(Boolean).map((part) => part!.replace(/(\p{L}|\d)$/u, "$1."));
  // A new element is announced even if it says the same as the last.
  put("speech", create("p", "", text.join(" ")));
}
