"""An answer key in the form that the site's scripts read."""

import json
from typing import Any

from beyond_accuracy.practice import Choice, answers


def exported(key: answers.Ruled) -> dict[str, Any]:
    """A key as typed.js reads it. A band's ends are text, since JSON has no nan or infinity."""

    def plain(need: Any) -> Any:
        return need if isinstance(need, str) else [json.dumps(float(end)) for end in need]

    return {
        "parts": key.parts,
        "letters": isinstance(key, Choice),
        "rules": [
            [{part: plain(need) for part, need in needs.items()}, vars(verdict)]
            for needs, verdict in key.rules()
        ],
        "unreadable": answers.UNREADABLE,
        "unfilled": answers.UNFILLED,
    }
