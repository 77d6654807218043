"""Makes the shark's weights, and measures how well it plays and how far it can be exploited."""

import os

# More threads gain nothing on matrices this small, and would change the order of sums.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
