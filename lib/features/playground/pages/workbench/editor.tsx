// The code editor, which is CodeMirror.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CodeLanguage, SolverCode } from "../messages.ts";

const COLOURING = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--bad)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const LANGUAGE_SUPPORT: Record<CodeLanguage, () => Extension> = {
  python: () => [python(), indentUnit.of("    ")],
  javascript: () => [javascript(), indentUnit.of("  ")],
};

/** The extensions that are reconfigured while the editor is open. */
const [LABEL, MARK] = [new Compartment(), new Compartment()];

/** The line of the first syntax error in JavaScript code. Not every browser reports it. */
export function findSyntaxErrorLine(code: string): number | undefined {
  const cursor = javascriptLanguage.parser.parse(code).cursor();
  while (cursor.next()) {
    if (cursor.type.isError) return code.slice(0, cursor.from).trimEnd().split("\n").length;
  }
}

interface EditorProps {
  solver: SolverCode;
  label: string;
  /** The line of an error. */
  markedLine?: number;
  onChange(code: string): void;
}

/** Edits `solver`, and updates when the code is changed from outside. */
export function Editor(props: EditorProps): VNode {
  const { solver: { language, code }, label, markedLine } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const extensions = [
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      highlightActiveLine(),
      highlightSpecialChars(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURING),
      // Ctrl+Enter is left for the page, which runs the code.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap]),
      keymap.of([indentWithTab]),
      LANGUAGE_SUPPORT[language](),
      LABEL.of([]),
      MARK.of([]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = !transactions.some((change) => change.annotation(Transaction.remote));
        if (docChanged && isTyped) latest.current.onChange(state.doc.toString());
      }),
    ];
    const editor = view.current = new EditorView({
      doc: code,
      extensions,
      parent: parent.current!,
    });
    return () => editor.destroy();
  }, [language]);

  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() === code) return;
    const changes = { from: 0, to: doc.length, insert: code };
    view.current!.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }, [code]);

  useLayoutEffect(() => {
    const attributes = { "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" };
    view.current!.dispatch({
      effects: LABEL.reconfigure(EditorView.contentAttributes.of(attributes)),
    });
  }, [language, label]);

  useLayoutEffect(() => {
    const editor = view.current!;
    if (!markedLine) return editor.dispatch({ effects: MARK.reconfigure([]) });
    const { from } = editor.state.doc.line(Math.min(markedLine, editor.state.doc.lines));
    const marks = Decoration.set([Decoration.line({ class: "at-fault" }).range(from)]);
    editor.dispatch({
      selection: { anchor: from },
      effects: [
        MARK.reconfigure(EditorView.decorations.of(marks)),
        EditorView.scrollIntoView(from),
      ],
    });
  }, [language, markedLine]);

  return <div id="editor" ref={parent} />;
}
