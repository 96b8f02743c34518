"""Decides which of GeoNames' places are districts, and of which town."""
import math
from collections import defaultdict

import numpy as np
from scipy.spatial import cKDTree

# How many of GeoNames' administrative codes name a municipality, where they go that far.
MUNICIPAL_DEPTH = {
    **dict.fromkeys("BG BR CO DK HR IS JP MX NL NO PT RO SE".split(), 2),
    **dict.fromkeys("AT CH CL EC ES FI GR IT PE PL SK".split(), 3),
    **dict.fromkeys("BE DE FR".split(), 4),
}
# The villages of a smaller municipality are known by their own names.
CITY = 50_000
# People to a square kilometre: of an inner city, and of one with all its outskirts.
DENSE, SPARSE = 10_000, 700
# A place draws a photo by this power of its people. `scripts/bench places` weighs the districts
# that a higher power wins against the neighbouring towns that it loses.
PULL_POWER = 0.3
# Places of no known size count as hamlets. A borough as large as Brooklyn has quarters of its own,
# and would otherwise reach across the river.
HAMLET, LARGEST_QUARTER = 300, 100_000


def radius(people, density):
    return math.sqrt(people / density / math.pi)


def point_of(place):
    north, east = math.radians(place.latitude), math.radians(place.longitude)
    return (6371 * math.cos(north) * math.cos(east), 6371 * math.cos(north) * math.sin(east),
            6371 * math.sin(north))


def distance(a, b):
    return math.dist(point_of(a), point_of(b))


def municipality_of(place):
    depth = MUNICIPAL_DEPTH.get(place.country, 99)
    return (place.country, place.units[:depth]) if len(place.units) >= depth else None


def seats_of(places):
    """The chief town of each municipality. A capital comes first, as Venice does before Mestre."""
    seats = {}
    for place in sorted(places, key=lambda p: (p.feature in ("PPLC", "PPLA"), p.population)):
        if place.feature != "PPLX" and municipality_of(place):
            seats[municipality_of(place)] = place
    return seats


def _may_share_a_town(a, b):
    depth = MUNICIPAL_DEPTH.get(a.country, 4)
    return all(x == y or not x or not y for x, y in zip(a.units[:depth], b.units))


def _claim(city, place, people):
    """Below 1 if the place lies in the city, and the lower the surer."""
    away, agree = distance(city, place), _may_share_a_town(city, place)
    if municipality_of(city) and municipality_of(place):
        if not agree or (people < CITY and place.feature != "PPLX"):
            return 9
        return away / (6 + radius(people, SPARSE)) / (10 if place.feature == "PPLX" else 1)
    if place.population * (1 if place.feature == "PPLX" else 3) >= city.population:
        return 9
    if place.feature == "PPLX":
        # A city may spill over its county, but seldom over its state.
        doubt = 1 if agree else 1.7 if city.units[:1] == place.units[:1] else 9
        return doubt * away / (2 + radius(people, SPARSE))
    if not agree or people < 2 * CITY:
        return 9
    # Most of the places that GeoNames has lately added near a city are its quarters.
    return away / radius(people, DENSE if place.feature else DENSE / 3)


def _boroughs(city, near):
    """The places of the whole units that a metropolis is made of, as New York is of counties."""
    depth, units = len(city.units), defaultdict(list)
    if city.population >= 1_000_000 and not municipality_of(city):
        for place in near:
            if len(place.units) > depth > 0 and place.units[:depth] == city.units:
                units[place.units[depth]].append(place)
    return {place for unit in units.values() for place in unit
            if distance(city, max(unit, key=lambda p: p.population))
            < 1.25 * radius(city.population, DENSE)}


def find_districts(places):
    tree = cKDTree(np.array([point_of(place) for place in places]))
    seats, largest = seats_of(places), defaultdict(int)
    for place in places:
        largest[municipality_of(place)] = max(largest[municipality_of(place)], place.population)

    def people_of(place):
        is_seat = seats.get(municipality_of(place)) is place
        return largest[municipality_of(place)] if is_seat else place.population

    claims, settled = {}, set()
    for city in sorted(places, key=lambda place: -people_of(place)):
        people = people_of(city)
        if city in claims or city.feature == "PPLX" or people < 2000 or \
                seats.get(municipality_of(city), city) is not city:
            continue
        settled.add(city)
        near = [places[i] for i in sorted(tree.query_ball_point(point_of(city),
                                                                12 + radius(people, SPARSE)))]
        near = [place for place in near if place.country == city.country and place not in settled
                and place.feature != "PPLC"]
        boroughs = _boroughs(city, near)
        for place in near:
            if people < CITY and place.feature != "PPLX":
                continue
            claim = min(_claim(city, place, people), 0.5 if place in boroughs else 9)
            if claim < claims.get(place, 1):
                claims[place], place.kind, place.parent = claim, "district", city
    _adopt_enclosed(places)


def _adopt_enclosed(places):
    """A place without a feature code belongs to the city that its nearest coded places do."""
    coded = [place for place in places if place.feature]
    unsure = [place for place in places if not place.feature and place.kind == "town"
              and place.population < CITY]
    tree, parents = cKDTree([point_of(place) for place in coded]), {p.parent for p in places}
    for place, nearest in zip(unsure, tree.query([point_of(place) for place in unsure], 2)[1]):
        city, other = (coded[i].parent or coded[i] for i in nearest)
        if city is other and place not in parents and city.population >= 2 * CITY and \
                city.country == place.country and _may_share_a_town(city, place) and \
                distance(city, place) < radius(city.population, SPARSE):
            place.kind, place.parent = "district", city


def weigh(places):
    """A city's districts speak for their own people, which leaves its centre the rest."""
    in_districts = defaultdict(int)
    for place in places:
        if place.kind == "district":
            in_districts[place.parent] += place.population
    for place in places:
        own = max(place.population - in_districts[place], place.population / 4, HAMLET)
        if place.kind == "district":
            own = min(own, LARGEST_QUARTER)
        place.pull = (own / HAMLET) ** PULL_POWER
