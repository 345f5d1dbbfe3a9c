// Words, and which of them are alike. What depends on the language comes from its phrasebook.

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const HYPHEN = /[-‐‑]/;
const COMPOUND = /(?<![\p{L}\p{N}\p{M}])[\p{L}\p{N}\p{M}]+(?:[-‐‑][\p{L}\p{N}\p{M}]+)+/gu;
const LIGATURES = { œ: "oe", æ: "ae", ß: "ss", ø: "o", ł: "l" };

// How nearly a word is the one typed.
const SAME = 1,
  KINDRED = 0.75,
  BEGUN = 0.65,
  MISTYPED = 0.6;

function fold(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  return bare.replace(/[œæßøł]/g, (letter) => LIGATURES[letter]).replaceAll("ʼ", "’");
}

// An apostrophe parts words as a space does, which takes care of elision.
const wordsOf = (text) => fold(text).match(WORD) ?? [];

// "Re-roll" is also found as "reroll".
const compoundsOf = (text) =>
  HYPHEN.test(text) ? (text.match(COMPOUND) ?? []).map((one) => wordsOf(one).join("")) : [];

// Whether one letter added, dropped or changed, or two swapped, makes one word the other.
function isNear(one, other) {
  if (Math.abs(one.length - other.length) > 1) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  const restsMatch = (skip, skipOther) => one.slice(at + skip) === other.slice(at + skipOther);
  const swapped = one[at] === other[at + 1] && one[at + 1] === other[at] && restsMatch(2, 2);
  return swapped || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}

// A word, and what is left of it by each rule [ending, replacement] that fits.
function formsOf(word, rules, shortest) {
  const fitting = rules.filter(([end]) => word.length >= end.length + shortest && word.endsWith(end));
  return [word, ...fitting.map(([end, plain = ""]) => word.slice(0, -end.length) + plain)];
}

// The words of a site, filed by their singulars and by their stems.
class Vocabulary {
  constructor({ plurals, endings, ignored }) {
    const rules = (list) => list.filter(([end]) => end).map((rule) => rule.map(fold));
    this.plurals = rules(plurals);
    this.endings = rules(endings);
    this.ignored = new Set(ignored.map(fold));
    this.words = new Set();
    this.bySingular = new Map();
    this.byStem = new Map();
  }

  singulars(word) {
    return formsOf(word, this.plurals, 2);
  }

  stems(word) {
    return this.singulars(word).flatMap((singular) => formsOf(singular, this.endings, 3));
  }

  add(word) {
    if (this.words.has(word)) return;
    this.words.add(word);
    for (const singular of this.singulars(word)) file(this.bySingular, singular, word);
    for (const stem of this.stems(word)) file(this.byStem, stem, word);
  }

  // Without the words that say nothing, unless there are no others.
  telling(text) {
    const words = wordsOf(text);
    const telling = words.filter((word) => !this.ignored.has(word));
    return telling.length ? telling : words;
  }

  // The words that a term stands for, each with how nearly.
  alike(term) {
    const found = new Map();
    for (const stem of this.stems(term)) {
      for (const word of this.byStem.get(stem) ?? []) found.set(word, KINDRED);
    }
    for (const singular of this.singulars(term)) {
      for (const word of this.bySingular.get(singular) ?? []) found.set(word, SAME);
    }
    return this.ignored.has(term) ? found : this.withoutIgnored(found);
  }

  // Those that a term may be the start of.
  begun(term) {
    const words = [...this.words].filter((word) => word.startsWith(term));
    return this.withoutIgnored(new Map(words.map((word) => [word, BEGUN])));
  }

  // Those that it may be a slip for. A long word may hold a slip and lack its ending too.
  mistyped(term) {
    if (term.length < 4) return [];
    const forms = this.singulars(term);
    const near = (form) => forms.some((own) => isNear(own, form));
    const files = term.length > 6 ? this.byStem : this.bySingular;
    const words = [...files].flatMap(([form, filed]) => (near(form) ? filed : []));
    return [...new Set(words)].filter((word) => !this.ignored.has(word));
  }

  withoutIgnored(found) {
    return new Map([...found].filter(([word]) => !this.ignored.has(word)));
  }
}

function file(map, key, value) {
  if (map.has(key)) map.get(key).push(value);
  else map.set(key, [value]);
}

// The stretches of a text that hold these folded words, as [start, end].
function stretches(text, words) {
  const found = (pattern) =>
    [...text.matchAll(pattern)]
      .filter(([word]) => words.has(wordsOf(word).join("")))
      .map((match) => [match.index, match.index + match[0].length]);
  const compounds = found(COMPOUND);
  const free = ([start]) => !compounds.some(([from, to]) => from <= start && start < to);
  return [...compounds, ...found(WORD).filter(free)].sort((a, b) => a[0] - b[0]);
}
