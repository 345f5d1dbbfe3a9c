// The page's own words. Keys and fixed words of documents are in `fields`, and one that is not
// there is shown as it is typed, so a new term needs nothing here.

export const LANGUAGES = { en: "English", fr: "Français" };
let phrases = {};
let fields = {};
let helps = {}; // by their English, so that one which has been rewritten is not shown out of date
export let language = "en";

export async function speak(wanted) {
  const load = async (name) => (await fetch(`words/${name}.json`)).json();
  [phrases, fields] = await Promise.all([load(wanted), load(`fields.${wanted}`)]);
  helps = wanted === "en" ? {} : await load(`help.${wanted}`);
  language = document.documentElement.lang = wanted;
}

export const knows = (key) => key in phrases;

/** A phrase may be a pair, for one and for several of its `count`. */
export function say(key, values = {}) {
  let phrase = phrases[key] ?? key;
  if (Array.isArray(phrase)) {
    phrase = phrase[new Intl.PluralRules(language).select(values.count) === "one" ? 0 : 1];
  }
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

export function word(typed) {
  const spaced = String(typed).replace(/(?<=\w)[-_](?=\w)/g, " ");
  const known = Object.hasOwn(fields, spaced)
    ? fields[spaced]
    : spaced.replace("opponents ", "opponent’s ");
  return known.charAt(0).toUpperCase() + known.slice(1);
}

/** A description from a model, and the language that it could be had in. */
export const helpFor = (english = "") =>
  Object.hasOwn(helps, english)
    ? { text: helps[english], lang: language }
    : { text: english, lang: "en" };

export const kindName = (kind) =>
  knows(`kind.${kind}`) ? say(`kind.${kind}`) : word(kind.split("/").at(-1));
export const number = (value, digits = 1) =>
  value.toLocaleString(language, { maximumFractionDigits: digits });
export const languageName = (code) => {
  try {
    return word(new Intl.DisplayNames(language, { type: "language" }).of(code));
  } catch {
    return code;
  }
};
