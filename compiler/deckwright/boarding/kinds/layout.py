"""`boarding/layout`: terrain on the boards."""

from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.terrain.check import check_layout
from deckwright.core.game import Kind

KIND = Kind(Layout, check=check_layout)
