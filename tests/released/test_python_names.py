"""Every public name of release 1 is where it was, and takes the calls that it took."""

from importlib import import_module

import pytest

from tests.released.python_names import offered
from tests.released.records import lost, recorded

NAMES = recorded("python")


@pytest.mark.parametrize("module", recorded("exports"))
def test_a_module_still_exports_its_names(module):
    assert set(recorded("exports")[module]) - set(import_module(module).__all__) == set()


@pytest.mark.parametrize("module", sorted({name.partition(":")[0] for name in NAMES}))
def test_each_name_takes_the_calls_that_it_took(module):
    then = {name: facts for name, facts in NAMES.items() if name.startswith(f"{module}:")}
    assert lost(then, {name: offered(name, facts) for name, facts in then.items()}) == {}
