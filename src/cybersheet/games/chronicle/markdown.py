"""The chronicle as Markdown that suits Discord, where a player's text must stay text."""

import re
from collections.abc import Sequence

from cybersheet.common.keywords import one_line
from cybersheet.games.chronicle.reading import Passage
from cybersheet.games.chronicle.wording import long_date
from cybersheet.games.model.chronicle import EntryKind

_IN_ADDRESS = r"[\w./?=&%#+~:@!$'*,;-]"
_PAIRED = rf"\({_IN_ADDRESS}*\)|\[{_IN_ADDRESS}*\]"
_MARKUP = re.compile(
    # An address leaves out the punctuation after it, and a bracket that it did not open.
    rf"(?P<address>(?i:https?)://(?:{_IN_ADDRESS}|{_PAIRED})*(?:[\w/=#+$-]|{_PAIRED}))"
    r"|@"
    r"|[\\*_~|`\[\]<>]"
    r"|&(?=#?\w+;)"
    r"|:(?=[\w+-]+:)(?!\d\d:)"  # an emoji's name, and not a time of day
    r"|^[-+=#]|(?<= )#+$"
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
_CALLING_ALL = re.compile("(?<=@)(?:e(?=veryone)|h(?=ere))")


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
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(_harmless, line))


def _harmless(markup: re.Match[str]) -> str:
    if address := markup["address"]:
        # In brackets, as a backslash would break it. A letter means the same there by its code.
        address = _CALLING_ALL.sub(lambda letter: f"%{ord(letter[0]):X}", address)
        return f"<{address}>"
    # A backslash does not stop a mention from calling everyone. A space of no width does.
    return "@\u200b" if markup[0] == "@" else f"\\{markup[0]}"
