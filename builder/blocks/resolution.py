"""Resolving the blocks on a canvas into one set of rules, whatever order they were placed in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from builder.blocks.compiled import Fix
from builder.blocks.declaration import BundledGame, Need, Options, Rule
from builder.blocks.looks import Look
from builder.blocks.setting import Setting
from builder.blocks.wild import wild_options
from builder.document import Design
from builder.document.parts import Likeness
from builder.engine.deck import Deck
from builder.engine.match import REVISION
from builder.engine.phases import perks
from builder.engine.phases.variants import event_cards
from builder.engine.rules import WAYS_TO_A_PERK, Rules
from builder.engine.table import Table
from builder.errors import UsageError


def revisions_of(table: type[Table], rules: Iterable[Rule], has_perks: bool) -> dict[str, int]:
    """As a log's header holds them: those that are still 0 are left out."""
    # An answer can bring perks to a block, such as a race, whose own play has not changed.
    revisions = {"match": REVISION, "table": table.revision, "perks": perks.REVISION * has_perks}
    revisions |= {rule.block: rule.revision for rule in rules}
    return {name: revision for name, revision in revisions.items() if revision}


@dataclass
class Resolution:
    rules: Rules
    active: list[Rule] = field(default_factory=list)
    defaults: list[Rule] = field(default_factory=list)
    idle: dict[str, Need] = field(default_factory=dict)
    left_out: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each block that lost a clash: the earlier block, and the option at issue."""
    settings: dict[str, Any] = field(default_factory=dict)
    """The value in force of each setting, as JSON."""
    warnings: dict[str, str] = field(default_factory=dict)


class Resolver:
    def __init__(
        self,
        design: Design,
        look: Look,
        table: type[Table],
        game: BundledGame,
        declared: Mapping[str, Rule],
        deck: Deck | None,
        own: Options,
    ) -> None:
        """`declared` holds the table's rule blocks, in the order of the catalogue. `deck` is the
        designer's, and `own` the options that their house rules set."""
        self._design, self._look, self._deck, self._own = design, look, deck, own
        self._table, self._game, self._declared = table, game, declared
        self._options = frozenset(option.name for option in fields(table.rules_type))
        preset = design.settings.get("preset", game.usual.get("preset"))
        chosen = game.presets.get(preset, {}) if isinstance(preset, str) else {}
        self._defaults = {**game.options, **chosen}
        # A preset that the designer picks takes the place of the game's own contracts.
        is_picked = preset != game.usual.get("preset")
        self._usual = {k: v for k, v in game.usual.items() if not (is_picked and k in chosen)}

    def resolve(self) -> Resolution:
        """An idle block must not win a clash, so each one that is found starts it over."""
        played, like = self._design.played_blocks, self._design.like or Likeness()
        placed = [rule for block, rule in self._declared.items() if block in played]
        why = f"Our {self._game.name} is played without it."
        idle = {b: Need(bool, why, Fix("Turn it on", add=(b,))) for b in like.idle}
        while True:
            found = self._combine([rule for rule in placed if rule.block not in idle])
            unmet = [
                (rule.block, need)
                for rule in found.active
                for need in reversed(rule.needs)
                if not need.is_met(found.rules)
            ]
            if not unmet:
                found.defaults += [rule for rule in found.active if rule.block in like.implied]
                found.active = [rule for rule in found.active if rule.block not in like.implied]
                return replace(
                    found, idle=idle, warnings=found.warnings | _unused_events(found.rules)
                )
            idle.update(unmet[-1:])

    def settings_of(self, rule: Rule | None) -> tuple[Setting, ...]:
        """A block's settings, or the game's own, with the defaults that hold in this design."""
        defaults = {**self._defaults, **self._usual, **(self._answered(rule) if rule else {})}
        return tuple(
            replace(setting, default=defaults[setting.key]) if setting.key in defaults else setting
            for setting in (rule.settings if rule else self._game.settings)
        )

    def declared(self, *blocks: str) -> list[Rule]:
        """The rules that these blocks have at this table."""
        return [self._declared[block] for block in blocks if block in self._declared]

    def as_if_playing(self, rule: Rule, found: Resolution) -> Rules:
        """The rules with an idle or left-out block given its way, so that it can be described."""
        return self._combine([rule, *found.active]).rules

    def _combine(self, rules: list[Rule]) -> Resolution:
        found = Resolution(self._table.rules_type(table=self._table))
        setters: dict[str, list[str]] = {}
        values: dict[str, Any] = {}
        for rule in rules:
            sets = self._sets(rule)
            disputed = [key for key, value in sets.items() if values.get(key, value) != value]
            if disputed:
                found.left_out[rule.block] = (setters[disputed[0]][0], disputed[0])
                continue
            found.active.append(rule)
            values |= sets
            for option in sets:
                setters.setdefault(option, []).append(rule.block)
        present = {*self._design.blocks, *self._design.played_blocks}
        for rule in self._declared.values():
            absent = rule.block not in present
            if rule.default_for and absent and not values.keys() & rule.default_for:
                found.defaults.append(rule)
                for option, value in self._sets(rule).items():
                    values.setdefault(option, value)
                    setters.setdefault(option, [rule.block])
        found.rules = self._with_settings(found, values, setters)
        return found

    def _with_settings(
        self, found: Resolution, values: Options, setters: dict[str, list[str]]
    ) -> Rules:
        options = dict(self._defaults)
        for rule in (None, *found.defaults, *found.active):
            for setting in self.settings_of(rule):
                options[setting.key] = self.value_of(setting, found)
                if rule and rule.block not in setters.setdefault(setting.key, []):
                    setters[setting.key].append(rule.block)
        options |= values
        options |= self._game.derive({**options, "own_deck": self._deck}, self._look)
        table, deck, own = self._table, self._deck, self._own
        sources = {key: tuple(by) for key, by in setters.items() if key in self._options}
        sources |= {key: sources.get(key, ()) + by for key, by in own.get("sources", {}).items()}
        options |= {
            **{key: value for key, value in own.items() if key != "wild"},
            "table": table,
            "team_size": _team_size(options.get("team_size", 2), options["players"]),
            "deck": table.dealt_deck(deck, options) if deck else table.usual_deck(options),
            "sources": sources,
            "revisions": revisions_of(
                self._table, (*found.defaults, *found.active), any(map(options.get, WAYS_TO_A_PERK))
            ),
        }
        options |= wild_options(options, own.get("wild", ()))
        rules = self._table.rules_type(
            **{key: options[key] for key in self._options & set(options)}
        )
        return rules if rules.rounds else replace(rules, rounds=self._table.usual_rounds(rules))

    def value_of(self, setting: Setting, found: Resolution) -> Any:
        stored = self._design.settings.get(setting.key, setting.default)
        try:
            value = setting.checked(stored)
        except UsageError as error:
            found.warnings[setting.key] = f"{error} Its default is used here."
            stored, value = setting.default, setting.checked(setting.default)
        found.settings[setting.key] = stored if setting.parse else value
        return value

    def _sets(self, rule: Rule) -> dict[str, Any]:
        besides = [sets for block, sets in rule.beside.items() if block in self._design.blocks]
        own_settings = {setting.key for setting in rule.settings}
        answered = {k: v for k, v in self._answered(rule).items() if k not in own_settings}
        return {**(besides[0] if besides else rule.sets), **answered}

    def _answered(self, rule: Rule) -> dict[str, Any]:
        given = self._design.answers.get(rule.block, {})
        return {
            option: value
            for question, effects in rule.answers.items()
            for option, value in effects.get(given.get(question, ""), {}).items()
        }


def _unused_events(rules: Rules) -> dict[str, str]:
    """A warning for each of the designer's event cards that is never turned."""
    turned = {card.id for card in event_cards(rules)} if rules.own_events else ()
    return {
        f"event {event.id}": f"The event card “{event.name}” is left out: it does not fit these "
        "rules, or a block already does what it would."
        for event in rules.own_events
        if rules.shocks and event.id not in turned
    }


def _team_size(wanted: int, players: int) -> int:
    """Pairs, unless the players make two or more whole teams of the size that is wanted."""
    return wanted if players % wanted == 0 and players > wanted else 2
