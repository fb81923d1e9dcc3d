"""What can be built and researched, and what the tooltips say of it."""

from typing import NamedTuple

import zui

RESOURCES = ("ore", "food", "power", "science", "people")
COLORS = dict(zip(RESOURCES, ("#8ee6f5", "#ff9a94", "#ffd950", "#d48cf0", "#f7f8ff"), strict=True))


class Building(NamedTuple):
    """A kind of building. Its name in lower case is its sprite's."""

    cost: int  # in ore
    makes: dict[str, int]  # in each sol
    needs: str = ""  # a technology


class Technology(NamedTuple):
    """A step in the tech tree, which adds to what one kind of building makes."""

    cost: int  # in science
    place: tuple[int, float]  # its column and row
    after: tuple[str, ...]
    building: str
    resource: str
    bonus: int


BUILDINGS = {
    "Habitat": Building(60, {"food": -3, "power": -1}),
    "Greenhouse": Building(40, {"food": 6, "power": -1}),
    "Solar": Building(30, {"power": 4}),
    "Mine": Building(50, {"ore": 4, "power": -2}),
    "Lab": Building(80, {"science": 4, "power": -2}),
    "Reactor": Building(200, {"power": 20}, "Fusion"),
}
TECHNOLOGIES = {
    "Survey": Technology(10, (0, 2), (), "Mine", "ore", 1),
    "Hydroponics": Technology(25, (1, 0.5), ("Survey",), "Greenhouse", "food", 2),
    "Deep drills": Technology(30, (1, 2), ("Survey",), "Mine", "ore", 2),
    "Mirrors": Technology(30, (1, 3.5), ("Survey",), "Solar", "power", 1),
    "Algae vats": Technology(60, (2, 0), ("Hydroponics",), "Greenhouse", "food", 3),
    "Recycling": Technology(70, (2, 1.3), ("Hydroponics", "Deep drills"), "Habitat", "food", 1),
    "Crystal optics": Technology(80, (2, 2.7), ("Deep drills", "Mirrors"), "Lab", "science", 2),
    "Batteries": Technology(60, (2, 4), ("Mirrors",), "Solar", "power", 2),
    "Gene banks": Technology(140, (3, 0.6), ("Algae vats", "Recycling"), "Lab", "food", 4),
    "Robotics": Technology(150, (3, 2), ("Recycling", "Crystal optics"), "Mine", "ore", 4),
    "Fusion": Technology(160, (3, 3.4), ("Crystal optics", "Batteries"), "Reactor", "power", 5),
    "Terraforming": Technology(
        400, (4, 2), ("Gene banks", "Robotics", "Fusion"), "Habitat", "food", 6
    ),
}


def _link(name: str) -> str:
    icon = f"[sprite={name}] " if name in RESOURCES else ""
    return f"{icon}[link={name}]{name}[/link]"


def _entry(title: str, text: str) -> zui.Markup:
    return zui.markup(f"[b]{title}[/b]\n{text}")


def _building(name: str, kind: Building) -> zui.Markup:
    lines = [
        f"[color={'success' if amount > 0 else 'danger'}]{amount:+}[/color] {_link(resource)}"
        for resource, amount in kind.makes.items()
    ]
    text = f"Costs {kind.cost} {_link('ore')}\nEach {_link('sol')}:  {'   '.join(lines)}"
    return _entry(name, text + (f"\nNeeds {_link(kind.needs)}" if kind.needs else ""))


def _technology(name: str, tech: Technology) -> zui.Markup:
    text = f"{_link(tech.building)}: [color=success]+{tech.bonus}[/color] {_link(tech.resource)}"
    return _entry(
        name, text + (f"\nNeeds {', '.join(map(_link, tech.after))}" if tech.after else "")
    )


GLOSSARY = {
    "sol": _entry("Sol", "One day on this planet."),
    "ore": _entry("Ore", f"Every building is made of it.\nIt comes from a {_link('Mine')}."),
    "food": _entry(
        "Food", f"A {_link('Greenhouse')} grows it.\nSpare food brings {_link('people')}"
    ),
    "power": _entry(
        "Power", f"From {_link('Solar')} or a {_link('Reactor')}.\nWith none, work halves."
    ),
    "science": _entry("Science", f"It pays for research.\nIt comes from a {_link('Lab')}."),
    "people": _entry(
        "People", f"Four live in each {_link('Habitat')}.\nDrag round some, then click."
    ),
    **{name: _building(name, kind) for name, kind in BUILDINGS.items()},
    **{name: _technology(name, tech) for name, tech in TECHNOLOGIES.items()},
}
"""The tooltip for each link's target."""
