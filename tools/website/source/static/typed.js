// Numbers and letters as people type them, and the verdict on them. Each function here has a twin
// in beyond_accuracy/practice, which also supplies the patterns and the words.
/* exported verdictOn */

/**
 * @typedef {{status: "right" | "wrong" | "untouched", message: string}} Verdict
 * @typedef {{value: number, places: number | null}} Reading  A calculation has no places.
 * @typedef {[value: string | number, decimals: number, within: number, mayBeCut: boolean]} Target
 * @typedef {Record<string, string | Target>} Needs
 * @typedef {[string, string][]} Rewrites
 * @typedef {{raised: Rewrites, rewrites: Rewrites, result_first: Rewrites, piece: string,
 *   label: string, unit: string, may_be_rounded: string, refused: string,
 *   thousands_or_decimals: string, undefined: string}} Patterns
 * @typedef {{parts: string[], names: Record<string, string>,
 *   right: Needs, praise: string, near: Needs, slips: [Needs, Verdict][],
 *   rules: [Needs, Verdict][], patterns: Patterns, letter: string,
 *   words: Record<string, string>}} Key
 */

const verdictOn = (() => {
  const [LONGEST, CUT_FROM, TELLING] = [200, 3, 4];

  /** @param {Target} target @param {Reading} typed */
  function fits([aim, decimals, within, mayBeCut], { value, places }) {
    if (!Number.isFinite(+aim)) return Object.is(+aim, value);
    const gap = Math.abs(value - +aim);
    if (gap <= within + 1e-12) return true;
    if (places === null) return false;
    places = Math.max(places, decimals);
    const units = +(gap * 10 ** places).toFixed(6);
    const isCut = mayBeCut && places >= CUT_FROM && Math.abs(value) < Math.abs(+aim);
    return units <= 0.5 || (isCut && units < 1);
  }

  /** NaN if it makes no sense. @param {(string | Reading)[]} pieces */
  function valueOf(pieces) {
    /** @param {string[]} signs */
    const next = (...signs) => signs.includes(`${pieces[0]}`);
    /** @param {string[]} signs */
    const take = (...signs) => next(...signs) && pieces.shift();
    /** @returns {number} */
    function power() {
      const first = pieces.shift();
      if (first === "+" || first === "-") return power() * (first === "-" ? -1 : 1);
      if (first === "√") return Math.sqrt(power());
      let value = typeof first === "object" ? first.value : NaN;
      if (first === "(") value = sum() + (take(")") ? 0 : NaN);
      if (take("**")) value = value ** power() + 0 * value; // or NaN ** 0 would be 1
      return Number.isFinite(value) ? value : NaN;
    }
    function sideBySide() {
      let value = power();
      while (next("(", "√")) value *= power();
      return value;
    }
    function product() {
      let value = sideBySide();
      for (let sign; (sign = take("*", "/"));) {
        value = sign === "*" ? value * sideBySide() : value / (sideBySide() || NaN);
      }
      return value;
    }
    function sum() {
      let value = product();
      for (let sign; (sign = take("+", "-"));) value += sign === "+" ? product() : -product();
      return value;
    }
    const value = sum();
    return pieces.length ? NaN : value;
  }

  /** @param {string} text @param {Patterns} patterns @returns {Reading | null} */
  function calculated(text, patterns) {
    const piece = RegExp(patterns.piece, "g");
    if (text.replace(piece, "").trim()) return null;
    const pieces = [...text.matchAll(piece)].map(([, grouped, plain, exponent, percent, sign]) => {
      if (sign) return sign;
      const digits = grouped?.replace(/[, ]/g, "") ?? plain.replace(",", ".");
      const shift = +(exponent ?? 0) - (percent ? 2 : 0);
      return { value: +`${digits}e${shift}`, places: (digits.split(".")[1] ?? "").length - shift };
    });
    const [first, second] = pieces.filter((each) => !["+", "-", "(", ")"].includes(`${each}`));
    const value = valueOf(pieces);
    if (!(Math.abs(value) < 1e15)) return null;
    return { value, places: typeof first === "object" && !second ? first.places : null };
  }

  /** @param {string} text @param {number} expected @param {Patterns} patterns */
  function readSide(text, expected, patterns) {
    if (text.match(patterns.undefined)) return { value: NaN, places: null };
    text = text.replace(RegExp(patterns.unit), "$1");
    const [, whole, rest] = text.match(patterns.thousands_or_decimals) ?? [];
    const isSmall = Math.abs(expected) <= 1 || (expected % 1 && Math.abs(expected) < 1000);
    const hasDecimals = isSmall || Math.abs(expected - +whole) <= 2;
    if (whole) text = [whole, rest].join(hasDecimals ? "." : "");
    return calculated(text, patterns);
  }

  /** @param {number} exact @param {Reading} rounded */
  const agree = (exact, rounded) =>
    fits([exact, Math.abs(rounded.value) <= 1 ? 2 : 0, 1e-9, true], rounded);

  /** @param {string} text @param {Rewrites} rewrites */
  const rewritten = (text, rewrites) =>
    rewrites.reduce((now, [pattern, next]) => now.replace(RegExp(pattern, "g"), next), text);

  /**
   * @param {string} text @param {number} expected @param {Patterns} patterns
   * @returns {Reading | [working: number, result: number] | null}  A pair if the two disagree.
   */
  function readEquation(text, expected, patterns) {
    const sides = text.split("=");
    const steps = [];
    for (const [at, side] of sides.entries()) {
      const typed = readSide(side, expected, patterns);
      if (typed) steps.push({ side, typed });
      else if (at === sides.length - 1 || !side.match(patterns.label)) return null;
    }
    const { side: last, typed: result } = steps[steps.length - 1];
    for (const step of steps.slice(0, -1)) {
      const { value } = step.typed;
      if (last.includes("%") && agree(value / 100, result)) {
        step.typed = { value: value / 100, places: null };
      } else if (!agree(value, result) && !agree(result.value, step.typed)) {
        return [value, result.value];
      }
    }
    const { side, typed } = steps[0];
    return typed.places === null && !side.match(patterns.may_be_rounded) ? typed : result;
  }

  /** @param {string} given @param {number} expected @param {Patterns} patterns */
  function asTyped(given, expected, patterns) {
    const plain = rewritten(given, patterns.raised).normalize("NFKC").toLowerCase().trim();
    const text = rewritten(plain, patterns.rewrites);
    if (given.length > LONGEST || text.match(patterns.refused)) return null;
    const asWritten = readEquation(text, expected, patterns);
    if (asWritten && "value" in asWritten && Math.abs(asWritten.value - expected) < 1e-9) {
      return asWritten;
    }
    const restated = readEquation(rewritten(text, patterns.result_first), expected, patterns);
    return restated && "value" in restated ? restated : asWritten;
  }

  /** @param {string} typed @param {string} pattern */
  const asLetter = (typed, pattern) =>
    typed
      .normalize("NFKC")
      .replace(/^[\s.,()。、"'“”‘’]+|[\s.,()。、"'“”‘’]+$/g, "")
      .toUpperCase()
      .replace(RegExp(pattern), "$1");

  /** @param {string} message @param {Record<string, string>} blanks @returns {Verdict} */
  const wrong = (message, blanks = {}) => ({
    status: "wrong",
    message: message.replace(/{(\w+)}/g, (whole, name) => blanks[name] ?? whole),
  });

  /** @param {Key} key @param {Record<string, string | Reading>} values @returns {Verdict} */
  function judge(key, values) {
    /** @param {Needs} needs */
    const fit = (needs) =>
      Object.entries(needs).every(([part, need]) => {
        const value = values[part];
        return typeof need === "string" || typeof value === "string"
          ? value === need
          : fits(need, value);
      });
    /** @param {[Needs, Verdict][]} rules */
    const fitting = (rules) => rules.filter(([needs]) => fit(needs)).map(([, verdict]) => verdict);
    const causes = [...new Set(fitting(key.slips).map(({ message }) => message))];
    if (fit(key.right)) {
      const message = causes.length ? `${key.praise} ${key.words.alike}`.trim() : key.praise;
      return { status: "right", message };
    }
    if (!causes.length) return fitting(key.rules)[0];
    const isShort = Object.values(values).every(
      (value) => typeof value === "string" || (value.places ?? TELLING) < TELLING,
    );
    if (isShort && fit(key.near)) causes.push(key.words.rounded);
    const listed = causes.map((cause, at) => `(${at + 1}) ${cause}`).join(" ");
    return wrong(causes.length > 1 ? `${key.words.several} ${listed}` : causes[0]);
  }

  /** @param {Key} key @param {Record<string, string>} typed @returns {Verdict} */
  return (key, typed) => {
    const { parts, words } = key;
    const blank = parts.filter((part) => !typed[part]?.trim());
    if (blank.length === parts.length) {
      return { status: "untouched", message: words.blank };
    }
    if (blank.length) {
      const listed = blank
        .map((part) => key.names[part] ?? part)
        .reduce((first, second) => wrong(words.and, { first, second }).message);
      return wrong(words.unfilled, { parts: listed });
    }
    /** @type {Record<string, string | Reading>} */
    const values = {};
    for (const part of parts) {
      const need = key.right[part];
      const value =
        typeof need === "string"
          ? asLetter(typed[part], key.letter)
          : asTyped(typed[part], +need[0], key.patterns);
      if (value === null) {
        return wrong(part === "answer" ? words.unreadable : words.unreadable_part, { part });
      }
      if (Array.isArray(value)) {
        const [working, result] = value.map((number) => `${+number.toFixed(6)}`.toLowerCase());
        return wrong(words.disagrees, { working, result });
      }
      values[part] = value;
    }
    return judge(key, values);
  };
})();
