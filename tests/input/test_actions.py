"""Named actions and their bindings."""

import pygame
import pytest
from pygame import Event

from zui.input.actions import Actions
from zui.input.bindings import Bindings
from zui.input.signals import screen_event


def down(key):
    return Event(pygame.KEYDOWN, key=key)


def up(key):
    return Event(pygame.KEYUP, key=key)


def step(actions, *events, name="confirm"):
    for event in events:
        actions.handle_event(event)
    actions.advance()
    return {state for state in ("pressed", "held", "released") if getattr(actions, state)(name)}


def test_edges_last_one_step():
    actions = Actions()
    assert step(actions, down(pygame.K_SPACE)) == {"pressed", "held"}
    assert step(actions) == {"held"}
    assert step(actions, up(pygame.K_SPACE)) == {"released"}
    assert step(actions) == set()
    assert step(actions, down(pygame.K_SPACE), up(pygame.K_SPACE)) == {"pressed", "released"}


def test_an_action_is_held_until_its_last_input_lets_go():
    actions = Actions()
    step(actions, down(pygame.K_SPACE))
    assert step(actions, down(pygame.K_RETURN), up(pygame.K_SPACE)) == {"held"}
    assert step(actions, up(pygame.K_RETURN)) == {"released"}


def test_a_vector_is_analogue_and_never_longer_than_one():
    actions = Actions()
    step(actions, Event(pygame.CONTROLLERAXISMOTION, axis=0, value=-16384))
    assert tuple(actions.vector()) == pytest.approx((-0.5, 0), abs=0.001)
    step(actions, down(pygame.K_a), down(pygame.K_DOWN))
    assert tuple(actions.vector()) == pytest.approx((-(0.5**0.5), 0.5**0.5))
    actions.release_all()
    assert actions.vector() == (0, 0)
    assert step(actions, name="move_left") == {"released"}


def test_a_game_makes_its_own_vector():
    actions = Actions()
    actions.bindings.bind_vector("aim", left="key:j", right="key:l", up="key:i", down="key:k")
    step(actions, down(pygame.K_i))
    assert actions.vector("aim") == (0, -1)


def test_on_screen_controls_need_no_binding():
    assert step(Actions(), screen_event("jump", 1), name="jump") == {"pressed", "held"}


def test_rebinding_a_held_input_leaves_nothing_stuck():
    actions = Actions()
    step(actions, down(pygame.K_SPACE))
    actions.bindings.rebind("confirm", "key:z")
    assert step(actions, up(pygame.K_SPACE)) == {"released"}


@pytest.mark.parametrize(
    ("call", "nearest"),
    [
        (lambda actions: actions.pressed("confrim"), "confirm"),
        (lambda actions: actions.vector("mvoe"), "move"),
        (lambda actions: actions.bind("jump", "key:spcae"), "key:space"),
        (lambda actions: actions.bind("jump", "space"), "key:space"),
        (lambda actions: actions.bind("jump", "pad:leftsholder"), "pad:leftshoulder"),
    ],
)
def test_unknown_names_offer_the_nearest(call, nearest):
    with pytest.raises(ValueError, match=f"Did you mean '{nearest}'"):
        call(Actions())


def test_the_players_choice_lies_over_the_games_defaults():
    bindings = Bindings()
    bindings.bind("jump", "key:space", "pad:a")
    bindings.rebind("jump", "Key:J")
    version = bindings.version
    bindings.bind("jump", "key:space", "pad:a")
    assert (bindings.inputs("jump"), bindings.version) == (("key:j",), version)
    assert bindings.actions_for("key:space") == ("confirm",)
    bindings.unbind("jump", "pad:a")
    bindings.reset()
    assert bindings.inputs("jump") == ("key:space",)
    assert bindings.version > version


def test_rebinding_movement_leaves_menus_alone():
    bindings = Bindings()
    bindings.rebind("move_left", "key:h")
    assert bindings.actions_for("key:left") == ("left",)


def test_a_player_cannot_unbind_the_menus():
    bindings = Bindings()
    bindings.rebind("back")
    bindings.rebind("confirm", "key:z")
    assert bindings.inputs("back") == ("key:escape", "pad:b")
    assert bindings.inputs("confirm") == ("key:z", "pad:a")


def test_conflicts_are_within_a_group():
    bindings = Bindings()
    assert not any(map(bindings.conflicts, bindings))
    bindings.bind("jump", "key:space", "key:w")
    assert bindings.conflicts("jump") == {"key:w": ("move_up",)}


def test_a_ui_feeds_the_actions_that_it_is_given(driver):
    driver.ui.actions = actions = Actions()
    driver.send([down(pygame.K_RETURN)])
    driver.frame()
    assert actions.pressed("confirm")
    driver.frame()
    assert not actions.pressed("confirm")
