"""A built layout as YAML, with its pieces listed."""

from collections.abc import Mapping
from typing import Any

import yaml

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.explicit import Line, explicit_form
from deckwright.boarding.documents.layout import Layout


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


_Dumper.add_representer(
    Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True)
)
_Dumper.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def frozen_layout(layout: Layout, field: Battlefield, sets: Mapping[str, int]) -> str:
    fields = explicit_form(layout, field, sets)
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96).rstrip()
