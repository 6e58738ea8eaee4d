// The script of the page that makes a game from a teacher's list.
import { type ComponentChildren, render, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ListError } from "../../../../lists/notices.ts";
import { LIST_TEXTS } from "../../../../lists/texts/languages.ts";
import { readPageData, storedValue, useWindowEvent } from "../../../../site/pages/browser.ts";
import { RadioGroup, ThemeSwitch } from "../../../../site/pages/controls.tsx";
import { ignoreHeldKeys } from "../../../../site/pages/taps.ts";
import type { EncodingSample } from "../../../../text/decode.ts";
import {
  LANGUAGE_CODES,
  LANGUAGE_NAMES,
  type LanguageCode,
  languageCodeFor,
} from "../../../../text/languages.ts";
import { type GameList, makeSetup } from "../../logic/setup.ts";
import type { GameSettings } from "../../logic/state.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import { MAKE_TEXTS } from "../../texts/make/languages.ts";
import { PICTURES, scramble, unscramble } from "../play/page_data.ts";
import { RuleChoices } from "../play/rule_choices.tsx";
import {
  changesOfTyping,
  coversList,
  EMPTY_DRAFT,
  type GameDraft,
  listOf,
  MAX_ENTRIES,
  NO_LIST,
  optionsOf,
  readDraft,
  upgradeDraft,
} from "./draft.ts";
import { rowsOf } from "./edits.ts";
import { ColumnChoice, describeListProblem, type DraftProps, EntryTable } from "./entries.tsx";
import { decodeFile, MAX_FILE_MIB } from "./files.ts";
import { type MakePageData, ShareControls } from "./share.tsx";

const page = readPageData<MakePageData>();
const keptLanguage = storedValue("gallows.make-language");
/**
 * The draft is erased when the tab closes, so the next person at this computer finds no answers.
 */
const keptDraft = storedValue("gallows.make-draft/1", "sessionStorage");

interface LanguagesProps {
  id: string;
  legend: string;
  chosen: LanguageCode;
  onChoose(language: LanguageCode): void;
}

function Languages(props: LanguagesProps): VNode {
  const choices = LANGUAGE_CODES.map((value) => ({
    value,
    label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
  }));
  return <RadioGroup {...props} choices={choices} />;
}

/** A file that is not Unicode, and the ways to read it. */
interface EncodingChoice {
  file: File;
  readings: readonly EncodingSample[];
  /** Undefined until the teacher has chosen, if the file is ambiguous. */
  chosen?: string;
}

/** The input for the list, which can be typed, pasted, chosen or dropped anywhere on the page. */
function ListInput({ draft, language, onChange }: DraftProps): VNode {
  const texts = MAKE_TEXTS[language];
  const [problem, setProblem] = useState("");
  const isReplacing = useRef(false);
  const replaced = useRef<GameDraft>();
  const [encodings, setEncodings] = useState<EncodingChoice>();
  const take = async (file: File | undefined, encoding?: string): Promise<void> => {
    if (!file) return;
    if (file.size > MAX_FILE_MIB << 20) return setProblem(texts.fileTooLarge(MAX_FILE_MIB));
    try {
      const content = await decodeFile(file, encoding);
      const { readings = [], guessedEncoding } = content;
      setProblem("");
      setEncodings(
        readings.length > 1 ? { file, readings, chosen: encoding ?? guessedEncoding } : undefined,
      );
      const name = file.name.replace(/(?<stem>.)\.\w+$/, "$<stem>");
      onChange({ ...NO_LIST, file: { name: file.name, content }, name });
    } catch (error) {
      if (error instanceof DOMException) return setProblem(texts.unreadable(file.name));
      if (!(error instanceof ListError)) throw error;
      const { problem } = error;
      if (problem.kind !== "unclearEncoding") {
        return setProblem(describeListProblem(problem, file.name, language));
      }
      setProblem("");
      setEncodings({ file, readings: problem.readings });
    }
  };
  const hasFile = (event: DragEvent): boolean =>
    Boolean(event.dataTransfer?.types.includes("Files"));
  useWindowEvent("dragover", (event) => hasFile(event) && event.preventDefault());
  useWindowEvent("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    take(event.dataTransfer!.files[0]);
  });
  const choose = async (
    { currentTarget: input }: { currentTarget: HTMLInputElement },
  ): Promise<void> => {
    await take(input.files![0]);
    // The same file, once it is corrected, can then be chosen again.
    input.value = "";
  };
  /** A list that replaces another starts afresh. Undoing that brings back the old list's edits. */
  const changesFor = (typed: string, isUndo: boolean): Partial<GameDraft> => {
    const old = replaced.current;
    if (isUndo && old?.typed === typed) {
      return { typed, columns: old.columns, edits: old.edits, added: old.added, name: old.name };
    }
    if (!isReplacing.current && typed.trim() !== "") return changesOfTyping(draft, typed);
    if (!isUndo && draft.typed.trim() !== "") replaced.current = draft;
    return { ...NO_LIST, typed };
  };
  const type = (typed: string, { inputType }: InputEvent): void => {
    setProblem("");
    setEncodings(undefined);
    onChange(changesFor(typed, inputType === "historyUndo"));
    isReplacing.current = false;
  };
  const clear = (): void => {
    setEncodings(undefined);
    onChange(NO_LIST);
  };
  const noteSelection = ({ selectionStart, selectionEnd }: HTMLTextAreaElement): void => {
    isReplacing.current = coversList(draft, selectionStart, selectionEnd);
  };
  return (
    <>
      {draft.file
        ? (
          <div class="buttons">
            <bdi id="file-name">{draft.file.name}</bdi>
            <button id="clear" type="button" onClick={clear}>
              {texts.clear}
            </button>
          </div>
        )
        : (
          <div>
            <label for="typed">{texts.paste}</label>
            <textarea
              id="typed"
              rows={6}
              dir="auto"
              spellcheck={false}
              maxLength={MAX_FILE_MIB << 20}
              placeholder={texts.example}
              value={draft.typed}
              onBeforeInput={(event) => noteSelection(event.currentTarget)}
              onInput={(event) => type(event.currentTarget.value, event as InputEvent)}
            />
          </div>
        )}
      <div id="drop">
        <label for="file">{texts.chooseFile}</label>
        <input id="file" type="file" onChange={choose} />
      </div>
      {encodings && (
        <RadioGroup
          id="encoding"
          legend={LIST_TEXTS[language].whichEncoding(encodings.file.name)}
          choices={encodings.readings.map(({ encoding, sample }) => ({
            value: encoding,
            label: sample,
          }))}
          chosen={encodings.chosen ?? ""}
          onChoose={(encoding) => take(encodings.file, encoding)}
        />
      )}
      <p id="file-problem" class="problem" role="alert">{problem}</p>
    </>
  );
}

function GameOptions({ draft, language, list, onChange }: DraftProps & { list: GameList }): VNode {
  const [texts, catalogue] = [MAKE_TEXTS[language], CATALOGUES[language]];
  const { settings } = draft;
  const setup = useMemo(() => makeSetup(catalogue, list, 0n), [catalogue, list]);
  const choose = (changes: Partial<GameSettings>): void =>
    onChange({ settings: { ...settings, ...changes } });
  const chooseCount = (count: number): void =>
    choose({ count: count >= 1 ? Math.min(Math.floor(count), MAX_ENTRIES) : undefined });
  return (
    <>
      <div class="fields">
        <div>
          <label for="name">{texts.name}</label>
          <input
            id="name"
            dir="auto"
            maxLength={100}
            value={draft.name}
            onInput={(event) => onChange({ name: event.currentTarget.value })}
          />
        </div>
        <div>
          <label for="count">{texts.count}</label>
          <input
            id="count"
            type="number"
            min={1}
            placeholder={texts.allWords}
            value={settings.count ?? ""}
            onInput={(event) => chooseCount(event.currentTarget.valueAsNumber)}
          />
        </div>
      </div>
      <RuleChoices settings={settings} setup={setup} onChoose={choose} />
      <div class="fields">
        <Languages
          id="game-language"
          legend={texts.gameLanguage}
          chosen={draft.language ?? language}
          onChoose={(language) => onChange({ language })}
        />
        <RadioGroup
          id="picture"
          legend={catalogue.page.picture}
          choices={PICTURES.map((value) => ({ value, label: catalogue.page.pictures[value] }))}
          chosen={draft.picture}
          onChoose={(picture) => onChange({ picture })}
        />
      </div>
      <label class="check">
        <input
          id="lock"
          type="checkbox"
          checked={settings.locked}
          onChange={(event) => choose({ locked: event.currentTarget.checked })}
        />
        {texts.locked}
      </label>
    </>
  );
}

function Step({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** The page's steps. Each appears once the step before it has a result. */
function Steps(props: DraftProps): VNode {
  const { draft, language } = props;
  const { typed, file, columns, edits, added } = draft;
  const texts = MAKE_TEXTS[language];
  const unchosen = useMemo(() => readDraft({ typed, file, columns: {} }), [typed, file]);
  const reading = useMemo(
    () => Object.keys(columns).length > 0 ? readDraft(draft) : unchosen,
    [unchosen, columns],
  );
  const { length } = reading.entries;
  const { rows, removed } = useMemo(
    () => rowsOf(length > MAX_ENTRIES ? { entries: [] } : reading, edits, added),
    [reading, edits, added],
  );
  const list = useMemo(() => listOf(rows), [rows]);
  const options = useMemo(() => optionsOf(draft, language), [draft, language]);
  return (
    <>
      <Step title={texts.listTitle}>
        <ListInput {...props} />
      </Step>
      {(length > 0 || reading.problem) && (
        <Step title={texts.checkTitle}>
          <ColumnChoice {...props} reading={reading} unchosen={unchosen} />
          {length > MAX_ENTRIES
            ? <p class="problem" role="alert">{texts.tooManyEntries(length, MAX_ENTRIES)}</p>
            : length > 0 && <EntryTable {...props} rows={rows} removed={removed} />}
        </Step>
      )}
      {length > 0 && list.entries.length > 0 && (
        <>
          <Step title={texts.optionsTitle}>
            <GameOptions {...props} list={list} />
          </Step>
          <Step title={texts.shareTitle}>
            <ShareControls options={options} list={list} page={page} language={language} />
          </Step>
        </>
      )}
    </>
  );
}

function MakePage(): VNode {
  const [language, setLanguage] = useState(() =>
    languageCodeFor([keptLanguage.get() ?? "", page.language ?? "", ...navigator.languages])
  );
  const [draft, setDraft] = useState(() =>
    upgradeDraft({
      ...EMPTY_DRAFT,
      ...unscramble(keptDraft.get() ?? "") as Partial<GameDraft>,
    })
  );
  const [texts, gameTexts] = [MAKE_TEXTS[language], CATALOGUES[language].page];
  const keepDraft = (): void => keptDraft.set(scramble(draft));
  useWindowEvent("pagehide", keepDraft);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `${texts.title} – ${gameTexts.title.replace("\u00ad", "")}`;
    document.body.dataset.screen = "make";
    // A tablet may discard a background tab without firing `pagehide`.
    document.onvisibilitychange = keepDraft;
  });
  const chooseLanguage = (language: LanguageCode): void => {
    keptLanguage.set(language);
    setLanguage(language);
  };
  const onChange = (changes: Partial<GameDraft>): void =>
    setDraft((draft) => upgradeDraft({ ...draft, ...changes }));
  return (
    <>
      <header>
        <h1>{texts.title}</h1>
        <Languages
          id="language"
          legend={gameTexts.language}
          chosen={language}
          onChoose={chooseLanguage}
        />
        <ThemeSwitch language={language} />
      </header>
      <main>
        <p>{texts.intro}</p>
        <Steps draft={draft} language={language} onChange={onChange} />
      </main>
    </>
  );
}

render(<MakePage />, document.body);
ignoreHeldKeys();
