"""The kinds of room. Each file says all that is special about one, and how such a room begins."""

from server.rooms.rules.modes.challenge import CHALLENGE
from server.rooms.rules.modes.daily import DAILY
from server.rooms.rules.modes.past_daily import PAST_DAILY
from server.rooms.rules.modes.private import PRIVATE
from server.rooms.rules.modes.quick import QUICK
from server.rooms.rules.modes.scheduled import SCHEDULED
from server.rooms.rules.state import Mode

MODES: dict[str, Mode] = {
    mode.kind: mode for mode in (PRIVATE, QUICK, DAILY, PAST_DAILY, CHALLENGE, SCHEDULED)
}
