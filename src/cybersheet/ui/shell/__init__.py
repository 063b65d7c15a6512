"""The window around the sheets: tabs, menus, the welcome page, help, export and print."""
