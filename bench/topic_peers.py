"""topic_peers.py LIBRARY TOPICS SUPER_TOPICS: tomotopy's mAP on the words in a new library."""

import os
import sqlite3
import sys
import time

import numpy as np
import tomotopy

SWEEPS = 200


def read_library(folder):
    """Each photo's words and sub-folder. docs/reference/library.md gives the form of a word map."""
    database = sqlite3.connect(os.path.join(folder, "library.sqlite"))
    rows = database.execute("SELECT data, path FROM word_maps JOIN photos ON photo = id").fetchall()
    documents = [np.frombuffer(data[16:-8], "<u2").astype(str).tolist() for data, _ in rows]
    return documents, np.array([os.path.dirname(path) for _, path in rows])


def mean_average_precision(proportions, labels):
    """Ranked by Jensen-Shannon divergence, with each query left out."""
    def entropy(p):
        return -(p * np.log(p + 1e-30)).sum(axis=-1)

    p = proportions / proportions.sum(axis=1, keepdims=True)
    own = entropy(p)
    precisions = []
    for query, label in enumerate(labels):
        order = np.argsort(entropy((p + p[query]) / 2) - own / 2)
        places = np.flatnonzero(labels[order[order != query]] == label) + 1
        if len(places) > 0:
            precisions.append(np.mean(np.arange(1, len(places) + 1) / places))
    return np.mean(precisions)


documents, labels = read_library(sys.argv[1])
topics, super_topics = int(sys.argv[2]), int(sys.argv[3])
peers = {"lda": (tomotopy.LDAModel(k=topics, seed=1), lambda doc: doc.get_topic_dist()),
         "pam": (tomotopy.PAModel(k1=super_topics, k2=topics, seed=1),
                 lambda doc: doc.get_sub_topic_dist())}
for name, (model, proportions_of) in peers.items():
    for words in documents:
        model.add_doc(words)
    start = time.process_time()
    model.train(SWEEPS, workers=1)
    seconds = time.process_time() - start
    score = mean_average_precision(np.array([proportions_of(doc) for doc in model.docs]), labels)
    print(f"tomotopy {name}, {SWEEPS} sweeps in {seconds:.0f} s: mAP {score:.6f}", flush=True)
