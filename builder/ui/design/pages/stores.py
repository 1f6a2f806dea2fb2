"""Where a row of the inspector keeps its value: among the settings, or in one contract."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Protocol

from builder.blocks import Setting
from builder.document import Design
from builder.tables.tricks.blocks.settings import CONTRACTS, contract_json
from builder.tables.tricks.contract import Contract
from builder.ui.design import changes
from builder.ui.session import Session


class Store(Protocol):
    @property
    def session(self) -> Session: ...

    def read(self, setting: Setting) -> Any: ...

    def write(self, setting: Setting, value: Any, merge: bool = False) -> None:
        """None takes the value back."""

    def way_back(self, setting: Setting) -> tuple[str, str] | None:
        """The verb and the icon for taking the value back, if it can be."""


@dataclass(frozen=True)
class Settings:
    session: Session

    def read(self, setting: Setting) -> Any:
        return self.session.compiled.settings.get(setting.key, setting.default)

    def write(self, setting: Setting, value: Any, merge: bool = False) -> None:
        changes.set_setting(self.session, setting.key, setting.label, value, merge)

    def way_back(self, setting: Setting) -> tuple[str, str] | None:
        return ("Reset", "undo") if setting.key in self.session.design.settings else None


def contracts_of(session: Session) -> tuple[Contract, ...]:
    stored = session.compiled.settings.get(CONTRACTS.key)
    return tuple(CONTRACTS.checked(stored)) if stored else ()


def with_contracts(design: Design, contracts: Sequence[Contract]) -> Design:
    return design.with_setting(CONTRACTS.key, [contract_json(each) for each in contracts])


def among(others: Sequence[Contract], contract: Contract) -> Contract:
    """The contract, with an id that none of the others has."""
    taken = {other.id for other in others}
    if contract.id not in taken:
        return contract
    ids = (f"{contract.id[:32]}-{number}" for number in count(2))
    return replace(contract, id=next(each for each in ids if each not in taken))


@dataclass(frozen=True)
class OneContract:
    """A key is a field of the contract, or a field and one of its entries, as in `cards.KH`."""

    session: Session
    index: int

    @property
    def contract(self) -> Contract:
        """Undo can take the contract away just before its rows go."""
        return next(iter(contracts_of(self.session)[self.index :]), Contract())

    def changed(self, **fields: Any) -> Design:
        others = list(contracts_of(self.session))
        edited = replace(others.pop(self.index), **fields)
        others.insert(self.index, among(others, edited))
        return with_contracts(self.session.design, others)

    def read(self, setting: Setting) -> Any:
        field, _, entry = setting.key.partition(".")
        value = getattr(self.contract, field)
        return value.get(entry, 0) if entry else value

    def write(self, setting: Setting, value: Any, merge: bool = False) -> None:
        field, _, entry = setting.key.partition(".")
        if entry:
            entries = {**getattr(self.contract, field), entry: value}
            value = {key: points for key, points in entries.items() if points is not None}
        run = f"contract {self.index} {setting.key}" if merge else ""
        self.session.edit("Edit a contract", self.changed(**{field: value}), run)

    def way_back(self, setting: Setting) -> tuple[str, str] | None:
        return ("Remove", "trash") if "." in setting.key else None
