"""A second opinion that shares no code with the engine: shapely's polygons, and many samples."""

import numpy as np
import shapely


def free_floor(battlefield, open_edges):
    solids = [solid.box for solid in battlefield.solids]
    solids += [door.opening for door in battlefield.hatchways if door.edge not in open_edges]
    # Grown by a hair, so that solids which touch only at a corner are one.
    solid = shapely.union_all([shapely.box(*box.grown(1e-7)) for box in solids])
    floor = shapely.union_all([shapely.box(*board) for board in battlefield.grid.boards]) - solid
    shapely.prepare(floor)
    return floor


def on_floor(floor, starts, ends):
    starts, ends = np.broadcast_arrays(starts, ends)
    return floor.covers(shapely.linestrings(np.stack([starts, ends], axis=-2)))


def distances(floor, points):
    """Between each two points, by Floyd and Warshall over every vertex of the floor."""
    nodes = np.concatenate([points, np.unique(shapely.get_coordinates(floor), axis=0)])
    first, second = np.triu_indices(len(nodes), 1)
    lengths = np.hypot(*(nodes[first] - nodes[second]).T)
    far = np.full((len(nodes), len(nodes)), np.inf)
    far[first, second] = np.where(on_floor(floor, nodes[first], nodes[second]), lengths, np.inf)
    far = np.minimum(far, far.T)
    for via in range(len(nodes)):
        far = np.minimum(far, far[:, via, None] + far[via])
    return far[: len(points), : len(points)]


def rim(base, count, share=1.0):
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return base.centre + share * base.radius * np.column_stack([np.cos(angles), np.sin(angles)])


def unblocked(floor, starts, ends, blockers):
    starts, ends = np.broadcast_arrays(starts, ends)
    lines = shapely.linestrings(np.stack([starts, ends], axis=-2))
    clear = floor.covers(lines)
    for blocker in blockers:
        clear &= shapely.distance(lines, shapely.Point(blocker.centre)) > blocker.radius
    return clear
