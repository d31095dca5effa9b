"""Human Interface with an interlude that can do everything that a camp allows, each on request."""

from core.content.cards import Fact
from core.mission.model import Member
from core.mission.rules import StoreKind
from core.play.dice import roll
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line
from core.rules.registry import find_ruleset

FIND, RECRUIT, FEE = "great-sword", "karo", 20
DEEDS = ("gamble", "hurt", "bury", "strip", "find", "scrap", "recruit", "promote", "spend")


class Downtime(find_ruleset("human-interface").campaign_steps):
    interlude_title = "Downtime"

    def standing(self, stores):
        return [Fact("Favours", str(stores.get("favours", 0)), placeholder=False)]

    def store_kinds(self):
        return {"favours": StoreKind("Favours", "What the team is owed.", 9)}

    def interlude(self, camp, aftermath):
        """A deed that concerns a member is done to the first."""
        while (deed := (yield from camp.choose("What now?", {each: each for each in ("done", *DEEDS)}))) != "done":
            camp.step, first = deed.capitalize(), next(iter(camp.members), None)
            if deed == "gamble":
                faces = yield from roll(6, 2, "Gambling")
                camp.money += sum(faces)
                camp.stores["favours"] += 1
                camp.lines.append(
                    Line(f"It pays {sum(faces)}.", throws=(Throw("Pot", tuple(Die(6, f) for f in faces)),))
                )
            elif deed == "spend":
                camp.stores["favours"] -= 1
            elif deed == "find":
                camp.armoury.append(FIND)
            elif deed == "scrap":
                camp.armoury.clear()
            elif deed == "recruit":
                camp.money -= FEE
                camp.recruits.append(Member(card=RECRUIT, condition={"wounds": 1}))
            elif first:
                befall(camp, first, deed)


def befall(camp, handle, deed):
    member = camp.members[handle]
    if deed == "hurt":
        camp.change(handle, wounds=1)
    elif deed == "bury":
        del camp.members[handle]
    elif deed == "strip":
        camp.armoury += member.equipment
        camp.members[handle] = member.but(equipment=())
    else:
        camp.members[handle] = member.but(card="bombshell")


def add_downtime(ruleset, monkeypatch):
    monkeypatch.setattr(type(ruleset), "campaign_steps", Downtime)


def gone_through(campaign, *deeds, team=1, typed=False):
    interlude = campaign.interludes.begin(team, typed=typed)
    for reply in (*deeds, "done"):
        interlude = interlude.after(reply)
    return interlude


def spend_downtime(campaign, *deeds, team=1):
    campaign.interludes.keep(interlude := gone_through(campaign, *deeds, team=team))
    return interlude
