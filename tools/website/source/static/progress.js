// The front page's account of what is right, what is still wrong, and where to go next.
/* global make, savedAnswers, verdictLine */

/** @typedef {{name: string, heading: string, address: string}} Exercise */

/** @param {HTMLElement} summary */
function showProgress(summary) {
  const answers = savedAnswers.all();
  /** @param {Exercise} exercise */
  const verdictOf = (exercise) => answers?.[exercise.name]?.verdict;
  /** @param {Exercise} exercise @param {string} words */
  const link = ({ address }, words) => Object.assign(make("a", words), { href: address });

  /** @type {HTMLElement | undefined} */
  let next;
  for (const lesson of document.querySelectorAll("div[data-exercises]")) {
    /** @type {Exercise[]} */
    const exercises = JSON.parse(lesson.getAttribute("data-exercises") ?? "");
    const left = exercises.filter((exercise) => verdictOf(exercise)?.status !== "right");
    const title = lesson.parentElement?.querySelector("a")?.textContent;
    if (left.length) next ??= link(left[0], `${title}, ${left[0].heading}`);
    lesson.replaceChildren();
    if (!exercises.some(verdictOf)) continue;
    const right = exercises.filter((exercise) => !left.includes(exercise));
    const named = right.map(({ heading }) => heading.split(":")[0]).join(", ");
    lesson.append(
      make("p", `${right.length} of ${exercises.length} right${named && ` (${named})`}`),
    );
    for (const exercise of left) {
      const verdict = verdictOf(exercise);
      if (verdict?.status !== "wrong") continue;
      const line = verdictLine(verdict);
      line.prepend(link(exercise, exercise.heading), ". ");
      lesson.append(line);
    }
  }

  const clear = make("button", "Clear my answers");
  clear.addEventListener("click", () => {
    if (!confirm("Remove every answer that this browser has kept for the course?")) return;
    savedAnswers.clear();
    showProgress(summary);
  });
  if (!answers) {
    const why = "Either this browser keeps none, or a later version of the site saved them.";
    summary.replaceChildren(make("p", `Your answers cannot be read. ${why}`), clear);
  } else if (Object.keys(answers).length) {
    const advice = next ? ["Next: ", next, "."] : ["Every exercise is right. Well done."];
    summary.replaceChildren(make("p", make("b", ...advice)), clear);
  } else {
    summary.replaceChildren();
  }
}

// Not on load alone, as the Back button can bring the page back as it was left.
addEventListener("pageshow", () => {
  const summary = document.getElementById("progress");
  if (summary) showProgress(summary);
});
