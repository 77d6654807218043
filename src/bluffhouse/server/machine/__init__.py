"""The host's machine: its addresses, its certificate and its date."""
