// Brings to life the forms that tools/website/forms.py puts under each exercise.
/* global make, runPython, savedAnswers, verdictLine, verdictOn */

/** @param {HTMLFormElement} form */
function wireExercise(form) {
  const { name = "", key, absent, place, address } = form.dataset;
  const result = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  const typed = () =>
    /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

  /** @param {Verdict} verdict */
  function told(verdict) {
    const line = verdictLine(verdict);
    if (verdict.status === "wrong" && place) {
      line.append(" See ", Object.assign(make("a", place), { href: address }), ".");
    }
    return line;
  }

  const earlier = savedAnswers.all()?.[name];
  for (const [part, value] of Object.entries(earlier?.typed ?? {})) {
    const field = form.elements.namedItem(part);
    if (field && "value" in field) field.value = value;
  }
  if (earlier?.verdict) result.replaceChildren(told(earlier.verdict));

  /** @returns {Promise<Outcome>} */
  async function outcome() {
    if (key) return { verdict: verdictOn(JSON.parse(key), typed()) };
    if (absent) return { trouble: absent };
    /** @param {string} news */
    const tell = (news) => result.replaceChildren(make("p", make("progress"), ` ${news}`));
    tell("Waiting for Python.");
    return runPython(typed().code, tell);
  }

  form.addEventListener("input", () => savedAnswers.keep(name, { typed: typed() }));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true"; // a truly disabled button would drop the keyboard's focus
    const { verdict, printed, trouble } = await outcome();
    button.ariaDisabled = null;
    result.replaceChildren();
    if (printed) result.append(make("pre", printed));
    if (trouble) result.append(make("p", trouble));
    if (!verdict) return;
    result.append(told(verdict));
    if (!savedAnswers.keep(name, { typed: typed(), verdict })) {
      result.append(
        make("p", "This browser could not save your answer, so a reload will lose it."),
      );
    }
  });

  const box = form.querySelector("textarea");
  box?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.shiftKey || event.ctrlKey || event.metaKey) return form.requestSubmit();
    // Keep the indent, so that Tab stays free to leave the box. Only execCommand can be undone.
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
    const indent = `${line.match(/^ */)}${line.trimEnd().endsWith(":") ? "    " : ""}`;
    document.execCommand("insertText", false, `\n${indent}`);
  });
}

addEventListener("DOMContentLoaded", () => {
  for (const form of document.forms) if (form.matches(".exercise")) wireExercise(form);
});
