"""One window for each user and data folder: a later launch hands its files to it."""
