"""A site of 1,000 pages, beside MkDocs Material building the same text from Markdown."""

import os
import random
from itertools import count

import yaml

from tests.benchmarks.harness import (
    DECKWRIGHT,
    Row,
    beside_release_1,
    peer_python,
    run,
    side_by_side,
)

PAGES = 1000
IN_A_GROUP = 25
WORDS = (  # noqa: SIM905
    "unit model hatchway marker wall turn phase roll wound range sight cover move charge fight "
    "enemy leader zone round score open close within each may must after before unless the a of"
).split()


def measure(folder):
    python = peer_python("material", "mkdocs-material>=9.7,<10", "mkdocs<2")
    write_pack(folder / "pack", PAGES)
    write_pack(folder / "large", 5 * PAGES)
    write_material(folder / "material", PAGES)
    fresh = (folder / f"out-{number}" for number in count())
    sizes = {}

    def ours(pack):
        output = next(fresh)
        seconds = run([*DECKWRIGHT, "build", folder / pack, "--only", "site", "-o", output]).seconds
        sizes[pack] = sum(path.stat().st_size for path in output.rglob("*") if path.is_file())
        return seconds

    def theirs():
        command = [python, "-m", "mkdocs", "build", "--quiet", "--site-dir", next(fresh)]
        quiet = {**os.environ, "NO_MKDOCS_2_WARNING": "1"}
        return run(command, cwd=folder / "material", env=quiet).seconds

    small, material, large = side_by_side(
        lambda: ours("pack"), theirs, lambda: ours("large"), repeats=3
    )
    growth = sizes["large"] / sizes["pack"]
    return [
        Row("Site of 1,000 pages", "MkDocs Material with navigation.prune", small, material, 1 / 2),
        beside_release_1(
            "Site of 1,000 pages",
            lambda: ("build", folder / "pack", "--only", "site", "-o", next(fresh)),
            repeats=3,
        ),
        Row(
            "Site of 5,000 pages",
            "Our 1,000",
            large,
            small,
            5.5,
            f"{growth:.1f}x the bytes",
            growth <= 5.5,
        ),
    ]


def write_pack(folder, pages):
    folder.mkdir(parents=True)
    manifest = {"format": 1, "id": "rulebook", "name": "Rulebook", "languages": ["en"]}
    (folder / "deckwright.yaml").write_text(yaml.safe_dump(manifest))
    for group in range(pages // IN_A_GROUP):
        heading = {"kind": "common/rule-group", "id": f"group-{group}", "name": f"Group {group}"}
        (folder / f"group-{group}.yaml").write_text(yaml.safe_dump({**heading, "game": "common"}))
    for number in range(pages):
        summary, body = _text(number, pages, lambda other: f"[[page-{other}]]")
        rule = {
            "kind": "common/rule",
            "id": f"page-{number}",
            "name": f"Page {number}",
            "group": f"group-{number // IN_A_GROUP}",
            "summary": summary,
            "body": body,
        }
        (folder / f"page-{number}.yaml").write_text(yaml.safe_dump(rule))


def write_material(folder, pages):
    (folder / "docs").mkdir(parents=True)
    (folder / "docs" / "index.md").write_text("# Rulebook\n")
    groups = {}
    for number in range(pages):
        summary, body = _text(number, pages, lambda other: f"[Page {other}](page-{other}.md)")
        parts = [f"# Page {number}", summary, *map(_markdown, body)]
        (folder / "docs" / f"page-{number}.md").write_text("\n\n".join(parts))
        groups.setdefault(f"Group {number // IN_A_GROUP}", []).append(f"page-{number}.md")
    config = {
        "site_name": "Rulebook",
        "theme": {"name": "material", "features": ["navigation.prune"]},
        "nav": ["index.md", *({name: paths} for name, paths in groups.items())],
    }
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config))


def _text(number, pages, link):
    """A summary and a body: about 250 words, with two headings, a list, a table and two links."""
    dice = random.Random(number)

    def words(length):
        return " ".join(dice.choices(WORDS, k=length)).capitalize()

    def paragraph():
        return f"{words(30)}. **{words(3)}** {link(dice.randrange(pages))}. {words(40)}."

    return f"{words(18)}.", [
        {"heading": words(3), "id": "first"},
        {"text": paragraph()},
        {"items": [words(12) for _ in range(4)]},
        {"heading": words(3), "id": "second"},
        {"text": paragraph()},
        {"table": [[words(2) for _ in range(3)] for _ in range(4)]},
    ]


def _markdown(part):
    if "heading" in part:
        return f"## {part['heading']}"
    if "items" in part:
        return "\n".join(f"- {item}" for item in part["items"])
    if "table" in part:
        header, *rows = part["table"]
        return "\n".join(" | ".join(row) for row in (header, ["---"] * len(header), *rows))
    return part["text"]
