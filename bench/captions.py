"""SEMBLANCE FOLDER LIBRARY CAPTIONS.tsv: recall at 1, 5 and 10, with each caption as a query."""

import json
import subprocess
import sys

semblance, folder, library, captions_file = sys.argv[1:]
rows = [line.rstrip("\n").split("\t") for line in open(captions_file)][1:]


def answers(*options):
    texts = [f"--text={caption}" for _, caption in rows]
    command = [semblance, "search", folder, "--library", library, "--json", "--top", "10"]
    output = subprocess.run([*command, *options, *texts], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def ranking(answer):
    return [result["path"] for result in answer["results"]]


plain, sentences = answers(), answers("--names")
for name, found in ("plain text", plain), ("with --names", sentences):
    recalls = [
        sum(path in ranking(answer)[:top] for (path, _), answer in zip(rows, found)) / len(rows)
        for top in (1, 5, 10)
    ]
    print(name, *(f"{recall:.3f}" for recall in recalls))
print(sum(bool(answer["understood"]) for answer in sentences), "of", len(rows), "have a filter")
print(sum(ranking(a) != ranking(b) for a, b in zip(plain, sentences)), "are ranked differently")
