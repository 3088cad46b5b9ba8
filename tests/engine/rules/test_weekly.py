from app.engine.rules.weekly import WeeklyReport
from tests.kit import JET, Game


def test_the_report_accounts_for_every_ru():
    game = Game(week=4)
    game.order("hire", unit="infantry", base=1)
    game.order("sell", what="vehicle", id=JET)
    game.order("build", facility="laboratory", base=1)
    game.end_week()
    [report] = game.told(WeeklyReport)
    assert report.accounts == {
        "Hiring": -2,
        "Sales": 2,
        "Construction": -5,
        "Income": 12,
        "Morale bonus": 10,
        "Upkeep": -33,
    }
    assert report.funds == (14, -16)


def test_a_report_holds_nothing_from_the_week_before(game):
    game.order("buy", item="tank", base=1)
    game.place("E8")
    game.play_to(3)
    report = game.told(WeeklyReport)[1]
    assert (report.accounts, report.causes) == ({"Income": 12}, [])
    assert (report.morale, report.population) == ((94, 0), (98, 0))
