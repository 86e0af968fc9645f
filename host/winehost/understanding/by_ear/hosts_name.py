"""Finding the host's name in a transcript, however it was spelt, and whatever talk ran into it."""

from winehost.understanding.by_ear.catalogue import likeness, stretches
from winehost.understanding.calling import answers_to_its_name
from winehost.understanding.meaning import Expected

_LIKE_THE_NAME = 0.83


def split_at_the_name(transcript: str, expected: Expected) -> tuple[str, str]:
    """Return "So, Cornelius, " and "drink" for "So, corn alias drink". With no name, the first is empty."""
    if not answers_to_its_name(expected):
        return "", transcript
    name = expected.host_name
    places = stretches(transcript, most_words=len(name.split()) + 2)
    alike, start, end = max(((likeness(transcript[a:b], name), a, b) for a, b in places), default=(0, 0, 0))
    rest = transcript[end:].lstrip(" ,.:;!?")
    if alike < _LIKE_THE_NAME or not rest:
        return "", transcript
    return f"{transcript[:start]}{name}, ", rest
