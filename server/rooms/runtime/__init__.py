"""What runs the rules: timers, connections, storage and recovery."""
