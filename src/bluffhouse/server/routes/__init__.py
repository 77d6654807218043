"""What is served over HTTP and sockets."""
