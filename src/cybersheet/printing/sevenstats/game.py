"""What Seven Stats gives the printer."""

from cybersheet.printing.layout import Layout
from cybersheet.printing.sevenstats import roster, sheet

LAYOUT = Layout(sheet.fight, sheet.rest, roster.summary, roster_key=roster.KEY)
