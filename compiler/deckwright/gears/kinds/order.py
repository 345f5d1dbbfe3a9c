"""`gears/order`: an Order card."""

from deckwright.core.game import Kind
from deckwright.gears.checks.rules import check_order
from deckwright.gears.documents.order import Order
from deckwright.gears.publish.cards import publish_order

KIND = Kind(Order, check=check_order, publish=publish_order)
