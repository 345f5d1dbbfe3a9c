"""The same deck in protograf 0.6: `cards_protograf.py DECK.json OUT.pdf`.

protograf is GPL and needs Python 3.13 or later, so it runs in an environment of its own.
"""

import json
import re
import sys
from html import escape
from pathlib import Path

import protograf as pg

deck, out = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")), Path(sys.argv[2]).resolve()
sys.argv[1:] = ["-d", str(out.parent)]  # protograf reads the command line itself
rows = [
    [card["name"], re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(card["text"]))] for card in deck
]
pg.Create(
    filename=out.name,
    paper="A4",
    margin_left=1.05,
    margin_right=1.0,
    margin_top=1.65,
    margin_bottom=1.6,
)
pg.Data(data_list=[["NAME", "TEXT"], *rows])
pg.Deck(cards=len(deck), width=6.3, height=8.8, grid_marks=True)
pg.Card(
    "*",
    pg.text(
        text=pg.T("{{ NAME }}"),
        x=0.4,
        y=0.8,
        align="left",
        font_name="Helvetica-Bold",
        font_size=12,
    ),
    pg.text(
        text=pg.T("{{ TEXT }}"),
        x=0.4,
        y=1.4,
        width=5.5,
        height=7,
        html=True,
        style="font-size: 9px;",
    ),
)
pg.Save()
