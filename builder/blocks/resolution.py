"""From the blocks on a canvas to one set of rules. The order of placing never matters."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from builder.blocks.declaration import Need, Options, Rule
from builder.blocks.looks import Look
from builder.blocks.registry import DEFAULTS, RULES
from builder.blocks.setting import Setting
from builder.catalog import GAMES
from builder.document import Design
from builder.engine.rules import Rules
from builder.errors import UsageError

_OPTIONS = frozenset(option.name for option in fields(Rules))


@dataclass
class Resolution:
    rules: Rules = field(default_factory=Rules)
    active: list[Rule] = field(default_factory=list)
    ghosts: list[Rule] = field(default_factory=list)
    idle: dict[str, Need] = field(default_factory=dict)
    benched: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each block that lost a clash: the earlier block, and the option at issue."""
    settings: dict[str, Any] = field(default_factory=dict)
    """The value in force of each setting, as JSON."""
    warnings: dict[str, str] = field(default_factory=dict)


class Resolver:
    def __init__(self, design: Design, look: Look) -> None:
        self._design, self._look = design, look
        self._game = DEFAULTS[design.game]
        self._declared = RULES[GAMES[design.game].table]
        preset = design.settings.get("preset")
        chosen = self._game.presets.get(preset, {}) if isinstance(preset, str) else {}
        self._defaults = {**self._game.options, **chosen}

    def resolve(self) -> Resolution:
        """An idle block must not bench another, so each one that is found starts it over."""
        placed = [rule for block, rule in self._declared.items() if block in self._design.blocks]
        idle: dict[str, Need] = {}
        while True:
            found = self._combine([rule for rule in placed if rule.block not in idle])
            unmet = [
                (rule.block, need)
                for rule in found.active
                for need in reversed(rule.needs)
                if not need.is_met(found.rules)
            ]
            if not unmet:
                return replace(found, idle=idle)
            idle.update(unmet[-1:])

    def settings_of(self, rule: Rule | None) -> tuple[Setting, ...]:
        """A block's settings, or the game's own, with the defaults that hold in this design."""
        defaults = {**self._defaults, **(self._answered(rule) if rule else {})}
        return tuple(
            replace(setting, default=defaults[setting.key]) if setting.key in defaults else setting
            for setting in (rule.settings if rule else self._game.settings)
        )

    def declared(self, *blocks: str) -> list[Rule]:
        """The rules that these blocks have at this table."""
        return [self._declared[block] for block in blocks if block in self._declared]

    def as_if_playing(self, rule: Rule, found: Resolution) -> Rules:
        """The rules with an idle or benched block given its way, so that it can be described."""
        return self._combine([rule, *found.active]).rules

    def _combine(self, rules: list[Rule]) -> Resolution:
        found = Resolution()
        setters: dict[str, list[str]] = {}
        values: dict[str, Any] = {}
        for rule in rules:
            sets = self._sets(rule)
            disputed = [key for key, value in sets.items() if values.get(key, value) != value]
            if disputed:
                found.benched[rule.block] = (setters[disputed[0]][0], disputed[0])
                continue
            found.active.append(rule)
            values |= sets
            for option in sets:
                setters.setdefault(option, []).append(rule.block)
        for rule in self._declared.values():
            absent = rule.block not in self._design.blocks
            if rule.default_for and absent and not values.keys() & rule.default_for:
                found.ghosts.append(rule)
                for option, value in self._sets(rule).items():
                    values.setdefault(option, value)
                    setters.setdefault(option, [rule.block])
        found.rules = self._with_settings(found, values, setters)
        return found

    def _with_settings(
        self, found: Resolution, values: Options, setters: dict[str, list[str]]
    ) -> Rules:
        options = dict(self._defaults)
        for rule in (None, *found.ghosts, *found.active):
            for setting in self.settings_of(rule):
                options[setting.key] = self.value_of(setting, found)
                if rule and rule.block not in setters.setdefault(setting.key, []):
                    setters[setting.key].append(rule.block)
        options |= values
        for key in ("partner_call", "stop_call"):
            options.setdefault(f"{key}_look", getattr(self._look, key))
        options |= self._game.derive(options)
        sources = {key: tuple(blocks) for key, blocks in setters.items() if key in _OPTIONS}
        return Rules(sources=sources, **{key: options[key] for key in _OPTIONS & options.keys()})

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
