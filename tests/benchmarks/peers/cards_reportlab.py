"""The floor for card speed, which checks nothing: `cards_reportlab.py DECK.json OUT.pdf`."""

import json
import re
import sys
from html import escape
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

WIDTH, HEIGHT, PAD = 63 * mm, 88 * mm, 4 * mm
LEFT, BOTTOM = (A4[0] - 3 * WIDTH) / 2, (A4[1] - 3 * HEIGHT) / 2

pdfmetrics.registerFont(TTFont("Regular", "Vera.ttf"))
pdfmetrics.registerFont(TTFont("Bold", "VeraBd.ttf"))
pdfmetrics.registerFontFamily("Regular", normal="Regular", bold="Bold")
style = ParagraphStyle("body", fontName="Regular", fontSize=8, leading=10)
canvas = Canvas(sys.argv[2], pagesize=A4)
for number, card in enumerate(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))):
    if number and number % 9 == 0:
        canvas.showPage()
    x, top = LEFT + number % 3 * WIDTH, BOTTOM + (3 - number % 9 // 3) * HEIGHT
    canvas.rect(x, top - HEIGHT, WIDTH, HEIGHT)
    canvas.setFont("Bold", 12)
    canvas.drawString(x + PAD, top - 8 * mm, card["name"])
    body = Paragraph(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(card["text"])), style)
    body.drawOn(canvas, x + PAD, top - 14 * mm - body.wrap(WIDTH - 2 * PAD, HEIGHT)[1])
canvas.save()
