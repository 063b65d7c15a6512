"""Three travellers and two bandits, as Seven Stats files."""

import json

from tests.characters import stats, values


def _armed(name, **weapon):
    return {
        "wounds": [],
        "in_combat": False,
        "weapons": [{"name": name, "in_hand": True, **weapon}],
    }


_BANDIT = _armed("Club", stun=3) | {
    "name": "Bandit",
    "substats": {},
    "stats": stats("mara", prowess=10, athleticism=9),
}
AMBUSH = {
    "mara": _armed("Sword", stun=1, wound=4) | {"armour": [{"name": "Mail", "wound": 2}]},
    "ilse": _armed("Bow", kind="missile", wound=3)
    | {"name": "Ilse", "missile_skills": {"bow": 14}},
    "doc": _armed("Staff") | {"name": "Doc", "skills": {"medicine": 16}},
    "bandit": _BANDIT,
    "bandit-2": _BANDIT,
}


def written_sheets(folder, *names, **keys):
    """With these keys on every one of them."""
    paths = [folder / f"{name}.json" for name in names]
    for name, path in zip(names, paths, strict=True):
        path.write_text(json.dumps(values("mara", **AMBUSH[name] | keys)), encoding="utf-8")
    return paths


def written_ambush(folder, **keys):
    members = [{"path": path.name} for path in written_sheets(folder, *AMBUSH, **keys)]
    squad = {"format": 2, "kind": "squad", "game": "sevenstats", "name": "Ambush"}
    (path := folder / "ambush.json").write_text(json.dumps(squad | {"members": members}))
    return path
