"""Who is on the leaderboard, and under what name."""

from tests.chat.test_results import win


async def test_someone_barred_has_no_place_until_they_are_let_back(hall):
    ana, ben, mod = hall.person("Ana"), hall.person("Ben"), hall.person("Mod", moderator=True)
    await win(hall, ana, ben)
    await mod.type("cards-admin ban", player=ana.actor)
    for asker in (ana, ben):
        board = await asker.type("cards leaderboard")
        assert "#1 Ben" in board and "Ana" not in board and "#2" not in board

    await mod.type("cards-admin unban", player=ana.actor)
    other = hall.person("Other", hall.elsewhere(), moderator=True)
    await other.type("cards-admin ban", player=ana.actor.user)
    board = await ben.type("cards leaderboard")
    assert "#1 Ana" in board and "#2 Ben" in board


async def test_people_with_one_name_are_told_apart_by_username(hall):
    first, second, ben = map(hall.person, ("Sam", "sam", "Ben"))
    await win(hall, first, second, ben)
    board = await ben.type("cards leaderboard")
    for text in (board.text.replace("\\", ""), board.pictures[0]["description"]):
        assert f"Sam ({first.actor.name})" in text and f"sam ({second.actor.name})" in text
        assert "Ben ·" in text
