"""Hunches score at the reveal. Until then nobody else can tell that one was given."""

from tests.table.evening import Evening


def hunch(evening, who, guess, turn=None):
    return evening.ask(who, "hunch", guess=guess, turn=turn or evening.view()["turn"])


def test_all_but_the_claimant_and_the_player_to_move_may_have_one():
    evening = Evening(people=4, players=3).start().vote()
    assert hunch(evening, "Cy", "true") == "not_now"
    evening.move("Ann", "bid", count=1, face=2)
    everybody = ("Ann", "Bo", "Cy", "Di", "creator", None)
    assert [who for who in everybody if evening.view(who)["may_hunch"]] == ["Cy", "Di"]
    answers = [hunch(evening, who, "bluff") for who in everybody]
    assert answers == ["not_now", "not_now", None, None, "not_now", "not_seated"]


def test_a_hunch_is_seen_by_its_giver_alone_and_is_not_stored():
    evening = Evening("cards", people=4).claim()
    log, views = evening.log, [evening.view(who) for who in ("Ann", "Bo", "Di", None)]
    hunch(evening, "Cy", "bluff")
    assert evening.view("Cy")["hunch"] == "bluff"
    assert (evening.log, [evening.view(who) for who in ("Ann", "Bo", "Di", None)]) == (log, views)


def test_only_hunches_on_the_claim_that_is_revealed_score():
    evening = Evening(people=5, players=3).claim()
    early = evening.view()["turn"]
    hunch(evening, "Cy", "true")
    evening.move("Bo", "bid", count=15, face=5)
    assert hunch(evening, "Di", "true", turn=early) == "turn_closed"
    for who, guess in (("Ann", "true"), ("Di", "true"), ("Di", "bluff"), ("Ed", "bluff")):
        hunch(evening, who, guess)
    evening.move("Cy", "challenge")
    ann, di, ed = (evening.person(name)["id"] for name in ("Ann", "Di", "Ed"))
    assert evening.view()["split"] == {"round": 1, "true": 1, "bluff": 2, "right": [di, ed]}
    assert hunch(evening, "Di", "true") == "turn_closed"
    evening.restart()
    noses = [tuple(nose.values()) for nose in evening.view()["noses"]]
    assert noses == [(di, 1, 1), (ed, 1, 1), (ann, 1, 0)]


def test_the_giver_of_a_hunch_may_leave_before_the_reveal():
    evening = Evening(people=3, players=2).claim()
    hunch(evening, "Cy", "true")
    evening.ask("Cy", "leave")
    evening.move("Bo", "challenge")
    assert (evening.view()["split"], evening.view()["noses"]) == (None, [])
