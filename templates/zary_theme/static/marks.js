// The reader's own marks: the lessons that are read, and the exercises that are tried and solved.
// They never leave the browser. docs/reference/formats.md has their format.
// Each block that needs this file names it, so it may run more than once.
window.zaryMarks ??= (() => {
  const VERSION = 1;
  const key = `zary.marks:${new URL("..", document.currentScript.src).pathname}`;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  let unsaved = null; // where storage is forbidden or full, marks last as long as the page

  function stored() {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  function load() {
    const marks = unsaved ?? stored();
    const kept = (kind) => ({ ...(marks?.version === VERSION && marks[kind]) });
    return { version: VERSION, read: kept("read"), tried: kept("tried"), solved: kept("solved") };
  }

  function today() {
    const now = new Date();
    return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  }

  // A mark keeps the day on which it was first made.
  function set(kind, address, on = true) {
    const marks = load();
    if (on) marks[kind][address] ??= today();
    else delete marks[kind][address];
    unsaved = marks;
    try {
      if (!(stored()?.version > VERSION)) {
        localStorage.setItem(key, JSON.stringify(marks));
        unsaved = null;
      }
    } catch {}
    show();
  }

  function show() {
    const marks = load();
    for (const each of all("[data-exercise]")) {
      each.toggleAttribute("data-solved", each.dataset.exercise in marks.solved);
    }
    for (const box of all(".read-mark input")) {
      box.checked = box.value in marks.read;
      box.parentNode.hidden = false;
    }
    dispatchEvent(new CustomEvent("zary-marks", { detail: marks }));
  }

  function attempt(exercise, isRight) {
    if (!exercise.dataset.exercise) return; // an extra problem has no address
    set("tried", exercise.dataset.exercise);
    if (isRight) set("solved", exercise.dataset.exercise);
  }

  for (const quiz of all(".quiz[data-exercise]")) {
    // A tap, and not `toggle`, since the search and printing open options too.
    for (const option of all("summary.option", quiz)) {
      option.addEventListener("click", () => attempt(quiz, "right" in option.parentNode.dataset));
    }
    const check = quiz.querySelector("details.check");
    const judge = () => {
      const held = all("input:checked", quiz).map((die) => die.value).join("");
      if (check.open) attempt(quiz, "right" in quiz.querySelector(`[data-held="${held}"]`).dataset);
    };
    check?.addEventListener("toggle", judge);
    if (check) quiz.addEventListener("change", judge);
  }
  for (const problem of all("[data-widget] [data-exercise]")) {
    const root = problem.closest("[data-widget]");
    new MutationObserver(() => {
      const { state, unaided } = root.dataset;
      if (["solved", "failed"].includes(state)) attempt(problem, state === "solved" && unaided === "");
    }).observe(root, { attributeFilter: ["data-state"] });
  }
  for (const box of all(".read-mark input")) {
    box.addEventListener("change", () => set("read", box.value, box.checked));
    const next = box.closest(".lesson-end").querySelector("a.onward");
    next?.addEventListener("click", () => set("read", box.value));
  }
  addEventListener("storage", show);
  addEventListener("pageshow", show); // the Back button restores a page as it was
  show();
  return { load, set };
})();
