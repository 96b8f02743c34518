"""Prints Kymatio's processor time, in milliseconds, for one 256 x 256 plane with all cores busy."""
import multiprocessing
import os
import statistics
import time

import numpy as np
from kymatio.scattering2d.frontend.numpy_frontend import ScatteringNumPy2D

PLANES = 20


def milliseconds(seed):
    scattering = ScatteringNumPy2D(J=3, shape=(256, 256), L=6)
    plane = np.random.default_rng(seed).random((256, 256), np.float32)
    scattering(plane)
    start = time.process_time()
    for _ in range(PLANES):
        scattering(plane)
    return 1000 * (time.process_time() - start) / PLANES


if __name__ == "__main__":
    cores = len(os.sched_getaffinity(0))
    with multiprocessing.Pool(cores) as pool:
        print(f"{statistics.mean(pool.map(milliseconds, range(cores))):.1f}")
