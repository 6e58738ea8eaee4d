// The controls that the pages share.
import { type ComponentChildren, Fragment, type Ref, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type LanguageCode } from "../../text/languages.ts";
import { SITE_TEXTS } from "../texts.ts";
import { storedValue, useMedia } from "./browser.ts";
import { ignoreTapsBriefly } from "./taps.ts";

/** One of a group of radio buttons. */
export interface RadioChoice<Value> {
  value: Value;
  label: ComponentChildren;
}

interface RadioGroupProps<Value> {
  id: string;
  legend: string;
  /** How the buttons look: `segments` unless the page's own styles have another. */
  look?: string;
  describedBy?: string;
  choices: readonly RadioChoice<Value>[];
  chosen: Value;
  onChoose(value: Value): void;
}

/** Radio buttons under a legend. */
export function RadioGroup<Value>(props: RadioGroupProps<Value>): VNode {
  const { id, legend, look = "segments", describedBy, choices, chosen, onChoose } = props;
  return (
    <fieldset id={id} class={look} aria-describedby={describedBy}>
      <legend>{legend}</legend>
      <div>
        {choices.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              value={String(value)}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

const THEMES = ["system", "light", "dark"] as const;
export type Theme = typeof THEMES[number];

const chosenTheme = storedValue("gallows.theme");

interface ThemeSwitchProps {
  language?: LanguageCode;
  /** The theme to use until one has been chosen in this browser. */
  initial?: Theme;
}

/** Chooses the light or dark theme, for every page that shares this page's local storage. */
export function ThemeSwitch({ language = "en", initial = "system" }: ThemeSwitchProps): VNode {
  const texts = SITE_TEXTS[language];
  const [theme, setTheme] = useState(() =>
    THEMES.find((name) => name === chosenTheme.get()) ?? initial
  );
  const systemTheme = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme === "system" ? systemTheme : theme;
  }, [theme, systemTheme]);
  const choose = (theme: Theme): void => {
    chosenTheme.set(theme);
    setTheme(theme);
  };
  const choices = THEMES.map((value) => ({ value, label: texts.themes[value] }));
  return (
    <RadioGroup
      id="theme"
      legend={texts.theme}
      choices={choices}
      chosen={theme}
      onChoose={choose}
    />
  );
}

interface DialogProps {
  id: string;
  /** The id of its heading. */
  labelledBy: string;
  isOpen: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/**
 * A modal dialog. Escape closes it. Taps are ignored briefly after it opens or closes, so that a
 * double tap cannot answer its question.
 */
export function Dialog({ id, labelledBy, isOpen, onClose, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    if (isOpen === dialog.open) return;
    if (isOpen) dialog.showModal();
    else dialog.close();
    ignoreTapsBriefly();
  }, [isOpen]);
  return (
    <dialog
      ref={ref}
      id={id}
      class="card"
      aria-labelledby={labelledBy}
      // The close event fires a frame later, and a quick key press could come before it.
      onCancel={onClose}
      onClose={() => ref.current?.open || onClose()}
    >
      {children}
    </dialog>
  );
}

/** An action that needs confirmation. */
export interface Confirmable {
  question: string;
  warning?: string;
  /** The label of the confirming button. */
  action: string;
  onConfirm(): void;
}

interface ConfirmDialogProps {
  asked: Confirmable | undefined;
  cancel: string;
  onClose(): void;
}

/** Open while something is `asked`. Cancel comes first, so it has the focus. */
export function ConfirmDialog({ asked, cancel, onClose }: ConfirmDialogProps): VNode {
  const confirm = (): void => {
    onClose();
    asked?.onConfirm();
  };
  return (
    <Dialog id="confirm" labelledBy="question" isOpen={asked !== undefined} onClose={onClose}>
      <h2 id="question">{asked?.question}</h2>
      {asked?.warning && <p>{asked.warning}</p>}
      <div class="pair">
        <button id="confirm-no" type="button" class="primary" onClick={onClose}>{cancel}</button>
        <button id="confirm-yes" type="button" onClick={confirm}>{asked?.action}</button>
      </div>
    </Dialog>
  );
}

/**
 * A command line that wraps between its parts, and inside a part only if that is longer than a
 * line.
 */
export function CommandText(
  { id, parts }: { id?: string; parts: readonly ComponentChildren[] },
): VNode {
  return (
    <code id={id} class="command">
      {parts.map((part, at) => (
        <Fragment key={at}>
          {at > 0 && " "}
          <span>{part}</span>
        </Fragment>
      ))}
    </code>
  );
}

interface SearchFieldProps {
  label: string;
  value: string;
  onSearch(typed: string): void;
}

/** A search field that filters a list of names as the user types. */
export function SearchField({ label, value, onSearch }: SearchFieldProps): VNode {
  return (
    <input
      id="find"
      type="search"
      placeholder={label}
      aria-label={label}
      autocomplete="off"
      value={value}
      onInput={(event) => onSearch(event.currentTarget.value)}
    />
  );
}

interface BusyButtonProps {
  id?: string;
  onPress(): Promise<unknown>;
  children: ComponentChildren;
}

/** A button that cannot be pressed again until its work is done. A double click is one press. */
export function BusyButton({ id, onPress, children }: BusyButtonProps): VNode {
  const [isBusy, setBusy] = useState(false);
  const press = ({ detail: clicks }: MouseEvent): void => {
    if (isBusy || clicks > 1) return;
    setBusy(true);
    onPress().finally(() => setBusy(false));
  };
  return <button id={id} type="button" aria-busy={isBusy} onClick={press}>{children}</button>;
}

interface ExactFieldProps {
  id: string;
  fieldRef: Ref<HTMLInputElement>;
  describedBy?: string;
  onInput?(): void;
}

/** A text field without autocorrection, for text whose exact spelling matters. */
export function ExactField({ id, fieldRef, describedBy, onInput }: ExactFieldProps): VNode {
  // Set as an attribute: the property treats any non-empty string as true, even "off".
  useLayoutEffect(() => document.getElementById(id)!.setAttribute("autocorrect", "off"), [id]);
  return (
    <input
      id={id}
      ref={fieldRef}
      dir="auto"
      autocapitalize="off"
      spellcheck={false}
      aria-describedby={describedBy}
      onInput={onInput}
    />
  );
}
