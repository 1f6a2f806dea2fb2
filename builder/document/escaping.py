"""Escaping: backslashes keep typed text from becoming a heading, a fence, HTML or an image.

`unescaped(escaped(text)) == text`, and both work line by line.
"""

import re

_BACKSLASHES = re.compile(r"(?<!\\)\\++(?=[#`~<\[=-])")
_MARKUP = re.compile(
    r"""(?mx)
      (?P<lead>^[ ]{0,3}) (?: \#(?=\#{0,5}(?:[ \t\xa0]|$)) | ~(?=~~) | [=-](?=[=-]*+[ \t]*+$) )
    | `{3,}
    | <(?=[A-Za-z/!?]) (?!https?://[^\s<>]*+>)
    | (?<=!)\[
    """
)
_CLOSING_HASHES = re.compile(r"(?<![^ \t])(?=#++$)")


def escaped(text: str) -> str:
    return _MARKUP.sub(_with_backslashes, _BACKSLASHES.sub(r"\g<0>\g<0>", text))


def escaped_heading(text: str) -> str:
    return _CLOSING_HASHES.sub(r"\\", escaped(text))


def unescaped(text: str) -> str:
    return _BACKSLASHES.sub(lambda run: "\\" * (len(run[0]) // 2), text)


def _with_backslashes(markup: re.Match[str]) -> str:
    lead = markup["lead"] or ""
    return lead + "".join("\\" + char for char in markup[0][len(lead) :])
