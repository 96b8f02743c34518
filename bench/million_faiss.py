"""Judges what `bench_million queries` wrote into FOLDER against Faiss's exact search."""
import os
import sys
import time

import faiss
import numpy as np

folder = sys.argv[1]
answers = np.loadtxt(f"{folder}/answers.txt")
queries = np.fromfile(f"{folder}/queries.f32", np.float32).reshape(len(answers), -1)
faiss.omp_set_num_threads(len(os.sched_getaffinity(0)))
index = faiss.IndexFlatIP(queries.shape[1])
index.add(np.fromfile(f"{folder}/profiles.f32", np.float32).reshape(-1, queries.shape[1]))

times, recalls = [], []
for query, answer in zip(queries, answers):
    start = time.perf_counter()
    exact = index.search(query[None], 20)[1][0]
    times.append(1e3 * (time.perf_counter() - start))
    recalls.append(np.isin(exact, answer[1:]).mean())
half = len(queries) // 2
for name, part in [("further crops", slice(half)), ("held-out photos", slice(half, None))]:
    own, peer = np.median(answers[part, 0]), np.median(times[part])
    print(f"{name}: {own:.2f} ms against Faiss's {peer:.1f} ms over {index.ntotal} vectors, "
          f"{peer / own:.1f} times as fast, with {np.mean(recalls[part]):.3f} of its first 20")
