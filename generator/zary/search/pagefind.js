// The part of Pagefind's interface that a club's own copy of search.js may be written against.
import * as engine from "./engine.js";

const escaped = (text) => Object.assign(document.createElement("p"), { textContent: text }).innerHTML;
let latest;

async function data(found) {
  const { url, title, source, excerpt: pieces } = await found.describe();
  const marked = pieces.map((text, at) => (at % 2 ? `<mark>${escaped(text)}</mark>` : escaped(text)));
  const entry = { url, title, excerpt: marked.join(""), locations: [] };
  return { ...entry, meta: { title, issue: source }, sub_results: [entry] };
}

export async function options() {}

export async function init() {}

export async function search(text) {
  return { results: (await engine.search(text)).map((found) => ({ data: () => data(found) })) };
}

export async function debouncedSearch(text, _options, pause = 300) {
  const call = (latest = Symbol());
  await new Promise((resume) => setTimeout(resume, pause));
  const answer = call === latest && (await search(text));
  return call === latest ? answer : null;
}
