"""What Cybercore gives the printer."""

from cybersheet.printing.cybercore import roster, sheet
from cybersheet.printing.layout import Layout

LAYOUT = Layout(sheet.fight, sheet.rest, roster.summary, roster.squad_news)
