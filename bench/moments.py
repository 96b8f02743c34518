"""Makes slide shows of one photo a subject, and looks for each subject in them."""

import json
import random
import subprocess
import sys
from pathlib import Path

SLIDES_A_VIDEO = 10
BLACK_SECONDS = 2
CODECS = {
    "mp4": ["libx264", "-preset", "veryfast"],
    "mkv": ["libx264", "-preset", "veryfast", "-sc_threshold", "0"],
    "webm": ["libvpx-vp9", "-deadline", "realtime", "-cpu-used", "8", "-b:v", "500k"],
    "avi": ["mpeg4", "-q:v", "5"],
}
LETTERBOX = ("scale=640:480:force_original_aspect_ratio=decrease:force_divisible_by=2,"
             "pad=640:480:-1:-1,setsar=1,format=yuv420p,fps=10")


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_video(file, slides):
    inputs = ["-f", "lavfi", "-t", str(BLACK_SECONDS), "-i", "color=black:640x480"]
    for photo, seconds in slides:
        inputs += ["-loop", "1", "-framerate", "1", "-t", str(seconds), "-i", photo]
    count = len(slides) + 1
    graph = "".join(f"[{i}]{LETTERBOX}[v{i}];" for i in range(count))
    graph += "".join(f"[v{i}]" for i in range(count)) + f"concat=n={count}"
    run("ffmpeg", "-nostdin", "-v", "error", *inputs, "-filter_complex", graph,
        "-c:v", *CODECS[file.suffix[1:]], file)


def write_videos(photos, folder, draw):
    """Returns each photo's video, with its first and last second there."""
    places = {}
    for number, first in enumerate(range(0, len(photos), SLIDES_A_VIDEO)):
        name = f"{number}.{list(CODECS)[number % len(CODECS)]}"
        slides = [(photo, draw.randint(2, 4)) for photo in photos[first:first + SLIDES_A_VIDEO]]
        write_video(folder / name, slides)
        start = BLACK_SECONDS
        for photo, seconds in slides:
            places[photo] = (name, start, start + seconds)
            start += seconds
    return places


def report(title, lines, places):
    missed = []
    for line, (photo, (name, start, end)) in zip(lines.splitlines(), places.items(), strict=True):
        first = json.loads(line)["results"][0]
        if first["path"] != name or not start <= first["at"] < end:
            missed.append(photo.parent.name)
    print(f"{title}: {len(places) - len(missed)} of {len(places)}. Missed: {', '.join(missed) or 'none'}")


def main(semblance, source, scratch, seed):
    draw = random.Random(int(seed))
    photos = [draw.choice(sorted(subject.iterdir())) for subject in sorted(Path(source).iterdir())]
    draw.shuffle(photos)
    folder = Path(scratch, "videos")
    folder.mkdir()
    places = write_videos(photos, folder, draw)

    library = [folder, "--library", Path(scratch, "library"), "--json"]
    run(semblance, "index", *library, "--preset", "recognise")
    texts = [part for photo in places for part in ("--text", photo.parent.name.replace("_", " "))]
    report("By name", run(semblance, "search", *library, "--top", "1", *texts), places)
    report("By photo", run(semblance, "search", *library, "--top", "1", *places), places)


if __name__ == "__main__":
    main(*sys.argv[1:])
