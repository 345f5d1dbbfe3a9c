"""The manual is run: the tutorials from `new` to paper, and each page's links and programs."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall((ROOT / page).read_text(encoding="utf-8"))


def edit(file, diff):
    before, after = (
        "".join(f"{line[1:]}\n" for line in diff.splitlines() if not line.startswith(mark))
        for mark in "+-"
    )
    text = file.read_text(encoding="utf-8")
    assert text.count(before) == 1
    file.write_text(text.replace(before, after), encoding="utf-8")


def type_commands(transcript, deckwright, monkeypatch):
    """Each line shown below a command must start one that it prints; `...` stands for any."""
    for command, *shown in (entry.splitlines() for entry in transcript.split("$ ")[1:]):
        program, *arguments = shlex.split(command)
        if program == "cd":
            monkeypatch.chdir(*arguments)
            continue
        result = deckwright(*arguments, text=True)
        printed = result.err + result.out
        assert result.status == any(line.startswith("error") for line in shown), printed
        for line in shown:
            if line.strip() != "...":
                assert any(other.startswith(line) for other in printed.splitlines()), printed


def follow(page, deckwright, monkeypatch):
    for language, name, body in blocks(page):
        if language == "console":
            type_commands(body, deckwright, monkeypatch)
        elif language == "diff":
            edit(Path(name), body)
        elif name:
            Path(name).write_text(body, encoding="utf-8")


@pytest.mark.parametrize(("game", "mission"), [("boarding", "cold-start"), ("gears", "last-ferry")])
def test_a_tutorial_goes_from_new_to_paper(deckwright, monkeypatch, game, mission):
    follow(f"docs/{game}/tutorial.md", deckwright, monkeypatch)
    assert Path(f"build/sheets/en/{mission}.pdf").read_bytes().startswith(b"%PDF")
    assert deckwright("check", "--strict").status == 0


def test_the_readme_shows_real_output(deckwright, monkeypatch):
    follow("README.md", deckwright, monkeypatch)
    assert Path("spine.yaml").exists()


def test_the_python_examples_print_what_they_say(write, capsys):
    write({})
    names = {}
    programs = [body for language, _, body in blocks("docs/python-api.md") if language == "python"]
    for program in programs:
        exec(program, names)
    said = re.findall(r"print\(.*\)  # (.*)", "".join(programs))
    assert capsys.readouterr().out.splitlines() == said


def anchors(page):
    headings = re.findall(
        r"^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.MULTILINE
    )
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for path, anchor in set(re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [
        page.name for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme
    ] == []
