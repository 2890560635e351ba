"""FlowSieve's work on a NetFlow v2 file, as an analyst would write it with pandas, PyTorch and scikit-learn.

Prints what `flowsieve-cli --json` prints of it, so that bench.py can put the two side by side.
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
import pandas as pd
import torch
from sklearn.ensemble import IsolationForest
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
from sklearn.metrics import roc_auc_score
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import StratifiedKFold
from sklearn.neighbors import KernelDensity, NearestNeighbors
from sklearn.svm import OneClassSVM
from torch import nn

IDENTIFIERS = {"IPV4_SRC_ADDR", "IPV4_DST_ADDR", "L4_SRC_PORT", "L4_DST_PORT", "Label", "Attack", "Dataset", "VLAN"}
CATEGORIES = (
    "PROTOCOL L7_PROTO TCP_FLAGS CLIENT_TCP_FLAGS SERVER_TCP_FLAGS ICMP_TYPE ICMP_IPV4_TYPE DNS_QUERY_TYPE "
    "FTP_COMMAND_RET_CODE"
).split()

Result = TypeVar("Result")
Scorer = Callable[[np.ndarray], np.ndarray]
seconds: dict[str, float] = defaultdict(float)


def timed(stage: str, work: Callable[[], Result]) -> Result:
    start = time.perf_counter()
    result = work()
    seconds[stage] += time.perf_counter() - start
    return result


class Encoding:
    """log1p and min-max for numbers; one-hot, with an input for unseen levels, for categories."""

    def __init__(self, rows: pd.DataFrame) -> None:
        self.numbers = [name for name in rows.select_dtypes("number") if name not in {*IDENTIFIERS, *CATEGORIES}]
        self.levels = {name: pd.Index(rows[name].unique()) for name in CATEGORIES}
        logs = np.log1p(rows[self.numbers].to_numpy(float))
        self.low = logs.min(axis=0)
        self.span = np.where(logs.max(axis=0) > self.low, logs.max(axis=0) - self.low, 1)

    def __call__(self, rows: pd.DataFrame) -> np.ndarray:
        scaled = (np.log1p(rows[self.numbers].to_numpy(float)) - self.low) / self.span
        hot = [np.eye(len(seen) + 1, dtype="f4")[seen.get_indexer(rows[name])] for name, seen in self.levels.items()]
        return np.hstack([scaled.astype("f4"), *hot])


def dense_layers(widths: list[int], bias: bool) -> nn.Sequential:
    layers = nn.Sequential()
    for inputs, outputs in zip(widths, widths[1:]):
        layers.extend([nn.Linear(inputs, outputs, bias=bias), nn.PReLU(outputs, init=0)])
        nn.init.xavier_uniform_(layers[-2].weight)
    return layers


def minimise(network: nn.Module, x: np.ndarray, target: torch.Tensor | None, epochs: int) -> None:
    rows = torch.from_numpy(x)
    adam = torch.optim.Adam(network.parameters(), lr=1e-3, fused=True)
    for _ in range(epochs):
        for batch in rows[torch.randperm(len(rows))].split(256):
            adam.zero_grad()
            nn.functional.mse_loss(network(batch), batch if target is None else target.expand(len(batch), -1)).backward()
            adam.step()


def fit_autoencoder(x: np.ndarray, layers: list[int], epochs: int, bias: bool = True) -> nn.Sequential:
    widths = [x.shape[1], *layers]
    network = nn.Sequential(dense_layers(widths, bias), dense_layers(widths[::-1], bias)[:-1])
    minimise(network, x, None, epochs)
    return network


def outputs_of(network: nn.Module, x: np.ndarray) -> np.ndarray:
    with torch.no_grad():
        return network(torch.from_numpy(x)).double().numpy()


@dataclass
class Training:
    """Each method fits one scorer on encoded rows, which flags above 0."""

    rows: pd.DataFrame
    layers: list[int]
    epochs: int

    def __post_init__(self) -> None:
        benign = self.rows[self.rows.Label == 0]
        self.encode = Encoding(benign)
        self.x = self.encode(benign)

    @cached_property
    def autoencoder(self) -> nn.Sequential:
        return fit_autoencoder(self.x, self.layers, self.epochs)

    def latent(self, x: np.ndarray) -> np.ndarray:
        return outputs_of(self.autoencoder[0], x)

    def above_percentile(self, scorer: Scorer) -> Scorer:
        threshold = np.percentile(scorer(self.x), 90)
        return lambda x: scorer(x) - threshold

    def density(self, model: GaussianMixture | IsolationForest | KernelDensity) -> Scorer:
        model.fit(self.latent(self.x))
        return self.above_percentile(lambda x: -model.score_samples(self.latent(x)))

    def linear(self, model: LogisticRegression) -> Scorer:
        return model.fit(self.encode(self.rows), self.rows.Label).decision_function

    def ae(self) -> Scorer:
        return self.above_percentile(lambda x: np.square(outputs_of(self.autoencoder, x) - x).sum(axis=1))

    def ocsvm(self) -> Scorer:
        svm = OneClassSVM(nu=0.01, gamma=1).fit(self.latent(self.x))
        return lambda x: -svm.decision_function(self.latent(x))

    def gmm(self) -> Scorer:
        return self.density(GaussianMixture(20, random_state=0))

    def kde(self) -> Scorer:
        return self.density(KernelDensity(bandwidth=1))

    def iforest(self) -> Scorer:
        return self.density(IsolationForest(max_samples=256, random_state=0))

    def knn(self) -> Scorer:
        index = NearestNeighbors(n_neighbors=5).fit(self.x)
        threshold = np.percentile(index.kneighbors()[0].mean(axis=1), 90)
        return lambda x: index.kneighbors(x)[0].mean(axis=1) - threshold

    def dsvdd(self) -> Scorer:
        network = fit_autoencoder(self.x, self.layers, self.epochs // 4, bias=False)[0]
        centre = outputs_of(network, self.x).mean(axis=0)
        minimise(network, self.x, torch.from_numpy(centre).float(), self.epochs - self.epochs // 4)
        return self.above_percentile(lambda x: np.square(outputs_of(network, x) - centre).sum(axis=1))

    def logistic(self) -> Scorer:
        return self.linear(LogisticRegression(C=np.inf, class_weight="balanced", max_iter=1000))

    def lasso(self) -> Scorer:
        settings = {"l1_ratios": [1], "solver": "liblinear", "scoring": "neg_log_loss", "class_weight": "balanced"}
        return self.linear(LogisticRegressionCV(Cs=np.logspace(-2, 1, 7), cv=5, use_legacy_attributes=False, **settings))

    def fit(self, detectors: Iterable[str]) -> dict[str, Scorer]:
        names = dict.fromkeys(name for detector in detectors for name in detector.split("-"))
        if names.keys() & {"ae", "ocsvm", "gmm", "kde", "iforest"}:
            timed("ae.fit", lambda: self.autoencoder)
        return {name: timed(f"{name}.fit", getattr(self, name)) for name in names}


def scores_of(detectors: list[str], scorers: dict[str, Scorer], x: np.ndarray) -> dict[str, np.ndarray]:
    scores = {name: timed(f"{name}.score", lambda: scorer(x)) for name, scorer in scorers.items()}
    return {detector: np.min([scores[name] for name in detector.split("-")], axis=0) for detector in detectors}


def evaluate(flows: pd.DataFrame, options: argparse.Namespace) -> dict[str, object]:
    folds = defaultdict(list)
    for seen, unseen in StratifiedKFold(5, shuffle=True, random_state=0).split(flows, flows.Label):
        training = Training(flows.iloc[seen], options.layers, options.epochs)
        attack = flows.Label.to_numpy()[unseen] == 1
        scorers = training.fit(options.detectors)
        for name, scores in scores_of(options.detectors, scorers, training.encode(flows.iloc[unseen])).items():
            flagged = scores > 0
            figures = {"recall": flagged[attack].mean(), "fpr": flagged[~attack].mean()}
            folds[name].append(figures | {"auroc": roc_auc_score(attack, scores)})
    return {"detectors": {name: pd.DataFrame(rows).agg(["mean", "std"]).to_dict() for name, rows in folds.items()}}


def score(flows: pd.DataFrame, options: argparse.Namespace) -> dict[str, object]:
    training = Training(flows, options.layers, options.epochs)
    scorers = training.fit(options.detectors)

    def write_flagged() -> int:
        rows = pd.read_csv(options.score)
        rows["score"] = scores_of(options.detectors, scorers, training.encode(rows))[options.detectors[0]]
        rows[rows.score > 0].to_csv(options.output, index=False)
        return int((rows.score > 0).sum())

    return {"flagged": timed("total", write_flagged)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("flows")
    parser.add_argument("--detectors", type=lambda text: text.split(","), default=["ocsvm-gmm"])
    parser.add_argument("--layers", type=lambda text: [int(width) for width in text.split("-")], required=True)
    parser.add_argument("--epochs", type=int, default=200)
    parser.add_argument("--score", help="train on FLOWS and score this file, instead of cross-validating")
    parser.add_argument("-o", "--output", help="where --score writes the flagged rows")
    options = parser.parse_args()

    torch.manual_seed(0)
    flows = timed("read", lambda: pd.read_csv(options.flows))
    result = score(flows, options) if options.score else evaluate(flows, options)
    print(json.dumps(result | {"seconds": seconds}))


if __name__ == "__main__":
    main()
