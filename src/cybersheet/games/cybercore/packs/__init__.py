"""A Cybercore pack's shelves, and the columns of the tables that fill them."""
