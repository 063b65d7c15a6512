"""Find: one box for every act, thing, field, sheet and section of the manual."""
