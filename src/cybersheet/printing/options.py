"""What the player can choose about a printout."""

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = "a4"
    clear: bool = False  # boxes left clear, instead of the state as it is
    blank: bool = False  # nothing filled in at all
    log: bool = False
    attach: bool = True
