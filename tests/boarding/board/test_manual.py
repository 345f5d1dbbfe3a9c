from tests.manual import examples


def test_the_examples_of_the_manual_are_sound(check):
    plan, names, symmetry, pins, *whole = examples("boarding/layouts.md")
    halves = plan.replace("|                 d", "|") + "hatchways: {fore-lock: [3.5, 1]}\n"
    for example in (plan, plan + names, plan + pins, halves + symmetry, *whole):
        assert check(example).diagnostics == []
