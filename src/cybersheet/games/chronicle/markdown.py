"""The chronicle as Markdown that suits Discord, where a player's text must stay text."""

import re
from collections.abc import Sequence

from cybersheet.common.keywords import one_line
from cybersheet.games.chronicle.reading import Passage
from cybersheet.games.chronicle.wording import long_date
from cybersheet.games.model.chronicle import EntryKind

_MARKUP = re.compile(
    r"(?P<address>https?://[\w./?=&%#+~:-]*[\w/])"
    r"|[\\*_~|`\[\]<>]"
    r"|&(?=#?\w+;)"
    r"|:(?=[\w+-]+:)(?!\d\d:)"  # an emoji's name, and not a time of day
    r"|^[-+=#]|(?<= )#+$"
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def as_markdown(passages: Sequence[Passage], heading: str = "") -> str:
    blocks = [f"# {escaped(one_line(heading))}"] if heading else []
    for passage in passages:
        title = escaped(one_line(passage.title))
        date = long_date(passage.date) if passage.date else ""
        if passage.kind == EntryKind.MISSION:
            head = f"## {title}\n*{date}*"
        else:
            head = " · ".join(filter(None, (title and f"**{title}**", date and f"*{date}*")))
        lines = (f"> {escaped(line.strip())}" for line in passage.text.strip().splitlines())
        blocks.append("\n".join(filter(None, (head, *lines))))
    return "\n\n".join(blocks)


def escaped(line: str) -> str:
    # An address goes in brackets, as a backslash would break it.
    line = _MARKUP.sub(lambda m: f"<{m[0]}>" if m["address"] else f"\\{m[0]}", line)
    # A backslash does not stop a mention from calling everyone. A space of no width does.
    return _NUMBERED.sub(r"\1\\\2", line).replace("@", "@\u200b")
