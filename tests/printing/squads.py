import json


def squad_of(folder, *sheets, **keys):
    """The file of a squad of these, which are written beside it as 0.json and so on."""
    for number, sheet in enumerate(sheets):
        (folder / f"{number}.json").write_text(json.dumps(sheet))
    members = [{"path": f"{number}.json"} for number in range(len(sheets))]
    game = sheets[0].get("game", "cybercore")
    squad = {"format": 2, "kind": "squad", "game": game, "name": "Nightjar", "members": members}
    (path := folder / "squad.json").write_text(json.dumps(squad | keys))
    return path
