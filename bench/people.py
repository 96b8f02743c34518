"""Makes a set of photos of known people, and scores how they are grouped. See people.sh. Needs Pillow."""
import collections
import json
import random
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageOps

BATCHES = 20
SCENE = (2400, 1800)
# The face in one of LFW's photos of 250 pixels is about 100 wide, so at this size it is 90.
PASTED_SIDE = 225


def plant(data, folder, seed):
    """Writes the photos into BATCHES folders, and who stands where in each into labels.json."""
    random.seed(int(seed))
    files = sorted(Path(data, "people").rglob("*.jpg"))
    scenes = sorted(Path(data, "holidays").rglob("*.jpg"))
    random.shuffle(files)
    pasted = set(random.sample(files, len(files) // 8))
    labels = {}
    for number, file in enumerate(files):
        target = Path(folder, "photos", f"{number % BATCHES:02}", f"{random.getrandbits(64):016x}.jpg")
        target.parent.mkdir(parents=True, exist_ok=True)
        middle = (0.5, 0.5)
        if file in pasted:
            scene = ImageOps.fit(Image.open(random.choice(scenes)).convert("RGB"), SCENE, Image.BICUBIC)
            corner = [random.randint(0, side - PASTED_SIDE) for side in SCENE]
            scene.paste(Image.open(file).resize((PASTED_SIDE, PASTED_SIDE), Image.LANCZOS), corner)
            scene.save(target, quality=90)
            middle = [(start + PASTED_SIDE / 2) / side for start, side in zip(corner, SCENE)]
        else:
            shutil.copyfile(file, target)
        labels[target.name] = {"person": file.parent.name, "middle": middle, "pasted": file in pasted}
    Path(folder, "labels.json").write_text(json.dumps(labels))


def groups_of_labelled_faces(labels, people):
    """A photo's labelled face is the one whose box holds the label's point, nearest to its centre."""
    candidates = collections.defaultdict(list)
    for group, person in enumerate(people):
        for face in person["faces"]:
            name = Path(face["path"]).name
            x, y, width, height = face["box"]
            across, down = labels[name]["middle"]
            off_centre = max(abs(across - x - width / 2) / width, abs(down - y - height / 2) / height)
            if off_centre <= 0.5:
                candidates[name].append((off_centre, group))
    return {name: min(found)[1] for name, found in candidates.items()}


def score(folder):
    """BCubed. A face that was not found has a recall of 0, and no part in the precision."""
    labels = json.loads(Path(folder, "labels.json").read_text())
    group_of = groups_of_labelled_faces(labels, json.load(sys.stdin)["people"])
    of_person = collections.Counter(label["person"] for label in labels.values())
    in_group = collections.Counter(group_of.values())
    together = collections.Counter((labels[name]["person"], group) for name, group in group_of.items())
    precision = sum(count**2 / in_group[group] for (_, group), count in together.items()) / len(group_of)
    recall = sum(count**2 / of_person[person] for (person, _), count in together.items()) / len(labels)
    pasted = [name for name, label in labels.items() if label["pasted"]]
    print(
        f"precision {precision:.4f}, recall {recall:.4f}; {len(in_group)} groups for {len(of_person)} people;"
        f" found {len(group_of)} of {len(labels)} faces,"
        f" and {sum(name in group_of for name in pasted)} of the {len(pasted)} small ones"
    )


def count(folder):
    people = json.load(sys.stdin)["people"]
    photos = sum(1 for _ in Path(folder).rglob("*.jpg"))
    print(f"{sum(len(person['faces']) for person in people)} faces on the page, from {photos} photos")
    for person in people:
        print("   ", *(face["path"] for face in person["faces"]))


{"plant": plant, "score": score, "count": count}[sys.argv[1]](*sys.argv[2:])
