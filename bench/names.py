"""SEMBLANCE FOLDER LIBRARY CAPTIONS.tsv: a card's name is fair if one of its words, but for a plural's
s, is in the captions of three of the card's eight photos."""
import collections
import json
import re
import subprocess
import sys

semblance, folder, library, captions_file = sys.argv[1:]


def run(command, *arguments):
    return json.loads(subprocess.run([semblance, command, folder, "--library", library, "--json", *arguments],
                                     check=True, capture_output=True).stdout)


def words_in(text):
    return {word.removesuffix("s") for word in re.findall("[a-z]+", text.lower())} - {"and", "at"}


captions = collections.defaultdict(set)
for line in open(captions_file):
    path, caption = line.split("\t")
    captions[path] |= words_in(caption)

for layer in (1, 3):
    cards = [topic for topic in run("topics", "--layer", str(layer))["topics"] if "like" not in topic]
    fair = sum(any(sum(word in captions[path] for path in card["photos"]) >= 3 for word in words_in(card["suggested"]))
               for card in cards)
    print(f"Layer {layer}: {fair / len(cards):.0%} of {len(cards)} cards have a fair name")
held = {photo["path"] for card in cards for photo in run("photos", "--topic", f"3.{card['id']}")["photos"]}
print(f"The top layer has {len(held) / len(run('photos')['photos']):.0%} of the photos:",
      "; ".join(card["suggested"] for card in cards))
