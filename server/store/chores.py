"""Every kind of job that the store does for itself."""

from server.store import jobs
from server.store.accounts import erasure, moderation, name_search, pruning
from server.store.groups import events
from server.store.rankings import rerating

STEPS: jobs.Steps = {
    rerating.JOB: rerating.step,
    rerating.PLAYER_JOB: rerating.player_step,
    erasure.JOB: erasure.step,
    events.CLUB_JOB: events.delete_some_of_club,
    events.HOST_JOB: events.erase_host_of_some,
    name_search.JOB: name_search.step,
    pruning.JOB: pruning.step,
    moderation.ENTER_AGAIN: moderation.enter_again,
    moderation.REPLACE_NAME: moderation.replace_name_in_runs,
}
