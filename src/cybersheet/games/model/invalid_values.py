"""Saying in plain words why something cannot be done."""

import json
import textwrap

from pydantic import ValidationError
from pydantic_core import ErrorDetails

_MOST_SHOWN = 5

_CAUSES = {
    **dict.fromkeys(
        ("date_type", "date_from_datetime_parsing", "date_from_datetime_inexact"),
        'must be a date such as "2026-12-05", not {found}',
    ),
    "missing": "is missing",
    "bool_parsing": "must be true or false, not {found}",
    "bool_type": "must be true or false, not {found}",
    "dict_type": "must be a group of keys in {{ }}, not {found}",
    "enum": "must be {expected}, not {found}",
    "finite_number": "must be a whole number, not {found}",
    "greater_than_equal": "must be at least {ge}, not {found}",
    "int_from_float": "must be a whole number, not {found}",
    "int_parsing": "must be a whole number, not {found}",
    "int_parsing_size": "is far too large a number",
    "int_type": "must be a whole number, not {found}",
    "less_than_equal": "must be at most {le}, not {found}",
    "literal_error": "must be {expected}, not {found}",
    "model_type": "must be a group of keys in {{ }}, not {found}",
    "string_too_long": "is longer than the limit of {max_length:,} characters",
    "string_too_short": "must not be empty",
    "string_type": "must be text in double quotes, not {found}",
    "string_unicode": "holds half of a Unicode character",
    "too_long": "has more than the limit of {max_length:,} entries",
    "tuple_type": "must be a list in [ ], not {found}",
    "value_error": "{error}",
}


def explain(error: ValidationError) -> str:
    """One line for each problem: the field, then the cause."""
    problems = error.errors(include_url=False)
    lines = [_describe(problem) for problem in problems[:_MOST_SHOWN]]
    if len(problems) > _MOST_SHOWN:
        lines.append(f"and {len(problems) - _MOST_SHOWN:,} more")
    return "\n".join(lines)


def quoted(value: object) -> str:
    """A value as it would stand in a file, cut short enough for a message."""
    if isinstance(value, dict):
        return "a group of keys"
    if isinstance(value, list | tuple):
        return "a list"
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = text.encode(errors="backslashreplace").decode()
    return text if len(text) <= 60 else text[:59] + "…"


def _describe(problem: ErrorDetails) -> str:
    field = "".join(
        f"[{part}]" if isinstance(part, int) else f".{part[:60]}"
        for part in problem["loc"]
        if part != "[key]"
    ).lstrip(".")
    return f"{field}: {cause_of(problem)}" if field else cause_of(problem)


def cause_of(problem: ErrorDetails) -> str:
    """What is wrong with a value, in words that follow its name."""
    if template := _CAUSES.get(problem["type"]):
        return template.format(found=quoted(problem["input"]), **problem.get("ctx", {}))
    return textwrap.shorten(problem["msg"], 200)
