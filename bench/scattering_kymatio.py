"""Prints Kymatio's processor time, in milliseconds, for one 256 x 256 plane with all cores busy.
The argument is its front end: numpy or torch."""
import multiprocessing
import os
import statistics
import sys
import time

import numpy as np

PLANES = 20


def milliseconds(seed):
    plane = np.random.default_rng(seed).random((256, 256), np.float32)
    if sys.argv[1] == "torch":
        import torch
        from kymatio.scattering2d.frontend.torch_frontend import ScatteringTorch2D as Scattering
        plane = torch.from_numpy(plane)
    else:
        from kymatio.scattering2d.frontend.numpy_frontend import ScatteringNumPy2D as Scattering
    scattering = Scattering(J=3, shape=(256, 256), L=6)
    scattering(plane)
    start = time.process_time()
    for _ in range(PLANES):
        scattering(plane)
    return 1000 * (time.process_time() - start) / PLANES


if __name__ == "__main__":
    cores = len(os.sched_getaffinity(0))
    with multiprocessing.Pool(cores) as pool:
        print(f"{statistics.mean(pool.map(milliseconds, range(cores))):.1f}")
