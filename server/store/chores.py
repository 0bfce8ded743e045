"""Every kind of job that the store does for itself."""

from server.store import erasure, jobs, moderation, name_search, pruning, rerating

STEPS: jobs.Steps = {
    rerating.JOB: rerating.step,
    rerating.PLAYER_JOB: rerating.player_step,
    erasure.JOB: erasure.step,
    name_search.JOB: name_search.step,
    pruning.JOB: pruning.step,
    moderation.ENTER_AGAIN: moderation.enter_again,
    moderation.REPLACE_NAME: moderation.replace_name_in_runs,
}
