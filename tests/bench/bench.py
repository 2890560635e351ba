"""Times flowsieve-cli and peer.py on the same work, one after the other, and prints a Markdown table.

Needs a Python with pandas, PyTorch 2.4 or later, and scikit-learn 1.8 or later: name it in PYTHON.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PEER = [sys.executable, str(Path(__file__).with_name("peer.py"))]
SCORERS = ["ocsvm", "gmm", "kde", "iforest", "knn", "dsvdd", "logistic", "lasso"]


@dataclass
class Outcome:
    seconds: float
    megabytes: float
    result: dict[str, Any]

    def quality(self, detector: str) -> str:
        figures = self.result["detectors"][detector]
        return f"{100 * figures['recall']['mean']:.1f} / {100 * figures['fpr']['mean']:.1f}"


def run(*command: object) -> Outcome:
    start = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Outcome(time.perf_counter() - start, usage.ru_maxrss / 1024, json.loads(output or "{}"))


def line(work: str, ours: float, theirs: float, remark: str) -> str:
    return f"| {work} | {ours:.3g} s | {theirs:.3g} s | {theirs / ours:.1f}× | {remark} |"


def memory(ours: Outcome, theirs: Outcome) -> str:
    return f"{ours.megabytes:.0f} MB ({theirs.megabytes:.0f})"


@dataclass
class Bench:
    build: Path
    flows: Path
    layers: str
    scratch: Path

    @property
    def cli(self) -> Path:
        return self.build / "bin" / "flowsieve-cli"

    def simulate(self, name: str, flows: int, seed: int) -> Path:
        path = self.scratch / name
        if not path.exists():
            run(self.cli, "sample", "office", "--flows", flows, "--seed", seed, "-o", path)
        return path

    def evaluate_both(self, detectors: str) -> tuple[Outcome, Outcome]:
        settings = [self.flows, "--layers", self.layers, "--detectors", detectors]
        return run(self.cli, "evaluate", *settings, "--preset", "paper", "--json"), run(*PEER, *settings)

    def evaluate(self) -> Iterator[str]:
        paper, theirs = self.evaluate_both("ocsvm-gmm")
        default = run(self.cli, "evaluate", self.flows, "--json")
        for title, ours in [("`evaluate --preset paper`", paper), ("`evaluate`, against the same", default)]:
            detector = ours.result["settings"]["detectors"][0]
            quality = f"recall / false alarms {ours.quality(detector)} ({theirs.quality('ocsvm-gmm')})"
            yield line(title, ours.seconds, theirs.seconds, f"{quality}; {memory(ours, theirs)}")

    def scorers(self) -> Iterator[str]:
        both = self.evaluate_both(",".join(SCORERS))
        for name in SCORERS:
            auroc = [f"{side.result['detectors'][name]['auroc']['mean']:.3f}" for side in both]
            for stage in ["fit", "score"]:
                ours, theirs = (side.result["seconds"][f"{name}.{stage}"] for side in both)
                yield line(f"`{name}`, {stage}", ours, theirs, f"AUROC {auroc[0]} ({auroc[1]})")

    def score(self) -> Iterator[str]:
        day, traffic = self.simulate("day.csv", 20_000, 0), self.simulate("traffic.csv", 300_000, 1)
        model, output = self.scratch / "model", self.scratch / "flagged.csv"
        settings = ["--layers", self.layers, "--epochs", 30]
        theirs = run(*PEER, day, *settings, "--score", traffic, "-o", output)
        for title, options in [("the paper's model", ["--preset", "paper", *settings]), ("the default model", [])]:
            run(self.cli, "train", day, *options, "-o", model, "--json")
            ours = run(self.cli, "score", model, traffic, "-o", output, "--json")
            work = f"`score` 300,000 simulated flows, {title}"
            yield line(work, ours.seconds, theirs.result["seconds"]["total"], memory(ours, theirs))

    def read(self) -> Iterator[str]:
        header, _, rows = self.simulate("traffic.csv", 300_000, 1).read_bytes().partition(b"\n")
        big = self.scratch / "big.csv"
        with big.open("wb") as file:
            file.writelines([header, b"\n", *[rows] * (10**9 // len(rows) + 1)])
        ours = run(self.cli, "inspect", big, "--json")
        theirs = run(sys.executable, "-c", "import sys, pandas; pandas.read_csv(sys.argv[1])", big)
        yield line("`inspect` 1 GB, against `read_csv`", ours.seconds, theirs.seconds, memory(ours, theirs))

    def window(self) -> Iterator[str]:
        command = [self.build / "testbin" / "window_bench", self.flows, "-platform", "offscreen"]
        yield "\n" + subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def main() -> None:
    cases = ["evaluate", "scorers", "score", "read", "window"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--flows", type=Path, help="a labelled NetFlow v2 file; by default, simulated traffic")
    parser.add_argument("--layers", default="150-100-50")
    parser.add_argument("--only", nargs="+", choices=cases, default=cases)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build, options.flows, options.layers, Path(scratch))
        bench.flows = options.flows or bench.simulate("sample.csv", 8_000, 0)
        print("| work | FlowSieve | peer | faster | FlowSieve (peer) |\n| --- | --- | --- | --- | --- |")
        for case in options.only:
            for row in getattr(bench, case)():
                print(row, flush=True)


if __name__ == "__main__":
    main()
