// Numbers and letters as people type them, and the verdict on them, as helpers.practice has it.
/* exported verdictOn */

/**
 * @typedef {{status: "right" | "wrong" | "untouched", message: string}} Verdict
 * @typedef {string | [string, string]} Need  A letter, or the two ends of a band.
 * @typedef {{parts: string[], letters: boolean, rules: [Record<string, Need>, Verdict][],
 *   unreadable: string, unfilled: string}} Key
 */

/** @param {string} typed */
function asLetter(typed) {
  return typed
    .normalize("NFKC")
    .replace(/^[\s.,()。、"'“”‘’]+|[\s.,()。、"'“”‘’]+$/g, "")
    .toUpperCase();
}

/** A number or a calculation, or null if it is neither. @param {string} typed */
function asNumber(typed) {
  /** @type {Record<string, string>} */
  const signs = { "×": "*", "÷": "/", "−": "-", "^": "**" };
  const text = typed
    .replaceAll("²", "**2")
    .replaceAll("³", "**3")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[×÷−^€$£¥_]/g, (sign) => signs[sign] ?? "")
    .trim()
    .replace(/[.。]+$/, "");
  if (text === "undefined" || text === "nan") return NaN;
  const piece =
    /\s*(?:(?:([1-9]\d{0,2}(?:,\d{3})+(?![\d,])(?:\.\d+)?)|((?:\d+[.,]?\d*|\.\d+)(?:e[+-]?\d+)?))(\s*%)?|(\*\*|[-+*/()]))/g;
  if (typed.length > 200 || text.replace(piece, "").trim()) return null;
  const value = calculated(
    [...text.matchAll(piece)].map(
      ([, grouped, plain, percent, sign]) =>
        sign ?? +(grouped?.replaceAll(",", "") ?? plain.replace(",", ".")) / (percent ? 100 : 1),
    ),
  );
  return Number.isFinite(value) ? value : null;
}

/** With Python's order of operations. NaN if it makes no sense. @param {(string | number)[]} pieces */
function calculated(pieces) {
  /** @param {string[]} signs */
  const take = (...signs) => signs.includes(`${pieces[0]}`) && pieces.shift();
  /** @returns {number} */
  function factor() {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -factor() : factor();
    const first = pieces.shift();
    let value = typeof first === "number" ? first : NaN;
    if (first === "(") value = sum() + (take(")") ? 0 : NaN);
    return take("**") ? value ** factor() : value;
  }
  function product() {
    let value = factor();
    for (let sign; (sign = take("*", "/"));) {
      value = sign === "*" ? value * factor() : value / (factor() || NaN);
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

/** @param {string | number | null} value @param {Need} need */
function fits(value, need) {
  if (typeof need === "string") return value === need;
  const [low, high] = need.map(Number);
  return Number.isNaN(low) ? Number.isNaN(value) : low <= Number(value) && Number(value) <= high;
}

/** @param {Key} key @param {Record<string, string>} typed @returns {Verdict} */
function verdictOn(key, typed) {
  const blank = key.parts.filter((part) => !typed[part]?.trim());
  if (blank.length === key.parts.length) {
    return { status: "untouched", message: "Give your answer first." };
  }
  if (blank.length) {
    return { status: "wrong", message: key.unfilled.replace("{parts}", blank.join(" and ")) };
  }
  const read = key.letters ? asLetter : asNumber;
  const values = Object.fromEntries(key.parts.map((part) => [part, read(typed[part])]));
  const unreadable = key.parts.find((part) => values[part] === null);
  if (unreadable) {
    const name = unreadable === "answer" ? unreadable : `value of ${unreadable}`;
    return { status: "wrong", message: key.unreadable.replace("{part}", name) };
  }
  const fitting = key.rules.filter(([needs]) =>
    Object.entries(needs).every(([part, need]) => fits(values[part], need)),
  );
  return fitting[0][1];
}
