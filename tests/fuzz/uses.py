"""What a user does next with a file that has been accepted."""

from xml.etree import ElementTree

from app.missions import open_design, open_mission
from app.printing.jobs import for_a_design, for_a_mission
from app.printing.paper import Matter
from campaign.design.file import read_design, write_design
from core.mission.file import read_mission, write_mission
from core.play.bots import bot_answer
from core.play.game import Game
from tests.fuzz.campaigns import use_campaign

_ANSWERS = 40


def mission(case, path):
    """Returns whether it opens."""
    if not (opened := case.attempt(open_mission, path)):
        return False
    write_mission(opened[0], copy := case.out / "copy.mission.json")
    assert read_mission(copy) == opened[0], "it is not the same once it has been saved"
    if case.command("check", path, "--json", names=path):
        _play(case, path, 2)
    suffix = case.luck.choice((".png", ".svg", ".dd2vtt", ".tmx", ".bundle"))
    case.one_of(
        lambda: case.command("inspect", path, "--from", "B2", "--doors", "open"),
        lambda: case.print_one_of(for_a_mission(*opened)),
        lambda: case.print_one_of(for_a_mission(*opened)),
        lambda: _export(case, path, case.out / f"again{suffix}"),
    )
    return True


def table(case, path):
    """The start of a game, with all that a player is shown before each answer; and what is printed for it."""
    if not (opened := case.attempt(open_mission, path)):
        return False
    if scenario := case.attempt(opened[1].prepare, opened[0]):
        game = Game.new(scenario, case.number)
        for _ in range(_ANSWERS):
            if decision := game.pending:
                presenter, answer = scenario.presenter(game.view(decision.side)), bot_answer(game, "scripted")
                presenter.status()
                presenter.prompt(decision)
                presenter.preview(decision, answer)
                game.answer(answer)
    case.print_one_of({Matter.DASHBOARDS: for_a_mission(*opened)[Matter.DASHBOARDS]})
    return True


def save(case, path):
    return _play(case, path, 4, names=path)


def design(case, path):
    if not (opened := case.attempt(open_design, path)):
        return False
    case.command("check", path, names=path)
    write_design(opened[0], copy := case.out / "copy.design.json")
    assert read_design(copy) == opened[0], "it is not the same once it has been saved"

    def begin():
        if case.command("campaign", "new", new := case.out / "new.campaign", "--design", path):
            case.command("campaign", "hire", new, opened[1].standard_team[0].card, "--break-rules", "--price", 0)
            assert use_campaign(case, new), "the campaign that is made of it does not open"

    case.one_of(
        begin, lambda: case.print_one_of(for_a_design(*opened)), lambda: _export(case, path, case.out / "a.bundle")
    )
    return True


def _play(case, path, last_turn, names=None):
    bot, saved, stop = case.luck.choice(("scripted", "random")), case.out / "on.game.json", "--stop-after-turn"
    done = case.command("play", path, "--bot", bot, "--explain", "--save", saved, stop, last_turn, names=names)
    if done and case.luck.random() < 0.3:
        assert case.command("play", saved, "--json", stop, last_turn), "the game that it saves does not play on"
    return done


def _export(case, path, output):
    if not case.command("export", path, "-o", output, *("--pixels", 8) * (output.suffix in (".png", ".dd2vtt"))):
        return
    if output.suffix == ".bundle":
        assert case.command("unpack", output), "the bundle that is made of it does not open"
    elif output.suffix == ".svg":
        ElementTree.parse(output)
    elif output.suffix in (".dd2vtt", ".tmx"):
        again = case.command("import", output, "-o", case.out / "back.mission.json")
        assert again, "the map that is made of it is not imported"
