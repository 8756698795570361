// The reader's answers, kept in this browser and nowhere else.
/* exported savedAnswers, make, verdictLine */

/** @typedef {{typed: Record<string, string>, verdict?: Verdict}} Answer */

const savedAnswers = {
  NAME: "beyond-accuracy-answers",
  VERSION: 1,

  /** Null if they are out of reach, or were saved in a form that we must not spoil. */
  all() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.NAME) ?? "null");
      if (stored === null) return {};
      return stored.version === this.VERSION
        ? /** @type {Record<string, Answer>} */ (stored.answers)
        : null;
    } catch {
      return null;
    }
  },

  /** Returns whether it was kept. @param {string} name @param {Answer} answer */
  keep(name, answer) {
    const answers = this.all(); // afresh, since another tab may have added to them
    if (!answers) return false;
    answers[name] = { ...answers[name], ...answer };
    try {
      localStorage.setItem(this.NAME, JSON.stringify({ version: this.VERSION, answers }));
      return true;
    } catch {
      return false;
    }
  },

  clear() {
    localStorage.removeItem(this.NAME);
  },
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {Verdict} verdict */
function verdictLine({ status, message }) {
  const words = { right: "Right.", wrong: "Not yet.", untouched: "Exercise not attempted yet." };
  const line = make("p", make("b", words[status]), ` ${message}`);
  line.className = `verdict ${status}`;
  return line;
}
