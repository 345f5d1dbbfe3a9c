"""YAML as people type and save it: the clean result, or a message that names the cause."""

import unicodedata

import pytest

from deckwright.core.fields import Word
from deckwright.core.model import Model
from deckwright.source.yaml_reader import read_yaml

HEAD = "kind: boarding/enhancement\nid: it\n"
NAME = "Œil de l’écoutille"
CARD = f"{HEAD}name: {NAME}\ntext: Go.\n"


@pytest.fixture
def show(deckwright):
    return lambda text, name="it.yaml": deckwright("show", name, files={name: text})


@pytest.mark.parametrize(
    "data",
    [
        CARD.encode("utf-8-sig"),
        CARD.encode("utf-16"),
        CARD.encode("utf-16-le"),
        CARD.encode("utf-16-be"),
        CARD.encode("utf-32"),
        CARD.replace("\n", "\r\n").encode(),
        CARD.replace("\n", "\r").encode(),
        CARD.replace("\n", "  \n").encode(),
        CARD.rstrip().encode() + b"\x1a",
        unicodedata.normalize("NFD", CARD).encode(),
        CARD.replace(": ", ":\u00a0").encode(),
        CARD.replace(": ", "\u00a0: ").encode(),
        CARD.replace("kind", "KIND").replace("name", "Name").replace("enhance", "Enhance").encode(),
        f"---\n# notes\n—\n{CARD}---\n".encode(),
        f"{CARD}\t\n\t# a note\n".encode(),
        f"```yaml\n{CARD}```\n".encode(),
        CARD.replace("name: ", "name:\n\u00a0\u00a0EN: ").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(show, data):
    result = show(data)
    assert result.diagnostics == []
    assert result.json["documents"]["it"] == {
        "kind": "boarding/enhancement",
        "name": {"en": NAME},
        "text": {"en": "Go."},
    }


@pytest.mark.parametrize(
    "name",
    ["No", "1:30", "010", "+1", "2026-13-45", "null", "~", "1e3", "0x1F", '6" & <b>', "A – B"],
)
def test_scalars_stay_as_typed(show, name):
    assert show(f"{HEAD}name: {name}\ntext: Go.").json["documents"]["it"]["name"] == {"en": name}


def test_pasted_punctuation_is_kept_inside_text(show):
    text = show(f"{HEAD}text: |\n  Choix\u00a0:\n  – un\u00a0dé\n").json["documents"]["it"]["text"]
    assert text == {"en": "Choix\u00a0:\n– un\u00a0dé"}


def test_us_spelling_and_typographic_ids(show):
    documents = show("kind: boarding/maneuver\nid: my–move\nflavor: Grim.\ntext: Go.").json[
        "documents"
    ]
    assert documents["my-move"]["kind"] == "boarding/manoeuvre"
    assert documents["my-move"]["flavour"] == {"en": "Grim."}


@pytest.mark.parametrize("typed", ["2", "+2", "02", "2.0", "2,0", "2E+00", "２", "2\u00a0"])
def test_a_number_reads_the_same_however_it_is_typed(show, typed):
    assert show(f"{HEAD}text: Go.\ncopies: {typed}").json["documents"]["it"]["copies"] == 2


def test_anchors_and_merges_copy_values(show):
    documents = show(f"{HEAD}<<: {{copies: 3}}\nname: &words Hold\ntext: *words").json["documents"]
    assert (documents["it"]["text"], documents["it"]["copies"]) == ({"en": "Hold"}, 3)


@pytest.mark.parametrize(
    ("lines", "code", "line", "says"),
    [
        ("text: Effet : piochez", "needs-quotes", 3, "colon"),
        ("text: Then do this:", "needs-quotes", 3, "colon"),
        ("text: “Once: go”", "needs-quotes", 3, "curly"),
        ("text: [LETHAL HITS]", "needs-quotes", 3, "list"),
        ("text: [LETHAL HITS] and more", "needs-quotes", 3, "`[`"),
        ("text: [[secure-site]] is free", "needs-quotes", 3, "`[`"),
        ("text: **Bold** start", "needs-quotes", 3, "`*`"),
        ("text: *Grim* start", "needs-quotes", 3, "`*"),
        ("text: !Warning go", "needs-quotes", 3, "`!`"),
        ("text: &Co go", "needs-quotes", 3, "&Co"),
        ('text: "Go" he said', "needs-quotes", 3, "quote"),
        ("text: {{ 7 }}", "needs-quotes", 3, "`{`"),
        ("text: {en: Hold, then fire}", "needs-quotes", 3, "then fire"),
        ("text: {en: Hold, go}", "needs-quotes", 3, "`go`"),
        ("text:\n  Once a battle: go", "needs-quotes", 4, "colon"),
        ('text: "never closed', "bad-yaml", 3, "never closed"),
        ('text: "a \\* b"', "bad-yaml", 3, "backslash"),
        ("text:Go.\nname: It", "bad-yaml", 3, "no space"),
        ("text:\n\ten: Go.", "bad-yaml", 4, "tab"),
        ("text: Go.\nkind: boarding/enhancement", "bad-yaml", 4, "---"),
        ("text: Go.\nText: Stop.", "duplicate-key", 4, "text"),
        ("text: Go.\nflavour: A\nflavor: B", "duplicate-key", 5, "flavour"),
        ("text: Go.\nflavuor: Grim.", "unknown-key", 4, "flavour"),
        ("text: {english: Go.}", "wrong-value", 3, "`en`"),
        ("text: Go.\ncopies: many", "wrong-value", 4, "whole number"),
        ("text: Go.\ncopies: -1", "wrong-value", 4, "at least 0"),
        ("text: Go.\ncopies: 1,000", "wrong-value", 4, "two ways"),
        ("text: Go.\noverflow: bak", "wrong-value", 4, "back"),
        ("text: Go to #2 now", "hash-in-text", 3, "#2 now"),
        ("text: Go.\nname: #1 Squad", "hash-in-text", 4, "#1 Squad"),
        ("text: Roll on table # three.", "hash-in-text", 3, "# three"),
        ("text: Roll a # of dice", "hash-in-text", 3, "# of dice"),
        ("text: Go.\nname: squad #two", "hash-in-text", 4, "#two"),
        ("text: Go on to\n  #2 now", "hash-in-text", 4, "#2 now"),
        ("text:\n  Aim: roll again", "needs-quotes", 4, "colon"),
        ("text:\n  Effect: roll again", "needs-quotes", 4, "colon"),
        ("text:\n  NB: roll again", "missing-translation", 4, "no text in `en`"),
        ("text: Choose one:\n  - a\n  - b", "needs-quotes", 3, "colon"),
        ("text:\n  en:Go\n  fr:Va", "wrong-value", 4, "no space"),
        ("text:\nen: Go\nfr: Va", "unknown-key", 4, "indent"),
        ("text: Go\ntext_fr: Va", "unknown-key", 4, "`fr:`"),
        ('text: "Go\nflavour: Within 6"', "bad-yaml", 3, "never closed"),
        ('text: Go.\nart: "art\\boss.png"', "bad-yaml", 4, "backslash"),
        ("text: Go.\n\nKind: boarding/enhancement\nId: two", "bad-yaml", 5, "---"),
        ("text: Go.\n----\nkind: boarding/enhancement", "bad-yaml", 4, "---"),
        ("text: Gain [[omen]].", "unknown-reference", 3, "mean `gears-core:omen`"),
        ("text: Go.\nchoose: 100", "wrong-value", 4, "takes fields"),
        ("text: Un dÃ©", "garbled-text", 3, "`é`"),
        ("text: Go\x07", "bad-encoding", 3, "not plain text"),
        ("text: Un dé\x07", "bad-encoding", 3, "U+0007"),
        ("text: See [[secure-sight]].", "unknown-reference", 3, "secure-site"),
    ],
)
def test_one_mistake_gives_one_diagnostic_at_its_line(check, lines, code, line, says):
    (found,) = check(HEAD + lines + "\n").diagnostics
    assert (found["code"], found["line"]) == (code, line)
    assert says in f"{found['message']} {found['hint']}"


@pytest.mark.parametrize(
    ("name", "encoding", "read"),
    [
        ("Écoutille", "cp1252", "Écoutille"),
        ("Żelazna", "cp1250", "¯elazna"),
        ("Воля", "cp1251", "Âîëÿ"),
        ("Portée", "mac-roman", "PortŽe"),
    ],
)
def test_a_file_that_is_not_unicode_shows_how_it_was_read(show, name, encoding, read):
    result = show(f"{HEAD}name: {name}\ntext: Go.\n".encode(encoding))
    (found,) = result.diagnostics
    assert (found["code"], found["severity"], found["line"]) == ("not-unicode", "warning", 3)
    assert f"`{read}`" in found["message"]
    assert result.json["documents"]["it"]["name"] == {"en": read}


def test_an_accent_far_down_a_file_is_read(show):
    text = f"{'# A note.' * 40_000}\n{HEAD}text: Un dé\n"
    for encoding in ("utf-8", "cp1252"):
        assert show(text.encode(encoding)).json["documents"]["it"]["text"] == {"en": "Un dé"}


@pytest.mark.parametrize(
    ("data", "codes"),
    [
        (CARD.encode() + "flavour: dé\n".encode("cp1252"), ["not-unicode", "garbled-text"]),
        (CARD.encode("utf-16")[:-1], ["bad-encoding"]),
        (f"{HEAD}text: Chuť\n".encode("cp1250"), ["bad-encoding"]),
        (b"PK\x03\x04" + bytes(40), ["bad-encoding"]),
    ],
    ids=range(4),
)
def test_an_encoding_is_never_misread_in_silence(check, data, codes):
    assert sorted(check(data).codes) == sorted(codes)


def test_a_real_comment_is_no_warning(check):
    assert (
        check(f"{HEAD}text: Go on  # a note\ncopies: 2 #spare\nflavour: Grim. # ok\n").codes == []
    )


def test_a_syntax_error_hides_no_other_document_and_breaks_no_reference(check):
    second = "kind: boarding/enhancement\nid: two\ntext: See [[it]].\n---\n"
    third = "kind: boarding/enhancement\nid: three\ntext: Go.\nsise: 1\n"
    found = check(f"{HEAD}text: a: b\n---\n{second}{third}").diagnostics
    assert [(one["code"], one["line"]) for one in found] == [
        ("needs-quotes", 3),
        ("unknown-key", 12),
    ]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"My cards\n\n{CARD}", "`# `"),
        (CARD.replace(": ", ":"), "no space"),
        (CARD.partition("\n")[2], "no `kind`"),
    ],
)
def test_a_bad_start_is_one_mistake(check, text, says):
    (found,) = check(text).diagnostics
    assert found["line"] == 1
    assert says in f"{found['message']} {found['hint']}"


def test_text_that_lacks_quotes_hides_nothing_else_in_its_document(check):
    found = check(f"%YAML 1.2\n---\n{HEAD}text: a: b\nflavour: *c* d\nsise: 1\n").diagnostics
    assert [(one["code"], one["line"]) for one in found] == [
        ("needs-quotes", 5),
        ("needs-quotes", 6),
        ("unknown-key", 7),
    ]


LAYOUT = "kind: boarding/layout\nid: it\n"


@pytest.mark.parametrize("start", ["[4,1]", "4, 1", "(4, 1)", "4;1"])
def test_a_point_reads_the_same_however_it_is_typed(show, start):
    result = show(f"{LAYOUT}pieces:\n- code: B1\n  from: {start}\n  to: [4, 2]")
    assert result.json["documents"]["it"]["pieces"][0]["from"] == [4, 1]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("pieces: [{code: B1, from: (4, 1), to: [4, 2]}]", "round brackets"),
        ("pieces: [{code: B1, from: [4 1], to: [4, 2]}]", "2 items belong"),
        ("pieces: [{code: B1, from:[4, 1], to: [4, 2]}]", "no space"),
        ("pieces: [{code:B1, from: [4, 1], to: [4, 2]}]", "no space"),
        ("pieces: [{code: B1, to: [4, 2]}]", "add it: "),
        ("pieces: []\nterrain: {gallowdark-set:1}", "no space"),
        ("pieces: [B1]", "`code`, `from`"),
        ("pieces: []\nboards: {across: 1,5}", "with a point"),
        ("pieces: []\nterrain: {Gallowdark Set: 1}", "`gallowdark-set`"),
        ("plan: |\n   .   .\n  .   .", "indent every line"),
        (
            "plan: |\n" + "  " + "\n\n   ".join(["   ".join("." * 8)] * 7),
            "1 character to the right",
        ),
    ],
)
def test_a_slip_of_punctuation_is_one_mistake(check, lines, says):
    (found,) = check(LAYOUT + lines).diagnostics
    assert says in f"{found['message']} {found['hint']}"


@pytest.mark.parametrize("line", ["id: Iron Will", "idd: iron-will", ""])
def test_a_bad_id_is_not_reported_again_by_those_that_refer_to_it(check, line):
    card = f"kind: boarding/enhancement\n{line}\ntext: Go.\n"
    assert len(check(f"{card}---\n{HEAD}text: See [[iron-will]].").codes) == 1


def test_three_dots_part_documents(show):
    result = show(f"{CARD}...\n{CARD.replace('id: it', 'id: two')}")
    assert (result.diagnostics, list(result.json["documents"])) == ([], ["it", "two"])


def test_commas_part_names_without_brackets():
    class Unit(Model):
        keywords: tuple[Word, ...]
        notes: tuple[str, ...]

    (written,) = read_yaml("keywords: Infantry, Leader\nnotes: one, two", "it.yaml")
    unit = Unit.model_validate(written.value)
    assert (unit.keywords, unit.notes) == (("infantry", "leader"), ("one, two",))


def test_columns_count_characters(check):
    (found,) = check(f"{HEAD}text: Œil à [[nothing]]\n").diagnostics
    assert (found["line"], found["column"]) == (3, 13)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("text: " + "[" * 5000 + "]" * 5000, "nesting"),
        (
            "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "alias",
        ),
        ("a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)), "nesting"),
        ("text: " + "word " * 2_000_000, "size"),
        ("a: &a " + "word " * 9000 + "\nb: [" + "*a, " * 200 + "]", "alias"),
        ("text: Go.\n" + "---\n" * 50_000, "documents"),
        ("text: " + "word " * 20_000, "characters"),
        ("do: [" + "a, " * 6000 + "]", "items"),
        ("text: Go.\ncopies: " + "9" * 9000, "digits"),
    ],
    ids=lambda value: value[:10],
)
def test_a_limit_is_named(check, text, names):
    (found,) = check(HEAD + text).diagnostics
    assert found["code"] == "over-limit"
    assert names in found["message"]


def named_after(number, others):
    name = " ".join(f"[[c{other}]]" for other in others)
    return f"kind: boarding/enhancement\nid: c{number}\nname: A {name}\ntext: Go.\n"


def test_names_that_lead_to_each_other_are_one_mistake(check):
    (found,) = check("---\n".join(named_after(n, [(n + 1) % 3]) for n in range(3))).diagnostics
    assert "c0 -> c1 -> c2 -> c0" in found["message"]


@pytest.mark.parametrize("times", [1, 2])
def test_a_name_cannot_grow_without_end(check, times):
    cards = [named_after(n, [n + 1] * times) for n in range(40)]
    assert set(check("---\n".join([*cards, named_after(40, [])])).codes) == {"over-limit"}


def test_an_alias_cannot_hold_itself(check):
    assert check(f"{HEAD}text: &a [*a]").codes == ["needs-quotes"]


def test_a_warning_can_be_silenced_for_one_document(check):
    silenced = f"{HEAD}text: Go #1\nsilence: {{hash-in-text: It is a comment.}}\n"
    other = "kind: boarding/enhancement\nid: two\ntext: Go #2\n"
    assert [found["line"] for found in check(f"{silenced}---\n{other}").diagnostics] == [8]


@pytest.mark.parametrize("silence", ["{hash-in-text: }", "{hash-in-txt: Why}", "[hash-in-text]"])
def test_silencing_needs_a_real_code_and_a_reason(check, silence):
    assert check(f"{HEAD}text: Go.\nsilence: {silence}\n").codes == ["wrong-value"]


def test_an_error_cannot_be_silenced(check):
    text = f"{HEAD}text: See [[gone]]\nsilence: {{unknown-reference: Later.}}\n"
    assert "unknown-reference" in check(text).codes


@pytest.mark.parametrize(
    ("more", "codes"), [("", ["blank-card"]), ("copies: 0", []), ("text: Go.", [])]
)
def test_a_card_with_nothing_on_it_is_a_warning(check, more, codes):
    assert check(f"kind: boarding/stratagem\nid: it\ncost: 1\n{more}\n").codes == codes


def test_a_blank_card_of_any_game_is_reported_once_when_it_is_printed(check):
    for kind in ("gears/reference", "boarding/enhancement"):
        assert check(f"kind: {kind}\nid: it\n", "--print").codes == ["blank-card"]
