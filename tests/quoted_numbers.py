"""Hold a lesson's prose to what its cells compute, by the rules in docs/changing-lessons.md."""

import re

from beyond_accuracy.practice import Number, Numbers, all_exercises
from course import lessons

NUMBER = re.compile(r"(?<![\w.])(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?(%?)")
NOT_RESULTS = re.compile(
    r"```.*?```|`[^`]*`|<code>.*?</code>|<!--.*?-->|\$\$.*?\$\$|\$[^$]*\$|\[[^\]]*\]\([^)]*\)"
    r"|^# [^\n]*|^\d\. |(?:[Ll]esson|Exercise|Question) \d+|F0\.5|[Aa]bout \d+ minutes(?:\)|\.\*)"
    r"|(?<![\d.,])[01]\d (?=[A-Z][a-z-])",  # a lesson's title, which is no link once it is dropped
    re.DOTALL | re.MULTILINE,
)
ALWAYS_FINE = {"0", "1", "2"}


def value_and_slack(written):
    """What a written number means, and how far rounding may have moved it."""
    whole, decimals, percent = NUMBER.fullmatch(written).groups(default="")
    scale = 100 if percent else 1
    slack = 0.5 * 10 ** -len(decimals[1:]) if decimals or percent else 0
    return float(whole.replace(",", "") + decimals) / scale, slack / scale + 1e-9


def numbers_in(text):
    return [match[0] for match in NUMBER.finditer(re.sub(r"(?<=\d)_(?=\d)", ",", text))]


def rounds_to(value, written):
    meant, slack = value_and_slack(written)
    return abs(value - meant) <= slack


def printed(cell):
    return " ".join(out.get("text") or out["data"]["text/plain"] for out in cell.outputs)


def sections(notebook):
    found = [[]]
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and cell.source.startswith("## "):
            found.append([])
        found[-1].append(cell)
    return found


def claims(cell):
    """The `number = expression` and `given: number` entries in a cell's comments."""
    comments = re.findall(r"<!--(.*?)-->", cell.source, re.DOTALL)
    entries = [entry.strip() for comment in comments for entry in comment.split(";")]
    proved = [entry.split(" = ", 1) for entry in entries if not entry.startswith("given:")]
    given = [n for entry in entries if entry.startswith("given:") for n in numbers_in(entry)]
    return [pair for pair in proved if len(pair) == 2], given


def results(solution):
    """The numbers in the key of a worked solution's exercise."""
    key = all_exercises().get(lessons.exercise_name(solution))
    if isinstance(key, Numbers):
        return list(key.answer.values())
    return [key.answer] if isinstance(key, Number) else []


def unsupported(notebook):
    """Each number in the prose that neither its section's cells nor a comment vouches for."""
    found = []
    for section in sections(notebook):
        code = [cell for cell in section if cell.cell_type == "code"]
        shown = " ".join(f"{cell.source} {printed(cell)}" for cell in code)
        task = ""
        for cell in section:
            tags = cell.metadata.get("tags", [])
            if "exercise" in tags:  # a task invents its own figures
                task = cell.source
            if cell.cell_type != "markdown" or "exercise" in tags:
                continue
            support = task if "solution" in tags else shown
            if "quiz" in tags:  # so do a question and its options, but not their explanations
                support = re.sub(r"<p>.*?</p>|<!--.*?-->", "", cell.source)
            values = [value_and_slack(written)[0] for written in numbers_in(support)]
            values += results(cell) if "solution" in tags else []
            proved, given = claims(cell)
            vouched = ALWAYS_FINE | {*given, *(written for written, _ in proved)}
            found += [
                (written, cell.source[:50])
                for written in numbers_in(NOT_RESULTS.sub(" ", cell.source))
                if written not in vouched and not any(rounds_to(v, written) for v in values)
            ]
    return found
