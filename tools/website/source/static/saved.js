// The reader's answers, kept in this browser. docs/site.md gives the format.
/* exported savedAnswers, sameTyping, isBlank */

/**
 * @typedef {Record<string, string>} Typed  What is in each of a form's fields.
 * @typedef {{typed: Typed, verdict?: Verdict & {typed?: Typed, language?: string}}} Answer
 * @typedef {Map<string, Answer>} Answers
 */

const savedAnswers = {
  NAME: "beyond-accuracy-answers",
  VERSION: 1,

  /** Null unless all of it is in our format. @param {any} stored @returns {Answers | null} */
  unpacked(stored) {
    /** @param {unknown} value */
    const isRecord = (value) => !!value && typeof value === "object" && !Array.isArray(value);
    /** @param {any} typed */
    const isTyped = (typed) =>
      isRecord(typed) && Object.values(typed).every((text) => typeof text === "string");
    /** @param {any} verdict */
    const isVerdict = (verdict) =>
      ["right", "wrong", "untouched"].includes(verdict?.status) &&
      typeof verdict.message === "string" &&
      (verdict.typed === undefined || isTyped(verdict.typed));
    /** @param {any} answer */
    const isAnswer = (answer) =>
      isTyped(answer?.typed) && (answer.verdict === undefined || isVerdict(answer.verdict));
    if (stored?.version !== this.VERSION || !isRecord(stored.answers)) return null;
    const { answers } = stored;
    return Object.values(answers).every(isAnswer) ? new Map(Object.entries(answers)) : null;
  },

  /** @param {Answers} answers */
  packed(answers) {
    return { version: this.VERSION, answers: Object.fromEntries(answers) };
  },

  /**
   * Null if they are out of reach, or were saved in a form that we must not spoil.
   * @returns {Answers | null}
   */
  all() {
    try {
      const stored = localStorage.getItem(this.NAME);
      return stored === null ? new Map() : this.unpacked(JSON.parse(stored));
    } catch {
      return null;
    }
  },

  /** Keeps all of these or none, and says which. @param {Iterable<[string, Answer]>} changes */
  keep(changes) {
    const answers = this.all(); // afresh, since another tab may have added to them
    if (!answers) return false;
    try {
      const changed = new Map([...answers, ...changes]);
      localStorage.setItem(this.NAME, JSON.stringify(this.packed(changed)));
      return true;
    } catch {
      return false;
    }
  },

  clear() {
    localStorage.removeItem(this.NAME);
  },

  /** Calls it now, and whenever another tab may have changed them. @param {() => void} show */
  follow(show) {
    addEventListener("storage", show);
    // A page that was asleep, or that the Back button brings back, has heard nothing.
    addEventListener("pageshow", show);
    document.addEventListener("visibilitychange", show);
    show();
  },
};

/** @param {Typed} one @param {Typed} other */
function sameTyping(one = {}, other = {}) {
  return Object.keys({ ...one, ...other }).every(
    (part) => (one[part] ?? "") === (other[part] ?? ""),
  );
}

/** Whether it holds no work. @param {Typed} typed @param {string} starter A code box's first text. */
function isBlank(typed = {}, starter = "") {
  return Object.values(typed).every((text) => ["", starter.trim()].includes(text.trim()));
}
