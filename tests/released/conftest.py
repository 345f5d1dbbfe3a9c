import pytest

import deckwright
from tests.released.records import PACKS


@pytest.fixture(scope="package")
def boarding():
    return deckwright.load(PACKS / "boarding-missions")


@pytest.fixture(scope="package")
def gears():
    return deckwright.load(PACKS / "gears-starter")
