// A CodeMirror editor for YAML or IR, which can mark errors at their lines.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { yaml } from "@codemirror/legacy-modes";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// It knows no opcode or flag, since a wording may add its own.
const IR_TOKENS = [
  [/^;.*/, "comment"],
  [/^[%@](?:[-\w$.]+|"[^"]*")/, "variableName"],
  [/^"[^"]*"/, "string"],
  [/^-?\d[\w.+-]*/, "number"],
  [/^[\w.]+/, "keyword"],
];
const ir = {
  token: (stream) => IR_TOKENS.find(([pattern]) => stream.match(pattern))?.[1] ?? (stream.next() && null),
  languageData: { commentTokens: { line: ";" } },
};
const LANGUAGES = { yaml, ir };

export class Editor {
  constructor(parent, { language, label, hint, onChange, onRun }) {
    // Tab is left to the browser, so that the keyboard can leave the editor.
    const run = { key: "Mod-Enter", run: () => (onRun(), true) };
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        bracketMatching(),
        highlightSpecialChars(),
        placeholder(hint),
        EditorView.lineWrapping,
        StreamLanguage.define(LANGUAGES[language]),
        syntaxHighlighting(classHighlighter),
        keymap.of([run, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
      ],
    });
  }

  get value() {
    return this.view.state.doc.toString();
  }

  set value(text) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  /** Lines and columns count from 1. An error with no column marks its whole line. */
  mark(errors) {
    const { doc } = this.view.state;
    const marks = errors.map(({ message, line, column, length }) => {
      const { from, to } = doc.line(Math.min(line ?? 1, doc.lines));
      const start = Math.min(from + (column ?? 1) - 1, to);
      return { severity: "error", message, from: start, to: column ? Math.min(start + length, to) : to };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
    if (marks.length) this.view.dispatch({ effects: EditorView.scrollIntoView(marks[0].from, { y: "nearest" }) });
  }
}
