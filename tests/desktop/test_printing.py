"""Jobs that reach a real queue, sent through the system's print dialog."""

import pytest

from tests.characters import values
from tests.desktop.print_queue import private_queue
from tests.pdfs import Pdf
from tests.squads import squad_of

A4, LETTER = (595, 842), (612, 792)


@pytest.fixture(scope="module")
def queue():
    with private_queue() as queue:
        yield queue


@pytest.fixture
def at_dialog(launch, queue, tmp_path):
    """Gives the app at the system's dialog, about to print three pages on this paper."""

    def at_dialog(paper):
        squad = squad_of(tmp_path, *(values("vex", name=name) for name in ("Ada", "Bea", "Cy")))
        app = launch(squad, **queue.variables)
        app.press("ctrl+p")
        app.wait_for_front("Print")
        tab_to(app, "A4", *["Right"] * (paper == "Letter"), "Return")
        app.wait_for_front("Print preview")
        app.press("ctrl+p")
        app.wait_for_front("Print")
        app.press("alt+o")
        app.wait(lambda state: "Reverse" in state.places)
        return app

    return at_dialog


def tab_to(app, name, *keys):
    for _ in range(30):
        _, state = app.state, app.state  # the first answer can overtake a key
        if state.focus == name:
            return app.press(*keys)
        app.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def printed(app, queue):
    app.press("alt+p")
    job = Pdf(queue.next_job())
    app.wait_for_front(app.MAIN)
    return [page.split()[0] for page in job.pages], set(job.sizes)


def test_a_range_and_letter_reach_a_queue_that_defaults_to_a4(at_dialog, queue):
    tab_to(app := at_dialog("Letter"), "Print all", "Down", "Tab", "2", "Tab", "2")
    assert printed(app, queue) == (["Bea"], {LETTER})


def test_a_list_of_pages_is_counted_before_it_is_reversed(at_dialog, queue):
    tab_to(app := at_dialog("A4"), "Print all", "Down", "Down", "Tab", "1", "comma", "2")
    tab_to(app, "Reverse", "space")
    assert printed(app, queue) == (["Bea", "Ada"], {A4})


@pytest.mark.parametrize("leave", ["Return", "Escape"])
def test_the_paper_outlasts_a_visit_to_the_printers_properties(at_dialog, queue, leave):
    tab_to(app := at_dialog("Letter"), "P&roperties", "space")
    app.wait_for_front("Printer Properties")
    app.press(leave)
    app.wait_for_front("Print")
    assert printed(app, queue) == (["Ada", "Bea", "Cy"], {LETTER})
