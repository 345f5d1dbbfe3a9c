"""Documents as YAML that reads like an author's."""

import textwrap
from collections.abc import Iterable
from typing import Any

import yaml

Fields = dict[str, Any]
_WIDTH = 100


class Line(dict[Any, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def expect_node(self, *arguments: bool, **places: bool) -> None:
        # Only prose is wrapped: a weapon or a model keeps to its line.
        self.best_width = _WIDTH - 10 if getattr(self.event, "style", None) == ">" else 10_000
        super().expect_node(*arguments, **places)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = ">" if "\n" in text or len(text) > _WIDTH - 20 else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _line(dumper: _Dumper, line: Line) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", line, flow_style=True)


def _items(dumper: _Dumper, items: list[object]) -> yaml.Node:
    is_short = not any(isinstance(item, dict) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Line, _line)
_Dumper.add_representer(list, _items)


def given(**fields: object) -> Fields:
    """Those that say something."""
    return {key: value for key, value in fields.items() if value not in (None, "", [], {})}


def as_yaml(comments: Iterable[str], documents: Iterable[Fields]) -> str:
    printable = ("".join(filter(str.isprintable, comment)) for comment in comments)
    lines = (line for comment in printable for line in textwrap.wrap(comment, _WIDTH - 2))
    body = yaml.dump_all(documents, Dumper=_Dumper, allow_unicode=True, sort_keys=False)
    return "".join(f"# {line}\n" for line in lines) + body
