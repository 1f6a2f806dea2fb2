from builder.engine.events import EVERYONE
from builder.engine.zones import Piece, PieceIds, Transfer, Zone


def zone(name, *faces, audience=EVERYONE):
    return Zone(name, "row", "middle", audience, tuple(map(Piece, faces)))


def ids(zones):
    return [[piece.id for piece in each.pieces] for each in zones]


def test_a_zone_hides_its_faces_from_all_but_its_audience():
    hand = zone("hand", "AS", audience=(1,))
    assert [hand.seen_by(seat).pieces[0].face for seat in (0, 1, None)] == [None, "AS", None]


def test_a_card_keeps_its_id_when_it_moves_in_plain_sight():
    viewer = PieceIds("a")
    [[ace, two], []] = ids(viewer.follow([zone("left", "AS", "2H"), zone("right")]))
    assert ids(viewer.follow([zone("left", "2H"), zone("right", "AS")])) == [[two], [ace]]


def test_a_card_is_followed_into_a_hidden_hand_and_out_again():
    viewer = PieceIds("a")
    [[kept, given], [ace]] = ids(viewer.follow([zone("hand", None, None), zone("middle", "AS")]))
    swap = [Transfer("AS", "middle", "hand"), Transfer("2H", "hand", "middle")]
    after = viewer.follow([zone("hand", None, None), zone("middle", "2H")], swap)
    assert ids(after) == [[kept, ace], [given]]
    shown = viewer.follow([zone("hand", "AS", "9C"), zone("middle", "2H")])
    assert ids(shown) == [[ace, kept], [given]]


def test_a_hidden_move_renews_the_ids_of_hidden_pieces_alone():
    viewer, zones = PieceIds("a"), [zone("hand", None, None), zone("middle", "AS")]
    hand, middle = ids(viewer.follow(zones))
    viewer.forget_hidden()
    new_hand, new_middle = ids(viewer.follow(zones))
    assert not set(hand) & set(new_hand)
    assert new_middle == middle


def test_cards_that_are_dealt_face_down_are_not_those_that_were_cleared():
    viewer = PieceIds("a")
    [cleared] = ids(viewer.follow([zone("middle", "AS", "2H")]))
    [dealt] = ids(viewer.follow([zone("middle", None, None)]))
    assert not set(cleared) & set(dealt)
    assert ids(viewer.follow([zone("middle", None, "9C")])) == [dealt]


def test_twins_from_two_decks_have_an_id_each_and_keep_their_places():
    viewer = PieceIds("a")
    [[first, other, second]] = ids(viewer.follow([zone("middle", "AS", "2H", "AS")]))
    assert first != second
    assert ids(viewer.follow([zone("middle", "9C", "2H", "AS")]))[0][1:] == [other, second]


def test_a_piece_that_its_table_names_keeps_that_name():
    tray = Zone("tray", "tray", "middle", EVERYONE, (Piece(4, "die", "red"),))
    assert ids(PieceIds("a").follow([tray])) == [["red"]]
