// The page's language. tools/website/editions.py puts its part of the catalogue into the page.
/* exported LANGUAGE, say, sayAround */

/** @type {{code: string, messages: Record<string, string>}} */
const LANGUAGE = JSON.parse(document.getElementById("language")?.textContent ?? "");

/** The pieces of a sentence, with its {blanks} filled in.
 * @template Blank @param {string} english @param {Record<string, Blank>} blanks */
const sayAround = (english, blanks) =>
  (LANGUAGE.messages[english] ?? english)
    .split(/{(\w+)}/)
    .map((piece, at) => (at % 2 ? blanks[piece] : piece));

/** @param {string} english @param {Record<string, string | number>} blanks */
const say = (english, blanks = {}) => sayAround(english, blanks).join("");
