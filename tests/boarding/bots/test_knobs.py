from deckwright.boarding.bots.knobs import tuning_of
from deckwright.boarding.documents.mission import Mission


def test_a_lines_vp_is_never_raised_above_its_most(bundled):
    tuning = bundled.start("the-strongroom", Mission, tuning_of)
    highest = {knob.name: max(knob.values) for knob in tuning.knobs if knob.sort == "vp"}
    assert highest["VP for “A hole in the wall”"] == 25
    assert highest["VP for “Every coin counted”"] == 30
