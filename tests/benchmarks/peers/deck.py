"""Writes one seeded deck twice: `deck.py COUNT DIR` makes DIR/deck.json and the pack DIR/pack."""

import json
import random
import sys
from pathlib import Path

WORDS = (  # noqa: SIM905
    "lorsque vous activez cette carte choisissez une figurine ennemie adjacente à l’écoutille puis "
    "lancez deux dés pour chaque réussite infligez un dégât supplémentaire et déplacez "
    "immédiatement votre unité vers la zone de déploiement si le cœur du réacteur est verrouillé "
    "défaussez un équipement sinon gagnez trois points"
).split()

count, folder = int(sys.argv[1]), Path(sys.argv[2])
rng = random.Random(1)
(folder / "pack").mkdir(parents=True)
(folder / "pack/deckwright.yaml").write_text(
    "format: 1\nid: deck\nlanguages: [fr]\nuses: [boarding-core]\n"
)
deck = []
for number in range(count):
    words = rng.choices(WORDS, k=60)
    bold = rng.randrange(3, 50)
    words[bold] = f"**{words[bold]}**"
    card = {"name": f"Écoutille {number}", "text": " ".join(words).capitalize() + "."}
    deck.append(card)
    document = f"kind: boarding/enhancement\nid: card-{number}\n"
    document += f"name: {card['name']}\ntext: {card['text']}\n"
    (folder / f"pack/card-{number}.yaml").write_text(document, encoding="utf-8")
(folder / "deck.json").write_text(json.dumps(deck), encoding="utf-8")
