"""What each decision asks, and what each answer would do."""

from dataclasses import replace

from core.board.squares import Square
from core.play.decisions import Answer, Decision
from core.play.dice import mean
from core.play.presentation.previews import Odds, Preview
from core.play.presentation.prompts import Prompt
from core.play.tabletop.rulebook import IGNORE
from core.play.tabletop.showing.chances import chance_of, with_odds
from core.play.tabletop.showing.guide import inches
from core.rules.dice_tiers import (
    actions,
    casting,
    combat,
    grenades,
    interactions,
    odds,
    pools,
    routes,
    schedule,
    shoves,
)
from core.rules.dice_tiers.blessings import Blessing
from core.rules.dice_tiers.cards import POWERS, GearCard
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fighter
from core.rules.dice_tiers.telling import forecasts
from core.rules.dice_tiers.telling.displays import Displays
from core.rules.dice_tiers.telling.words import BLESSINGS
from core.rules.dice_tiers.tiers import FIXED
from core.script.wording import percent

_BUTTONS = interactions.SEARCH, interactions.INTERROGATE, interactions.TAKE, interactions.DOWNLOAD, interactions.FORCE
_ON_A_MODEL = {
    actions.ATTACK: "an enemy to attack",
    actions.CAST: "a model to cast on",
    actions.AIM: "an enemy to Aim at",
}


class TierPresenter(Displays):
    def ask_edge(self, decision: Decision) -> Prompt:
        return Prompt("Choose your edge", "Your squad starts there, and leaves by its exits.", Answer("keep"))

    def ask_infiltrate(self, decision: Decision) -> Prompt:
        text = f"Before the first round it may move {inches(schedule.INFILTRATION)}. Click a square."
        return Prompt(f"{self.actor_name(decision)} may slip ahead", text, Answer("stay"))

    def ask_activate(self, decision: Decision) -> Prompt:
        return Prompt("Your token is drawn", "Click a model that has not acted in this round.")

    def ask_act(self, decision: Decision) -> Prompt:
        left = self.world.activation
        deed = next((words for verb, words in _ON_A_MODEL.items() if decision.offered(verb)), "")
        or_else = f", or {deed}" if deed else ""
        if left.moves and left.actions:
            text = f"It has a move and an action, in either order. Click a square to move{or_else}."
        elif left.actions:
            text = f"It has an action left. Click a square to Move Again{or_else}."
        else:
            text = "It has its move left. Click a square." if left.moves else "It has used its move and its action."
        if decision.offered(actions.DISENGAGE):
            text += " It is Engaged: leaving without Disengaging gives free attacks."
        elif decision.offered(routes.PRESS_ON):
            onward = f"It has halted beside an enemy, and may press on for {inches(left.spare)}."
            text = f"{text} {onward}" if left.actions else onward
        return Prompt(self.actor_name(decision), text, Answer(actions.END), listed=(*_BUTTONS, actions.MEDKIT))

    def ask_defence(self, decision: Decision) -> Prompt:
        attack = combat.incoming(self.view, decision)
        title = f"{self.names.model(attack.attacker.id)} attacks {self.actor_name(decision)}"
        riposte = "Roll Defense, or Riposte: roll Combat at −1 DT, and deal your own damage if you win."
        text = riposte if decision.offered(combat.RIPOSTE) else "A Blessing can add a tier to this Defense."
        return Prompt(title, text, Answer(combat.DEFEND), threat=self._line(attack.attacker, attack.target))

    def ask_blessing(self, decision: Decision) -> Prompt:
        about, name = decision.about, self.actor_name(decision)
        if about["blessing"] == Blessing.MAXIMUM:
            text = f"{name} has hit. A Blessing can make the damage die count as its top face."
        elif "turning" in about:
            text = f"{name} is losing the roll. A Blessing can re-roll the d{about['die']} that shows {about['face']}."
        else:
            text = f"The d{about['die']} for damage shows {about['face']}. A Blessing can re-roll it."
        return Prompt("Spend a Blessing?", text, Answer(IGNORE))

    def ask_chain(self, decision: Decision) -> Prompt:
        text = f"A Blessing lets a fresh model near {self.actor_name(decision)} act now, ahead of the bag."
        return Prompt("Spend a Blessing?", text, Answer(IGNORE), listed=("chain",))

    def ask_knockback(self, decision: Decision) -> Prompt:
        return Prompt("Knockback", f"The hit may push {self._target(decision)} straight away.", Answer(IGNORE))

    def ask_throw(self, decision: Decision) -> Prompt:
        return Prompt("Throw the grenade", "Click a square. The blast hits friend and enemy alike.", Answer("cancel"))

    def ask_push(self, decision: Decision) -> Prompt:
        return Prompt("Resonance Push", f"Click the square where {self._target(decision)} is to end up.")

    def ask_disarm(self, decision: Decision) -> Prompt:
        return Prompt("Weapon Lock", f"Choose the weapon that {self._target(decision)} drops.")

    def show_attack(self, decision: Decision, answer: Answer) -> Preview:
        view = self.view
        attack = actions.attack_for(view, self._actor(decision), answer)
        forecast = forecasts.of_attack(view, attack, pools.attacking(view, attack), pools.defending(view, attack))
        if combat.ripostes_open(view, attack):
            sizes = pools.sizes(pools.attacking(view, attack), pools.riposting(view, attack.target))
            note = f"If it Ripostes instead: {percent(odds.win_chance(sizes))} to hit, and otherwise it hits back."
            forecast = replace(forecast, notes=(*forecast.notes, note))
        verb = "Shoot" if attack.weapon.style == "Ranged" else "Attack"
        arm = self.names.card(answer.using) if answer.using else "improvised"
        label = f"{verb} {self.names.model(answer.target)} ({arm})"
        return replace(with_odds(label, forecast), shot=self._line(attack.attacker, attack.target))

    def show_defend(self, decision: Decision, answer: Answer) -> Preview:
        attack, riposte = combat.incoming(self.view, decision), answer.verb == combat.RIPOSTE
        incoming, own = decision.about["pool"], combat.defence_for(self.view, attack, answer)
        sizes = pools.sizes(incoming, own)
        chance = chance_of("to hit back" if riposte else "to avoid it", 1 - odds.win_chance(sizes))
        taken = odds.mean_damage(sizes, pools.blow(self.view, attack))
        forecast = Odds((chance,), *forecasts.scores(own, incoming), notes=(f"It takes {taken:.1f} on average.",))
        label = f"Riposte ({self.names.card(answer.using)})" if riposte else "Defense"
        return with_odds(label + (", with a Blessing" if answer.target else ""), forecast)

    show_riposte = show_defend

    def show_cast(self, decision: Decision, answer: Answer) -> Preview:
        view, caster, target = self.view, self._actor(decision), self.view.models[answer.target]
        effect = casting.effect_of(view, answer.using)
        dice = pools.casting(view, caster), casting.resistance(view, target, effect)
        label = f"Cast {self.names.card(answer.using)} on {self.names.model(target.id)}"
        preview = with_odds(label, forecasts.of_test(view, *dice, "to cast", fumbles=True))
        return replace(preview, details=(POWERS[effect],), shot=self._line(caster, target))

    def show_grenade(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Throw the {self.names.card(answer.using)}", "Choose its square next")

    def show_throw(self, decision: Decision, answer: Answer) -> Preview:
        view, model = self.view, self._actor(decision)
        grenade = profile(view, model).weapon(answer.using)
        area = grenades.blast(view, view.grid.cell_named[answer.target], grenade)
        fumbles = "Reliable" not in grenade.quirks
        forecast = forecasts.of_test(view, pools.pool(view, model, "Combat"), FIXED, "to land there", fumbles=fumbles)
        caught = (Attack(model, each, grenade) for each in view.among(view.on_board(), area))
        details = (f"{self.names.model(a.target.id)}: {forecasts.in_words(pools.blow(view, a))}" for a in caught)
        preview = with_odds(f"Throw at {answer.target}", forecast)
        return replace(preview, details=tuple(details), area=tuple(view.grid.squares(area)))

    def show_search(self, decision: Decision, answer: Answer) -> Preview:
        forecast = forecasts.of_test(self.view, pools.searching(self.view, self._actor(decision)), FIXED, "to find")
        return with_odds(f"Search {self.names.marker(answer.target)}", forecast)

    def show_interrogate(self, decision: Decision, answer: Answer) -> Preview:
        view, coworker = self.view, self.view.models[answer.target]
        dice = pools.interrogating(view, self._actor(decision), coworker), pools.pool(view, coworker, "Wits")
        return with_odds(
            f"Interrogate {self.names.model(coworker.id)}", forecasts.of_test(view, *dice, "that it talks")
        )

    def show_force(self, decision: Decision, answer: Answer) -> Preview:
        forecast = forecasts.of_test(self.view, pools.pool(self.view, self._actor(decision), "Wits"), FIXED, "to open")
        return with_odds(f"Force {self.names.door(answer.target)}", forecast)

    def show_bless(self, decision: Decision, answer: Answer) -> Preview:
        about, summary = decision.about, "A model may have one Blessing a round"
        if "turning" in about:
            summary = f"{about['turning']} of the {about['die']} faces would save the roll"
            if about["sparing"]:
                summary += f", and {about['sparing']} would escape the triple"
        elif "blow" in about:
            blow = odds.Blow(*about["blow"])
            summary = f"{blow.damage(blow.die)} damage, and not {mean(odds.rolled_damage(blow)):.1f} on average"
        return Preview(f"Blessing: {BLESSINGS[int(answer.target)]}", summary)

    def show_ignore(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Do not push" if decision.kind == "knockback" else "Keep the Blessing")

    def show_chain(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Activate {self.names.model(answer.target)}", "Spends the Blessing and one of your tokens")

    def show_knock_back(self, decision: Decision, answer: Answer) -> Preview:
        path = decision.about["path"]
        return Preview(f"Push to {path[-1]}", _fall(decision.about["drop"]), path=tuple(map(Square.named, path)))

    def show_push(self, decision: Decision, answer: Answer) -> Preview:
        path = decision.about["paths"][answer.target]
        fall = _fall(shoves.last_drop(self.view, path))
        return Preview(f"Push to {answer.target}", fall, path=tuple(map(self.view.grid.square, path)))

    def show_infiltrate(self, decision: Decision, answer: Answer) -> Preview:
        going = routes.range_of(self.view, self._actor(decision), schedule.INFILTRATION)
        return self.guide().moving("Slip ahead", going, self.view.grid.cell_named[answer.target])

    def show_aim(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(
            f"Aim at {self.names.model(answer.target)}", "+1 DT to shoot it", ("Moving or being hurt spoils the Aim.",)
        )

    def show_medkit(self, decision: Decision, answer: Answer) -> Preview:
        kit = self.view.cards.get(answer.using, GearCard)
        return Preview(f"{kit.name} on {self.names.model(answer.target)}", f"Heals {kit.heals}, once")

    def show_disarm(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(self.names.card(answer.target))

    def show_recover(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Pick up the {self.names.card(answer.target)}", "Takes the action")

    def show_take(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Take {self.names.terminal(answer.target)}", "Takes the action, with no roll")

    def show_download(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Download from {self.names.terminal(answer.target)}", "Once a round for each squad")

    def show_open(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"{answer.verb.capitalize()} {self.names.door(answer.target)}", "1 inch of Move")

    show_shut = show_open

    def show_other(self, decision: Decision, answer: Answer) -> Preview:
        return _PLAIN.get(answer.verb) or super().show_other(decision, answer)

    def _actor(self, decision: Decision) -> Fighter:
        return self.view.models[decision.actor]

    def _target(self, decision: Decision) -> str:
        return self.names.model(decision.about["target"])

    def _line(self, one: Fighter, other: Fighter) -> tuple[Square, Square]:
        return self.view.grid.square(one.cell), self.view.grid.square(other.cell)


_PLAIN = {
    actions.END: Preview("End the activation"),
    actions.DISENGAGE: Preview("Disengage", "Takes the action, and makes the move safe"),
    actions.LEAD: Preview("Spend a Lead", "Gives the squad a re-roll Blessing for this round"),
    "cancel": Preview("Do not throw"),
    "stay": Preview("Stay put"),
    "keep": Preview("Keep this edge"),
    "change-ends": Preview("Take the other edge", "The squads trade starts and exits"),
}


def _fall(drop: int) -> str:
    return f"It falls for {dice}d6" if (dice := routes.fall_dice(drop)) else ""
