"""The pages in `explanations/`: each code's cause, with a wrong example and its repair."""

import re
from dataclasses import dataclass

from deckwright.core.resources import PACKAGE

_FOLDER = PACKAGE / "explanations"
_EXAMPLE = re.compile(r"^```diff *(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Explanation:
    """`examples` holds a diff for each file: `-` lines are the mistake, `+` lines the repair."""

    code: str
    cause: str
    examples: dict[str, str]

    @property
    def wrong(self) -> dict[str, str]:
        return self._without("+")

    @property
    def repaired(self) -> dict[str, str]:
        return self._without("-")

    def _without(self, mark: str) -> dict[str, str]:
        files = {
            name: "".join(
                f"{line[1:]}\n" for line in diff.splitlines() if not line.startswith(mark)
            )
            for name, diff in self.examples.items()
        }
        return {name: text for name, text in files.items() if text}


def explained_codes() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.md"))


def explanation(code: str) -> Explanation:
    page = (_FOLDER / f"{code}.md").read_text(encoding="utf-8")
    examples = {name or "example.yaml": diff for name, diff in _EXAMPLE.findall(page)}
    cause = re.sub(r"\n{3,}", "\n\n", _EXAMPLE.sub("", page)).strip()
    return Explanation(code, cause, examples)
