"""Everything about a mission that is not on its board."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QMenu

from core.mission.glossary import NOUNS
from core.mission.kinds import objective_sentence
from core.mission.model import Member, Mission, Opposition, Team
from core.mission.squads import squad_cost
from editor.edits.goals import add_objective
from editor.edits.things import changed_at, with_added, without
from editor.edits.whole import change_team, teams_of
from editor.panels.form import Form, Subject
from editor.panels.form_panel import FormPanel, row
from editor.panels.inspector import group_count
from editor.widgets.labels import literal, muted

_MOST_MEMBERS = 99


class MissionPanel(FormPanel):
    _team_index = 0

    @property
    def _mission(self) -> Mission:
        return self.document.mission

    @property
    def _team(self) -> Team:
        teams = teams_of(self._mission)
        self._team_index = min(self._team_index, len(teams) - 1)
        return teams[self._team_index]

    def shape(self) -> object:
        mission = self._mission
        return (
            self.document.ruleset,
            [objective.kind for objective in mission.objectives],
            [member.equipment for member in self._team.members],
            [group.equipment for group in mission.opposition],
            (self._team_index, [team.id for team in teams_of(mission)]),
        )

    def build(self, form: Form) -> None:
        mission = Subject(lambda: self._mission, lambda **changes: self._mission.but(**changes))
        form.add(form.line("Title", mission["title"]))
        form.rows.addRow(
            form.paragraphs("Briefing", mission["briefing"], "Briefing: what is the job, and who wants it?")
        )
        form.add(form.number("Turn limit", mission["turn_limit"], 1, 999, none="No limit"))
        self._objectives(form, mission)
        self._opposition(form, mission)
        self._members(form)

    def _objectives(self, form: Form, mission: Subject) -> None:
        form.add_section("Objectives")
        for index, objective in enumerate(self._mission.objectives):
            kind = self.document.ruleset.objective_kinds.get(objective.kind)
            goal = _item(mission, "objectives", index)
            names = {"count": "Members to get out" if objective.kind == "extract" else "Models", "turns": "Turns"}
            fields = [
                form.number(name, goal[field], 1, 99) for field, name in names.items() if kind and kind.takes(field)
            ]
            remove = self.remove_button(
                f"Remove objective {index + 1}", partial(_without, mission, "objectives", index)
            )
            form.rows.addRow(row(form.words(partial(self._sentence, index)), *fields, remove))
        if not self._mission.objectives:
            form.rows.addRow(muted("Place an Objective or an Exit marker, or add one here."))
        form.rows.addRow(self.add_button("Add objective", self._offer_objectives))

    def _sentence(self, index: int) -> str:
        kinds = self.document.ruleset.objective_kinds
        return objective_sentence(self._mission.objectives[index], self.document.glossary, kinds)

    def _offer_objectives(self, menu: QMenu) -> None:
        glossary, kinds = self.document.glossary, self.document.ruleset.objective_kinds
        for kind_id, kind in kinds.items():
            targets = list(glossary.entries(kind.target).values()) if kind.target and not kind.without_target else None
            if kind.target and targets == []:
                menu.addAction(literal(f"{kind.label} (needs a {NOUNS[kind.target]})")).setEnabled(False)
            elif targets:
                submenu = menu.addMenu(literal(kind.label))
                for target in targets:
                    add = partial(add_objective, self._mission, kind_id, target.id)
                    (new,) = (goal for goal in add().objectives if goal not in self._mission.objectives)
                    self.offer(
                        submenu, objective_sentence(new, glossary, kinds).removesuffix("."), "Add objective", add
                    )
            else:
                self.offer(menu, kind.label, "Add objective", partial(add_objective, self._mission, kind_id))

    def _opposition(self, form: Form, mission: Subject) -> None:
        cards = partial(self.model_choices, opposition=True)
        form.add_section(self.document.ruleset.opposition_title)
        for index in range(len(self._mission.opposition)):
            group, name = _item(mission, "opposition", index), f"Opposition {index + 1}"
            card = form.choice(name, group["card"], cards, "{} (unknown)")
            count = form.number(f"{name} count", group_count(group), 0, 999)
            remove = self.remove_button(f"Remove {name.lower()}", partial(_without, mission, "opposition", index))
            form.rows.addRow(row(card, count, remove))
            reinforce = form.tick(f"{name} reinforcements", group["reinforce"])
            reinforce.setText("Losses are replaced")
            form.rows.addRow(reinforce)
            self.add_equipment(form, group)

        def offer_cards(menu: QMenu) -> None:
            for label, card in cards():
                add = partial(with_added, self._mission, "opposition", Opposition(card=card))
                self.offer(menu, label, "Add opposition", add)

        form.rows.addRow(self.add_button("Add opposition", offer_cards))

    def _members(self, form: Form) -> None:
        cards = partial(self.model_choices, opposition=False)
        team = Subject(lambda: self._team, lambda **changes: change_team(self._mission, self._team_index, **changes))
        form.add_section("Team")
        if len(self._mission.teams) > 1:
            form.add(self._team_chooser())
        form.add(form.line("Team name", team["name"]))
        form.add(form.number("Budget", team["budget"], 0, 999_999, none="No limit"))
        form.add(form.number("Size", team["size"], 1, _MOST_MEMBERS, none="No limit"))
        for index in range(len(self._team.members)):
            member, name = _item(team, "members", index), f"Member {index + 1}"
            remove = self.remove_button(f"Remove {name.lower()}", partial(_without, team, "members", index))
            form.rows.addRow(row(form.choice(name, member["card"], cards, "{} (unknown)"), remove))
            self.add_equipment(form, member)

        def offer_cards(menu: QMenu) -> None:
            for label, card in cards():
                add = partial(team.change, members=(*self._team.members, Member(card=card)))
                self.offer(menu, label, "Add member", add)

        if len(self._team.members) < _MOST_MEMBERS:
            form.rows.addRow(self.add_button("Add member", offer_cards))
        form.rows.addRow(form.words(self._cost, "muted"))

    def _team_chooser(self) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName("Showing")
        box.addItems([f"Team {number}" for number, _ in enumerate(self._mission.teams, 1)])
        box.setCurrentIndex(self._team_index)
        box.activated.connect(self._show_team)
        return box

    def _show_team(self, index: int) -> None:
        self._team_index = index
        self.follow()

    def _cost(self) -> str:
        rules, members = self.document.ruleset, self._team.members
        named = [card for member in members for card in (member.card, *(member.equipment or ()))]
        invented = any(rules.cards[card].invented("cost") for card in named if card in rules.cards)
        caveat = ", at placeholder prices" if invented else ""
        return f"The team costs {squad_cost(members, rules.cards)} {rules.currency}{caveat}."


def _item(owner: Subject, field: str, index: int) -> Subject:
    items = owner[field]
    return Subject(
        lambda: items.read()[index], lambda **changes: items.write(changed_at(items.read(), index, **changes))
    )


def _without(owner: Subject, field: str, index: int) -> Mission:
    return owner[field].write(without(owner[field].read(), index))
