"""Inventories and stores as data."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zui
from zui_widgets import Inventory, Item, Saves, Stack, Store


def test_adding_fills_begun_stacks_first_and_is_whole_or_nothing(items):
    bag = Inventory(items, 3)
    bag[2] = Stack("apple", 8)
    assert bag.add("apple", 5)
    assert list(bag) == [Stack("apple", 3), None, Stack("apple", 10)]
    assert bag.room_for("apple") == 17
    assert not bag.add("apple", 18)
    assert not bag.remove("apple", 14)
    assert bag.count("apple") == 13


@pytest.mark.parametrize(
    ("mine", "theirs", "amount", "after"),
    [
        (("apple", 4), None, None, [None, ("apple", 4)]),
        (("apple", 4), None, 1, [("apple", 3), ("apple", 1)]),
        (("apple", 4), ("apple", 3), None, [None, ("apple", 7)]),
        (("apple", 4), ("apple", 8), None, [("apple", 2), ("apple", 10)]),
        (("apple", 4), ("sword", 1), None, [("sword", 1), ("apple", 4)]),
        (("apple", 4), ("sword", 1), 2, [("apple", 4), ("sword", 1)]),
        (
            ("apple", 4, {"by": "Ann"}),
            ("apple", 1),
            None,
            [("apple", 1), ("apple", 4, {"by": "Ann"})],
        ),
    ],
)
def test_a_move_splits_merges_or_swaps(items, mine, theirs, amount, after):
    bag = Inventory(items, 2)
    bag[0], bag[1] = Stack(*mine), theirs and Stack(*theirs)
    bag.move(0, bag, 1, amount)
    assert list(bag) == [each and Stack(*each) for each in after]


def test_a_typed_slot_takes_only_its_kind_even_in_a_swap(items):
    bag, worn = (
        Inventory(items, 2, ["apple", "sword"]),
        Inventory(items, ["head", "hand"], ["dagger"]),
    )
    assert not bag.move(1, worn, 0)
    assert not worn.move(1, bag, 0)
    assert bag.move(1, worn, 1)
    assert (worn[1], bag[1]) == (Stack("sword"), Stack("dagger"))


def test_sorting_merges_and_orders_by_category_then_name(items):
    bag = Inventory(items, 7)
    for index, stack in enumerate(
        [("key",), ("apple", 6), ("sword",), ("apple", 6), ("dagger",), ("apple", 1)]
    ):
        bag[index + 1] = Stack(*stack)
    bag.sort()
    order = [("dagger",), ("sword",), ("apple", 10), ("apple", 3), ("key",)]
    assert list(bag) == [*(Stack(*each) for each in order), None, None]


@pytest.mark.parametrize(
    ("id", "amount", "purse", "slots", "reason"),
    [
        ("dagger", 1, {"coin": 99}, 5, "Sold out"),
        ("sword", 3, {"coin": 999}, 5, "Only 2 left"),
        ("sword", 2, {"coin": 100}, 5, "You need 20"),
        ("crown", 1, {"coin": 100, "gem": 1}, 5, "You need 1"),
        ("sword", 2, {"coin": 999}, 1, "No room in your bag"),
        ("apple", 4, {"coin": 999}, 5, "Three at most"),
    ],
)
def test_a_refused_purchase_has_a_reason_and_changes_nothing(
    items, id, amount, purse, slots, reason
):
    stock = {"dagger": 0, "sword": 2, "crown": 1, "apple": None}
    store = Store(items, stock, rule=lambda trade: "Three at most" if trade.amount > 3 else None)
    bag, before = Inventory(items, slots), dict(purse)
    assert str(store.refusal(store.quote(id, amount), purse, bag)).startswith(reason)
    assert store.buy(id, amount, purse, bag) is None
    assert (purse, dict(store), bag.totals()) == (before, stock, {})


def test_selling_pays_the_rounded_down_share_while_the_till_lasts(items):
    store, purse = Store(items, {}, till={"coin": 8}), {}
    bag = Inventory(items, 4, {"dagger": 2, "key": 1})
    assert store.sell("dagger", 1, purse, bag).total == {"coin": 7}
    assert store.sell("dagger", 1, purse, bag) is None
    assert store.sell("key", 1, purse, bag) is None
    assert (purse, store.till, dict(store)) == ({"coin": 7}, {"coin": 1}, {"dagger": 1})
    assert store.shelves() == {"": ["dagger"], "Arms": ["dagger"]}


slot, amounts = st.integers(0, 2), st.integers(1, 12)
ids = st.sampled_from(["sword", "dagger", "crown", "apple", "arrow", "key"])
verbs = st.sampled_from(["move", "part", "split", "transfer", "sort", "buy", "sell", "store"])


@given(st.lists(st.tuples(verbs, slot, slot, slot, slot, amounts, ids), min_size=15, max_size=60))
def test_no_sequence_of_changes_creates_or_destroys_anything(items, steps):
    bag = Inventory(items, 4, {"apple": 14, "sword": 1})
    chest = Inventory(items, 3, {"arrow": 30})
    chest[1], chest[2] = Stack("relic", 5), Stack("apple", 3, {"rotten": True})
    holders = [bag, chest, Inventory(items, ["hand", "head", "quiver"], ["dagger"])]
    store = Store(items, {"sword": 2, "crown": 2, "apple": 25, "arrow": 70}, till={"coin": 20})
    purse = {"coin": 120, "gem": 3}

    def everything():
        parts = (store, store.till, purse, *(each.totals() for each in holders))
        return sum(map(Counter, parts), Counter())

    before = everything()
    for verb, first, second, index, other, amount, id in steps:
        one, two = holders[first], holders[second]
        if verb in ("move", "part"):
            one.move(index, two, other, amount if verb == "part" else None)
        elif verb in ("buy", "sell"):
            getattr(store, verb)(id, amount % 3 + 1, purse, one)
        elif verb == "store":
            holders[first] = Inventory.from_data(items, json.loads(json.dumps(one.to_data())))
        else:
            getattr(one, verb)(*{"split": (index, amount), "transfer": (index, two)}.get(verb, ()))
        assert everything() == before
        assert min((*purse.values(), *store.till.values(), *store.values())) >= 0
        for holder in holders:
            for stack, kind in zip(holder, holder.kinds, strict=True):
                if stack and stack.item in items:
                    assert stack.amount <= items[stack.item].stack
                assert not (stack and kind) or items[stack.item].slot == kind


def test_stored_data_keeps_unknown_items_and_fields(items):
    stacks = [
        {"Slot": 2, "Item": "mod:wand", "Amount": 7, "extra": {"charges": [1, 2]}},
        {"slot": 0, "item": "apple", "amount": 99, "ripe": True},
    ]
    bag = Inventory.from_data(items, {"Version": 1, "SLOTS": 3, "stacks": stacks})
    bag.sort()
    assert bag.to_data() == {
        "version": 1,
        "slots": 3,
        "stacks": [
            {"slot": 0, "item": "apple", "amount": 99, "extra": {"ripe": True}},
            {"slot": 1, "item": "mod:wand", "amount": 7, "extra": {"charges": [1, 2]}},
        ],
    }


def data(*stacks, **fields):
    listed = [{"slot": 0, "item": "apple", "amount": 1} | stack for stack in stacks]
    return {"version": 1, "slots": 2, "stacks": listed} | fields


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        ([], "must be a dict"),
        (data(version=2), "version 2, newer"),
        (data(version="1"), '"version" must be a whole number'),
        (data(slots=10**12), "the limit is 100,000"),
        (data(slots=[3]), "list of names"),
        (data(stacks=None), '"stacks" must be a list'),
        (data({"amount": -1}), '"amount" of stack 1'),
        (data({"amount": 1.5}), '"amount" of stack 1'),
        (data({"item": None}), '"item" of stack 1'),
        (data({"extra": 3}), '"extra" of stack 1'),
        (data({"slot": 2}), "from 0 to 1"),
        (data(verbatim=3), '"verbatim" must be a list'),
        (data({}, {}), "Stack 2 is in slot 0"),
    ],
)
def test_damaged_data_names_the_cause(items, damaged, cause):
    with pytest.raises(zui.StorageError, match=cause) as caught:
        Inventory.from_data(items, damaged)
    assert caught.value.newer == ("newer" in cause)


@pytest.mark.parametrize(
    ("mistake", "cure"),
    [
        (lambda items: Item("axe", "Axe", -1), "price of 'axe'"),
        (lambda items: Item("axe", "Axe", 1.5), "whole number"),
        (lambda items: Item("axe", "Axe", rarity="rar"), "'rare'"),
        (lambda items: Item("axe", "Axe", stats={"Edge": float("nan")}), "Edge of 'axe'"),
        (lambda items: Inventory([Item("a", "A"), Item("a", "B")], 1), "Two items"),
        (lambda items: Inventory(items, 1).add("swrod"), "'sword'"),
        (lambda items: Inventory(items, 1).add("apple", -2), "from 0"),
        (lambda items: Inventory(items, 1, {"sword": 2}), "more slots"),
        (lambda items: Store(items).__setitem__("key", 1), "without a price"),
        (lambda items: Store(items).__setitem__("swrod", 1), "'sword'"),
        (lambda items: Store(items, buyback=50), "0.5"),
        (lambda items: Store(items).buy("apple", -1, {}), "from 1"),
    ],
)
def test_a_mistake_in_the_games_data_says_what_to_fix(items, mistake, cure):
    with pytest.raises(ValueError, match=cure):
        mistake(items)


def test_a_sold_stack_keeps_its_extra_and_is_bought_back_first(items):
    store, purse, bag = Store(items), {"coin": 100}, Inventory(items, 3, {"apple": 1})
    bag.add("apple", 3, {"gilded": True})
    assert store.sell("apple", 4, purse, bag).special == (Stack("apple", 3, {"gilded": True}),)
    store = Store(items, dict(store), second_hand=json.loads(json.dumps(store.second_hand)))
    assert store.buy("apple", 1, purse).special == (Stack("apple", 1, {"gilded": True}),)
    assert store.buy("apple", 5, purse, bag)
    assert list(bag) == [Stack("apple", 2, {"gilded": True}), Stack("apple", 3), None]
    assert store.second_hand == []


def test_buying_back_needs_room_for_the_stack_as_it_is(items):
    store = Store(items, second_hand=[Stack("apple", 1, {"gilded": True})])
    purse, bag = {"coin": 100}, Inventory(items, 1, {"apple": 1})
    assert store.refusal(store.quote("apple"), purse, bag) == "No room in your bag"
    assert store.buy("apple", 1, purse, bag) is None
    assert (purse, list(bag), len(store.second_hand)) == ({"coin": 100}, [Stack("apple")], 1)


def test_no_two_stacks_share_an_extra(items):
    extra, purse = {"runes": [[]]}, {"coin": 999}
    bag, chest, store = Inventory(items, 12), Inventory(items, 2), Store(items)
    bag.add("sword", 2, extra)
    bag.add("apple", 25, extra)
    bag.split(2)
    bag.move(3, chest, 0, 2)
    bag.transfer(3, Inventory(items, 0))
    bag[10], bag[11] = bag[0], Stack("key", 1, extra)
    sold = store.sell("apple", 3, purse, bag).special
    bought = store.buy("apple", 1, purse, chest).special
    restored = Store(items, second_hand=store.second_hand).second_hand
    stacks = [*bag, *chest, *bag.take("apple"), *sold, *bought, *store.second_hand, *restored]
    extras = [extra, *(stack.extra for stack in stacks if stack)]
    for each in extras:
        each["runes"][0].append("fire")
    assert extras == [{"runes": [["fire"]]}] * len(extras)


def test_an_extra_keeps_its_references_to_the_games_objects(items):
    bag, owner = Inventory(items, 1), object()
    assert bag.add("apple", 1, {"owner": owner})
    assert bag.add("apple", 1, {"owner": owner})
    assert list(bag) == [Stack("apple", 2, {"owner": owner})]


@pytest.mark.parametrize("seed", range(5))
def test_room_is_found_as_a_search_of_every_slot_would_find_it(items, seed):
    dice, items = random.Random(seed), dict(items)
    bag = Inventory(items, [None, "quiver", None, None, "hand", None])
    for _ in range(400):
        id, extra = dice.choice(["apple", "arrow", "sword"]), dice.choice([None, {"a": [0]}])
        if (edited := bag[dice.randrange(6)]) and edited.extra:
            edited.extra["a"][0] = dice.randrange(2)
        if dice.random() < 0.05:
            items["apple"] = Item("apple", "Apple", stack=dice.choice([5, 10]))
        wanted, room = Stack(id, dice.randint(1, 12), extra), 0
        for at, kind in enumerate(bag.kinds):
            held = bag._stacks[at]  # reading `bag[at]` would tell the index to look again
            if kind in (None, items[id].slot) and (held is None or held.matches(wanted)):
                room += max(items[id].stack - (held.amount if held else 0), 0)
        assert extra or bag.room_for(id) == room
        assert bag.add(*wanted) == (room >= wanted.amount)
        if dice.random() < 0.4:
            bag[dice.randrange(6)] = None


def test_transfers_and_sorting_compare_each_stack_with_only_a_few(items):
    comparisons = []

    class Wear(int):
        __hash__ = int.__hash__

        def __eq__(self, other):
            comparisons.append(self)
            return int(self) == other

    chest, bag = Inventory(items, 500), Inventory(items, 500)
    for index in range(500):
        chest[index] = Stack("apple", 1, {"wear": Wear(index // 2)})
    for index in range(500):
        chest.transfer(index, bag)
    bag.sort()
    assert [stack.amount for stack in bag if stack] == [2] * 250
    assert len(comparisons) < 1000


def test_using_up_a_stack_that_has_gone_takes_no_unlike_one(items):
    bag = Inventory(items, 3, {"apple": 2})
    place = bag.place(0)
    bag.move(0, bag, 2)
    bag[0] = Stack("apple", 5, {"golden": True})
    assert [place.consume(), place.consume(), place.consume()] == [True, True, False]
    assert list(bag) == [Stack("apple", 5, {"golden": True}), None, None]


def test_a_saved_store_keeps_retired_items_off_its_shelves(items):
    saved, purse = {"sword": 1, "bow": 2, "key": 3}, {"coin": 99}
    store = Store(items, saved, second_hand=[["bow", 1, {"wear": 9}]])
    assert (dict(store), store.shelves()[""]) == (saved, ["sword"])
    assert store.buy("bow", 1, purse) is store.buy("key", 1, purse) is None
    assert store.second_hand == [Stack("bow", 1, {"wear": 9})]
    revived = Store([*items.values(), Item("bow", "Bow", 5)], dict(store))
    assert revived.buy("bow", 2, purse).total == {"coin": 10}


def test_data_that_the_first_release_wrote_opens_whole(items):
    data = json.loads(Path(__file__).with_name("inventory-0.1.0.json").read_text())
    bag = Inventory.from_data(items, data)
    assert bag.kinds == ("hand", None, None, None, None)
    assert list(bag) == [
        Stack("sword", 1, {"Name": "검", "runes": [1, {"fire": 0.5}]}),
        None,
        Stack("apple", 99),
        None,
        Stack("mod:wand", 7, {"verbatim": True}),
    ]
    assert bag.to_data() == data


def test_verbatim_text_comes_back_from_json(items):
    bag = Inventory(items, [None, zui.verbatim("Sort")])
    extra = {"name": zui.verbatim("Buy"), "Name": "Buy", "owners": ["Ann", zui.verbatim("Ann")]}
    bag.add("sword", 1, extra)
    loaded = Inventory.from_data(items, json.loads(json.dumps(bag.to_data(), sort_keys=True)))
    assert (loaded.kinds, list(loaded)) == (bag.kinds, [Stack("sword", 1, extra), None])


def test_a_bag_and_a_store_come_back_from_a_save(items, tmp_path):
    extra = {"name": zui.verbatim("Buy"), "runes": {1: (2, zui.verbatim("Sell"))}}
    bag, store = Inventory(items, 2), Store(items, {"apple": None})
    bag.add("sword", 2, extra)
    store.sell("sword", 1, {}, bag)
    saves = Saves("Game", folder=tmp_path)
    saves.save(1, {"bag": bag.to_data(), "stock": dict(store), "sold": store.second_hand})
    saved = saves.load(1)
    store = Store(items, saved["stock"], second_hand=saved["sold"])
    assert list(Inventory.from_data(items, saved["bag"])) == [Stack("sword", 1, extra), None]
    assert store.buy("sword", 1, {"coin": 60}).special == (Stack("sword", 1, extra),)
