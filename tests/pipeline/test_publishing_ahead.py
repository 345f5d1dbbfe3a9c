"""A build gives the same on any number of cores, whatever becomes of its workers."""

import os
from functools import partial

import pytest

from deckwright.pipeline import processes, publishing, publishing_ahead
from deckwright.pipeline.building import BuildOptions, build
from tests.pipeline.test_building import MANIFEST, mission
from tests.pipeline.test_output_folder import tree

RAIDS = {"mine/deckwright.yaml": MANIFEST} | {
    f"mine/{number}.yaml": mission(number)
    .replace("raid", f"raid-{number}")
    .replace("hall", f"hall-{number}")
    for number in (1, 2, 3)
}


@pytest.fixture
def built(write):
    def run(cores, files=RAIDS):
        folder = write(files)
        output = folder / f"on-{cores}"
        result = build(folder / "mine", output, BuildOptions(only=("maps",)), cores=cores)
        return [(one.span, one.message) for one in result.diagnostics], tree(output)

    return run


@pytest.fixture
def worded_here(monkeypatch):
    """The documents that this process publishes. It leaves the workers all that they were given."""
    done, parts = [], publishing._parts
    monkeypatch.setattr(publishing, "_parts", lambda *a: done.append(a[0].id) or parts(*a))
    monkeypatch.setattr(publishing_ahead.Future, "cancel", lambda _: False)
    return done


@pytest.mark.parametrize("start_method", [None, "spawn"])
def test_workers_publish_the_missions_and_change_no_byte(
    built, worded_here, monkeypatch, start_method
):
    pool = partial(processes.get_context, start_method)
    monkeypatch.setattr(processes, "get_context", lambda _: pool())
    shared = built(2)
    assert not {"raid-1", "raid-3", "hall-2"} & set(worded_here)
    assert shared == built(1)
    assert {"raid-1", "raid-3", "hall-2"} <= set(worded_here)


def test_a_problem_in_a_workers_part_is_reported_at_its_line(built, worded_here):
    files = RAIDS | {"mine/3.yaml": "name: A \u2603\n" + RAIDS["mine/3.yaml"]}
    problems, _ = built(2, files)
    assert any(span.line == 1 and "snowman" in message for span, message in problems)
    assert problems == built(1, files)[0]


def test_documents_that_are_not_published_are_not_given_to_workers(built):
    layout = "kind: boarding/layout\nid: hall\npieces: []\n"
    files = {
        "mine/base/deckwright.yaml": MANIFEST.replace("mine", "base"),
        "mine/base/hall.yaml": layout,
        "mine/base/empty.yaml": "",
        "mine/mod/deckwright.yaml": "format: 1\nid: mod\nuses: [../base]\n",
        "mine/mod/hall.yaml": layout + "replaces: base:hall\n",
    }
    assert built(2, files) == built(1, files)


def die(*_):
    os._exit(1)


def refuse(*_):
    raise OSError("no more processes")


@pytest.mark.parametrize(
    ("module", "name", "fault"),
    [(publishing_ahead, "_publish", die), (processes, "get_context", refuse)],
)
def test_a_build_does_what_its_workers_cannot(built, monkeypatch, module, name, fault):
    monkeypatch.setattr(module, name, fault)
    assert built(2) == built(1)


def test_one_edit_starts_no_worker(built, monkeypatch):
    built(2)
    monkeypatch.setattr(processes, "get_context", lambda _: pytest.fail("it started one"))
    edited = RAIDS | {"mine/1.yaml": RAIDS["mine/1.yaml"].replace("vp: 1", "vp: 9")}
    assert built(2, edited) == built(1, edited)
