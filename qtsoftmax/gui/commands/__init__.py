"""Everything that a menu, a button or a key can do, and when it can. `menus.py` says where each sits."""
