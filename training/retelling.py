"""Other ways in which an event's reports might have arrived. An event has few moves of its toll to learn from, and these give more."""

from dataclasses import replace
from random import Random

from corpus import Event, Record

KEPT = (0.3, 0.5, 0.7)
# The share of the documents left out whose places are taken by late copies of earlier ones.
LATE = (0.0, 0.3)
NOTHING: Record = {"title": None, "body": {"Sentences": []}}


def retold(event: Event, seed: int) -> Event:
    """Some documents are emptied, and some come late. Ordinals and times stay, so the labelled toll holds, but no other label."""
    random = Random(f"{seed} {event.name}")
    kept, late = random.choice(KEPT), random.choice(LATE)
    documents: list[Record] = []
    held: list[Record] = []
    for document in event.documents:
        if random.random() < kept:
            documents.append(document)
            continue
        text = NOTHING
        if held and random.random() < late:
            delay = int(random.expovariate(1) * (3 + len(held) / 4))
            text = held.pop(max(0, len(held) - 1 - delay))
        held.append({name: document[name] for name in NOTHING})
        documents.append(document | text)
    return replace(event, documents=documents)
