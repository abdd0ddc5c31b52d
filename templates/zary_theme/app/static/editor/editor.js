// The editor: puts together the text, its saving, its preview and the commands.
import * as cm from "../../codemirror/index.js";
import { act, ask, confirmed, counted, notify, openDialog, word } from "../forms.js";
import { editLink, editTable, heldPlaces, insertAnswers, insertPiece, openPiece, resumeComposing } from "./dialogs.js";
import * as format from "./formatting.js";
import { Header } from "./header.js";
import { addFiles, chooseFiles, incoming, upload } from "./incoming.js";
import { marks } from "./marks.js";
import { mountInsertMenu, mountToolbar, shortcutOf } from "./menus.js";
import { tidyParagraphs } from "./paragraphs.js";
import { pieces, selectAdjacent, selectedPiece, setup } from "./pieces.js";
import { Preview } from "./preview.js";
import { goTo, mendHere, nextProblem, remarks } from "./problems.js";
import { Saving } from "./saving.js";
import { finishedText, pairAround, stepOverMarks } from "./styles.js";
import { address } from "./unsaved.js";

const SHORTCUTS = {
  "Ctrl+B": "bold", "Ctrl+I": "italic", "Ctrl+Shift+X": "strike", "Ctrl+U": "underline", "Ctrl+Space": "plain",
  "Ctrl+K": "link", "Ctrl+Shift+L": "bullets", "Ctrl+Alt+F": "footnote", "Ctrl+/": "insert",
  "Ctrl+Alt+0": "paragraph", "Ctrl+Alt+1": "heading", "Ctrl+Alt+2": "subheading", "Ctrl+Enter": "mend",
  "Ctrl+Shift+Space": "noBreakSpace", "Ctrl+Alt+-": "dash",
};
const ANY_TEXT = { "Ctrl+Z": "undo", "Ctrl+Y": "redo", "Ctrl+Shift+Z": "redo", "Ctrl+A": "selectAll" };
const ANYWHERE = { "Ctrl+S": "save", "Ctrl+F": "find", "Ctrl+H": "find", F8: "nextProblem" };
const SEARCH_WORDS = ["Find", "Replace", "next", "previous", "match case", "by word", "replace", "replace all", "close"];
// CodeMirror's search is not exported by itself, but its keys are among the basic ones.
const SEARCH_KEYS = cm.EditorState.create({ extensions: cm.basicSetup }).facet(cm.keymap).flat().filter((key) => key.scope?.includes("search-panel"));
const fromElsewhere = cm.Annotation.define();
const [looks, access] = [new cm.Compartment(), new cm.Compartment()];
const { file } = setup;
const part = (selector) => document.querySelector(selector);
let view, saving, preview, header;

const toggled = (name) => part(`[data-command=${name}]`).ariaPressed = String(part(`[data-command=${name}]`).ariaPressed !== "true");
const heading = (level) => format.setPrefix(view, () => (level ? `${"#".repeat(level)} ` : ""));

const COMMANDS = {
  undo: () => cm.undo(view),
  redo: () => cm.redo(view),
  selectAll: () => cm.selectAll(view),
  bold: () => format.toggleMark(view, "**"),
  italic: () => format.toggleMark(view, "*"),
  strike: () => format.toggleMark(view, "~~"),
  underline: () => notify(word("no_underline")),
  plain: () => format.clearMarks(view),
  noBreakSpace: () => format.insertInline(view, "\u00a0"),
  dash: () => format.insertInline(view, "—"),
  paragraph: () => heading(0),
  heading: () => heading(2),
  subheading: () => heading(3),
  bullets: () => format.setPrefix(view, () => "- ", /^[-*+]/),
  numbers: () => format.setPrefix(view, (at) => `${at + 1}. `, /^\d/),
  quote: () => format.toggleQuote(view),
  callout: (kind) => format.callout(view, kind),
  footnote: () => format.footnote(view),
  rule: () => format.insertAlone(view, "* * *", undefined, cursor()),
  privateNote: () => format.insertInline(view, `<!-- ${selected()} -->`, " -->".length),
  link: () => editLink(view),
  table: () => editTable(view),
  picture: async () => addFiles(view, await chooseFiles("image/*,.heic,.heif", true), "picture"),
  attachment: async () => addFiles(view, await chooseFiles("", true), "attachment"),
  document: async () => addFiles(view, await chooseFiles(".docx,.txt,.md,.html,.htm", false), "text"),
  insert: () => part("#insert-menu").showPopover(),
  find: () => SEARCH_KEYS.find(({ key }) => key === "Mod-f").run(view),
  nextProblem: () => nextProblem(view),
  mend: () => mendHere(view),
  save: async () => (await saving.save()) && notify(word("saves_itself")),
  history: () => aboutFile("history/versions"),
  clash: () => aboutFile("history/clash"),
  preview: () => part(".editor").classList.toggle("alone", toggled("preview") === "false"),
  marks: () => view.dispatch({ effects: looks.reconfigure(toggled("marks") === "true" ? marks(true) : asInWord()) }),
  noCover: () => ["cover", "cover_alt"].forEach((name) => header.set(name, "")),

  async cover() {
    const reply = await upload((await chooseFiles("image/*,.heic,.heif", false))[0], "picture");
    if (reply) header.set("cover", reply.picture);
  },

  async term() {
    const { from, to } = selected() ? view.state.selection.main : view.state.wordAt(cursor().to) ?? cursor();
    await openDialog(`${part("[data-term]").dataset.term}?${new URLSearchParams({ word: view.state.sliceDoc(from, to).trim().slice(0, 100) })}`);
    view.dispatch({ selection: { anchor: view.state.selection.main.to } }); // or the next key would replace the word
    view.focus();
    preview.refresh();
  },

  async remove() {
    if (!(await confirmed(part("[data-command=remove]").dataset.question)) || !(await saving.save())) return;
    act(await ask(address("history/delete", { file }), {}), document.body);
  },
};

const selected = () => view.state.sliceDoc(view.state.selection.main.from, view.state.selection.main.to);
const cursor = () => ({ from: view.state.selection.main.to, to: view.state.selection.main.to });

async function aboutFile(route) {
  if ((await saving.save()) && (await openDialog(address(route, { file })))) saving.reread();
  view.focus();
}

function asInWord() {
  const keys = cm.keymap.of([
    { key: "Enter", run: () => (selectedPiece(view.state) ? (openPiece(view, selectedPiece(view.state)), true) : format.newParagraph(view)), shift: format.lineBreak },
    { key: "Backspace", run: () => selectAdjacent(view, false, true) || format.backspace(view) },
    { key: "Delete", run: () => selectAdjacent(view, true, true) || format.deleteForward(view) },
    { key: "Mod-Backspace", run: () => stepOverMarks(view, false) },
    { key: "Mod-Delete", run: () => stepOverMarks(view, true) },
    { key: "ArrowLeft", run: () => selectAdjacent(view, false) },
    { key: "ArrowRight", run: () => selectAdjacent(view, true) },
    { key: "Tab", run: () => format.indentItem(view, true), shift: () => format.indentItem(view, false) },
  ]);
  return [pieces(openPiece), marks(false), cm.Prec.highest(keys), format.ownParagraphs, tidyParagraphs];
}

// The changes that make the text another, cut at the cursor's line so that the cursor stays in it.
function changesTo(text) {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const [old, at] = [view.state.doc.toString(), line.length ? text.indexOf(line.text) : -1];
  return at < 0 ? [difference(old, text, 0)] : [difference(old.slice(0, line.from), text.slice(0, at), 0), difference(old.slice(line.to), text.slice(at + line.length), line.to)];
}

function difference(old, text, offset) {
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: offset + head, to: offset + old.length - tail, insert: text.slice(head, text.length - tail) };
}

// What saving.js tells the page.
const PAGE = {
  body: () => finishedText(view.state),
  hasForm: () => Boolean(part("#header")),

  show({ body, values, same }, unsaved) {
    if (header) header.form.hidden = !values;
    if (values) header?.show(values, unsaved);
    if (!same) view.dispatch({ changes: changesTo(body), annotations: [fromElsewhere.of(true), cm.Transaction.addToHistory.of(false)] });
    if (!same || JSON.stringify(values) !== this.values || !setup.isProse) preview.refresh();
    this.values = JSON.stringify(values);
  },

  notice({ mark, clash, badge }) {
    part("#gone").hidden = Boolean(mark);
    part("#clash").hidden = !clash;
    if (badge) part("#badge").innerHTML = badge;
  },

  status(name) {
    part(".save-state").dataset.state = name;
    part("#not-saved").hidden = name !== "failed";
  },

  trouble({ lost, problems, restarted }, isKept) {
    const reason = lost ?? new DOMParser().parseFromString(problems, "text/html").querySelector("li").textContent;
    const said = `${reason.trim()} ${word(isKept ? "kept" : "not_kept")}`;
    if (part("#not-saved span").textContent !== said) part("#not-saved span").textContent = said;
    this.status("failed");
    if (restarted) view.dispatch({ effects: access.reconfigure(cm.EditorState.readOnly.of(true)) });
    if (restarted && header) header.form.inert = true;
  },
};

function updated({ docChanged, selectionSet, transactions, state }) {
  if (docChanged && !transactions.every((each) => each.annotation(fromElsewhere))) saving.changed(), preview.typed();
  else if (selectionSet) preview.tell(false);
  if (!setup.isProse || !(docChanged || selectionSet)) return;
  const prefix = format.prefixAt(state);
  part("#style").value = prefix.startsWith("#") ? Math.min(Math.max(prefix.trim().length, 2), 3) : 0;
  const pressed = { bold: "**", italic: "*", strike: "~~" };
  for (const name in pressed) part(`.toolbar [data-command=${name}]`).ariaPressed = Boolean(pairAround(state, pressed[name]));
  if (docChanged) countWords();
}

function countWords() {
  const prose = PAGE.body().replace(/^```[^]*?^```|`.*?`|\]\(.*?\)/gm, "");
  part("#word-count").textContent = counted("words", prose.match(/\p{L}[\p{L}-]*/gu)?.length ?? 0);
}

function runShortcut(event, table) {
  const command = table[shortcutOf(event)];
  if (!command || part("dialog[open]")) return false;
  event.preventDefault();
  COMMANDS[command]();
  return true;
}

function keyInText(event) {
  if (view.state.readOnly) return false;
  const isFresh = !view.state.doc.lineAt(cursor().to).length;
  if (setup.isProse && event.key === "/" && isFresh) return COMMANDS.insert(), true;
  return runShortcut(event, setup.isProse ? { ...SHORTCUTS, ...ANY_TEXT } : ANY_TEXT);
}

async function clicked(event) {
  const link = event.target.closest("a[href]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    await saving.save();
    return location.assign(link.href);
  }
  const button = event.target.closest("[data-command], [data-block], [data-notation]");
  if (!button) return;
  const { command, block, notation } = button.dataset;
  button.closest("[popover]")?.hidePopover();
  if (button.closest(".toolbar, .menu, .status")) view.focus();
  if (command) COMMANDS[command](button.value);
  else insertPiece(view, block ? "block" : "notation", block ?? notation);
}

export async function mount(root) {
  const language = await cm.languages.find(({ name }) => name === (setup.isProse ? "Markdown" : "YAML")).load();
  const attributes = { spellcheck: String(setup.isProse), autocorrect: "on", "aria-label": part(".text").dataset.label };
  const extensions = [
    language.language,
    cm.history(),
    cm.dropCursor(),
    cm.panels({ bottomContainer: part("#find") }),
    cm.Prec.highest(cm.EditorView.domEventHandlers({ keydown: keyInText })),
    cm.keymap.of([...cm.standardKeymap, ...cm.historyKeymap, ...SEARCH_KEYS]),
    cm.EditorState.phrases.of(Object.fromEntries(SEARCH_WORDS.map((name) => [name, word(`search.${name}`)]))),
    cm.EditorView.lineWrapping,
    cm.EditorView.contentAttributes.of(attributes),
    cm.EditorView.scrollMargins.of(() => ({ top: 40, bottom: 80 })),
    cm.EditorView.updateListener.of(updated),
    access.of([]),
    heldPlaces,
    remarks,
    setup.isProse ? [looks.of(asInWord()), incoming(part(".text"))] : [cm.lineNumbers(), cm.EditorView.editorAttributes.of({ class: "code" })],
  ];
  view = new cm.EditorView({ doc: setup.state.body, parent: part(".text"), extensions });
  saving = new Saving(file, setup.state, root.dataset, PAGE);
  preview = new Preview(part(".preview"), view, saving);
  if (part("#header")) {
    header = new Header(part("#header"), (values) => (saving.changed(values), preview.typed()), () => view.focus());
    header.show(setup.state.values);
  }
  if (setup.isProse) {
    mountToolbar(part(".toolbar"));
    mountInsertMenu(part("#insert-menu"), () => view.focus());
    part("#style").addEventListener("change", ({ target }) => (heading(Number(target.value)), view.focus()));
    view.dom.style.setProperty("--prompt", JSON.stringify(word("prompt")));
    countWords();
    if (setup.state.body.startsWith("---")) COMMANDS.marks(); // a header that has to be mended as text
  }
  PAGE.notice(setup.state);
  root.addEventListener("click", clicked);
  view.dom.addEventListener("dialogclosed", () => preview.refresh());
  addEventListener("focus", () => preview.refresh()); // a tip or the settings may have changed
  addEventListener("keydown", (event) => event.defaultPrevented || runShortcut(event, ANYWHERE));
  const wanted = new URLSearchParams(location.search).get("line") - setup.state.head.split("\n").length + 1;
  const { to } = view.state.doc.line(Math.min(Math.max(wanted, 1), view.state.doc.lines));
  if (wanted > 0) view.dispatch({ selection: { anchor: to }, effects: cm.EditorView.scrollIntoView(to, { y: "center" }) });
  else if (setup.isProse && setup.state.body.startsWith("#")) goTo(view, 0);
  view.focus();
  if (location.hash === "#new") history.replaceState(null, "", location.pathname), header?.startAtTitle();
  const answers = new URLSearchParams(location.search).get("answers");
  if (answers) history.replaceState(null, "", location.pathname), insertAnswers(view, answers);
  else if (setup.isProse) resumeComposing(view);
}
