"""Writes the bytes that core/places/table.h describes. All numbers are little-endian."""
import math
import struct
from collections import defaultdict

import numpy as np
import shapely

from shapes import polygons_of

KINDS = ["country", "region", "landmark", "town", "district"]
ROWS_PER_DEGREE = 10
BUCKETS = 1 << 15
TILE = 2
STEPS = 65535


def words(numbers):
    return np.asarray(numbers, "<u4").tobytes()


def starts_of(lengths, first=0):
    return words(first + np.cumsum([0, *lengths]))


def sections(parts):
    return starts_of(map(len, parts), 4 * (len(parts) + 1)) + b"".join(parts)


def _row_of(place):
    return min(int((place.latitude + 90) * ROWS_PER_DEGREE), 180 * ROWS_PER_DEGREE - 1)


def _bucket_of(name):
    value = 2166136261
    for byte in name.encode():
        value = (value ^ byte) * 16777619 & 0xFFFFFFFF
    return value % BUCKETS


def entry_sections(areas, settlements):
    """The entries, their text, the rows and the index of names; and each entry's number."""
    entries = areas + sorted(settlements, key=lambda place: (_row_of(place), place.longitude))
    numbers = {entry: number for number, entry in enumerate(entries)}
    records, text, buckets = bytearray(), bytearray(), [[] for _ in range(BUCKETS)]
    for number, entry in enumerate(entries):
        size = round(8 * math.log2(1 + entry.population))
        pull = round(32 * math.log2(entry.pull))
        records += struct.pack("<ffII", entry.latitude, entry.longitude, len(text) | pull << 24,
                               numbers[entry.parent or entry] | KINDS.index(entry.kind) << 20
                               | min(size, 255) << 24)
        keys = entry.names + ["#" + code.lower() for code in entry.codes]
        text += "\t".join([entry.name] + keys[entry.name.isascii():]).encode()
        for bucket in {_bucket_of(key) for key in keys}:
            buckets[bucket].append(number)
    records += struct.pack("<ffII", 0, 0, len(text), 0)
    rows = np.bincount([_row_of(place) for place in settlements], minlength=180 * ROWS_PER_DEGREE)
    index = b"".join(number.to_bytes(3, "little") for bucket in buckets for number in bucket)
    return [records, text, starts_of(rows, len(areas)), starts_of(map(len, buckets)), index], numbers


def _cut(shape, west, south, size):
    """The pieces of a shape by tile. Halving is far quicker than cutting each from the whole."""
    shape = shapely.MultiPolygon(
        polygons_of(shape.intersection(shapely.box(west, south, west + size, south + size))))
    if shape.is_empty or west >= 180 or south >= 90:
        return
    if size == TILE:
        yield (west, south), shape
        return
    for east in (0, size // 2):
        for north in (0, size // 2):
            yield from _cut(shape, west + east, south + north, size // 2)


def _layered(pieces, tile, tolerance):
    """A piece may run on under the earlier ones, so a border is stored once and leaves no gap."""
    rest = tile
    for order, (number, piece) in enumerate(pieces):
        piece = shapely.make_valid(piece.simplify(tolerance), method="structure")
        rest = rest.difference(piece)
        if order > 0:
            without_slivers = rest.buffer(-tolerance, 1).buffer(tolerance, join_style="mitre")
            grown = piece.convex_hull.buffer(4 * tolerance, 1).intersection(tile)
            grown = grown.difference(without_slivers).simplify(tolerance / 4)
            piece = min(grown, piece, key=shapely.get_num_coordinates)
        if polygons_of(piece):
            yield number, piece


def area_map(areas, tolerance_of):
    """`areas` are numbers with shapes, of which the first wins. `tolerance_of` is given the numbers
    that meet in a tile."""
    tiles = defaultdict(list)
    for number, shape in areas:
        for corner, piece in _cut(shape, -180, -90, 256 * TILE):
            tiles[corner].append((number, piece))
    packed = []
    for south in range(-90, 90, TILE):
        for west in range(-180, 180, TILE):
            pieces, data = tiles[west, south], bytearray()
            tolerance = tolerance_of([number for number, _ in pieces])
            tile = shapely.box(west, south, west + TILE, south + TILE)
            for number, piece in _layered(pieces, tile, tolerance):
                corners = []
                for ring in shapely.get_rings(polygons_of(piece)):
                    # All rings make one line, whose trips between them cancel in an even-odd test.
                    corners += [*ring.coords, *corners[:1]]
                steps = np.rint((np.array(corners) - (west, south)) * STEPS / TILE).astype("<u2")
                data += struct.pack("<HH", number, len(steps)) + steps.tobytes()
            packed.append(data)
    return sections(packed)


def outline_section(rings):
    data = bytearray()
    for ring, is_lake in rings:
        steps = np.rint((np.array(ring.coords) + (180, 90)) * STEPS / (360, 180)).astype("<u2")
        steps = steps[1:][np.any(steps[1:] != steps[:-1], axis=1)]
        if len(steps) >= 3:
            data += struct.pack("<HH", is_lake, len(steps)) + steps.tobytes()
    return data
