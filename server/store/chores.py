"""Every kind of job that the store does for itself."""

from server.store.jobs import Steps

STEPS: Steps = {}
