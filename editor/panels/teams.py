"""The teams, one at a time: each one's limits, its members, and what they cost."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QTabBar, QWidget

from core.content.cards import MARK, ModelCard
from core.mission.model import Member, Mission, Team
from core.mission.rules import TeamRule
from core.mission.squads import has_invented_price, squad_cost
from core.script.wording import counted
from editor.citations import loose_ends
from editor.document import Document, Edit
from editor.edits.teams import add_team, change_team, remove_team, teams_of
from editor.edits.things import Thing, without
from editor.naming import PART_GLYPHS, glyph_of_card, team_title
from editor.panels.binding import Subject
from editor.panels.card_picker import CardPicker, Offer
from editor.panels.equipment import EquipmentList, card_binding, card_choices, loadout_faults, price_of
from editor.panels.folds import Caption, Folds
from editor.panels.form import Form, row
from editor.panels.team_terms import add_stores, add_team_rules, stores_shown
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import Label, literal, tooltip
from editor.widgets.roles import restyle

_MOST_MEMBERS = 99


class TeamsSection:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._folds = Folds()
        self._showing = 0
        self._subject = Subject(
            lambda: self._team, lambda **changes: change_team(document.mission, self._index, **changes)
        )

    def turn_to(self, index: int) -> None:
        self._showing = index
        self._folds.open.clear()

    def caption(self) -> Caption:
        teams = teams_of(self._document.mission)
        summary = counted(len(teams), "team") if len(teams) > 1 else counted(len(teams[0].members), "member")
        warns = any(self._breaches(team) or any(map(self._member_faults, team.members)) for team in teams)
        return Caption(PART_GLYPHS["teams"], "Teams", summary, warns)

    def build(self, form: Form) -> None:
        self._add_tabs(form)
        form.nest(lambda: self._index, self._build_team)

    @property
    def _index(self) -> int:
        return min(self._showing, len(teams_of(self._document.mission)) - 1)

    @property
    def _team(self) -> Team:
        return teams_of(self._document.mission)[self._index]

    @property
    def _for_hire(self) -> list[ModelCard]:
        return [card for card in self._document.ruleset.cards.of(ModelCard) if card.cost is not None]

    def _add_tabs(self, form: Form) -> None:
        tabs = QTabBar(expanding=False, elideMode=Qt.TextElideMode.ElideRight, usesScrollButtons=True)
        tabs.setAccessibleName("Team to show")
        remove = icon_button("Remove team", "delete-outline", self._remove_team)

        def update() -> None:
            teams = teams_of(self._document.mission)
            while tabs.count() != len(teams):
                tabs.addTab("") if tabs.count() < len(teams) else tabs.removeTab(0)
            for index, team in enumerate(teams):
                tabs.setTabText(index, literal(team_title(team, index)))
            tabs.setCurrentIndex(self._index)
            remove.setEnabled(len(teams) > 1)
            remove.setToolTip(tooltip("Remove this team" if len(teams) > 1 else "A mission needs one team."))

        def turn(index: int) -> None:
            self.turn_to(index)
            form.refresh()

        tabs.currentChanged.connect(turn)
        form.rows.addRow(row(form.keep(tabs, update), icon_button("Add team", "plus", self._add_team), remove))

    def _build_team(self, form: Form) -> None:
        team = self._subject
        form.add(form.line("Team name", team["name"], f"Team {self._index + 1}"), "Name")
        budget = form.number("Budget", team["budget"], 0, 999_999, none="No limit")
        budget.setToolTip(tooltip("The most that a squad brought to this mission may cost."))
        size = form.number("Size", team["size"], 1, _MOST_MEMBERS, none="No limit")
        size.setToolTip(tooltip("The most members that a squad brought to this mission may have."))
        limits = QWidget()
        pair = row(budget, Label("Size", "muted", wrap=False), size)
        pair.setContentsMargins(0, 0, 0, 0)
        pair.setStretch(2, 1)
        limits.setLayout(pair)
        form.add(limits, "Budget")
        self.build_squad(form)
        rules = self._document.ruleset
        if rules.store_kinds():
            stores, build = team["stores"], partial(add_stores, rules=rules, stores=team["stores"])
            self._folds.add(form, "Stores", self._stores_caption, build, lambda: list(stores_shown(rules, stores)))

    def build_squad(self, form: Form) -> None:
        """The members of the team that is showing, without the limits that its designer sets."""
        self._add_meter(form)
        form.nest(lambda: len(self._team.members), self._build_members)
        form.add_note(lambda: "\n".join(self._breaches(self._team)), "warning")
        form.add_note(self._advice)
        add_team_rules(form, self._binding_rules)

    def _add_meter(self, form: Form) -> None:
        meter = QProgressBar(textVisible=False)
        meter.setFixedHeight(6)

        def update() -> None:
            budget, cost = self._team.budget, self._cost(self._team)
            form.rows.setRowVisible(meter, budget is not None)
            meter.setValue(min(100, 100 * cost // (budget or 1)))
            restyle(meter, "warning" if budget is not None and cost > budget else "")

        form.add_note(lambda: self._balance(self._document.mission), "")
        form.rows.addRow(form.keep(meter, update))

    def _build_members(self, form: Form) -> None:
        form.rows.setVerticalSpacing(0)
        for index in range(len(self._team.members)):
            remove = icon_button(f"Remove member {index + 1}", "close", partial(self._remove_member, index))
            caption, build = partial(self._member_caption, index), partial(self._build_member, index)
            self._folds.add(form, f"Member {index + 1}", caption, build, remove=remove)
        add = quiet_button("Add member", "plus", lambda: CardPicker(add, self._recruits(), self._add_member))
        if len(self._team.members) >= _MOST_MEMBERS:
            add.setEnabled(False)
            add.setToolTip(tooltip(f"A team has at most {_MOST_MEMBERS} members."))
        form.add_buttons(add)

    def _build_member(self, index: int, form: Form) -> None:
        member, name = self._subject.item("members", index), f"Member {index + 1}"
        cards = card_choices(self._for_hire)
        form.add(form.choice(f"{name} card", card_binding(member), lambda: cards, "{} (unknown)"), "Card")
        form.add(form.line(f"{name} name", member["name"], "As on the card"), "Name")
        EquipmentList(self._document, member, self._balance).add_to(form)

    def _member_caption(self, index: int) -> Caption:
        member, cards = self._team.members[index], self._document.ruleset.cards
        cost = f"{squad_cost([member], cards)}{MARK * self._has_invented_price(member)}"
        title = cards.name_of(member)
        return Caption(glyph_of_card(member.card, cards), title, cost, bool(self._member_faults(member)))

    def _member_faults(self, member: Member) -> list[str]:
        return loadout_faults(self._document.ruleset, member.card, member.equipment, opposition=False)

    def _has_invented_price(self, member: Member) -> bool:
        return has_invented_price([member], self._document.ruleset.cards)

    def _cost(self, team: Team) -> int:
        return squad_cost(team.members, self._document.ruleset.cards)

    def _balance(self, mission: Mission) -> str:
        team, rules = teams_of(mission)[self._index], self._document.ruleset
        cost = self._cost(team)
        marked = f"{cost}{MARK * any(map(self._has_invented_price, team.members))}"
        if team.budget is None:
            return f"{marked} {rules.currency_for(cost)} in all"
        rest = f"{abs(team.budget - cost)} {'over' if cost > team.budget else 'left'}"
        return f"{marked} of {team.budget} {rules.currency_for(team.budget)}, {rest}"

    def _stores_caption(self) -> Caption:
        kinds = stores_shown(self._document.ruleset, self._subject["stores"])
        held = sum(bool(self._team.stores.get(name)) for name in kinds)
        return Caption("package-variant", "Stores", f"{held} of {len(kinds)}" if held else "None")

    def _models(self, team: Team) -> list[ModelCard]:
        return [card for member in team.members if (card := self._document.ruleset.cards.find(member.card, ModelCard))]

    def _binding_rules(self) -> list[TeamRule]:
        rules, team = self._document.ruleset, self._team
        return rules.team_rules(self._models(team), team) if self._document.mission.mode == "skirmish" else []

    def _line_up_faults(self, team: Team) -> list[str]:
        models = self._models(team)
        return self._document.ruleset.team_faults(models, team) if models else []

    def _breaches(self, team: Team) -> list[str]:
        """The rules of team building bind only in a skirmish."""
        breaches = self._line_up_faults(team) if self._document.mission.mode == "skirmish" else []
        if team.budget is not None and self._cost(team) > team.budget:
            breaches.append("The team costs more than its budget.")
        if team.size is not None and len(team.members) > team.size:
            breaches.append(f"The team has {len(team.members)} members, but its size is {team.size}.")
        return breaches

    def _advice(self) -> str:
        team = self._team
        if not team.members:
            return "With no members, the standard team plays, unless a squad is brought."
        lines = []
        if self._document.mission.mode != "skirmish" and (faults := self._line_up_faults(team)):
            lines.append(f"Allowed in co-op, but not in a skirmish: {' '.join(faults)}")
        if any(map(self._has_invented_price, team.members)):
            lines.append(f"{MARK} At placeholder prices, which are not official.")
        return "\n".join(lines)

    def _with_member(self, card: str) -> Mission:
        return self._subject.change(members=(*self._team.members, Member(card=card)))

    def _recruits(self) -> list[Offer]:
        known, offers = self._breaches(self._team), []
        for card in self._for_hire:
            mission = self._with_member(card.id)
            faults = [fault for fault in self._breaches(mission.teams[self._index]) if fault not in known]
            offers.append(Offer(card, price_of(card), f"With it: {self._balance(mission)}", faults))
        return offers

    def _add_member(self, card: str) -> None:
        self._document.change("Add member", self._with_member(card))

    def _remove_member(self, index: int) -> None:
        self._folds.open.clear()
        mission = self._subject.change(members=without(self._team.members, index))
        self._document.change("Remove member", mission)

    def _add_team(self) -> None:
        mission = add_team(self._document.mission, self._document.ruleset)
        self.turn_to(len(mission.teams) - 1)
        self._document.push(Edit("Add team", mission))

    def _remove_team(self) -> None:
        document, index = self._document, self._index
        news = f"Removed {team_title(self._team, index)}."
        left = loose_ends(document.mission, Thing("teams", index), document.ruleset)
        self.turn_to(max(index - 1, 0))
        document.push(Edit("Remove team", remove_team(document.mission, index)))
        document.said.emit(f"{news} {left}".strip())
