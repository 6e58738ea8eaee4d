// Small steps that both pages take. Players' names only ever go into a page as text.

export const byId = (id) => document.getElementById(id);

/** A count with its noun: `1 word`, `1,000 words`. */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Leaves unchanged text alone, so that a selection or a screen reader is not disturbed. */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

/** Sets the text of the element with this id. */
export const say = (id, text) => setText(byId(id), text);

/** Sets the texts inside an element, by selector. */
export function fill(element, texts) {
  for (const [selector, text] of Object.entries(texts)) {
    setText(element.querySelector(selector), text);
  }
  return element;
}

/** A copy of what the template with this id holds. */
export const copy = (template) => byId(template).content.firstElementChild.cloneNode(true);

/** Gives `parent` these children, and leaves alone those that are in place, with their focus. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** A function that gives the same copy of a template each time for the same key. */
export function copiesByKey(template) {
  const copies = new Map();
  return (key) => copies.get(key) ?? copies.set(key, copy(template)).get(key);
}

/** Whether a name has every word that was typed, whatever their order, case and accents. */
export function matchesSearch(name, typed) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(typed).split(/[\s,]+/).every((word) => plain(name).includes(word));
}

/** A value that this browser keeps for the page. One that keeps nothing is no error. */
export function remembered(name, storage = "localStorage") {
  const key = `gallows.${name}`;
  return {
    get() {
      try {
        return globalThis[storage].getItem(key);
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        globalThis[storage].setItem(key, value);
      } catch { /* Storage is blocked or full. */ }
    },
  };
}
