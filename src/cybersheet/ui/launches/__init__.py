"""One window for each user, desktop and data folder: a later launch hands its files to it."""
