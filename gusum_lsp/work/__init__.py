"""What runs off the event loop: functions from plain data to plain data, and their lanes."""
