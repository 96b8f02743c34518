"""flipped_bits.py SEMBLANCE FOLDER SCRATCH TRIALS: whether a damaged cache answers as a sound one
does, and its processor time beside that of a first index."""
import json
import random
import resource
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

semblance, source, scratch, trials = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), int(sys.argv[4])
photos, sound, damaged = scratch / "photos", scratch / "sound", scratch / "damaged"


def run(command, library, *arguments):
    """What it prints, what it says, and its processor time."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([semblance, command, photos, "--library", library, "--json", *arguments],
                          capture_output=True, text=True)
    return done.stdout, done.stderr, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def answers_of(library):
    """To a picture and to a text."""
    runs = [run("search", library, *query, "--top", "60") for query in ([files[0]], ["--text", "a dog on grass"])]
    return [json.loads(output or "{}").get("results") for output, _, _ in runs], \
        any("mended" in said for _, said, _ in runs), sum(seconds for _, _, seconds in runs)


def agree(ours, right):
    return ours and len(ours) == len(right) and all(
        a["path"] == b["path"] and a.get("mark") == b.get("mark") and abs(a["score"] - b["score"]) < 1e-3
        for a, b in zip(ours, right))


files = sorted(source.rglob("*.jpg"))[:60]
photos.mkdir()
for number, file in enumerate(files):
    shutil.copy(file, photos / f"{number}.jpg")
first_index = run("index", sound, "--preset", "recognise")[2]
right, _, undamaged = answers_of(sound)

rightly, mended, times = 0, 0, []
for trial in range(trials):
    shutil.rmtree(damaged, ignore_errors=True)
    shutil.copytree(sound, damaged)
    cache = bytearray((damaged / "cache.sqlite").read_bytes())
    for bit in random.Random(trial).sample(range(8 * len(cache)), 8):
        cache[bit // 8] ^= 1 << bit % 8
    (damaged / "cache.sqlite").write_bytes(cache)
    answers, met_damage, seconds = answers_of(damaged)
    if all(map(agree, answers, right)):
        rightly += 1
    else:
        print(f"Trial {trial} went wrong")
    mended += met_damage
    times.append(seconds)
median = statistics.median(times)
print(f"{rightly} of {trials} answered rightly; {mended} met the damage and mended it")
print(f"Both searches take a median of {median:.2f} s and at most {max(times):.2f} s, against {undamaged:.2f} s "
      f"undamaged and {first_index:.1f} s for a first index: {median / first_index:.2f}")
