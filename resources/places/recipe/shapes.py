"""The areas that a position is looked up in, and the outlines that a map draws."""
import re
from collections import Counter
from importlib.resources import files

import numpy as np
import shapely
from timezonefinder import TimezoneFinder

from sources import Entry, own_list, rows_of

# In square degrees. Nobody looks for a photo by an island as large as Honshu.
LARGEST_ISLAND = 5
# In degrees. It takes in the beaches and harbours that Natural Earth's coast cuts off.
SHORE = 0.02


def polygons_of(shape):
    return [part for part in shapely.get_parts(shapely.get_parts(shape))
            if part.geom_type == "Polygon" and not part.is_empty]


class Census:
    """Finds the places that lie in a shape."""

    def __init__(self, places):
        self.places = places
        self.tree = shapely.STRtree(shapely.points([(p.longitude, p.latitude) for p in places]))

    def within(self, shape):
        return [self.places[i] for i in sorted(self.tree.query(shape, predicate="contains"))]


def zones(sources):
    """Each time zone's country, name and shape, the smallest first since a few overlap."""
    with (files("tzdata") / "zoneinfo/zone.tab").open() as lines:
        country_of = {row[2]: row[0] for row in rows_of(lines)}
    land = {}
    for record, shape in sources.natural_earth("10m_admin_0_countries"):
        land.setdefault(record["iso_a2_eh"], shape)
    finder, result = TimezoneFinder(), []
    for name in finder.timezone_names:
        if name not in country_of:
            continue
        parts = [shapely.Polygon(np.transpose(rings[0]), [np.transpose(hole) for hole in rings[1:]])
                 for rings in finder.get_geometry(tz_name=name)]
        shape = shapely.make_valid(shapely.MultiPolygon(parts).simplify(0.00005, False),
                                   method="structure")
        result.append((country_of[name], name, shape))
        # Only these two zones cover a second country.
        if guest := {"Asia/Bangkok": "VN", "Europe/Belgrade": "XK"}.get(name):
            others = [other for code, other in land.items()
                      if code != guest and other.distance(land[guest]) < 0.5]
            with_waters = land[guest].simplify(0.05).buffer(0.5) - shapely.union_all(others)
            result.append((guest, name, shape.intersection(with_waters)))
    return sorted(result, key=lambda zone: zone[2].area)


def region_areas(sources, census, regions, countries):
    """Natural Earth's provinces are not all GeoNames', so the towns in each say which it is."""
    result = {}
    for record, shape in sources.natural_earth("10m_admin_1_states_provinces_lakes"):
        votes = Counter(town.parent for town in census.within(shape) if town.kind == "town")
        region = regions.get(record["gn_a1_code"]) or countries.get(record["iso_a2"])
        if votes:
            region, count = votes.most_common(1)[0]
            if count < 0.7 * votes.total():
                region = countries[region.country]
        if region:
            result.setdefault(region, []).append(shape)
    return [(region, shapely.union_all(shapes)) for region, shapes in result.items()]


def landmark_areas(sources, census, region_shapes):
    """The parks and islands, the smallest first."""
    land = [part for _, shape in sources.natural_earth("10m_admin_0_countries")
            for part in polygons_of(shape)]
    tree, found, taken = shapely.STRtree(land), [], set()
    for names, *numbers in own_list("landmarks.tsv"):
        numbers = [float(number) for number in numbers[0].split()]
        if len(numbers) == 4:
            south, west, north, east = numbers
            found.append((names.split("|"), shapely.box(west, south, east, north)))
        elif len(near := tree.query_nearest(shapely.Point(numbers[::-1]), 0.03)) and \
                land[near[0]].area < LARGEST_ISLAND:
            taken.add(near[0])
            found.append((names.split("|"), land[near[0]].buffer(SHORE, 2)))
        else:
            print("landmarks.tsv has an island that Natural Earth lacks:", names)
    for record, label in sources.natural_earth("10m_geography_regions_polys"):
        if record["featurecla"] != "Island" or label.area > LARGEST_ISLAND:
            continue
        # These shapes are only rough, so the coast is taken from the countries.
        parts = [i for i in sorted(tree.query(label)) if i not in taken
                 and land[i].intersection(label).area > land[i].area / 2]
        if sum(land[i].area for i in parts) > label.area / 4:
            names = [record["name_en"] or record["name"], re.sub(r" I\.$", "", record["name"])]
            names += [record[f"name_{language}"] or "" for language in "de es fr it pt".split()]
            found.append((names, shapely.union_all([land[i] for i in parts]).buffer(SHORE, 2)))

    region_tree, result = shapely.STRtree([shape for _, shape in region_shapes]), []
    for names, shape in sorted(found, key=lambda item: item[1].area):
        centre = shape.representative_point()
        region = region_shapes[region_tree.nearest(centre)][0]
        people = sum(town.population for town in census.within(shape) if town.kind == "town")
        result.append((Entry("landmark", names[0], region, "-", region.country, centre.y, centre.x,
                             people, aliases=names[1:]), shape))
    return result


def outlines(sources, scale, tolerance, least_land, least_lake):
    """Rings, each with whether it is a lake. The largest come first, so enclaves follow."""
    land = [part for _, shape in sources.natural_earth(f"{scale}_admin_0_countries")
            for part in polygons_of(shape) if part.area >= least_land]
    # Neighbours are simplified together, so that no gap opens between them.
    land = list(shapely.coverage_simplify(land, tolerance))
    lakes = [part.simplify(tolerance / 2) for _, shape in sources.natural_earth(f"{scale}_lakes")
             for part in polygons_of(shape) if part.area >= least_lake]
    return [(ring, is_lake) for is_lake, parts in enumerate((land, lakes))
            for ring in sorted((part.exterior for part in parts),
                               key=lambda ring: -shapely.Polygon(ring).area)]
