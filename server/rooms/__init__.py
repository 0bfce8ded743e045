"""The room as a state machine (`race`, `room`, `hosting`), and the shell around it."""
