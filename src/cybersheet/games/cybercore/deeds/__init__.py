"""Cybercore's acts as values, for those whose inputs are more than a step's."""
