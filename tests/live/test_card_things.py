"""What the blocks that move and show cards put on the table, as one seat sees it."""

from tests.live.remote import Room
from tests.scripted import rules


def zone(frame, id_):
    return next((each for each in frame["zones"] if each["id"] == id_), {"pieces": []})


def faces(frame, id_):
    return [piece["face"] for piece in zone(frame, id_)["pieces"]]


def asked(game, block, kind, answer=None):
    """The room, and the frame in which its person is first asked this kind of question."""
    answers = {block: dict([answer.split("=")])} if answer else None
    room = Room(rules(game, block, answers=answers))
    frames = room.play_until(lambda _: getattr(room.host.decision(0), "kind", "") == kind)
    return room, frames[0]


def test_a_pack_says_where_it_goes_next():
    _, frame = asked("kemps", "drafting", "draft")
    assert zone(frame, "pack")["caption"] == "The rest go to Bear"
    assert len(frame["prompt"]["pieces"]) == 4


def test_open_picks_lie_in_front_of_whoever_took_them():
    room, _ = asked("kemps", "drafting", "draft", "format=open")
    frame = room.play_until(lambda frame: len(faces(frame, "hand-1")) == 2)[0]
    assert sorted(faces(frame, "seen-1")) == sorted(room.host.match.round.hands[1])


def test_the_spare_hand_lies_face_down_until_it_is_taken():
    room = Room(rules("king", "spare-hand"))
    first = room.play_until(lambda frame: faces(frame, "spare-hand"))[0]
    assert faces(first, "spare-hand") == [None] * 4
    later = room.play_until(lambda frame: any(faces(frame, "spare-hand")))[0]
    assert faces(later, "spare-hand") == room.host.match.round.spare


def test_passed_cards_lie_in_front_of_their_new_holder_until_they_are_played():
    room = Room(rules("king", "passing-cards"))
    room.host.speed = 8
    frame = room.play_until(lambda frame: faces(frame, "seen-1"))[0]
    assert len(faces(frame, "seen-1")) == 3
    assert set(faces(frame, "seen-1")) < set(room.host.match.round.hands[1])
    frame = room.play_until(lambda frame: len(faces(frame, "hand-1")) == 1)[0]
    assert set(faces(frame, "seen-1")) <= set(room.host.match.round.hands[1])


def test_an_offer_and_what_is_wanted_lie_in_the_middle():
    _, frame = asked("king", "negotiation", "reply")
    card, wanted = zone(frame, "bargain")["pieces"]
    assert (card["kind"], wanted["tile"]["foot"]) == ("card", "wanted")


def test_a_question_is_put_by_touching_a_tile_and_its_answer_stays_by_the_seat():
    room, frame = asked("king", "deduction", "question")
    other = room.host.decision(0).about["other"]
    reply = {"decision": frame["prompt"]["decision"], "pieces": ["question Q"]}
    assert room.result(room.seats[0].send(reply))
    frame = room.play_until(lambda frame: len(faces(frame, "hand-0")) < 13)[0]
    titles = [piece["tile"]["title"] for piece in zone(frame, f"answers-{other}")["pieces"]]
    assert any("queen" in title for title in titles)


def test_mend_tokens_lie_in_front_of_each_seat_and_are_spent():
    room, frame = asked("kemps", "chance-with-mitigation", "mend")
    assert faces(frame, "mends-0") == [3]
    reply = {"decision": frame["prompt"]["decision"], "pieces": ["mend yes"]}
    assert room.result(room.seats[0].send(reply))
    assert faces(room.frame(), "mends-0") == [2]


def test_an_answer_fades_once_a_card_that_it_told_of_has_been_played():
    room = Room(rules("king", "deduction"))
    room.host.speed = 8
    room.play_until(lambda frame: faces(frame, "hand-1"))
    frame = room.play_until(lambda frame: len(faces(frame, "hand-1")) == 1)[0]
    tiles = [piece for seat in range(4) for piece in zone(frame, f"answers-{seat}")["pieces"]]
    assert any(piece["spent"] for piece in tiles)
