import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs/boarding/layouts.md"


def test_the_examples_of_the_manual_are_sound(check):
    plan, names, symmetry, *whole = re.findall(r"```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.S)
    halves = plan.replace("|                 d", "|") + "hatchways: {fore-lock: [3.5, 1]}\n"
    for example in (plan, plan + names, halves + symmetry, *whole):
        assert check(example).diagnostics == []
