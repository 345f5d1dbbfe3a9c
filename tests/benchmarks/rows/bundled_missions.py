"""The live preview of the bundled missions, and ten times as many, beside a cold build of them."""

import re
import shutil
import time
from itertools import count
from statistics import median

from deckwright.core.resources import bundled
from tests.benchmarks.harness import Row, deckwright
from tests.cli.test_serve import serving

OUTPUTS = count()


def copy_of_missions(folder, times=1):
    """The pack under another id. Each further copy of a mission has other ids."""
    pack = shutil.copytree(bundled("content") / "boarding-missions", folder / f"pack-{times}")
    manifest = pack / "deckwright.yaml"
    manifest.write_text(
        manifest.read_text("utf-8").replace("id: boarding-missions", "id: mine"), "utf-8"
    )
    texts = {file: file.read_text("utf-8") for file in (pack / "missions").glob("*.yaml")}
    ids = [
        name for text in texts.values() for name in re.findall(r"^id: (\S+)", text, re.MULTILINE)
    ]
    named = re.compile(rf"(?<![\w-])({'|'.join(ids)})(?=$|\]|\||,|\}})", re.MULTILINE)
    for copy in range(1, times):
        for file, text in texts.items():
            file.with_stem(f"{file.stem}-{copy}").write_text(
                named.sub(rf"\1-{copy}", text), "utf-8"
            )
    return pack


def cold_build(pack):
    return deckwright("build", pack, "-o", pack.parent / f"out-{next(OUTPUTS)}").seconds


def save_to_preview(pack):
    """From the write of a file with a mission and its plan, to the browser's having its page."""
    waits = []
    with serving(pack, "--port", 0) as preview:
        for file in sorted((pack / "missions").glob("*.yaml")):
            text = file.read_text("utf-8")
            mission = re.search(
                r"^kind: boarding/mission\nid: (\S+)\nname:\n  en: ", text, re.MULTILINE
            )
            if mission:
                address = f"mine:{mission[1]}"
                preview.until(lambda state: state["html"], address)
                time.sleep(1)
                started = time.perf_counter()
                file.write_text(text.replace(mission[0], f"{mission[0]}Edited "), "utf-8")
                preview.until(
                    lambda state: "Edited " in state["html"].partition("</h1>")[0], address
                )
                waits.append(time.perf_counter() - started)
    return median(waits)


def measure(folder):
    pack, larger = copy_of_missions(folder), copy_of_missions(folder, 10)
    cold = median(cold_build(pack) for _ in range(3))
    yield Row("One edit under `serve`", "Our cold build", save_to_preview(pack), cold, 1 / 10)
    yield Row("10x the missions", "1x", cold_build(larger), cold, 11)
