"""Prints the values that the tests of the scorers expect, as scikit-learn computes them."""

import numpy as np
from sklearn.ensemble import IsolationForest
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
from sklearn.neighbors import KernelDensity, NearestNeighbors


def rows(first, count, stretch=1.0):
    """formulaRows() in fitting.cpp, with the zeros written out."""
    row = np.arange(first, first + count)
    numbers = 0.5 + stretch * 0.5 * np.sin(0.7 * (row[:, None] + 1) * np.sqrt(np.arange(4) + 2.5)) ** 3
    return np.hstack([numbers.astype("f4"), np.eye(3)[row % 3], np.eye(4)[row * row % 7 % 4]])


def show(name, values):
    print(name, np.round(values, 4).tolist())


x = rows(0, 600)
probes = rows(1000, 5, 1.5)
attack = 3 * x[:, 0] - 2 * x[:, 1] + x[:, 4] + np.sin(1.3 * np.arange(600)) > 1.7

for bandwidth in 1.0, 0.2:
    constant = x.shape[1] / 2 * np.log(2 * np.pi * bandwidth**2)
    show(f"kde {bandwidth}", -KernelDensity(bandwidth=bandwidth).fit(x).score_samples(probes) - constant)

for tree_rows in 256, 16:
    forest = IsolationForest(n_estimators=5000, max_samples=tree_rows, random_state=0).fit(x)
    show(f"iforest {tree_rows}", -forest.score_samples(probes))

for neighbours in 5, 100:
    search = NearestNeighbors(n_neighbors=neighbours).fit(x)
    show(f"knn {neighbours}", search.kneighbors(probes)[0].mean(1))
    show(f"knn {neighbours}, left out", search.kneighbors()[0].mean(1)[:5])

# scikit-learn sums the loss over the rows, so its C is 1 / (rows * penalty).
common = {"class_weight": "balanced", "max_iter": 100_000}
logistic = LogisticRegression(C=1 / (600 * 1e-6), solver="newton-cholesky", tol=1e-10, **common).fit(x, attack)
show("logistic", logistic.decision_function(probes))
lasso = LogisticRegression(C=1 / (600 * 0.01), l1_ratio=1, solver="saga", tol=1e-10, **common).fit(x, attack)
show("l1 = 0.01", np.append(lasso.coef_, lasso.intercept_))
tuned = LogisticRegressionCV(
    Cs=np.logspace(-2, 2, 17), l1_ratios=[1], solver="saga", scoring="neg_log_loss", tol=1e-6, **common
).fit(x, attack)
show("lasso", tuned.decision_function(probes))
