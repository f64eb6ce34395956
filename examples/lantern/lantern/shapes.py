"""What Lantern's data and characters hold."""

from typing import Annotated

from builder_py.core import records
from builder_py.core.records import Count, Effects, Entry, Key
from builder_py.core.shape import Field, TypedDict


class Knack(Entry, total=False):
    effects: Effects


class Settings(TypedDict, total=False):
    points: Annotated[Count, Field("Points for scores")]


class Data(records.Data, total=False):
    scores: dict[Key, Entry]
    skills: dict[Key, Entry]
    knacks: dict[Key, Knack]
    settings: Settings


class Character(records.Character, total=False):
    scores: dict[Annotated[str, Field(ref="scores")], Count]
    knack: Annotated[str, Field(ref="knacks")]
    custom: Data
    packs: dict[str, Data]
