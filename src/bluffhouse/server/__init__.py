"""HTTP and sockets: runs the tables."""
