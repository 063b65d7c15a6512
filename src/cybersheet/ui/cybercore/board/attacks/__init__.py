"""The dialogs in which several members are attacked at once."""
