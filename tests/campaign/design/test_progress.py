"""How results move a group through a design."""

from campaign.design.model import Chapter, Design, Ending, Link, Requirement
from campaign.design.progress import Progress
from tests.campaign.heist import heist, shipped


def design_of(*links, endings=("end",), **chapters):
    """A link is such as "a>b", or that and a requirement. `chapters` give fields by id. The first is the opening."""
    links = [(link, Requirement(results=("win",))) if isinstance(link, str) else link for link in links]
    names = dict.fromkeys([*(name for ends, _ in links for name in ends.split(">")), *chapters])
    mission = shipped("cold-storage")
    return Design(
        chapters=[
            Chapter(id=name, **{"mission": mission.but(title=name), **chapters.get(name, {})})
            for name in names
            if name not in endings
        ],
        endings=[Ending(id=name, title=name) for name in endings],
        links=[Link(after=ends.split(">")[0], unlocks=ends.split(">")[1], when=when) for ends, when in links],
    )


def after(design, *games):
    """A game is a chapter that is won, or a chapter, its result, what was met and the flags."""
    progress = Progress.at_the_start(design)
    for game in games:
        chapter, *how = (game, "win", (), ()) if isinstance(game, str) else game
        assert chapter in progress.open
        progress, _ = progress.after(design, chapter, *how)
    return progress


def test_a_win_and_a_loss_lead_different_ways():
    assert after(heist(), "vault").open == {"finale"}
    assert after(heist(), ("vault", "loss", (), ())).open == {"clinic"}


def test_a_loss_that_follows_no_link_is_played_again_and_sets_no_flags():
    assert after(heist(), "vault", ("finale", "loss", (), ("seen",))) == after(heist(), "vault")


def test_an_ending_closes_everything_that_was_open():
    progress = after(design_of("a>b", "a>c", "b>end"), "a", "b")
    assert (progress.open, progress.ending) == (set(), "end")


def test_a_choice_closes_the_other_ways():
    links = "a>b", "a>c", "b>d"
    assert after(design_of(*links), "a", "b").open == {"c", "d"}
    assert after(design_of(*links, a={"choice": True}), "a", "b").open == {"d"}


def test_a_mission_can_wait_for_all_that_link_to_it():
    design = design_of("a>b", "a>c", "b>d", "c>d", d={"needs_all": True})
    assert after(design, "a", "b").open == {"c"}
    assert after(design, "a", "b", "c").open == {"d"}


def test_a_flag_counts_in_later_games_and_an_objective_only_in_its_own():
    design = design_of("a>b", ("b>c", Requirement(flags=("seen",))), ("b>d", Requirement(met=("drive",))))
    assert after(design, ("a", "win", ("drive",), ("seen",)), "b").open == {"c"}
    assert after(design, "a", ("b", "loss", ("drive",), ())).open == {"d"}
