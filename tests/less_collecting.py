"""Run by each test process and each of its kernels, as it starts."""

import gc

gc.set_threshold(50_000)  # by default, an eighth of their time goes on looking for garbage
