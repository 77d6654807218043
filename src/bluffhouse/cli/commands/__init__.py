"""One module for each command. Each names its command `command`, and imports heavy things late."""
