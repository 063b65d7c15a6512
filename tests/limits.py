"""Sheets at each limit of the file format: the character that each starts from, and its keys."""

from tests.characters import suit

WORD, PROSE = "x" * 200_000, "The quick brown fox. " * 9_523
NAME, LINE = "n" * 1_000, "A long note. " * 384


def many(count, make):
    return [make(number) for number in range(count)]


def modifiers(source="Mod"):
    return many(
        200, lambda n: {"source": source, "target": ("af", "df", "hits")[n % 3], "value": 1}
    )


def abilities(**keys):
    lists = "skills", "weapons", "feats", "tricks", "talents"
    return dict.fromkeys(lists, many(500, lambda n: {"name": f"Ability {n}", **keys}))


def suits(count, types, **keys):
    dr = {f"type {n}": (3, 5) for n in range(types)}
    return many(count, lambda n: suit(keys={"worn": not n, **keys}, **dr))


def scores(count):
    return {f"name {n}": 10 for n in range(count)}


ENTRIES = many(500, lambda n: {"name": f"Item {n}", "note": "A note"})
OWED = {"severity": "deep", "infection_roll": 10, "bone_roll": 9}
STATS = "prowess", "athleticism", "strength", "awareness", "willpower", "presence", "stealth"

LIMITS = {
    "notes of one word": ("vex", {"notes": WORD}),
    "notes of one paragraph": ("vex", {"notes": PROSE}),
    "notes of Japanese": ("vex", {"notes": "漢字かな。" * 40_000}),
    "notes with no-break spaces": ("vex", {"notes": "word\u00a0" * 40_000}),
    "notes of 100,000 lines": ("vex", {"notes": "x\n" * 100_000}),
    "notes of 200,000 empty lines": ("vex", {"notes": "\n" * 200_000}),
    "the longest names": (
        "vex",
        {
            "name": NAME,
            "origin": NAME,
            "player": NAME,
            "conditions": [NAME] * 50,
            "modifiers": modifiers(NAME),
        },
    ),
    "500 longest lines": ("vex", {"feats": [{"name": NAME, "note": LINE}] * 500}),
    "500 lines of one word": ("vex", {"feats": [{"name": NAME, "note": WORD[:5_000]}] * 500}),
    "50 suits of 50 types": ("vex", {"armour": suits(50, 50)}),
    "50 suits of 200 modifiers": (
        "vex",
        {"armour": suits(50, 5, modifiers=modifiers()), "modifiers": modifiers()},
    ),
    "1,000 things with an effect each": (
        "vex",
        dict.fromkeys(
            ("equipment", "feats"),
            many(
                500, lambda n: {"name": f"Thing {n}", "modifiers": [{"target": "af", "value": 1}]}
            ),
        ),
    ),
    "999 checks owed on each suit": (
        "vex",
        {"armour": suits(50, 50, owed_checks=many(999, lambda n: f"type {n % 50}"))},
    ),
    "500 of each ability": ("vex", abilities() | {"tags": ENTRIES, "equipment": ENTRIES}),
    "500 of each, with figures": ("vex", abilities(bonus=1, uses={"current": 1, "max": 2})),
    "500 consumables": (
        "vex",
        {"consumables": many(500, lambda n: {"name": f"Item {n}", "heals": 1}), "hits_marked": 19},
    ),
    "50 pools and further stats": (
        "vex",
        {
            "pools": many(50, lambda n: {"name": f"Pool {n}", "current": 5, "max": 9_999_999}),
            "further_stats": many(50, lambda n: {"name": f"Stat {n}"}),
        },
    ),
    "the longest tracks": (
        "vex",
        {
            "modifiers": [{"target": t, "value": 999} for t in ("hits", "max_wounds", "arc")] * 66,
            "wounds": 9_999,
        },
    ),
    "a log of 2,000 entries": (
        "vex",
        {"log": [{"title": "Grazed", "lines": ["A line of arithmetic"] * 7}] * 2_000},
    ),
    "a log of 100 lines each": (
        "vex",
        {"log": [{"title": "Grazed", "lines": ["A line of arithmetic"] * 100}] * 2_000},
    ),
    "a log of longest lines": (
        "vex",
        {"log": [{"title": LINE, "summary": LINE, "lines": [LINE] * 100}] * 36},
    ),
    "200 wounds with rolls owed": (
        "mara",
        {"wounds": [OWED] * 200, "table": {"wound_penalties": "sum", "dice": "3d6"}},
    ),
    "200 maimings, 500 losses": (
        "mara",
        {
            "maimings": [{"difficulty": 20}] * 200,
            "losses": many(500, lambda n: {"stat": STATS[n % 7] if n % 2 else None}),
        },
    ),
    "100 of each substat and skill": (
        "mara",
        {
            "substats": dict.fromkeys(STATS, scores(100)),
            "missile_skills": scores(100),
            "skills": scores(100),
        },
    ),
    "100 weapons, 50 armours": (
        "mara",
        {
            "weapons": many(100, lambda n: {"name": f"Weapon {n}"}),
            "armour": many(50, lambda n: {"name": f"Piece {n}", "stun": 1}),
            "equipment": ENTRIES,
        },
    ),
}
