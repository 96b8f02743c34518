"""bench/family.py DATA FOLDER: makes a family's archive of about 600 files from the data sets.

It has eight years of outings and trips with dates and positions, five relatives, receipts, videos
and the copies that collect in a real archive. It needs exiftool and ffmpeg.
"""

import csv
import datetime
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from moments import write_video

HOME = ("Home", 53.480, -2.242)
TRIPS = {
    2018: ("Lisbon", 38.711, -9.137),
    2019: ("Venice", 45.434, 12.339),
    2021: ("Edinburgh", 55.950, -3.190),
    2022: ("Venice", 45.434, 12.339),
    2024: ("Barcelona", 41.387, 2.170),
}
YEARS = range(2018, 2026)


class Archive:
    def __init__(self, folder):
        self.folder = folder
        self.draw = random.Random(0)
        self.rows = []

    def event(self, photos, day, place):
        name, latitude, longitude = place
        folder = self.folder / str(day.year) / name
        folder.mkdir(parents=True, exist_ok=True)
        time = datetime.datetime.combine(day, datetime.time(9))
        for photo in photos:
            time += datetime.timedelta(minutes=self.draw.randint(3, 50))
            file = folder / f"IMG_{1000 + len(self.rows)}.jpg"
            shutil.copyfile(photo, file)
            north, east = (x + self.draw.uniform(-0.004, 0.004) for x in (latitude, longitude))
            self.rows.append([file, f"{time:%Y:%m:%d %H:%M:%S}", "Pixel 6", north, north, east, east])

    def write_metadata(self):
        with tempfile.NamedTemporaryFile("w", suffix=".csv") as table:
            csv.writer(table).writerows([["SourceFile", "DateTimeOriginal", "Model", "GPSLatitude",
                                          "GPSLatitudeRef", "GPSLongitude", "GPSLongitudeRef"], *self.rows])
            table.flush()
            subprocess.run(["exiftool", "-q", "-m", "-r", "-overwrite_original", f"-csv={table.name}",
                            self.folder], check=True)


def main(data, folder):
    archive = Archive(folder)
    draw = archive.draw
    everyday = draw.sample(sorted(data.glob("flickr/*.jpg")), 310)
    views = sorted(data.glob("holidays/*/*"))[:125]
    people = sorted(data.glob("people/*"), key=lambda person: (-len(list(person.iterdir())), person))
    relatives = [photo for person in people[:5] for photo in sorted(person.iterdir())[:23]]
    draw.shuffle(relatives)

    def take(photos, count):
        return [photos.pop() for _ in range(count)]

    def some_day(year):
        return datetime.date(year, draw.randint(1, 12), draw.randint(1, 28))

    for year in YEARS:
        for _ in range(4):
            archive.event(take(everyday, 9) + take(relatives, 2), some_day(year), HOME)
    for year, place in TRIPS.items():
        for day in range(5):
            archive.event(take(views, 5) + take(relatives, 2), datetime.date(year, 7, 10 + day), place)
    for paper in sorted(data.glob("receipts/*"))[:8] + sorted(data.glob("signs/*"))[:4]:
        archive.event([paper], some_day(draw.choice(YEARS)), HOME)
    archive.write_metadata()

    for name in ("Videos", "Old backup", "Sent"):
        (folder / name).mkdir()
    for number in range(3):
        slides = [(photo, 4) for photo in take(everyday, 7)]
        write_video(folder / "Videos" / f"VID_2023060{number + 1}_120000.mp4", slides)
    for name in ("quicktime-hvc1.mov", "ios18.heic", "sample_MP.heic"):
        shutil.copyfile(data / "phone" / name, folder / "Videos" / name)
    copied = [row[0] for row in draw.sample(archive.rows, 30)]
    for photo in copied[:20]:
        shutil.copyfile(photo, folder / "Old backup" / photo.name)
    for photo in copied[20:]:
        subprocess.run(["ffmpeg", "-v", "error", "-i", photo, "-vf", "scale=iw*3/4:-1", "-q:v", "5",
                        folder / "Sent" / photo.name], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
