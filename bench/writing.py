"""What bench/writing.sh needs beside the program.

words TRUTH     the share of TRUTH's words of four letters or more that standard input has
pages FOLDER    draws screens and documents into FOLDER, and writes their text to FOLDER.tsv
scripts FOLDER  the same for each script in writing_scripts.tsv
drawn TRUTH     for each kind of drawing, the words that standard input has rightly and wrongly
fixtures MODELS records what ONNX Runtime makes of a small picture, for tests/writing
"""
import collections
import json
import pathlib
import random
import re
import subprocess
import sys
import unicodedata

ROOT = pathlib.Path(__file__).resolve().parent.parent
UNSPACED = ("Chinese", "Japanese")
# It makes the reader take each page of a script for one with writing.
NUMBER = "5550123"


def table(lines):
    return dict(line.rstrip("\n").split("\t") for line in lines)


def plain_words(text):
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(letters).lower()))


def words(truth):
    written, found = table(open(truth)), collections.Counter()
    for name, text in table(sys.stdin).items():
        read = set(plain_words(text))
        found.update(w in read for w in set(plain_words(written[name])) if len(w) > 3 and w.isalpha())
    print(f"{truth}: {found[True] / found.total():.3f} of {found.total()} words are read exactly")


def units_of(text, kind):
    """Its words, or its characters in a script that has no spaces."""
    plain = filter(None, ("".join(plain_words(word)) for word in text.split()))
    return collections.Counter("".join(plain) if kind in UNSPACED else plain)


def drawn(truth):
    written, counts = table(open(truth)), collections.defaultdict(collections.Counter)
    for name, text in table(sys.stdin).items():
        kind = name.split("-")[0]
        there, read = (units_of(t.replace(NUMBER, ""), kind) for t in (written[name], text))
        counts[kind].update(all=there.total(), right=(there & read).total(), wrong=(read - there).total())
    for kind, count in counts.items():
        print(f"{kind}: {count['right']} of {count['all']} right, and {count['wrong']} that are not there")


def font_of(family, pixels):
    from PIL import ImageFont

    answer = subprocess.check_output(["fc-match", "-f", "%{file}\t%{family}", family], text=True)
    file, found = answer.split("\t")
    if family not in found:
        sys.exit(f"the font {family} is not installed")
    return ImageFont.truetype(file, pixels)


def save(folder, drawings):
    folder = pathlib.Path(folder)
    folder.mkdir()
    with open(f"{folder}.tsv", "w") as truth:
        for name, picture, text in drawings:
            picture.save(folder / f"{name}.jpg", quality=88)
            print(f"{name}.jpg\t{text}", file=truth)


def pages(folder):
    from PIL import Image, ImageDraw

    everyday = (ROOT / "resources/words/everyday.txt").read_text().split()
    vocabulary = [word for word in everyday if word.isascii() and word.isalpha() and len(word) > 3]
    choose = random.Random(1).choice

    def page(size, pixels, pitch, family="Noto Sans", paper="white", ink="black", columns=1):
        picture, font, text = Image.new("RGB", size, paper), font_of(family, pixels), []
        width = (size[0] - 80) / columns
        for column in range(columns):
            for y in range(40, size[1] - 40 - pixels, pitch):
                line = []
                while font.getlength(" ".join([*line, word := choose(vocabulary)])) < width - 2 * pixels:
                    line.append(word)
                ImageDraw.Draw(picture).text((40 + column * width, y), " ".join(line), ink, font)
                text += line
        return picture, " ".join(text)

    upright, text = page((1200, 900), 34, 54)
    turned = [(f"turned-{a}", upright.rotate(a, Image.BICUBIC, True), text) for a in (8, 45, 90, 180, 270)]
    save(folder, turned + [
        ("dark phone-", *page((1170, 2532), 33, 80, paper="#111", ink="#aaa")),
        ("long screenshot-", *page((1080, 16000), 36, 290)),
        ("desktop-", *page((1920, 1080), 13, 60, columns=3)),
        ("4K desktop-", *page((3840, 2160), 14, 110, columns=6)),
        ("long receipt-", *page((600, 6000), 26, 52)),
        ("document-", *page((3000, 4000), 46, 66, "Noto Serif", "#d8d0c0", "#333")),
        ("newspaper-", *page((3000, 4000), 28, 33, "Noto Serif", "#ccc", "#333", columns=4)),
    ])


def scripts(folder):
    from PIL import Image, ImageDraw

    def drawings():
        for row in (ROOT / "bench/writing_scripts.tsv").read_text().splitlines()[1:]:
            script, families, text = row.split("\t")
            for family in families.split(","):
                picture = Image.new("RGB", (780, 460), "white")
                draw = ImageDraw.Draw(picture)
                for i, line in enumerate(text.split(" | ")):
                    draw.text((30, 30 + 56 * i), line, "black", font_of(family, 32))
                draw.text((30, 390), NUMBER, "black", font_of("Noto Sans", 32))
                yield f"{script}-{family}", picture, text

    save(folder, drawings())


def fixtures(models):
    import itertools

    import numpy
    import onnxruntime
    from PIL import Image, ImageDraw, ImageFilter

    # The blur leaves the detector in some doubt, and the colours tell red from blue.
    picture = Image.new("RGB", (256, 96), "#e8c070")
    ImageDraw.Draw(picture).text((6, 2), "Café&Bar#47", "#203090", font_of("Noto Serif", 32))
    ImageDraw.Draw(picture).text((60, 60), "open daily", "#a02010", font_of("Noto Sans", 20))
    picture = picture.filter(ImageFilter.GaussianBlur(1.8))
    planes = numpy.asarray(picture, "f")[None, ..., ::-1].transpose(0, 3, 1, 2) / 127.5 - 1
    detector, recogniser = (
        onnxruntime.InferenceSession(f"{models}/PP-OCRv6_{kind}_small.onnx") for kind in ("det", "rec"))
    pixels = detector.run(None, {"x": planes})[0].ravel()[::17]
    columns = recogniser.run(None, {"x": planes[:, :, :48]})[0][0]
    alphabet = ["", *recogniser.get_modelmeta().custom_metadata_map["character"].split("\n"), " "]
    letters = []
    for letter, run in itertools.groupby(range(len(columns)), lambda i: columns[i].argmax()):
        if letter and (run := list(run)):
            letters.append([alphabet[letter], 4 * (run[0] + run[-1] + 1), round(float(columns[run].max()), 3)])
    folder = ROOT / "tests/writing/fixtures"
    picture.save(folder / "sign.png", optimize=True)
    recorded = {"letters": letters, "everySeventeenthPixel": [round(float(p), 3) or 0 for p in pixels]}
    (folder / "peer.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    {f.__name__: f for f in (words, drawn, pages, scripts, fixtures)}[sys.argv[1]](sys.argv[2])
