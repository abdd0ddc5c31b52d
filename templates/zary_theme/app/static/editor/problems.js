// Problems stand under their lines, each with its remedy.
import { Decoration, EditorView, StateEffect, StateField, WidgetType } from "../../codemirror/index.js";
import { counted } from "../forms.js";
import { piecesOf } from "./pieces.js";

const replaceAll = StateEffect.define();

// To the end of the line or, from a heading, to the blank line under it, where its words begin.
export function goTo(view, at) {
  const { text, to } = view.state.doc.lineAt(at);
  const anchor = text.startsWith("#") && /^\n(\n|$)/.test(view.state.sliceDoc(to, to + 2)) ? to + 1 : to;
  view.dispatch({ selection: { anchor } });
  view.focus();
}

class Remark extends WidgetType {
  // `above` is how many lines above its own place the problem's line is.
  constructor(problem, above) {
    super();
    Object.assign(this, { problem, above });
  }

  eq(other) {
    return JSON.stringify([other.problem.html, other.problem.fix, other.above]) === JSON.stringify([this.problem.html, this.problem.fix, this.above]);
  }

  toDOM(view) {
    const remark = Object.assign(document.createElement("div"), { className: "remarks", innerHTML: this.problem.html });
    remark.addEventListener("click", ({ target, detail }) => {
      if (!target.closest("[data-fix]")) goTo(view, view.posAtDOM(remark));
      else if (detail < 2) this.mend(view, view.posAtDOM(remark)); // after one click the next remark has moved up here
      else view.focus();
    });
    return remark;
  }

  mend(view, at) {
    const { doc } = view.state;
    const { old, new: insert } = this.problem.fix;
    const { from } = doc.line(Math.max(doc.lineAt(at).number - this.above, 1));
    const gap = insert ? 0 : /^\n{0,2}/.exec(doc.sliceString(from + old.length, from + old.length + 2))[0].length;
    if (doc.sliceString(from, from + old.length) === old) view.dispatch({ changes: { from, to: from + old.length + gap, insert }, userEvent: "input.mend" });
    view.focus();
  }
}

export const remarks = StateField.define({
  create: () => Decoration.none,
  update: (shown, { changes, effects }) => effects.find((effect) => effect.is(replaceAll))?.value ?? shown.map(changes),
  provide: (own) => EditorView.decorations.from(own),
});

export function showRemarks(view, problems) {
  const { doc } = view.state;
  const placed = problems.filter((problem) => problem.line).map((problem) => {
    const line = doc.line(Math.min(problem.line, doc.lines));
    const card = piecesOf(view.state).find((piece) => piece.from <= line.to && line.to <= piece.to);
    const end = card ? doc.lineAt(card.to) : line;
    return Decoration.widget({ widget: new Remark(problem, end.number - line.number), block: true, side: 1 }).range(end.to);
  });
  view.dispatch({ effects: replaceAll.of(Decoration.set(placed, true)) });
  document.getElementById("other-problems").innerHTML = problems.filter((problem) => !problem.line).map((problem) => problem.html).join("");
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const said = [errors && counted("errors", errors), problems.length - errors && counted("warnings", problems.length - errors)];
  Object.assign(document.getElementById("problem-count"), { hidden: !problems.length, textContent: said.filter(Boolean).join(", ") }).classList.toggle("danger", errors > 0);
}

function remarkFrom(view, from) {
  const cursor = view.state.field(remarks).iter(from);
  return cursor.value && { at: cursor.from, remark: cursor.value.widget };
}

export function nextProblem(view) {
  const next = remarkFrom(view, view.state.selection.main.head + 1) ?? remarkFrom(view, 0);
  if (next) view.dispatch({ selection: { anchor: next.at }, effects: EditorView.scrollIntoView(next.at, { y: "center" }) });
  else document.getElementById("other-problems").scrollIntoView({ block: "center" });
}

// The remedy of the problem at the cursor's line.
export function mendHere(view) {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const here = remarkFrom(view, line.from);
  if (here?.at === line.to && here.remark.problem.fix) here.remark.mend(view, here.at);
}
