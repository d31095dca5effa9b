"""Evidence and Leads, which are what a campaign is fought for."""

from collections.abc import Mapping

from core.mission.rules import StoreKind
from core.play.camp import Camp
from core.play.debrief import TeamDebrief
from core.play.decisions import Steps
from core.play.dice import roll_one
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line, Tone
from core.script.wording import counted

KINDS = range(1, 11)
STORES = {
    f"evidence-{kind}": StoreKind(f"Evidence of kind {kind}", "All ten kinds win the campaign.", 1) for kind in KINDS
}


def kinds_held(stores: Mapping[str, int]) -> list[int]:
    return [kind for kind in KINDS if stores.get(f"evidence-{kind}")]


def record(camp: Camp, debrief: TeamDebrief) -> Steps[None]:
    """Evidence that is lost comes out of this game's first, and then out of the files."""
    tallies, won, had = debrief.tallies, debrief.result == "win", len(kinds_held(camp.stores))
    leads, fresh = tallies.get("leads", 0) + won, tallies.get("evidence", 0) + won - tallies.get("leaks", 0)
    camp.stores["leads"] = max(0, camp.stores["leads"] - tallies.get("leads_spent", 0)) + leads
    camp.lines.append(Line(f"The squad gains {counted(leads, 'Lead')} and {max(0, fresh)} Evidence."))
    for kind in kinds_held(camp.stores)[: max(0, -fresh)]:
        del camp.stores[f"evidence-{kind}"]
        camp.lines.append(Line(f"Its Evidence of kind {kind} is discredited.", Tone.BAD))
    for _ in range(fresh):
        yield from _file(camp)
    if had < len(kinds_held(camp.stores)) == len(KINDS):
        camp.lines.append(Line("The squad has all ten kinds of Evidence, and wins the campaign.", Tone.GOOD))


def _file(camp: Camp) -> Steps[None]:
    while True:
        kind = yield from roll_one(10, "The kind of Evidence")
        new = not camp.stores[f"evidence-{kind}"]
        throw = Throw("Evidence", (Die(10, kind, "hit" if new else "miss"),), "New" if new else "A duplicate")
        camp.lines.append(Line(f"Evidence of kind {kind}, which is {throw.result.lower()}.", throws=(throw,)))
        if new:
            camp.stores[f"evidence-{kind}"] = 1
            return
        options = {"keep": "Make it a Lead"}
        if camp.stores["leads"] and len(kinds_held(camp.stores)) < len(KINDS):
            options["again"] = f"Spend a Lead and roll again\nThe squad has {camp.stores['leads']}."
        kept = (yield from camp.choose("A duplicate", options)) == "keep"
        camp.stores["leads"] += 1 if kept else -1
        camp.lines.append(Line("It becomes a Lead." if kept else "The squad spends a Lead."))
        if kept:
            return
