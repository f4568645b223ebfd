"""What every recorded release holds: settings, results, and a room in each phase."""


async def settings(hall):
    mod, barred = hall.gather("office", "Mod", "Barred", moderator=True)
    await mod.type("cards-admin turn-time", seconds=3600)
    await mod.type("cards-admin ban", player=barred.actor)
    (jefa,) = hall.gather("oficina", "Jefa", server=hall.elsewhere().guild, moderator=True)
    await jefa.type("cards-admin match", game="locos", length="5 rounds", lock=True)
    await jefa.type("cards-admin rules", stacking=True, **{"free-draw": True})
    await jefa.type("cards-admin language", language="es")
    await jefa.type("cards-admin channels", action="allow")
    await jefa.type("cards-admin guests", allow=False)
    await jefa.tap("Start a new season", await jefa.type("cards-admin reset-stats"))
    hall.mod = mod


async def finished(hall):
    """Twelve rated people make a second page of the leaderboard."""
    for number in range(2):
        people = hall.gather(f"quick-{number}", *(f"P{number}{seat}" for seat in range(4)))
        await hall.open(people)
        await hall.deal("B1", "G2", "G3", "G4", top="B7", people=people)
        await people[0].take_turn()
    people = zoe, *_ = hall.gather("finished", "Zoë", "O'Neil", "Yan", "Xia")
    await hall.open(people)
    await zoe.tap("Start")
    await hall.until("Rematch", *people)
    hall.keep("finished table", zoe.table)
    hall.keep("finished hand", zoe.hand)
    hall.keep("stats", await zoe.type("cards stats"))
    hall.keep("leaderboard", board := await zoe.type("cards leaderboard"))
    hall.keep("leaderboard, page 2", await zoe.tap("Next", board))
    hall.keep("rules of ocho", rules := await zoe.type("cards rules", game="ocho"))
    hall.keep("rules of locos", await zoe.tap("Rules of Ochos Locos", rules))
    await zoe.type("cards preferences", pings=False, **{"text-only": True})
    hall.keep("forget", await zoe.type("cards forget-me"))
    await zoe.type("cards record")
    hall.record = await zoe.channel.history(viewer=zoe.actor)[-1].attachments[0].read()


async def paused(hall):
    (pia,) = hall.gather("paused", "Pia")
    await pia.type("locos", match="1", house=1, level="hard")
    await pia.tap("Start")
    for _ in range(5):
        await pia.take_turn()
        await hall.wait(1)
    await hall.wait(11 * 60)
    hall.keep("paused table", pia.table)
    hall.keep("paused hand", pia.hand)


async def tally(hall):
    """Twenty-six rounds make a second page of the score sheet."""
    people = tom, _ = hall.gather("tally", "Tom", "Uma")
    await hall.open(people, "locos", match="open")
    await tom.tap("Start")
    await hall.until("Next round", *people)
    for _ in range(25):
        await tom.tap("Next round")
        await hall.until("Next round", *people)
    hall.keep("tally table", tom.table)
    hall.keep("tally hand", tom.hand)
    hall.keep("sheet, page 2", sheet := await tom.type("cards score"))
    hall.keep("sheet", await tom.tap("Previous", sheet))


async def lobby(hall):
    ana, ben, cy = hall.gather("lobby", "Ana", "Ben", "Cy")
    await hall.open([ana, ben], house=1)
    hall.keep("lobby table", ana.table)
    hall.keep("lobby host's hand", await ana.type("cards hand"))
    hall.keep("lobby hand", ben.hand)
    hall.keep("offer to a player", await ben.type("ocho"))
    wish = {"match": "race 200", "stacking": True, "house": 2, "level": "hard", "private": True}
    hall.keep("offer", await cy.type("locos", **wish))


async def mid_round(hall):
    people = di, ed = hall.gather("turn", "Di", "Ed")
    await hall.open(people)
    await hall.deal("B1 W B5", "B2 G2 G3", top="B7", people=people)
    await di.tap("🔷 1")
    await ed.tap("🔷 2")
    hall.keep("turn hand", di.hand)
    hall.keep("suit choice", await di.tap("Wild"))
    await hall.wait(16)
    hall.keep("turn table", di.table)
    hall.keep("ping", hall.pings(di.channel)[0])

    for place, names, hand, taps in (
        ("draw", ("Flo", "Gus"), "R1 R2", []),
        ("drawn", ("Hal", "Ida"), "R1 R2", ["Draw"]),
        ("lapse", ("Jo", "Kit"), "B4 R2", ["🔷 4"]),
    ):
        people = first, second = hall.gather(place, *names)
        await hall.open(people)
        await hall.deal(hand, "B1 G2 G3", top="B7", stock="B9", people=people)
        for label in taps:
            await first.tap(label)
        hall.keep(f"{place} table", first.table)
        hall.keep(f"{place} hand", first.hand)
        hall.keep(f"{place} rival's hand", second.hand)


async def between_rounds(hall):
    lu, max_, _ = hall.gather("between", "Lu", "Max", "Nia")
    await hall.open([lu, max_], "locos", match="2", house=1)
    await hall.deal("5H", "KS 8D", "2C", top="5C", people=[lu, max_])
    await lu.take_turn()
    hall.keep("between table", lu.table)
    hall.keep("between hand", lu.hand)
