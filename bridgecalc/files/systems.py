"""The player's own bidding systems."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from bridgecalc.errors import LimitError, MalformedError
from bridgecalc.files.stored import Content, StoredFile
from bridgecalc.model.board.calls import Call, parse_call
from bridgecalc.model.board.systems import SHIPPED, Rule, System, find_system
from bridgecalc.model.cards import Seat
from bridgecalc.model.situation import parse_terms

LONGEST_NAME = 40

Systems = tuple[System, ...]


class OwnSystems(StoredFile[Systems]):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "systems.json")

    def keep(self, name: str, system: System, calls: tuple[Call, ...], shows: str) -> System:
        """Store a meaning in the system of this name, which starts as a copy of `system`."""
        name = " ".join(name.split())
        if not name:
            raise MalformedError("Give your system a name.")
        if len(name) > LONGEST_NAME:
            raise LimitError(f"A name can have {LONGEST_NAME} characters at most.")
        if shipped := find_system(name, SHIPPED):
            raise MalformedError(f"{shipped.name} stays as it is. Give your system another name.")
        return self._amend(replace(system, name=name), calls, shows)

    def forget(self, system: System, calls: tuple[Call, ...]) -> System:
        """Take a meaning out. A system with none left goes, and its base is returned."""
        return self._amend(system, calls, None)

    def _amend(self, system: System, calls: tuple[Call, ...], shows: str | None) -> System:
        def amend(systems: Systems) -> Systems:
            stored = find_system(system.name, systems) or system
            if stored.base != system.base:
                raise MalformedError(f"“{stored.name}” is built on {stored.base}. Use a new name.")
            amended = stored.with_rule(calls, shows)
            others = [other for other in systems if other is not stored]
            return _sorted([*others, amended] if amended.own else others)

        return find_system(system.name, self.change(amend)) or System(system.base, system.base)

    def empty(self) -> Systems:
        return ()

    def encode(self, value: Systems) -> Content:
        return {"systems": [encode_system(system) for system in value]}

    def decode(self, content: Content, version: int) -> Systems:
        return _sorted(map(decode_system, content["systems"]))


def encode_system(system: System) -> Content:
    meanings = {rule.sequence: rule.shows for rule in system.own}
    return {"name": system.name, "base": system.base, "meanings": meanings}


def decode_system(stored: object) -> System:
    """Raises ValueError if this is not what `encode_system` returns."""
    match stored:
        case {"name": str(name), "base": str(base), "meanings": dict(meanings)}:
            if name.strip() and (shipped := find_system(base, SHIPPED)):
                rules = tuple(_rule(*entry) for entry in meanings.items())
                return System(" ".join(name.split()), shipped.name, rules)
    raise ValueError("not a system")


def _rule(calls: str, shows: object) -> Rule:
    if not isinstance(shows, str) or not calls.split():
        raise ValueError("not a meaning")
    parse_terms(shows, Seat.NORTH)
    return Rule(" ".join(str(parse_call(call)) for call in calls.split()), "", shows)


def _sorted(systems: Iterable[System]) -> Systems:
    return tuple(sorted(systems, key=lambda system: system.name.casefold()))
