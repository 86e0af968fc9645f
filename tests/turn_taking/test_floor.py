"""When the host may ask a question. Each letter is a tenth of a second of talk (#) or of quiet."""

from winehost.speech.recognition.boundaries import frames
from winehost.turn_taking.floor import Floor
from winehost.understanding.meaning import Channel, Reply

UNSURE = Reply.said("Barolo")


def released(room):
    """Return the letter at which the reply is given back, and its channel."""
    floor = Floor()
    floor.note(speaking=True)
    floor.hold(UNSURE)
    found = []
    for at, letter in enumerate(room):
        for _ in range(frames(0.1)):
            floor.note(letter == "#")
            found += [(at, reply.channel) for reply in floor.release()]
    return found


def test_a_question_is_asked_once_there_is_a_lull():
    assert released("." * 30) == [(9, Channel.SPOKEN)]


def test_a_short_remark_only_delays_it():
    assert released("....####" + "." * 30) == [(17, Channel.SPOKEN)]


def test_it_is_dropped_once_the_talk_has_moved_on():
    assert released("....#####...########" + "." * 30) == [(17, Channel.OVERTAKEN)]


def test_the_table_is_too_loud_after_a_good_while_of_talk_with_no_reply():
    def after(seconds, share):
        floor = Floor()
        for at in range(frames(seconds)):
            floor.note(at % 100 < 100 * share)
        return floor

    assert not after(30, 0.9).is_too_loud
    assert not after(60, 0.3).is_too_loud
    loud = after(60, 0.9)
    assert loud.is_too_loud
    loud.clear()
    assert not loud.is_too_loud
