"""Prints the values that mixture_test.cpp expects, as scikit-learn computes them."""

import numpy as np
from sklearn.mixture import GaussianMixture


def points(first, count, width, clusters):
    row = np.arange(first, first + count)[:, None]
    axis = np.arange(width)[None, :]
    noise = np.sin(0.7 * (row + 1) * np.sqrt(axis + 2.5)) + 0.5 * np.sin(1.3 * row)
    cluster = row * row % 7 % clusters
    return (noise * (0.5 + 0.25 * cluster) + 6 * cluster * np.cos(axis)).astype("f4").astype("f8")


for width, clusters in [(4, 3), (70, 2)]:
    mixture = GaussianMixture(clusters, random_state=0).fit(points(0, 1500, width, clusters))
    print(width, clusters, np.round(-mixture.score_samples(1.1 * points(2000, 5, width, clusters)), 4).tolist())
