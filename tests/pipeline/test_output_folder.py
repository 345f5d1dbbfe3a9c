import errno
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock

from deckwright.core.diagnostics import ContentError
from deckwright.pipeline import output_folder
from deckwright.pipeline.output_folder import refuse_sources, write

FIRST = {"maps/en/a.svg": b"a", "maps/fr/a.svg": b"a-fr", "cards/en/b.pdf": b"b"}
SECOND = {"maps/en/a.svg": b"changed", "maps/en/new.svg": b"new"}


def everything(_path):
    return True


def tree(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file() and file.name != ".deckwright-lock"
    }


def visible(folder):
    return {path: data for path, data in tree(folder).items() if not path.startswith(".")}


@pytest.fixture
def built(tmp_path):
    write(FIRST, tmp_path, everything)
    return tmp_path


def test_stale_files_go_and_others_files_stay(built):
    (built / "maps/en/mine.svg").write_bytes(b"mine")
    (built / "cards/en/b.pdf").write_bytes(b"annotated")
    write(SECOND, built, everything)
    assert visible(built) == SECOND | {"maps/en/mine.svg": b"mine", "cards/en/b.pdf": b"annotated"}
    assert not (built / "maps/fr").exists()


def test_a_partial_build_keeps_the_rest_until_a_whole_one(built):
    write(SECOND, built, lambda path: path.startswith("maps/en/"))
    assert visible(built) == FIRST | SECOND
    write(SECOND, built, everything)
    assert visible(built) == SECOND


def test_a_file_that_no_build_wrote_is_never_replaced(built):
    (built / "maps/en/new.svg").write_bytes(b"mine")
    before = tree(built)
    with pytest.raises(ContentError, match="in the way"):
        write(SECOND, built, everything)
    assert tree(built) == before


def test_a_tampered_record_removes_nothing_outside(tmp_path):
    (tmp_path / "precious").write_bytes(b"x")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/.deckwright-build.json").write_text(
        f'{{"../precious": "{output_folder.digest(b"x")}"}}'
    )
    write(SECOND, tmp_path / "out", everything)
    assert (tmp_path / "precious").exists()


def test_a_damaged_record_is_rebuilt(built):
    (built / ".deckwright-build.json").write_text("{")
    write(SECOND, built, everything)
    assert SECOND.items() <= visible(built).items()


def failing_at(monkeypatch, method, call, error):
    original, calls = getattr(Path, method), []

    def fail_once(*arguments):
        calls.append(arguments)
        if len(calls) == call:
            raise error
        return original(*arguments)

    monkeypatch.setattr(Path, method, fail_once)


@pytest.mark.parametrize(
    ("method", "call"), [("write_bytes", 2), *(("replace", n) for n in range(1, 8))]
)
def test_a_failure_at_any_point_leaves_the_last_output_whole(built, monkeypatch, method, call):
    before = tree(built)
    failing_at(monkeypatch, method, call, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(ContentError, match="no space left"):
        write(SECOND, built, everything)
    assert tree(built) == before


def test_ctrl_c_while_staging_changes_nothing(built, monkeypatch):
    before = tree(built)
    failing_at(monkeypatch, "write_bytes", 2, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write(SECOND, built, everything)
    assert tree(built) == before


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_swapping_waits_for_the_swap(built, monkeypatch, stop):
    replace = Path.replace
    monkeypatch.setattr(
        Path, "replace", lambda *paths: (signal.raise_signal(stop), replace(*paths))
    )
    seen = []
    before = signal.signal(stop, lambda *_: seen.append(tree(built)))
    try:
        write(SECOND, built, everything)
    finally:
        signal.signal(stop, before)
    assert seen == [tree(built)]
    assert visible(built) == SECOND


def test_two_builds_at_once_do_not_mix(tmp_path):
    builds = [{f"site/{page}.html": bytes([build]) for page in range(40)} for build in range(4)]
    with ThreadPoolExecutor(len(builds)) as pool:
        results = list(pool.map(lambda files: write(files, tmp_path, everything), builds))
    assert visible(tmp_path) in builds
    assert [result.warnings for result in results] == [[]] * len(builds)


def test_a_folder_that_stays_locked_is_reported(built, monkeypatch):
    monkeypatch.setattr(output_folder, "_PATIENCE", 0)
    with FileLock(built / ".deckwright-lock"), pytest.raises(ContentError, match="another build"):
        write(SECOND, built, everything)
    assert visible(built) == FIRST


def test_each_edit_by_hand_is_kept_and_reported(built):
    for edit in (b"one", b"two"):
        (built / "maps/en/a.svg").write_bytes(edit)
        (warning,) = write(SECOND, built, everything).warnings
        assert "a.svg" in warning.message
    assert write(SECOND, built, everything).warnings == []
    kept = {"edited/1/maps/en/a.svg": b"one", "edited/2/maps/en/a.svg": b"two"}
    assert visible(built) == SECOND | kept


def test_the_next_build_undoes_the_swap_of_a_killed_one(built, monkeypatch):
    with monkeypatch.context() as killed:
        failing_at(killed, "replace", 5, SystemExit())
        killed.setattr(output_folder, "_roll_back", lambda folder: None)
        with pytest.raises(SystemExit):
            write(SECOND, built, everything)
    assert visible(built) != FIRST
    write({}, built, lambda path: False)
    assert visible(built) == FIRST


@pytest.mark.parametrize(
    "source", ["a.yaml", "deep/cards.csv", "pack/deckwright.yaml", "deckwright.yaml"]
)
def test_a_folder_that_holds_sources_is_refused(tmp_path, source):
    (tmp_path / source).parent.mkdir(exist_ok=True)
    (tmp_path / source).touch()
    with pytest.raises(ContentError, match="holds source"):
        refuse_sources(tmp_path)
