import json
import os
import subprocess
import sys

import pytest

MISSPELT = "kind: boarding/enhancement\nid: it\ntext: Œil\nflavuor: Grim.\n"
WARNED = "kind: boarding/enhancement\nid: it\ntext: Hold #2, then go\n"


def test_the_terminal_underlines_the_source(deckwright):
    result = deckwright("check", "a.yaml", files={"a.yaml": MISSPELT}, text=True)
    assert result.status == 1
    assert result.err.startswith(
        "error[unknown-key]: `flavuor` is not a field here\n"
        "  a.yaml:4:1\n"
        " 4 | flavuor: Grim.\n"
        "   | ^^^^^^^\n"
        " hint: did you mean `flavour`?\n"
    )


def test_json_is_one_object_with_the_contract_fields(check):
    report = check(MISSPELT).json
    assert report["format"] == 1
    assert report["diagnostics"] == [
        {
            "severity": "error",
            "code": "unknown-key",
            "file": "it.yaml",
            "line": 4,
            "column": 1,
            "end_line": 4,
            "end_column": 8,
            "message": "`flavuor` is not a field here",
            "hint": "did you mean `flavour`?",
            "related": [],
        }
    ]


def test_github_annotations_escape_their_values(deckwright):
    result = deckwright("check", ".", "--format", "github", files={"a,b.yaml": MISSPELT}, text=True)
    assert result.out.splitlines()[0] == (
        "::error title=unknown-key,file=a%2Cb.yaml,line=4,endLine=4,col=1,endColumn=8"
        "::`flavuor` is not a field here%0Adid you mean `flavour`?"
    )


def test_only_strict_fails_on_a_warning(check):
    assert (check(WARNED).status, check(WARNED, "--strict").status) == (0, 1)


def test_check_counts_unchecked_text(check):
    counts = check(WARNED).json["counts"]
    assert counts == {"documents": 1, "as_data": 0, "own_wording": 0, "text_only": 1}


@pytest.mark.parametrize("call", [["check", "absent.yaml"], ["build", "--only", "cake"], ["chek"]])
def test_a_wrong_call_exits_with_2(deckwright, call):
    result = deckwright(*call)
    assert (result.status, result.codes) == (2, ["wrong-call"])


def test_ctrl_c_ends_in_one_line(deckwright, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("deckwright.pipeline.project.Project.check", interrupt)
    result = deckwright("check", ".", text=True)
    assert (result.status, len(result.err.splitlines())) == (130, 1)
    assert deckwright("check", ".").codes == ["stopped"]


def test_output_does_not_depend_on_the_locale(write):
    write({"dé à jouer/é.yaml": MISSPELT.replace("flavuor", "cœur")})
    ascii_only = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONIOENCODING": "ascii",
    }

    def run(environment, *flags):
        call = [sys.executable, "-m", "deckwright", "check", "dé à jouer", *flags]
        return subprocess.run(call, capture_output=True, env=os.environ | environment)

    assert run(ascii_only).stderr == run({}).stderr
    assert (
        json.loads(run(ascii_only, "--format", "json").stdout)["diagnostics"][0]["file"]
        == "dé à jouer/é.yaml"
    )


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(write, no_color, is_coloured):
    write({"a.yaml": MISSPELT})
    reader, terminal = os.openpty()
    call = [sys.executable, "-m", "deckwright", "check", "a.yaml"]
    subprocess.run(call, stdout=terminal, stderr=terminal, env=os.environ | {"NO_COLOR": no_color})
    assert (b"\x1b[31m" in os.read(reader, 65536)) == is_coloured


def test_version_and_completion(deckwright):
    assert deckwright("--version", text=True).out.startswith("deckwright 0.")
    assert "_DECKWRIGHT_COMPLETE" in deckwright("completion", "bash").json["script"]
