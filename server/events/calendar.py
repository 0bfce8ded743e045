"""An event as an iCalendar file."""

from datetime import UTC, datetime, timedelta

import icalendar

from server.clock import SECOND
from server.events.rules import OPENS_BEFORE, Event

_ZONE_RULES_FOR = timedelta(days=10 * 366)


def calendar_file(event: Event, lasts: timedelta, link: str | None, now: int) -> bytes:
    """Every week of a weekly event has the same UID, so a newer file replaces the older one."""
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Sameboard//Events//EN")
    calendar.add("version", "2.0")

    def add_entry(start: datetime) -> icalendar.Event:
        entry = icalendar.Event()
        entry.add("uid", f"{event.first}@sameboard")
        entry.add("dtstamp", _utc(now))
        entry.add("sequence", event.revision)
        entry.add("summary", event.title)
        entry.add("dtstart", start)
        entry.add("duration", lasts)
        if link:
            entry.add("url", link)
            entry.add("description", link)  # Several calendars show no URL.
        reminder = icalendar.Alarm()
        reminder.add("action", "DISPLAY")
        reminder.add("description", event.title)
        reminder.add("trigger", -timedelta(milliseconds=OPENS_BEFORE))
        entry.add_component(reminder)
        calendar.add_component(entry)
        return entry

    weekly, called_off = event.plan.weekly, event.phase == "cancelled"
    if weekly:
        add_entry(weekly.start).add("rrule", {"freq": "weekly"})
        day = weekly.local.date()
        calendar.add_missing_timezones(day - timedelta(days=1), day + _ZONE_RULES_FOR)
    if not weekly or called_off or event.starts_at // SECOND != weekly.starts_at // SECOND:
        entry = add_entry(_utc(event.starts_at))
        entry.add("status", "CANCELLED" if called_off else "CONFIRMED")
        if weekly:
            entry.add("recurrence-id", weekly.start)
    return bytes(calendar.to_ical())


def _utc(moment: int) -> datetime:
    return datetime.fromtimestamp(moment // SECOND, UTC)
