"""Up, stunned, knocked out, in a coma or dead, in words."""

from cybersheet.games.sevenstats.formulas.state import State

# What follows the name of one who has just come to each state.
STATE_NEWS = {
    State.UP: "is back up",
    State.STUNNED: "is stunned",
    State.KNOCKED_OUT: "is knocked out",
    State.COMA: "is in a coma",
    State.MEDICALLY_DEAD: "is medically dead",
    State.DEAD: "is dead",
}
