"""Rich text as HTML. Every character of an author's is escaped here."""

import json
import re
from collections.abc import Callable
from html import escape
from itertools import groupby

from markupsafe import Markup

from deckwright.core.rich import Address, Asset, Rich, Run

# A browser breaks a line beside a picture, even at a no-break space or before a full stop.
_WITH_ICON = re.compile(r"\w{0,12}\xa0<img [^>]*>[.,)]?|<img [^>]*>[.,)]")
_PARAGRAPH_BREAK = re.compile(r"\n{2,}")


def inline(
    text: Rich,
    picture: Callable[[Asset], str] | None = None,
    href: Callable[[Address], str | None] | None = None,
) -> Markup:
    """Text within a line. Icons need `picture` and links need `href`; else they are words."""
    if len(text) == 1 and text[0].link is None:
        return Markup(_run(text[0], picture))
    pieces = []
    for link, runs in groupby(text, key=lambda run: run.link):
        words = "".join(_run(run, picture) for run in runs)
        target = href(link) if link and href else None
        pieces.append(f'<a href="{escape(target)}">{words}</a>' if target else words)
    html = "".join(pieces)
    if "<img" in html:
        html = _WITH_ICON.sub(r'<span class="unbroken">\g<0></span>', html)
    return Markup(html)


def split_paragraphs(text: Rich) -> list[Rich]:
    if not any("\n" in run.text for run in text):
        return [text] if text else []
    # On paper a line feed may part a text from its label, which here has a line of its own.
    text = (text[0].saying(text[0].text.lstrip("\n")), *text[1:])
    paragraphs: list[list[Run]] = [[]]
    for run in text:
        if "\n\n" not in run.text:
            paragraphs[-1].append(run)
            continue
        for index, piece in enumerate(_PARAGRAPH_BREAK.split(run.text)):
            if index:
                paragraphs.append([])
            if piece:
                paragraphs[-1].append(run.saying(piece))
    return [tuple(runs) for runs in paragraphs if runs]


def as_json(value: object) -> Markup:
    """JSON that cannot end the script element around it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def _run(run: Run, picture: Callable[[Asset], str] | None) -> str:
    html = escape(run.text)
    if run.icon and picture:
        html = f'<img class="icon" src="{escape(picture(run.icon))}" alt="{html}" title="{html}">'
    else:
        html = html.replace("\n", "<br>")
    if run.italic:
        html = f"<em>{html}</em>"
    if run.bold:
        html = f"<strong>{html}</strong>"
    if run.language:
        html = f'<span lang="{escape(run.language)}">{html}</span>'
    return html
