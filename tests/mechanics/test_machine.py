"""States, conditions and rules."""

import pytest

from zui_widgets.mechanics import Machine, Parallel, Rule, State


def test_a_timed_state_runs_exactly_its_steps_between_its_hooks():
    log = []
    hooks = {hook: lambda hook=hook: log.append(hook) for hook in ("enter", "step", "exit")}
    machine = Machine([State("wait", **hooks), "done"], [Rule("wait", "done", after=3)])
    for _ in range(5):
        machine.step()
    assert log == ["enter", "step", "step", "step", "exit"]
    assert (machine.state, machine.previous, machine.age) == ("done", "wait", 2)


def test_an_event_needs_its_source_and_its_condition():
    keys = []
    door = Machine(
        ["shut", "open", "gone"],
        [Rule("shut", "open", on="push", when=lambda: keys), Rule("*", "gone", on="x")],
    )
    assert not door.can("push") and not door.send("push")
    keys.append("brass")
    door.step()
    assert door.state == "shut"
    assert door.send("push") and not door.send("push")
    assert door.send("x") and door.state == "gone"
    door.reset()
    assert (door.state, door.previous) == ("shut", None)


def test_a_choice_of_targets():
    machine = Machine("abc", [Rule("a", ("b", "c"), choose=lambda: "c")])
    machine.step()
    assert machine.state == "c"


def test_a_state_entered_by_a_step_gets_its_own_step_first():
    machine = Machine([State("a", step=lambda: machine.enter("b")), *"bc"], [Rule("b", "c")])
    machine.step()
    assert machine.state == "b"


def test_parts_are_independent_but_share_events():
    def switch(event):
        return Machine(["off", "on"], [Rule("off", "on", on=event)])

    lamp = Parallel(left=switch("both"), right=switch("both"), spare=switch("spare"))
    assert lamp.send("both") and not lamp.can("both")
    assert lamp.state == {"left": "on", "right": "on", "spare": "off"}


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Machine(["idle", "walk"], [Rule("idle", "wlak")]),
        lambda: Machine(["idle", "walk"], [Rule(("idle", "wlak"), "idle")]),
        lambda: Machine(["idle", "walk"], initial="wlak"),
        lambda: Machine(["idle", "walk"]).enter("wlak"),
    ],
)
def test_an_unknown_state_raises_and_lists_the_valid_ones(mistake):
    with pytest.raises(ValueError, match=r"'walk'\? Valid names: idle, walk"):
        mistake()


def test_an_unknown_event_raises():
    with pytest.raises(ValueError, match="Did you mean 'go'"):
        Machine("ab", [Rule("a", "b", on="go")]).send("goo")
