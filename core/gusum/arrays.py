"""Array types, and the few array operations that several modules share."""

from typing import Any, TypeAlias

import numpy as np

Floats: TypeAlias = "np.ndarray[Any, np.dtype[np.floating[Any]]]"
Ints: TypeAlias = "np.ndarray[Any, np.dtype[np.signedinteger[Any]]]"
Bools: TypeAlias = "np.ndarray[Any, np.dtype[np.bool_]]"


def unit_rows(rows: Floats) -> Floats:
    """Scale each row to length 1, in place. A row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("...i,...i->...", rows, rows))
    rows /= np.maximum(lengths, 1e-12)[..., None]
    return rows


def sum_by(groups: Ints, values: "Floats | Ints | Bools | None", size: int) -> Floats:
    """The sum of `values` (or the count, for None) in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def sum_rows_by(groups: Ints, rows: Floats, size: int) -> Floats:
    """The sum of the `rows` in each of `size` groups."""
    return np.array([np.bincount(groups, column, size) for column in rows.T], rows.dtype).T


def distinct_pairs(left: Ints, right: Ints, width: int) -> tuple[Ints, Ints, Ints]:
    """Each distinct (left, right) in sorted order, with its count. `right` is below `width`."""
    keys, counts = np.unique(left.astype(np.int64) * width + right, return_counts=True)
    return keys // max(width, 1), keys % max(width, 1), counts


def scaled_to_one(values: Floats) -> Floats:
    """`values` divided by the greatest of them, if that is positive."""
    greatest = values.max(initial=0.0)
    return values / greatest if greatest > 0 else values


class SparseRows:
    """A matrix that is mostly zeros, for callers that cannot wait for SciPy to import."""

    def __init__(self, rows: Ints, columns: Ints, values: Floats, shape: tuple[int, int]) -> None:
        self.rows, self.columns, self.values, self.shape = rows, columns, values, shape
        self._bounds = np.searchsorted(rows, np.arange(shape[0] + 1))

    def __len__(self) -> int:
        return self.shape[0]

    def entries(self, row: int) -> tuple[Ints, Floats]:
        part = slice(self._bounds[row], self._bounds[row + 1])
        return self.columns[part], self.values[part]

    def __getitem__(self, row: int) -> Floats:
        return sum_by(*self.entries(row), self.shape[1])

    def __matmul__(self, vector: Floats) -> Floats:
        return sum_by(self.rows, self.values * vector[self.columns], self.shape[0])


Matrix: TypeAlias = "Floats | SparseRows"


def weighted_sum(rows: Matrix, weights: Floats) -> Floats:
    """The sum of `rows`, each times its weight."""
    if isinstance(rows, SparseRows):
        return sum_by(rows.columns, rows.values * weights[rows.rows], rows.shape[1])
    return weights.astype(rows.dtype) @ rows
