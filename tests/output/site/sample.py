"""A small site with every kind of block, made of parts alone so that no game can change it."""

from dataclasses import replace
from functools import cache, partial
from itertools import product

from deckwright.core import blocks as b
from deckwright.core import scene as s
from deckwright.core.cards import Card, Facet, Section, Stat
from deckwright.core.located import NOWHERE
from deckwright.core.parts import Entry, Page, Sheet
from deckwright.core.resources import bundled
from deckwright.core.rich import Address, Asset, Run, rich
from deckwright.output.site import render_site
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish

PACK = "common-core"
HOSTILE = '<img src=x onerror=alert(1)> </script> {{ 7*7 }} {% raw %} [a](b) _c_ # "d" &amp;'
STAR = Asset(
    "star.svg",
    "image/svg+xml",
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1"/></svg>',
)
PDFS = {
    path.format(language): b"%PDF-1.7 " + language.encode()
    for path in ("sheets/{}/breach.pdf", f"cards/{{}}/{PACK}-63x88.pdf")
    for language in ("en", "fr")
}


@cache
def _project():
    return Project(bundled("content") / PACK)


def publication(language, entries):
    return replace(publish(_project(), language), entries=tuple(entries))


def entry(name, *parts, kind="boarding/thing"):
    title = getattr(parts[0], "title", rich(name))
    return Entry(
        address=Address(PACK, name), kind=kind, name=title, parts=parts, selected=True, span=NOWHERE
    )


def page(name, title, *blocks, game="boarding", chapter="rules", **fields):
    return entry(name, Page(game=game, chapter=chapter, title=rich(title), blocks=blocks, **fields))


def link(words, name):
    return (Run(words, link=Address(PACK, name)),)


def card(name, title, *facets, deck="stratagems", **fields):
    fields.setdefault("sections", (Section(rich("Effect"), rich("Roll it again.")),))
    return Card(
        id=name,
        deck=deck,
        deck_name=rich(deck.title()),
        design="boarding",
        size=(63, 88),
        title=rich(title),
        facets=tuple(Facet(key, rich(key.title()), value, rich(value)) for key, value in facets),
        **fields,
    )


def mission_text(*lines):
    """A Boarding mission with these lines, on a bare board with three markers."""
    head = "kind: boarding/mission", "id: it", "layout: deck"
    layout = (
        "---\nkind: boarding/layout\nid: deck\nboards: {across: 1, down: 1}",
        "pieces: [{code: B3, from: [3, 1], to: [3, 2]}]",
        "markers: {1: [3.5, 0.5], 2: [3.5, 5.5], 3: [1.5, 3.5]}",
        "regions: {a: [[0, 0]], d: [[6, 5]]}",
    )
    return "\n".join((*head, "entry_zones: {attacker: a, defender: d}", *lines, *layout))


def site(*entries, language="en", pdfs=None):
    """The files of a site in one language, by their path in its folder."""
    return files_of([publication(language, entries)], pdfs or {})


def files_of(publications, pdfs):
    files = render_site(publications, {path: partial(pdfs.get, path) for path in pdfs}).files
    return {path.removeprefix("site/"): data for path, data in files.items()}


def sample(*extra):
    languages = [publication(one, [*entries(one), *extra]) for one in ("en", "fr")]
    return files_of(languages, PDFS)


def entries(language):
    def t(english, french):
        return french if language == "fr" else english

    filler = [b.Paragraph(rich(t("Some words. ", "Quelques mots de plus. ") * 25))] * 6
    movement = rich(t("Movement phase", "Phase de Mouvement"))
    return [
        page(
            "moving",
            t("Moving", "Se déplacer"),
            b.Paragraph(
                rich(t("A unit may re-roll at the ", "Une unité relance devant l’"))
                + link(t("hatchway", "écoutille"), "hatchways")
                + (Run("star", icon=STAR), Run(" Only in English.", language=t(None, "en")))
            ),
            b.Heading(rich(t("Walls", "Murs")), "walls"),
            *filler,
            b.Heading(rich(t("Abilities", "Signaux")), "abilities"),
            *filler,
            b.Definitions(((rich(t("Venting", "Purge")), rich(t("Air leaves.", "L’air fuit."))),)),
            b.Heading(rich(t("Leaving", "Partir")), "leaving"),
            *filler,
            group=movement,
        ),
        page(
            "hatchways",
            t("Hatchways", "Ouvrir l’Écoutille"),
            b.Paragraph(rich(t("One may be opened.", "On peut en ouvrir une."))),
            b.Include(Address(PACK, "diagram")),
            b.Callout(rich("Ruling"), (b.Items((rich("One"), rich("Two")), numbered=True),)),
            group=movement,
        ),
        page("diagram", "A diagram", _map("example"), b.Paragraph(rich("Zebra.")), listed=False),
        page("manoeuvre", t("Manoeuvre", "Manœuvre"), chapter="glossary", summary=rich("A ploy.")),
        page("hostile", HOSTILE, *_hostile(), group=rich(HOSTILE), summary=rich(HOSTILE), order=9),
        _mission(t),
        page("odds", t("Odds", "Chances"), _look_up(), game="gears", chapter="tools"),
        *(entry(one.id, one) for one in _cards()),
    ]


def _hostile():
    text = rich(HOSTILE)
    wide = b.Table(header=(text,) * 6, rows=((rich("W" * 30),) * 6,), caption=text)
    scene = s.Scene(width=90, height=9, shapes=(s.Label((45, 4), text, 2),), description=text)
    return (
        b.Heading(text, "heading"),
        b.Paragraph(text + rich(" " + "W" * 120)),
        wide,
        b.Columns(((b.Paragraph(text, "story"),), (b.Paragraph(text, "note"), b.PageBreak()))),
        b.Figure(id="figure", scene=scene, title=text, caption=text),
        b.Cards((card("odd", HOSTILE, (HOSTILE, HOSTILE), flavour=text, footer=text),)),
        replace(_look_up(), results=(text,), answers=((HOSTILE,),) * 33),
    )


def _map(name):
    solid, tint = s.Style(fill="#333333"), s.Style(fill="#bbddff")
    walls = [s.Group((s.Rect(50, y, 200, 10, solid),), id=f"wall-{y}") for y in (100, 400, 700)]
    shapes = (
        s.Group((s.Rect(300, 0, 400, 300, tint),), layer="lanes"),
        *walls,
        s.Group((s.Label((150, 80), rich("A1"), 20),), layer="codes"),
    )
    layers = (s.Layer("codes", rich("Codes")), s.Layer("lanes", rich("Fire lanes"), shown=False))
    return b.Figure(id=name, scene=s.Scene(width=700, height=900, shapes=shapes, layers=layers))


def _mission(t):
    both, late = ("attacker", "defender"), (2, 3)

    def line(name, points, sides=both, **fields):
        return b.TallyLine(id=name, text=rich(name.title()), points=points, sides=sides, **fields)

    tally = b.Tally(
        id="score",
        sides=(
            ("attacker", rich(t("Attacker", "Attaquant"))),
            ("defender", rich(t("Defender", "Défenseur"))),
        ),
        rounds=3,
        turns=2,
        unit=rich(t("VP", "PV")),
        start=(0, 20),
        cap=40,
        counters=(b.Counter(id="cp", name=rich(t("CP", "PC")), each_round=2),),
        lines=(
            line("hold", 5, rounds=late, cap=8),
            line("markers", 10, rounds=late, most=3),
            line("drain", 15, ("attacker",), rounds=(1,), most=None, taken_from_other=True),
            line("minor", 10, group="outcome"),
            line("major", 20, group="outcome"),
            line("painted", 10, capped=False),
        ),
    )
    steps = tuple(b.ChecklistItem(rich(f"Wall {y}"), (f"wall-{y}",)) for y in (100, 400, 700))
    title = t("Breach", "Brèche")
    blocks = (_map("map"), b.Checklist(id="set-up", figure="map", steps=steps), tally)
    mission = page("breach", title, *blocks, chapter="missions")
    sheet = Sheet(id="breach", design="boarding", title=rich(title), blocks=())
    return replace(mission, parts=(*mission.parts, sheet))


def _look_up():
    attack, defence = range(11), range(3)
    return b.LookUp(
        id="odds",
        choices=(
            b.Choice(rich("Attack"), tuple(rich(str(dice)) for dice in attack), default=4),
            b.Choice(rich("Defence"), tuple(rich(str(dice)) for dice in defence)),
        ),
        results=(rich("Pair"), rich("Chance")),
        answers=tuple(
            (f"{one} v {other}", f"{one * 9}%")[: 2 if one else 1]
            for one, other in product(attack, defence)
        ),
        fallback=b.Table(header=((), rich("Chance")), rows=((rich("4 v 0"), rich("36%")),)),
    )


def _cards():
    fight, move = ("phase", "fight"), ("phase", "move")
    stats = (Stat(rich("Range"), rich("3"), STAR),)
    return [
        card("counter", "Counter", fight, ("turn", "either"), ("cost", "2"), cost=rich("2 CP")),
        card("again", "Again", fight, move, ("turn", "either"), ("cost", "1"), stats=stats),
        card("dash", "Dash", move, ("turn", "yours"), ("cost", "10"), copies=2),
        card("will", "Will", deck="enhancements", back=card("will", "Spent")),
    ]
