"""Players without sign-up: who they are, and what they are called."""
