"""Clicks as an X server sends them."""

from tests.characters import written


def settled_sheet(app):
    """Once the app has taken all the input so far: this key comes after it."""
    app.press("alt+1")
    return app.wait(lambda state: state.commands[-1:] == ["Play"]).sheet


def test_a_double_click_on_apply_does_not_reach_the_sheet(launch, tmp_path):
    app = launch(written(tmp_path, "vex", hits_marked=0, armour=[]))
    below = app.state.places["Prone"]
    app.press("ctrl+t")
    app.wait(lambda state: "Apply to sheet" in state.places)
    app.put_over("Apply to sheet", below)
    app.click(below, times=2)
    app.wait_for_front(app.MAIN)
    sheet = settled_sheet(app)
    assert (sheet["hits_marked"], sheet["prone"]) == (1, False)


def test_a_double_click_advances_one_round(launch, tmp_path):
    app = launch(written(tmp_path, "vex", fight={"round": 1}))
    app.click(app.state.places["Next round"], times=2)
    assert settled_sheet(app)["fight"]["round"] == 2


def test_a_press_of_the_wheel_pastes_nothing_into_a_number(launch, tmp_path):
    further = [{"name": "Credits", "value": 4}]
    app = launch(written(tmp_path, "vex", further_stats=further))
    app.click(place := app.state.places["Credits"])
    app.click(place, button=2)
    assert settled_sheet(app)["further_stats"] == further
