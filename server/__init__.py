"""The Sameboard server. It offers a command line, routes and messages, but no Python names."""
