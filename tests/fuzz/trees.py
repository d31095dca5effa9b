"""Damage to parsed JSON. Most of it keeps a value's type, so that it gets past the reader to what comes next."""

import re
from copy import deepcopy

NUMBERS = [
    0,
    0,
    1,
    -1,
    2,
    3,
    7,
    24,
    99,
    255,
    256,
    999,
    9999,
    10**6,
    2**31,
    -(2**31) - 1,
    10**12,
    2**63,
    10**30,
    10**400,
]
FRACTIONS = [0.5, -0.0, 1e-300, 1e9, 1e308, -1e308, float("nan"), float("inf")]
TEXTS = [
    *("", " ", "\n", "a\0b", "\x1b[31m\x0b\uffff", "\ud800", "\udcff", "\u202eżółw 忍者 🐢", "e" + "\u0301" * 300),
    *("x" * 300, "long words " * 500, "<b>&nbsp;</i><img src=x>", "{0} {name} %s %1 \\", "=1+1", "'\";--", "*"),
    *("0", "-1", "²", "٣", "1e999", "nan", "9" * 5000, "true", "null", "[]", "{}", "a:b", "a|b", "+1", "+x"),
    *("A1", "A0", "IV256", "ZZ999", ".", "..", "../stray", "..\\stray", "CON", "pipe"),
]
"""The paths among them stay within a case's own folder, where `pipe` is a named pipe that nobody writes to."""
SHAPES = [None, True, False, 0, 1.5, "x", [], {}, [[]], [None], [{}], {"": None}, ["x", "x"]]

_IDS = ["opfor", "opposition", "neutral", "team", "self", "pass", "end", "none", "all", "A1", "1", "a b", "a:b", "a/b"]
"""Such as the rules might use for something of their own."""
_NUMBER = re.compile(r"-?\d{1,15}")
_SQUARE = re.compile(r"[A-Z]{1,2}\d{1,3}")


def damaged(tree, luck):
    """A copy with one to three things wrong."""
    holder = [deepcopy(tree)]
    for _ in range(luck.choice((1, 1, 1, 2, 3))):
        if holder:
            _damage(holder, luck)
    return holder[0] if holder else None


def odd(value, luck):
    """Another value of the same type."""
    match value:
        case bool():
            return not value
        case int() if luck.random() < 0.3:
            return value + luck.choice((-1, 1, 10, -10))
        case int() | float():
            return luck.choice(NUMBERS if luck.random() < 0.85 else FRACTIONS)
        case str() if _SQUARE.fullmatch(value) and luck.random() < 0.8:
            return f"{luck.choice('ABCDEFGHIJKLZ')}{luck.randint(1, 14)}"
        case str() if (numbers := list(_NUMBER.finditer(value[:500]))) and luck.random() < 0.6:
            found = luck.choice(numbers)
            return f"{value[: found.start()]}{odd(int(found[0]), luck)}{value[found.end() :]}"
        case str():
            return luck.choice([*luck.sample(TEXTS, 3), f"{value}-gone", value + luck.choice(TEXTS)])
        case list() | dict():
            return type(value)()
    return luck.choice([*luck.sample(NUMBERS, 2), luck.choice(TEXTS)])


def _damage(holder, luck):
    parent, key = _any_place(holder, luck)
    is_branch = isinstance(parent[key], list | dict)
    ways = {_drop: 3, _retype: 1, _borrow: 4, _nest: 0.3, _rename: 1, _stretch: 2 if is_branch else 9}
    ways |= {_repeat: 3, _swap: 2, _graft: 3} if is_branch else {_everywhere: 6}
    luck.choices(list(ways), list(ways.values()))[0](parent, key, holder[0], luck)


def _any_place(holder, luck):
    """A large part is chosen more often than a small one, but not so often that a small one is never reached."""
    parent, key = holder, 0
    while (keys := _keys(node := parent[key])) and (parent is holder or luck.random() > 0.14):
        keys = luck.sample(keys, min(len(keys), 30))
        parent, key = node, luck.choices(keys, [len(str(node[each])) ** 0.35 + 1 for each in keys])[0]
    return parent, key


def _keys(node):
    return list(node) if isinstance(node, dict) else list(range(len(node))) if isinstance(node, list) else []


def _places(node):
    for key in _keys(node):
        yield key, node[key]
        yield from _places(node[key])


def _drop(parent, key, root, luck):
    del parent[key]


def _stretch(parent, key, root, luck):
    parent[key] = odd(parent[key], luck)


def _everywhere(parent, key, root, luck):
    """A text changes wherever it stands, so an id stays sound however odd. A number changes in each such field."""
    old = parent[key]
    if isinstance(old, str):
        old = luck.choice([old, luck.choice([old, *(value for name, value in _places(root) if name == "id")])])
    new = luck.choice(_IDS) if isinstance(old, str) and luck.random() < 0.5 else odd(old, luck)
    for node in [root, *(value for _, value in _places(root))]:
        for each in _keys(node):
            if node[each] == old if isinstance(old, str) else each == key and type(node[each]) is type(old):
                node[each] = deepcopy(new)
            if isinstance(old, str) and each == old:
                node[new] = node.pop(each)


def _retype(parent, key, root, luck):
    parent[key] = deepcopy(luck.choice([*SHAPES, [parent[key]], str(parent[key])[:99]]))


def _borrow(parent, key, root, luck):
    """From a field of the same name, or from an id: so ids clash, go round in circles and name the wrong thing."""
    own = parent[key]
    wanted = "id" if isinstance(own, str) and (isinstance(key, int) or luck.random() < 0.4) else key
    others = [value for name, value in _places(root) if name == wanted and value != own]
    parent[key] = deepcopy(luck.choice(others)) if others else odd(own, luck)


def _nest(parent, key, root, luck):
    """An object goes inside itself, where it has a list of objects."""
    node = parent[key]
    lists = [name for name in _keys(node) if isinstance(name, str) and isinstance(node[name], list)]
    inner = luck.choice(lists) if lists and len(str(node)) < 2000 else None
    for _ in range(luck.choice((5, 25, 55, 70))):
        parent[key] = {**node, inner: [parent[key]]} if inner else [parent[key]]


def _rename(parent, key, root, luck):
    if isinstance(parent, dict):
        parent[odd(key, luck)] = parent.pop(key)
    else:
        parent.insert(key, deepcopy(parent[key]))


def _repeat(parent, key, root, luck):
    items, item = (
        (parent[key], luck.choice(parent[key] or [0])) if isinstance(parent[key], list) else (parent, parent[key])
    )
    if isinstance(items, list):
        apart = isinstance(item, dict) and isinstance(item.get("id"), str) and luck.random() < 0.7
        for number in range(min(luck.choice((1, 1, 1, 3, 12, 60, 1200)), 1 + 200_000 // len(repr(item)))):
            items.append(deepcopy(item | {"id": f"{item['id']}-{number}"} if apart else item))


def _swap(parent, key, root, luck):
    if len(keys := _keys(node := parent[key])) > 1:
        one, other = luck.sample(keys, 2)
        node[one], node[other] = node[other], node[one]


def _graft(parent, key, root, luck):
    """Gives an object a field that only others like it have."""
    if isinstance(node := parent[key], dict):
        kin = (value for _, value in _places(root) if isinstance(value, dict) and value.keys() & node.keys())
        fields = {name: value for each in kin for name, value in each.items() if name not in node}
        if fields:
            name = luck.choice(list(fields))
            node[name] = deepcopy(fields[name])
