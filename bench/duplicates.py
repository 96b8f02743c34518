"""Plants copies among other photos, and scores what is found. See duplicates.sh. Needs Pillow."""
import collections
import itertools
import json
import random
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageOps

COPIES_AN_EDIT = 50
PHOTOS = 5000


def half_the_area(image):
    width, height = (round(side * 0.5**0.5) for side in image.size)
    x, y = random.randint(0, image.width - width), random.randint(0, image.height - height)
    return image.crop((x, y, x + width, y + height))


EDITS = {
    "resized": lambda image: ImageOps.scale(image, random.uniform(0.4, 0.8), Image.LANCZOS),
    "recompressed": lambda image: image,
    "bordered": lambda image: ImageOps.expand(image, random.randint(8, 40), random.choice(["white", "black"])),
    "turned": lambda image: image.rotate(random.choice([90, 180, 270]), expand=True),
    "mirrored": ImageOps.mirror,
    "cropped": half_the_area,
    "grey": ImageOps.grayscale,
}


def plant(data, photos):
    """Every original keeps its file's time, which is earlier than its copy's."""
    random.seed(0)
    for folder in ("originals", "copies", "others"):
        (photos / folder).mkdir(parents=True)
    originals = random.sample(sorted((data / "corel1k").rglob("*.jpg")), COPIES_AN_EDIT * len(EDITS))
    for number, (file, edit) in enumerate(zip(originals, itertools.cycle(EDITS))):
        shutil.copy2(file, photos / "originals" / f"{number}.jpg")
        quality = random.randint(20, 50) if edit == "recompressed" else 85
        EDITS[edit](Image.open(file).convert("RGB")).save(photos / "copies" / f"{number}.{edit}.jpg", quality=quality)
    scenes = sorted((data / "scene15").rglob("*.jpg"))
    others = sorted((data / "corel5k").rglob("*.jpg")) + random.sample(scenes, len(scenes))
    for number, file in enumerate(others[: PHOTOS - 2 * len(originals)]):
        shutil.copy2(file, photos / "others" / f"{number}.jpg")


def original_of(copy):
    return f"originals/{Path(copy).name.split('.')[0]}.jpg"


def score(photos, groups):
    copies = [f"copies/{file.name}" for file in (photos / "copies").iterdir()]
    group_of = {path: group for group in groups for path in group}
    found = [copy for copy in copies if original_of(copy) in group_of.get(copy, [])]
    led = [copy for copy in found if group_of[copy][0] == original_of(copy)]
    pairs = sum(len(group) * (len(group) - 1) // 2 for group in groups)
    print(f"  with their original: {len(found)} of {len(copies)}; led by it: {len(led)}")
    print("  missed or not led:", dict(collections.Counter(copy.split(".")[1] for copy in set(copies) - set(led))))
    print(f"  planted pairs among all pairs in groups: {len(found)} of {pairs}")
    print("  groups to look at:", [group for group in groups if sum(path not in found for path in group) > 1][:30])


def score_spare(photos, details):
    """Plain copies should be spare, and no other planted file."""
    spare = {file["path"] for group in details for file in group if file.get("spare")}
    planted = [f"copies/{file.name}" for file in (photos / "copies").iterdir()]
    plain = {copy for copy in planted if copy.split(".")[1] in ("resized", "recompressed")}
    wrong = {path for path in spare - plain if path.startswith(("copies/", "originals/"))}
    print(f"  resized and recompressed copies that are spare: {len(plain & spare)} of {len(plain)}")
    print(f"  edited copies and originals that are spare: {len(wrong)}", sorted(wrong)[:30])


command, *paths = sys.argv[1], *map(Path, sys.argv[2:])
if command == "plant":
    plant(*paths)
elif command == "score":
    output = json.load(sys.stdin)
    score(paths[0], output["groups"])
    score_spare(paths[0], output["details"])
elif command == "score-peer":
    score(paths[0], [[str(Path(path).relative_to(paths[0])) for path in line.split()] for line in sys.stdin])
else:
    answers = [json.loads(line) for line in sys.stdin]
    first = sum(answer["results"][1]["path"] == original_of(answer["query"]) for answer in answers)
    print(f"Search has the original first, after the copy itself, for {first} of {len(answers)}")
