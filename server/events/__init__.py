"""Events: a series of races with a title, a start time and teams. An event owns a room."""
