// Finds pages in one language's index. What depends on the language comes from its phrasebook.

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const HYPHEN = /[-‐‑]/;
const COMPOUND = /(?<![\p{L}\p{N}\p{M}])[\p{L}\p{N}\p{M}]+(?:[-‐‑][\p{L}\p{N}\p{M}]+)+/gu;
const LIGATURES = { œ: "oe", æ: "ae", ß: "ss", ø: "o", ł: "l" };

// Where a word stands, and how nearly it is the one typed.
const TITLE = 2,
  HEADING = 1,
  TEXT = 0;
const SAME = 1,
  STARTS = 0.6,
  NEAR = 0.4;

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

class SearchEngine {
  constructor(index) {
    this.plurals = index.plurals.filter(([many]) => many).map((rule) => rule.map(fold));
    this.ignored = new Set(index.ignored.map(fold));
    this.words = new Map(); // each with its forms, and the places that have it
    for (const [path, title, game, trail, passages] of index.pages) {
      const page = { path, title, game, trail, titleLength: this.terms(title).length || 1 };
      page.passages = passages.map(([anchor, heading, text]) => ({ anchor, heading, text }));
      this.add(title, { page, rank: TITLE });
      for (const passage of page.passages) {
        this.add(passage.heading, { page, passage, rank: HEADING });
        this.add(passage.text, { page, passage, rank: TEXT });
      }
    }
  }

  add(text, place) {
    for (const word of new Set([...wordsOf(text), ...compoundsOf(text)])) {
      if (!this.words.has(word)) this.words.set(word, { forms: this.forms(word), places: [] });
      this.words.get(word).places.push(place);
    }
  }

  // A word, and each singular that it might be the plural of.
  forms(word) {
    const rules = this.plurals.filter(
      ([many]) => word.length > many.length + 1 && word.endsWith(many),
    );
    return [word, ...rules.map(([many, one = ""]) => word.slice(0, -many.length) + one)];
  }

  terms(query) {
    const words = [...new Set(wordsOf(query))];
    const telling = words.filter((word) => !this.ignored.has(word));
    return telling.length ? telling : words;
  }

  // The index's words that a term stands for, each with its weight.
  matches(term, loosely) {
    const forms = this.forms(term);
    const found = new Map();
    for (const [word, entry] of this.words) {
      if (entry.forms.some((form) => forms.includes(form))) found.set(word, SAME);
      else if (word.startsWith(term)) found.set(word, STARTS);
    }
    if (loosely && !found.size && term.length > 3) {
      for (const [word, entry] of this.words) {
        if (entry.forms.some((form) => forms.some((own) => isNear(form, own))))
          found.set(word, NEAR);
      }
    }
    return found;
  }

  // Pages with every term, or with the terms run together; failing that, allowing for slips,
  // those with the most.
  search(query, game) {
    const terms = this.terms(query);
    for (const spelling of [terms, [wordsOf(query).join("")]]) {
      const ranked = this.ranked(spelling, game, false);
      const results = ranked.filter((result) => result.found === spelling.length);
      if (results.length) return { results, exact: true };
    }
    return { results: this.ranked(terms, game, true), exact: false };
  }

  ranked(terms, game, loosely) {
    const hits = new Map(); // by page: for each term, the places that have it and how nearly
    const words = new Set();
    terms.forEach((term, index) => {
      for (const [word, weight] of this.matches(term, loosely)) {
        words.add(word);
        for (const place of this.words.get(word).places) {
          if (!hits.has(place.page))
            hits.set(
              place.page,
              terms.map(() => new Map()),
            );
          const places = hits.get(place.page)[index];
          places.set(place, Math.max(weight, places.get(place) ?? 0));
        }
      }
    });
    return [...hits]
      .map(([page, places]) => ({ page, words, ...judge(page, places, game) }))
      .sort((a, b) => b.found - a.found || b.rank - a.rank || b.score - a.score);
  }
}

// Titles come first, whatever else is said, and then headings. Among equals the score favours
// whole words, short titles, the game that the reader is in, and terms that stand together.
function judge(page, terms, game) {
  const verdict = { found: 0, rank: 0, score: page.game === game ? 0.75 : 0 };
  const passages = new Map();
  let inTitle = 0;
  for (const places of terms.filter((one) => one.size)) {
    let rank = TEXT;
    let best = 0;
    const weights = new Map();
    for (const [place, weight] of places) {
      rank = Math.max(rank, place.rank);
      best = Math.max(best, weight * (1 + 2 * place.rank));
      const counted = weight * (1 + place.rank / 4);
      if (place.passage)
        weights.set(place.passage, Math.max(counted, weights.get(place.passage) ?? 0));
    }
    for (const [passage, weight] of weights)
      passages.set(passage, weight + (passages.get(passage) ?? 0));
    verdict.found += 1;
    verdict.rank += rank * rank;
    verdict.score += best + Math.log(places.size) / 5;
    if (rank === TITLE) inTitle += 1;
  }
  const [passage, together] = [...passages].sort((a, b) => b[1] - a[1])[0] ?? [null, 0];
  verdict.score += together / 2 + (2 * inTitle) / page.titleLength;
  verdict.byTitle = inTitle === verdict.found;
  verdict.passage = verdict.byTitle ? page.passages.find((one) => one.text) : passage;
  return verdict;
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
