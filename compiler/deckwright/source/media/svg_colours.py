"""Makes an SVG's colours the same in a browser as on paper, where Typst knows only plain ones
and paints the others black."""

import re
from xml.etree.ElementTree import Element

_ARGUMENT = r"(?:[^(),]|\([^()]*\))*+"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_ARGUMENT}))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)")
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;{}]{1,80}+)(?![^;{}])")
_FOR_SCREENS = re.compile(r"@media[^{]{0,99}color-scheme[^{]{0,99}\{(?:[^{}]|\{[^{}]*\})*+\}")
_BROWSERS_OWN = re.compile(
    r"(?<![\w-])(?:var|light-dark|color(?:-mix)?|(?:ok)?l(?:ab|ch)|hwb)\([^;}]{0,40}", re.IGNORECASE
)
_PAINTS = ("style", "fill", "stroke", "color", "stop-color", "flood-color")
_MOST_USES = 100_000  # each makes the file longer
_DEEPEST = 4  # variables in variables


def settle_colours(root: Element) -> list[str]:
    """Takes the light theme's colours and fills variables in. Returns those that are left."""
    sheets = list(root.iter("style"))
    for sheet in sheets:
        sheet.text = _FOR_SCREENS.sub("", sheet.text or "")
    paints = [(one, key) for one in root.iter() for key in _PAINTS if key in one.attrib]
    styles = [*(sheet.text or "" for sheet in sheets), *(one.attrib[key] for one, key in paints)]
    variables: dict[str, set[str]] = {}
    everything = ";".join(styles)
    is_bounded = everything.count("var(") <= _MOST_USES
    for name, value in _DEFINITION.findall(everything) if is_bounded else ():
        variables.setdefault(name, set()).add(value.strip())
    left: list[str] = []

    def value_of(use: re.Match[str]) -> str:
        values = variables.get(use[1]) or {use[2] or use[0]}
        value = next(iter(values))
        # One that is defined twice depends on where it is used; one that uses two may not end.
        return use[0] if len(values) > 1 or value.count("var(") > 1 else value.strip()

    def settled(style: str) -> str:
        for _ in range(_DEEPEST if "(" in style else 0):
            style = _LIGHT_DARK.sub(lambda pair: pair[1].strip(), _VARIABLE.sub(value_of, style))
        left.extend(_BROWSERS_OWN.findall(_DEFINITION.sub("", style)))
        return style

    for sheet in sheets:
        sheet.text = settled(sheet.text or "")
    for element, key in paints:
        element.set(key, settled(element.attrib[key]))
    return left
