"""The drop-down of the Lab's pages."""

from collections.abc import Callable
from typing import Any

from builder.ui.fields import ChoiceField


class LabPicker(ChoiceField):
    """A drop-down that is read when it is needed."""

    def __init__(
        self, name: str, choices: dict[Any, str], on_pick: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(name, choices, lambda _: on_pick())
        self.setSizeAdjustPolicy(ChoiceField.SizeAdjustPolicy.AdjustToContents)


def batch_sizes(*sizes: int) -> dict[int, str]:
    return {size: f"{size:,} matches" for size in sizes}
