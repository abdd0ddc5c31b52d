// Reads the index that the Python files beside this one write; they describe its files.
// It has to run in Safari 15, which has no lookbehind in its patterns.
const WORD = /[1-6](?:-[1-6]){2,}(?![0-9])|[\p{L}\p{N}][\p{L}\p{N}\u00ad\u0300-\u036f]*|[♠♣♦♥]/gu;
const QUOTED = /^["«“„][^"«»“”„]*["»”“]$/;
const HEAD = 3;
const MOST_WORDS = 12;
const EXCERPT = { words: 30, before: 8 };
// Each of the first three outweighs all that follow it. Frequency adds from 0 to 1.
const WEIGHT = { phrase: 32, inTitle: 12, term: 4, wholeTitle: 4, spelling: 2, nearPhrase: 1 };

const fold = (word) =>
  word.normalize().replace(/[\u00ad\u0300-\u036f]/g, "").toLowerCase().replaceAll("ё", "е");
const wordsIn = (text) =>
  [...text.matchAll(WORD)].map((match) => ({
    word: fold(match[0]),
    start: match.index,
    end: match.index + match[0].length,
  }));
const all = (items, ask) => Promise.all(items.map(ask));

// The files.

function keyOf(name) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(name)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const asJson = (bytes) => JSON.parse(new TextDecoder("windows-1251").decode(bytes));

function asRows(bytes) {
  let at = 0;
  const next = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * next());
  const rows = [];
  while (at < bytes.length) rows.push(Array.from({ length: next() }, next));
  return rows;
}

const loaded = new Map();

async function download(address, unpack, cache) {
  try {
    const reply = await fetch(new URL(address, import.meta.url), { cache });
    if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
    return unpack(new Uint8Array(await reply.arrayBuffer()));
  } catch (error) {
    loaded.clear(); // the site may have been published anew, so the next search starts over
    throw error;
  }
}

function load(file, version, unpack) {
  const address = version ? `${file}.bin?${version}` : `${file}.bin`;
  const cache = version ? "default" : "no-cache";
  if (!loaded.has(address)) loaded.set(address, download(address, unpack, cache));
  return loaded.get(address);
}

const contents = () => load("contents", "", asJson);

// From a typed word to its lexemes.

async function lookUp(folder, name) {
  const { lexicon, version } = await contents();
  return (await load(`${folder}/${keyOf(name) % lexicon[folder]}`, version, asJson))[name];
}

async function lexemesNear(word, fits) {
  const names = (await lookUp("stems", [...word].slice(0, HEAD).join("")))?.split(" ") ?? [];
  return names.filter((name) => fits(name.split(":")[0]));
}

async function formsOf(lexeme) {
  const [stem, paradigm] = lexeme.split(":");
  return (await lookUp("endings", paradigm)).split(",").map((ending) => stem + ending);
}

async function understand(word) {
  const near = await lexemesNear(word, (stem) => word.startsWith(stem));
  const known = await all(near, async (name) => ({ key: keyOf(name), forms: await formsOf(name) }));
  const lexemes = known.filter(({ forms }) => forms.includes(word));
  return {
    keys: lexemes.map(({ key }) => key),
    forms: new Set(lexemes.flatMap(({ forms }) => forms)),
  };
}

// From lexemes to entries.

async function placesOf({ keys }, [name, files, version]) {
  const places = await all(keys, async (key) => {
    const rows = await load(`${name}/${key % files}`, version, asRows);
    let place = 0;
    return (rows.find((row) => row[0] === key) ?? []).slice(1).map((step) => (place += step));
  });
  return new Set(places.flat());
}

async function entriesOf([name, , version]) {
  const [kind] = name.split("-");
  const entries = [];
  let end = 0;
  for (const [issue, part, ...sizes] of await load(`${name}/entries`, version, asRows)) {
    const sheet = `sheets/${kind}-${issue}-${part}`;
    for (let at = 0; at < sizes.length; at += 2) {
      const [start, textStart] = [end, end + sizes[at]];
      end = textStart + sizes[at + 1];
      entries.push({ kind, issue, sheet, version, line: at / 2, start, textStart, end, hits: [] });
    }
  }
  return entries;
}

// The entries that have one of the places. Each adds its own to its hits.
function having(entries, places) {
  const sorted = Uint32Array.from(places).sort();
  let at = 0;
  return entries.filter((entry) => {
    while (sorted[at] < entry.start) at++;
    const first = at;
    while (sorted[at] < entry.end) at++;
    entry.hits.push([...sorted.subarray(first, at)]);
    return at > first;
  });
}

// Word by word, so that a volume is left as soon as nothing in it can match.
async function searchVolume(volume, { needed, minor, quoted }) {
  let entries;
  const places = new Map();
  for (const word of needed) {
    places.set(word, await placesOf(word, volume));
    if (!places.get(word).size) return [];
    entries = having(entries ?? (await entriesOf(volume)), places.get(word));
    if (!entries.length) return [];
  }
  const follows = (words, start) => words.every((word) => places.get(word).has(start + word.at));
  const span = Math.max(...needed.map(({ at }) => at));
  for (const entry of entries) {
    const starts = entry.hits[0].map((place) => place - needed[0].at);
    entry.phrases = starts.filter(
      (start) => start >= entry.start && start + span < entry.end && follows(needed, start),
    );
  }
  // Prepositions are everywhere, so they are fetched only when they can decide a phrase.
  if (entries.some(({ phrases }) => phrases.length))
    for (const word of minor) places.set(word, await placesOf(word, volume));
  for (const entry of entries) {
    entry.isPhrase = entry.phrases.some((start) => follows(minor, start));
    entry.score = scoreOf(entry, needed.length + minor.length);
  }
  return quoted ? entries.filter(({ isPhrase }) => isPhrase) : entries;
}

function scoreOf({ kind, hits, phrases, isPhrase, start, textStart, end }, words) {
  const share = (test) => hits.reduce((sum, places) => sum + test(places), 0) / hits.length;
  const inTitle = share((places) => places[0] < textStart);
  // As in BM25: each repetition adds less, and less still in a long entry.
  const frequency = share(({ length }) => length / (length + 0.3 + (end - start) / 200));
  const named = inTitle === 1;
  return (
    WEIGHT.phrase * isPhrase +
    WEIGHT.inTitle * (named ? 1 : inTitle / 4) +
    WEIGHT.term * (named && kind === "glossary") +
    WEIGHT.wholeTitle * (named ? Math.min(1, words / (textStart - start)) : 0) +
    WEIGHT.nearPhrase * (phrases.length > 0) +
    frequency
  );
}

async function parse(text) {
  const typed = wordsIn(text).slice(0, MOST_WORDS);
  const words = await all(typed, async ({ word }, at) => ({ word, at, ...(await understand(word)) }));
  const minorWords = (await contents()).minor;
  const major = words.filter(({ word }) => !minorWords.includes(word));
  const needed = major.length ? major : [...words];
  needed.sort((a, b) => b.word.length - a.word.length); // the longer, the rarer
  const minor = words.filter((word) => !needed.includes(word));
  return { words, needed, minor, quoted: QUOTED.test(text.trim()) };
}

// From an entry to what the reader sees.

// Pieces of text, of which every second one is to be marked.
function excerptOf(lines, { words, needed }) {
  const text = lines.replace(/([.!?…:;,])?\n/g, (_, stop) => (stop ? `${stop} ` : " · "));
  const tokens = wordsIn(text);
  const phraseAt = (fits) =>
    tokens.findIndex((_, start) => words.every((word) => fits(word, tokens[start + word.at]?.word)));
  const spelt = phraseAt(({ word }, printed) => word === printed);
  const phrase = spelt >= 0 ? spelt : phraseAt(({ forms }, printed) => forms.has(printed));
  const isHit = (at) =>
    needed.some(({ forms }) => forms.has(tokens[at].word)) ||
    (phrase >= 0 && at >= phrase && at < phrase + words.length);
  const variety = (start) => {
    const stretch = tokens.slice(start, start + EXCERPT.words - EXCERPT.before);
    return needed.filter(({ forms }) => stretch.some(({ word }) => forms.has(word))).length;
  };
  const hits = [...tokens.keys()].filter(isHit);
  const [best = 0] = phrase >= 0 ? [phrase] : [...hits].sort((a, b) => variety(b) - variety(a));
  const first = Math.max(0, Math.min(best - EXCERPT.before, tokens.length - EXCERPT.words));
  const last = first + EXCERPT.words;
  const cuts = hits.filter((at) => at >= first && at < last);
  const edges = [
    first ? tokens[first].start : 0,
    ...cuts.flatMap((at) => [tokens[at].start, tokens[at].end]),
    last < tokens.length ? tokens[last - 1].end : text.length,
  ];
  const pieces = edges.slice(1).map((edge, at) => text.slice(edges[at], edge));
  if (first) pieces[0] = `…${pieces[0]}`;
  if (last < tokens.length) pieces[pieces.length - 1] += "…";
  return pieces;
}

const ANSWERS = /^\u2063.*\n?/gm; // lines that entries.py has marked

async function describe(entry, query) {
  const page = await load(entry.sheet, entry.version, asJson);
  const [anchor, title, text] = page.entries[entry.line];
  const spelling = (words) => ` ${words.map(({ word }) => word).join(" ")} `;
  const asTyped = spelling(wordsIn(`${title} ${text}`)).includes(spelling(query.words));
  return {
    url: new URL(`../../${page.url}${anchor && `#${anchor}`}`, import.meta.url).href,
    title: title || page.title,
    source: [page.dateline, anchor && page.title].filter(Boolean).join(" · "),
    excerpt: excerptOf(text.replace(ANSWERS, ""), query),
    score: entry.score + WEIGHT.spelling * asTyped,
  };
}

// Every entry that has all the words: the best first and, among equals, the latest.
// The index does not tell one form from another, so `describe` gives the final score.
export async function search(text) {
  const query = await parse(text);
  if (!query.needed.length || query.needed.some(({ keys }) => !keys.length)) return [];
  const found = await all((await contents()).volumes, (volume) => searchVolume(volume, query));
  return found
    .flat()
    .sort((a, b) => b.score - a.score || b.issue - a.issue)
    .map((entry) => ({ sheet: entry.sheet, describe: () => describe(entry, query) }));
}

// Queries that finish the last word, if the site has no such word but has longer ones.
export async function completions(text, most) {
  const last = wordsIn(text).pop();
  if (!last || (await understand(last.word)).keys.length) return [];
  const longer = await lexemesNear(last.word, (stem) => stem.startsWith(last.word));
  const shortest = longer.sort((a, b) => a.indexOf(":") - b.indexOf(":")).slice(0, most);
  const words = new Set((await all(shortest, formsOf)).map(([base]) => base));
  return [...words].map((word) => text.slice(0, last.start) + word + text.slice(last.end));
}
