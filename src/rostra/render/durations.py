"""Lengths of time in words."""

from rostra.engine.text import Text, ngettext


def duration(seconds: float) -> Text:
    """In the largest unit that measures it exactly."""
    whole = round(seconds)
    if whole % 86400 == 0:
        return ngettext("%(num)d day", "%(num)d days", whole // 86400)
    if whole % 3600 == 0:
        return ngettext("%(num)d hour", "%(num)d hours", whole // 3600)
    if whole % 60 == 0:
        return ngettext("%(num)d minute", "%(num)d minutes", whole // 60)
    return ngettext("%(num)d second", "%(num)d seconds", whole)
