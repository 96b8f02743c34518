"""trec_measures.py REPORT RUN QRELS: the JSON of `evaluate` beside pytrec_eval's figures."""

import json
import math
import sys
from statistics import mean

import pytrec_eval

with open(sys.argv[1]) as report, open(sys.argv[2]) as run, open(sys.argv[3]) as qrels:
    own = json.load(report)
    measures = {"map", "Rprec", "ndcg_cut.10", "P.10,20,30", "recall.10,20,30", "num_rel",
                "iprec_at_recall", "11pt_avg", "Rprec_mult.1.5"}
    evaluator = pytrec_eval.RelevanceEvaluator(pytrec_eval.parse_qrel(qrels), measures)
    queries = list(evaluator.evaluate(pytrec_eval.parse_run(run)).values())

for query in queries:
    # trec_eval has no ARR, but it has the precision at the same place.
    query["arr"] = query["Rprec_mult_1.50"] * math.ceil(1.5 * query["num_rel"]) / query["num_rel"]

names = {"map": "map", "r-precision": "Rprec", "ndcg@10": "ndcg_cut_10", "arr": "arr",
         "11-point": "11pt_avg"}
for k in (10, 20, 30):
    names |= {f"p@{k}": f"P_{k}", f"r@{k}": f"recall_{k}"}
pairs = [(own[name], theirs) for name, theirs in names.items()]
pairs += [(precision, f"iprec_at_recall_{tenths / 10:.2f}")
          for tenths, precision in enumerate(own["precision_by_recall"])]

print(f"{'queries':22}{own['queries']:10}{len(queries):10}")
for figure, name in pairs:
    peer = mean(query[name] for query in queries)
    print(f"{name:22}{figure:10.6f}{peer:10.6f}{'' if abs(figure - peer) < 1e-6 else '  differs'}")
