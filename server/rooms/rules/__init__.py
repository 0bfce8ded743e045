"""A room's rules. They take the time, return events, and never await or hold a socket."""
