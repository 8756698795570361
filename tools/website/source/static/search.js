// Two hooks of Sphinx's search, so that a term of the glossary comes first and leads to its row.
(() => {
  /** @typedef {{names: string[], title: string, meaning: string, anchor: string}} Term */
  /** @typedef {[page: string, title: string, anchor: string, note: string, score: number]} Result */
  const sphinx = /** @type {any} */ (window);

  /** Chinese needs no space beside a Latin word, so ROC曲线 is two words. @param {string} text */
  const words = (text) =>
    text.normalize("NFKC").match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}_])+/gu) ?? [];

  /** @param {string} text */
  const bare = (text) => words(text).join("").toLowerCase();

  /** The share of the longer that the shorter makes up. @param {string} a @param {string} b */
  const likeness = (a, b) =>
    a.includes(b) || b.includes(a) ? Math.min(a.length / b.length, b.length / a.length) : 0;

  /** @param {Term[]} terms @param {string} query */
  function nearestTerm(terms, query) {
    /** @param {Term} term */
    const fit = (term) => Math.max(...term.names.map((name) => likeness(bare(name), bare(query))));
    return terms.filter((term) => fit(term) >= 0.5).sort((a, b) => fit(b) - fit(a))[0];
  }

  /** The index holds Chinese as pairs of characters. @param {string} word */
  const asIndexed = (word) =>
    /^\p{sc=Han}{2}/u.test(word) ? [...word.matchAll(/(?=(..))/gu)].map((pair) => pair[1]) : word;

  sphinx.splitQuery = (/** @type {string} */ query) => words(query).flatMap(asIndexed);
  document.addEventListener("DOMContentLoaded", () => {
    const { page, terms } = JSON.parse(
      document.getElementById("glossary-terms")?.textContent ?? "",
    );
    const term = nearestTerm(terms, new URLSearchParams(location.search).get("q") ?? "");
    if (!term) return;
    /** @param {Result} result */
    sphinx.Scorer.score = (result) => {
      const [itsPage, title, anchor, , score] = result;
      if (itsPage !== page || anchor) return score;
      result.splice(1, 3, `${title} > ${term.title}`, `#${term.anchor}`, term.meaning);
      return Infinity;
    };
  });
})();
