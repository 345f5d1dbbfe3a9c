import pytest

from tests.manual import examples


@pytest.mark.parametrize("page", ["rule-pages.md", "boarding/rosters.md"])
def test_the_examples_of_a_page_are_sound_together(check, page):
    documents = examples(page)
    assert len(documents) > 1
    assert check("---\n".join(documents), "--print").diagnostics == []
