"""The fields of one of a card's abilities, and its faults in the builder's words."""

import re
from functools import partial

from core.mission.model import Mission
from core.script.phrases import Word
from core.script.rule import Rule
from core.script.wording import sentence_case
from editor.edits.abilities import with_cost, with_moment
from editor.edits.scopes import CardScope
from editor.edits.spots import Spot
from editor.logic.bench import Bench
from editor.logic.menus import word_label
from editor.logic.reference_fields import listing
from editor.logic.slot_fields import add_slots, slots_shown
from editor.logic.term_lists import add_terms
from editor.panels.binding import Binding
from editor.panels.form import Choices, Form
from editor.widgets.labels import section

_MOST = 99
_QUOTED = re.compile(r"“([\w-]+)”")


class AbilityBench(Bench):
    @property
    def scope(self) -> CardScope:
        raise NotImplementedError


def add_ability_fields(form: Form, bench: AbilityBench, spot: Spot) -> None:
    ability = bench.subject(spot)

    def moments() -> Choices:
        return [(offer.label, offer.value) for offer in bench.offers(spot)]

    def build_moment(inner: Form) -> None:
        add_slots(inner, bench, spot)
        _add_terms_of_use(inner, bench, spot)

    def shape() -> tuple[list[str], list[str]]:
        return slots_shown(bench, spot), _terms_of_use(bench, spot)

    when = Binding(ability["when"].read, lambda name: with_moment(bench.mission, bench.scope, spot, name))
    form.add(form.line("Ability name", ability["name"], "As on the card, if it has one"), "Name")
    form.rows.addRow(section("When"))
    form.rows.addRow(listing(form, "Moment", when, moments, "“{}” (unknown)"))
    form.nest(lambda: (when.read(), shape()), build_moment, shown=lambda: any(shape()))
    add_terms(form, bench, spot, "conditions", "If")
    add_terms(form, bench, spot, "do", "Do")


def faults_in_words(mission: Mission, scope: CardScope, spot: Spot) -> list[str]:
    """Each is a sentence, which calls a word what its menu does."""
    rule: Rule = spot.read(mission)
    words = scope.rules.vocabulary
    conditions = {**words.conditions, **{name: Word(phrase) for name, phrase in words.facts.items()}}
    used = {
        rule.when: words.moments.get(rule.when),
        **{each.test: conditions.get(each.test) for each in rule.conditions},
        **{each.verb: words.verbs.get(each.verb) for each in rule.effects()},
    }

    def named(quoted: re.Match[str]) -> str:
        word = used.get(quoted[1])
        return f"“{word_label(word, scope.out_of_reach) if word else words.whos.get(quoted[1], quoted[1])}”"

    faults = dict.fromkeys(scope.faults(mission, spot))
    return [f"{sentence_case(_QUOTED.sub(named, fault))}." for fault in faults]


def _terms_of_use(bench: AbilityBench, spot: Spot) -> list[str]:
    """Which of "on", "uses" and the costs it has, or could have."""
    rule: Rule = spot.read(bench.mission)
    words, can_take = bench.rules.vocabulary, partial(bench.scope.can_take, bench.mission, spot)
    if rule.when not in words.moments or not words.moments[rule.when].chosen:
        return []
    wanted = {
        "on": rule.on or any(can_take(on=target) for target in words.targets),
        **{cost: cost in rule.cost or can_take(cost={cost: 1}) for cost in words.costs},
        "uses": rule.uses is not None or can_take(uses=1),
    }
    return [name for name, is_wanted in wanted.items() if is_wanted]


def _add_terms_of_use(form: Form, bench: AbilityBench, spot: Spot) -> None:
    ability, words = bench.subject(spot), bench.rules.vocabulary
    targets = [("Nothing", None), *((sentence_case(phrase), name) for name, phrase in words.targets.items())]

    def price(cost: str) -> Binding:
        return Binding(
            lambda: ability["cost"].read().get(cost, 0), lambda amount: with_cost(bench.mission, spot, cost, amount)
        )

    for name in _terms_of_use(bench, spot):
        if name == "on":
            form.add(listing(form, "Used on", ability["on"], lambda: targets, "“{}” (unknown)"))
        elif name == "uses":
            form.add(form.number("Uses a game", ability["uses"], 1, _MOST, none="No limit"))
        else:
            form.add(form.number(f"Cost in {words.costs[name]}", price(name), 0, _MOST))
