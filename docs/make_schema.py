"""Write resources/sheet.schema.json from the models."""

import json
from pathlib import Path

from cybersheet.games.catalogue import sheet_schema

target = Path(__file__).parents[1] / "resources" / "sheet.schema.json"
target.write_bytes(json.dumps(sheet_schema(), indent=2).encode() + b"\n")
