"""Real conversation as examples of table talk. It is shorter and odder than any that a model writes."""

from random import Random

from tools.fitting.conversations import conversations
from tools.fitting.examples import Line
from winehost.data import grammar
from winehost.understanding.labels import group
from winehost.understanding.wordings import wordings
from winehost.words.text import simplify

LINES = 40_000
_SHORT = 4  # words


def lines_beside(examples, known):
    """Leave out what a guest might as well say to the host, such as "hang on" or "yes, go on"."""
    replies = {simplify(line.text) for line in examples if line.file not in group("talk")}
    openers = {simplify(opener) for opener in wordings(grammar("meanings.yaml")["openers"])}

    def is_plainly_talk(text):
        words = simplify(text).split()
        may_be_a_yes_or_no = len(words) <= _SHORT and not openers.isdisjoint(words)
        may_be_an_answer = len(words) <= 2 and not known.issuperset(words)
        return not (simplify(text) in replies or may_be_a_yes_or_no or may_be_an_answer)

    said = sorted({remark.words for remarks in conversations("meanings") for remark in remarks})
    talk = list(filter(is_plainly_talk, said))
    return [Line(text, "talk", "commits", "people") for text in Random(0).sample(talk, LINES)]
