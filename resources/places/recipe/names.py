"""Chooses what each place is called, and by what other names it is found."""
import re
import unicodedata
from collections import Counter, defaultdict

import icu
from babel import Locale

from sources import own_list

# Every place keeps its names in these languages, and in those of its own country.
LANGUAGES = "en de fr es it pt nl pl sv da cs tr ru uk ja zh ko".split()
SCRIPTS = {"CYRILLIC": "BG BY KG KZ ME MK MN RS RU TJ UA", "GREEK": "CY GR", "CJK": "CN HK JP MO TW",
           "HANGUL": "KP KR", "THAI": "TH", "HEBREW": "IL", "GEORGIAN": "GE", "ARMENIAN": "AM",
           "ARABIC": "AE DZ EG IQ IR JO LB MA OM QA SA SY TN"}
SCRIPT_OF = {code: script for script, codes in SCRIPTS.items() for code in codes.split()}
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
SHORT_FORMS = {"saint": "st", "sainte": "ste", "sankt": "st", "st": "saint", "mount": "mt",
               "fort": "ft"}
UNITS = ("Canton|County|Department|Districte?|Governorate|Municipality|Oblast|Prefecture|Province|"
         "Region|State|Voivodeship")
KIND_OF_UNIT = re.compile(rf"^(Free and Sovereign |Free )?({UNITS}) of |( Autonomous)? ({UNITS})$")
_to_plain = icu.Transliterator.createInstance(r"NFD; [\u0300-\u036f] Remove; NFC; Latin-ASCII")


def plain_words(text):
    """As core/base/plain_words.cpp has it."""
    text = text.lower() if text.isascii() else _to_plain.transliterate(text.casefold())
    return " ".join(re.findall(r"[0-9A-Za-z\x80-\U0010ffff]+", text.replace("'", "")))


def _words_of(names):
    return {word for name in names for word in plain_words(name).split()}


class Namer:
    def __init__(self, sources):
        self.translations = sources.translations()
        self.everyday = sources.everyday_words()
        self.spoken = {code: [tag.split("-")[0] for tag in country["languages"].split(",")[:4]]
                       for code, country in sources.countries().items()}
        self.chosen = {(row[0], row[1], row[2]): row[3].split("|") for row in own_list("names.tsv")}
        self.locales = {}

    def _country_in(self, language, code):
        if language not in self.locales:
            try:
                self.locales[language] = Locale(language).territories
            except Exception:  # CLDR lacks some of the languages that GeoNames lists.
                self.locales[language] = {}
        return self.locales[language].get(code, "")

    def _others(self, entry):
        languages = LANGUAGES + self.spoken.get(entry.country, [])
        others = [self.translations.get(language, {}).get(entry.key, "") for language in languages]
        if entry.kind == "country":
            return [self._country_in(language, entry.key) for language in languages] + others
        if entry.kind in ("region", "landmark"):
            return entry.aliases + others
        # A town's aliases have no language and hold much junk, so only two sorts are taken: its
        # name cut short, as Frankfurt is, and the name in its country's script.
        if entry.population >= 5000:
            others += [alias for alias in entry.aliases if entry.population >= 15_000
                       and re.match(re.escape(alias) + r"[ -]([a-z(]|City$)", entry.name)]
            if script := SCRIPT_OF.get(entry.country):
                others += [alias for alias in entry.aliases
                           if alias and unicodedata.name(alias[-1], "").startswith(script)][:2]
        return others

    def _is_junk(self, name, plain):
        return (len(plain.encode()) < 4 or plain in self.everyday or len(plain.split()) > 5
                or (name.isascii() and name.isupper()) or re.search(r"[,(/\d]", name))

    def _name_regions(self, regions):
        """In English, and without a word such as Province if that can be spared."""
        counts = Counter()
        for region in regions:
            english = self.translations["en"].get(region.key)
            region.aliases.append(region.name)
            if english and _words_of([english]) & _words_of(region.aliases) - self.everyday or \
                    english in region.aliases:
                region.name = english
                region.aliases.append(english)
            elif english:  # The translations are older, and the code has since gone to another.
                for names in self.translations.values():
                    names.pop(region.key, None)
            counts[region.country, KIND_OF_UNIT.sub("", region.name)] += 1
        for region in regions:
            short = KIND_OF_UNIT.sub("", region.name)
            if counts[region.country, short] == 1 and plain_words(short) not in self.everyday:
                region.name = short

    def name_all(self, entries):
        """Sets `name` and `names`. The first of the names is the plain form of the name."""
        self._name_regions([entry for entry in entries if entry.kind == "region"])
        by_hand, owners = {}, defaultdict(int)
        for entry in sorted(entries, key=lambda entry: -entry.population):
            kind = "town" if entry.kind == "district" else entry.kind
            key = (kind, entry.country, entry.key if kind == "region" else entry.name)
            by_hand[entry] = self.chosen.pop(key, []) + [entry.name]
            entry.name = by_hand[entry][0]
            plain = plain_words(entry.name)
            if kind != "region":
                owners[plain] = max(owners[plain], 10**10 if kind == "country" else entry.population)
        for key in self.chosen:
            print("names.tsv has a place that GeoNames lacks:", *key)

        for entry in entries:
            kept = by_hand[entry]
            for name in self._others(entry):
                plain = plain_words(name)
                # Monaco is Italian for Munich, but whoever types it means the country.
                taken = owners[plain] > (10**9 if entry.kind == "region" else 3 * entry.population)
                if not self._is_junk(name, plain) and (entry.kind == "country" or not taken):
                    kept.append(name)
            if entry.country in ("DE", "AT", "CH", "LI"):
                kept += [name.translate(UMLAUTS) for name in kept]
            names = [plain_words(name) for name in kept]
            for first, _, rest in [name.partition(" ") for name in names]:
                if rest and first in SHORT_FORMS:
                    names.append(f"{SHORT_FORMS[first]} {rest}")
            entry.names = list(dict.fromkeys(names))
