"""The walk's routes, one to each part of the app. A new page or dialog needs a stop on one of them."""

from functools import partial

from PySide6.QtWidgets import QApplication

from app.lab.versions import versions
from app.library.cards.cropping import CropDialog
from app.roster.results.form import correct_result
from app.roster.team.clinic import visit_clinic
from app.roster.team.details import edit_details
from app.roster.team.loadouts import choose_loadout
from app.shell.recovery.copies import Copy, Note
from app.shell.recovery.offer import ask_about
from app.shell.tour.veil import Tour
from app.shell.views import View
from campaign.design.file import write_design
from campaign.store import Campaign
from core.lab.study import Subject
from core.mission.file import shipped_missions, write_mission
from core.play.bots import bot_answer
from core.play.sitting import Sitting
from core.rules.registry import RULESETS, find_ruleset
from editor.edits.things import Thing
from editor.logic.name_question import NameQuestion
from tests.app.library.photographs import photograph
from tests.app.table.player import Player
from tests.campaign.heist import heist, play, shipped
from tests.core.interchange.maps import two_rooms, written
from tests.core.lab.missions import sealed, stroll
from tests.dice_games import DICE_GAMES, first_mission
from tests.samples import COLD_STORAGE


def shell(walk):
    for view in View:
        if view not in (View.EDITOR, View.LIBRARY):
            walk.window.show_view(view)
            walk.see(view.title)
    walk.window.show_view(View.HOME)
    for command in ("File > New mission", "File > Recent games", "Help > Find a command", "Help > About Breachplan"):
        walk.see_dialog(command.partition(" > ")[2], command)
    copy = Copy.new(walk.folder / "recovery")
    copy.write_note(Note.about("Night Shift", None, ""))
    write_mission(sealed(), copy.folder / "unsaved.mission.json")
    walk.see_dialog("Recovery", partial(ask_about, walk.window, [copy], ""))
    walk.see_dialog("Generate", partial(walk.window.passage._generate, find_ruleset("human-interface")))
    walk.see_dialog("Starter campaign", walk.window.first_steps.campaign.trigger)
    walk.see_dialog("Import", partial(walk.window.open_file, written(walk.folder, two_rooms())))


def first_steps(walk):
    walk.window.first_steps.tour.trigger()
    walk.see("Tour", walk.window.findChild(Tour))
    walk.user.keys("Esc")
    walk.window.first_steps.tutorial.trigger()
    Player(walk.user).wait()
    walk.see("Tutorial")


def editor(walk):
    user, window = walk.user, walk.window
    window.open_file(COLD_STORAGE)
    document = window.editor.document
    walk.see("Cold Storage")
    for fold in ("Teams", "House rules"):
        walk.click(fold)
    walk.see("Teams")
    for tabs in (("Tiles", "Rules"), ("Outline", "History", "Flow")):
        for tab in tabs:
            user.open_tab(tab)
        walk.see(" ".join(tabs))
    for tab in ("Map", "Pieces", "Selection"):
        user.open_tab(tab)
    document.select(*(Thing(part, 0) for part in ("tiles", "doors", "terminals", "markers", "opposition")))
    user.keys("Alt+3")
    walk.see("Selection")
    document.select(Thing("objectives", 0))
    walk.see("Objective")
    walk.see_dialog("Swap", "Arrange > Swap for another tile")
    walk.see_dialog("Print", "File > Print")
    walk.see_dialog("Export", "File > Export the map")
    walk.see_dialog("Name", lambda: NameQuestion(window, "A new flag", "Rules can test it.", "", str).answer())
    user.new_mission(RULESETS[DICE_GAMES[0]].title)
    user.keys("U")
    walk.see("New")


def table(walk):
    user, window = walk.user, walk.window
    window.open_file(COLD_STORAGE)
    user.keys("Shift+F5")
    walk.see("Set-up")
    walk.see_dialog("Card picker", "Add member")
    window.table.start(window.mission, window.editor.document.ruleset, seed=2)
    player = Player(user)
    player.wait()
    walk.see("First question")
    player.at_morgans_move()
    user.keys("T")
    walk.see("Move")
    for keys, name in (("I", "Sheet"), ("B", "Briefing"), ("C", "Cyber board"), ("Ctrl+D", "Designer")):
        user.keys(keys)
        walk.see(name)
        user.keys(keys)
    user.keys("Ctrl+M")
    walk.see("Note")
    user.keys("Esc")
    user.keys("Shift+G")
    player.wait()
    walk.see("End")
    rules = window.editor.document.ruleset
    window.table.sit_down(Sitting.new(rules.prepare(window.mission), 1, None, typed=True))
    player.wait()
    walk.see("Real box")
    window.table.sit_down(Sitting.new(rules.prepare(shipped("closing-bell")), 3, {}))
    player.wait()
    walk.see("Hand-over")


def dice_tables(walk):
    window = walk.window
    for game in DICE_GAMES:
        window.open_file(shipped_missions(game)[0])
        walk.see(f"{game} editor")
        walk.user.keys("Shift+F5")
        walk.see(f"{game} set-up")
        window.table.start(window.mission, window.editor.document.ruleset, seed=3)
        player = Player(walk.user)
        player.wait()
        for _ in range(4):
            window.table.host.reply(bot_answer(window.table.game, "scripted"))
            player.wait()
        walk.see(f"{game} table")


def lab(walk):
    """With a mission that takes a bot no time."""
    user, window = walk.user, walk.window
    write_mission(sealed(), path := walk.folder / "errand.mission.json")
    window.open_file(path)
    window.editor.document.change("Unlock the vault", stroll(turn_limit=2))
    window.show_view(View.LAB)
    for page in window.lab.pages:
        page.lengths = dict.fromkeys(page.lengths, 4)
        user.open_tab(page.verb)
        if page.verb == "Compare":
            walk.see("Compare, before")
            subject = Subject(window.mission, window.editor.document.ruleset)
            walk.see_dialog("Squad", dict(versions(page, subject, None, walk.folder))["Another squad or loadout…"])
            user.will_choose("Before “Unlock the vault”")
            user.press("Choose a version")
        user.keys("Ctrl+Return")
        while page.watch.is_running:
            QApplication.processEvents()
        walk.see(page.verb)


def campaign(walk):
    user, window, rules = walk.user, walk.window, find_ruleset("human-interface")
    crew = Campaign.create(walk.folder / "crew.campaign", rules, 600, "Night Shift", design=heist())
    for member in rules.standard_team:
        crew.team().hire(member.card)
    play(crew, "vault", "loss", morgan={"wounds": 2})
    crew.team().buy("field-medkit")
    window.open_file(crew.path)
    desk = window.campaign.desk
    walk.see_tabs("", *walk.tabs("Campaign pages"))
    walk.see_dialog("Result", partial(correct_result, desk, desk.history.games[0].id))
    walk.see_dialog("New", "Campaign > New campaign")
    walk.see_dialog("Backups", "Campaign > Backups")
    user.open_tab("Team")
    walk.see_dialog("Clinic", partial(visit_clinic, desk))
    walk.see_dialog("Member", partial(edit_details, desk, desk.roster.members[0]))
    desk.do(lambda: desk.campaign.save_loadout("Brawler", ["great-sword"]))
    walk.see_dialog("Loadout", partial(choose_loadout, desk, desk.roster.members[0]))
    for card in ("Andrea", "Karo"):
        walk.click(f"Compare {card}")
    walk.see_dialog("Side by side", "Compare")
    user.open_tab("History")
    walk.see_tabs("History", "Characters")
    write_design(heist(), walk.folder / "heist.design.json")
    window.open_file(walk.folder / "heist.design.json")
    for name, part in (("Design", None), ("Design mission", "vault"), ("Design link", 0)):
        window.campaign.studio.draft.select(part)
        walk.see(name)


def interlude(walk):
    game = DICE_GAMES[1]
    rules = find_ruleset(game)
    crew = Campaign.create(walk.folder / "dice.campaign", rules, 900, "The Regulars")
    mission = first_mission(game)
    for member in mission.teams[0].members:
        crew.team().hire(member.card)
    play(crew, crew.add_side_job(mission), "win")
    walk.window.open_file(crew.path)
    walk.see_tabs("", "Missions", "Team")
    walk.see_dialog("Dialog", "Play the Story Phase")


def library(walk):
    user, window = walk.user, walk.window
    window.show_view(View.LIBRARY)
    for label in walk.tabs("Pages"):
        walk.see_tabs("", label)
    user.open_tab("Cards")
    walk.see_tabs("Cards", "As a table")
    user.open_tab("Tiles")
    photograph().save(str(walk.folder / "tile.png"))
    user.will_pick(walk.folder / "tile.png")
    walk.see_dialog("Photo", "Lay a photo")
    card = window.library.librarian.library.cards["len-ka"]
    walk.see_dialog("Crop", lambda: CropDialog(window, card, photograph()).answer())
    (sheet := walk.folder / "cards.csv").write_text("id,name,cost\nlen-ka,Len.Ka,95\n", encoding="utf-8")
    walk.see_dialog("Spreadsheet", partial(window.open_file, sheet))
    window.library.show_game(DICE_GAMES[0])
    walk.see_tabs("Dice", "Cards", "Odds")


ROUTES = {
    route.__name__: route
    for route in (shell, first_steps, editor, table, dice_tables, lab, campaign, interlude, library)
}
