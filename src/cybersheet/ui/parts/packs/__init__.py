"""Where a sheet meets the packs: adding from them, saving to one, and taking their changes."""
