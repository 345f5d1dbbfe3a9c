// Finds the pages that answer a question, in one language's index.
//
// Each word of the question has readings: itself, a slip mended, a synonym. A passage scores, for
// each word, its best reading there; rare words count most, as in BM25, and no word is required.
// A page is as good as its best passage.

// What a word counts for, by where it stands: around the passage, in it, or elsewhere on its page.
const WEIGHTS = { title: 2, name: 1.7, topic: 1.15, heading: 1.4, lead: 1.25, text: 1 };
const ELSEWHERE = 0.4;
const SYNONYM = 0.8;
const WHOLE_TITLE = 0.5; // more, for a title or a name with no word that was not asked for
const SIDE_BY_SIDE = 0.15; // more, for each two words that a passage has in the question's order
const ANSWERED = 0.5; // the power of how many of the question's words a page has
const USUAL_PASSAGE = 25; // words

// A question is most often about a rule. The other chapters mention rules in passing.
const CHAPTERS = { rules: 1, glossary: 0.8, rulings: 0.75 };
const OTHER_CHAPTER = 0.65;
const VARIANT = 0.5; // "Leaders (2024)" beside "Leaders", unless its 2024 is asked for
// For a page of another game: if the reader's own has as many of the words, and if it has not.
const OTHER_GAME = 0.15,
  ONLY_IN_OTHER_GAME = 0.5;
const FAINTEST = 0.15; // of the best page's score

class SearchEngine {
  constructor(index) {
    this.vocabulary = new Vocabulary(index);
    this.places = new Map(); // by word: each place that has it, with what it counts for there
    this.synonyms = [];
    this.listed = new Set(); // the words that are, on their own, one side of a synonym
    this.pages = index.pages.map((page) => this.addPage(...page));
    for (const synonym of index.synonyms) this.addSynonyms(...synonym);
    noteVariants(this.pages);
  }

  addPage(path, title, game, trail, sections, chapter, names, topics) {
    const page = { path, title, game, trail, chapter, passages: [] };
    const titles = title.split(/[()]/).filter((part) => wordsOf(part).length);
    page.names = [...titles.slice(0, 1), ...names].map((name) => this.vocabulary.telling(name));
    this.add(title, { page, kind: "title" });
    for (const name of names) this.add(name, { page, kind: "name" });
    for (const topic of topics) this.add(topic, { page, kind: "topic" });
    for (const [anchor, heading, lines] of sections) {
      const section = { anchor, heading };
      const passages = lines.split("\n").map((text) => ({ section, text }));
      this.add(heading, { page, kind: "heading", passages });
      for (const passage of passages) {
        const kind = page.passages.push(passage) === 1 ? "lead" : "text";
        this.add(passage.text, { page, kind, passages: [passage] });
        // A table's row is named by its first cell.
        const [first, ...cells] = passage.text.split(" · ");
        if (cells.length) this.add(first, { page, kind: "heading", passages: [passage] });
      }
    }
    if (chapter === "glossary" || chapter === "rules") this.addSynonyms(game, names, titles.slice(0, 1));
    return page;
  }

  add(text, place) {
    const words = wordsOf(text);
    const times = new Map();
    for (const word of [...words, ...compoundsOf(text)]) times.set(word, (times.get(word) ?? 0) + 1);
    const length = Math.max(0.75, 0.6 + (0.4 * words.length) / USUAL_PASSAGE);
    for (const [word, count] of times) {
      this.vocabulary.add(word);
      file(this.places, word, [place, (WEIGHTS[place.kind] * 1.5 * count) / (count + 0.5 * length)]);
    }
  }

  addSynonyms(game, typed, meant) {
    for (const words of [...typed, ...meant].map(wordsOf)) {
      if (words.length === 1) this.listed.add(words[0]);
    }
    for (const phrase of typed) {
      // "Set up" must not become "set", nor "run out" become "run".
      const words = wordsOf(phrase);
      for (const word of this.vocabulary.telling(phrase)) this.vocabulary.add(word);
      if (words.length) this.synonyms.push({ game, words, meant });
    }
  }

  // A reading is { slots, terms, weight, game }: the words of the question that it stands for,
  // and for each of its own terms, the site's words that are alike.
  readings(query) {
    const { vocabulary } = this;
    const words = wordsOf(query).slice(0, 30);
    const telling = new Set(vocabulary.telling(query));
    const slotsOf = (start, length) => Array.from({ length }, (_, step) => start + step);
    const readings = [];
    const spellings = words.map((word, slot) => {
      const alike = vocabulary.alike(word);
      if (!telling.has(word)) return new Map([[word, SAME]]);
      const isLast = slot === words.length - 1 && !/[\s?]$/.test(query);
      const begun = isLast || !alike.size ? vocabulary.begun(word) : [];
      const spelling = new Map([...begun, ...alike]);
      for (const near of spelling.size ? [] : vocabulary.mistyped(word)) spelling.set(near, MISTYPED);
      if (words.indexOf(word) === slot) readings.push({ slots: [slot], terms: [spelling], weight: 1 });
      // A word that is whole does not call up the synonyms of longer ones.
      return alike.size ? alike : spelling;
    });

    for (let slot = 0; slot + 1 < words.length; slot += 1) {
      if (!telling.has(words[slot]) || !telling.has(words[slot + 1])) continue;
      const joined = vocabulary.alike(words[slot] + words[slot + 1]);
      if (joined.size) readings.push({ slots: slotsOf(slot, 2), terms: [joined], weight: 1.4 });
    }

    for (const synonym of this.synonyms) {
      for (let start = 0; start + synonym.words.length <= words.length; start += 1) {
        const fits = synonym.words.map((word, step) => spellings[start + step].get(word) ?? 0);
        if (fits.includes(0)) continue;
        // "Arme" has synonyms of its own, so it is no form of "armée".
        if (fits.length === 1 && fits[0] < SAME && this.listed.has(words[start])) continue;
        const covered = slotsOf(start, fits.length);
        const told = covered.filter((slot) => telling.has(words[slot]));
        const slots = told.length ? told : covered;
        for (const phrase of synonym.meant) {
          const terms = vocabulary.telling(phrase).map((word) => vocabulary.alike(word));
          const weight = SYNONYM * Math.min(...fits) * Math.sqrt(slots.length / terms.length);
          readings.push({ slots, terms, weight, game: synonym.game, isSynonym: true });
        }
      }
    }
    return readings;
  }

  // By page: what a term counts for in each passage, around them all, and at best.
  occurrences(term) {
    const pages = new Map();
    const surely = new Set();
    const nearest = Math.max(0, ...new Set(term.values()));
    for (const [word, likeness] of term) {
      for (const [{ page, passages }, weight] of this.places.get(word) ?? []) {
        if (!pages.has(page)) pages.set(page, { around: 0, best: 0, passages: new Map() });
        if (likeness >= Math.min(nearest, KINDRED)) surely.add(page);
        const [found, value] = [pages.get(page), likeness * weight];
        if (passages) found.best = Math.max(found.best, value);
        else found.around = Math.max(found.around, value);
        for (const passage of passages ?? []) {
          found.passages.set(passage, Math.max(value, found.passages.get(passage) ?? 0));
        }
      }
    }
    const common = surely.size || pages.size;
    return { pages, rarity: Math.log(1 + this.pages.length / (common + 4)) };
  }

  search(query, game) {
    const readings = this.readings(query);
    const pages = new Set();
    for (const reading of readings) {
      reading.found = reading.terms.map((term) => this.occurrences(term));
      for (const found of reading.found) for (const page of found.pages.keys()) pages.add(page);
    }
    const asked = new Set(readings.flatMap((reading) => reading.slots));
    const typed = wordsOf(query).join();
    const judged = [...pages].map((page) => this.judge(page, readings, typed, asked.size));
    const best = judged.reduce((most, { score }) => Math.max(most, score), 0);
    const isElsewhere = ({ page }) => game && page.game !== game && page.game !== "common";
    const atHome = Math.max(0, ...judged.filter((one) => !isElsewhere(one)).map((one) => one.answered));
    const discount = (one) => (one.answered > atHome ? ONLY_IN_OTHER_GAME : OTHER_GAME);
    const standing = (one) => one.score * (isElsewhere(one) ? discount(one) : 1);
    const results = judged
      .filter(({ score }) => score > best * FAINTEST)
      .sort((one, other) => standing(other) - standing(one));
    return { results, exact: results[0]?.answered === asked.size };
  }

  judge(page, everyReading, typed, asked) {
    const readings = everyReading.filter(
      ({ game, found }) => (!game || game === page.game) && found.some((one) => one.pages.has(page)),
    );
    const words = new Map();
    for (const { terms, isSynonym } of readings) {
      for (const [word, likeness] of terms.flatMap((term) => [...term])) {
        words.set(word, Math.max(words.get(word) ?? 0, likeness * (isSynonym ? SYNONYM : 1)));
      }
    }

    const inName = (name) => name.reduce((sum, word) => sum + (words.get(word) ?? 0), 0);
    const named = Math.max(0, ...page.names.map((name) => inName(name) / (name.length || 1)));
    const whole = passageScore(page, undefined, readings);
    const opening = page.passages.find((passage) => passage.text);
    let best = { ...whole, passage: opening };
    for (const passage of candidates(page, readings)) {
      const judged = passageScore(page, passage, readings);
      judged.score *= 1 + SIDE_BY_SIDE * this.pairsInOrder(passage, readings, judged.answered);
      if (judged.score > best.score) best = { ...judged, passage };
    }

    const isTitle = wordsOf(page.title).join() === typed;
    const chapter = isTitle ? 2 : (CHAPTERS[page.chapter] ?? OTHER_CHAPTER);
    const naming = 1 + (WHOLE_TITLE * named ** 2 * whole.around) / asked;
    const variant = page.variant.some((word) => !words.has(word)) ? VARIANT : 1;
    const byTitle = whole.around === best.answered;
    return {
      page,
      words: new Set(words.keys()),
      answered: best.answered,
      score: best.score * chapter * naming * variant * best.answered ** ANSWERED,
      byTitle,
      passage: byTitle ? opening : best.passage,
    };
  }

  pairsInOrder(passage, readings, answered) {
    if (answered < 2) return 0;
    const own = readings.filter((reading) => !reading.isSynonym && reading.slots.length === 1);
    passage.words ??= this.vocabulary.telling(`${passage.section.heading} ${passage.text}`);
    const follows = (first, second) =>
      passage.words.some((word, at) => first.has(word) && second.has(passage.words[at + 1]));
    return own.slice(1).filter((next, at) => follows(own[at].terms[0], next.terms[0])).length;
  }
}

// A page whose title is another's with more in brackets gets those words as its `variant`.
function noteVariants(pages) {
  const namesakes = new Map();
  for (const page of pages) file(namesakes, `${page.game} ${page.chapter} ${page.names[0]}`, page);
  for (const group of namesakes.values()) {
    const titles = group.map((page) => wordsOf(page.title));
    const plainest = titles.reduce((one, other) => (other.length < one.length ? other : one));
    group.forEach((page, at) => {
      page.variant = titles[at].filter((word) => !plainest.includes(word));
    });
  }
}

function candidates(page, readings) {
  const found = readings.flatMap((reading) => reading.found.map((one) => one.pages.get(page)));
  return new Set(found.flatMap((one) => [...(one?.passages.keys() ?? [])]));
}

// Also says for how many of the question's words the page has anything, and its names do.
function passageScore(page, passage, readings) {
  const slots = new Map();
  const around = new Set();
  for (const reading of readings) {
    let [sum, present, isAround] = [0, 0, true];
    for (const { pages, rarity } of reading.found) {
      const found = pages.get(page);
      isAround &&= found?.around > 0;
      if (!found) continue;
      const within = Math.max(found.passages.get(passage) ?? 0, ELSEWHERE * found.best);
      sum += rarity * (Math.max(found.around, within) + Math.min(found.around, within) / 4);
      present += 1;
    }
    // Half of a synonym, such as the "line" of "line of sight", says little.
    const value = (sum * reading.weight * present) / reading.terms.length / reading.slots.length;
    for (const slot of reading.slots) {
      slots.set(slot, Math.max(value, slots.get(slot) ?? 0));
      if (isAround) around.add(slot);
    }
  }
  const score = [...slots.values()].reduce((sum, value) => sum + value, 0);
  return { score, answered: slots.size, around: around.size };
}
