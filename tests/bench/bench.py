"""Times FlowSieve beside its peers, one after the other, and prints the Markdown tables of docs/performance.md.

Needs ndpiReader, and a Python with pandas, PyTorch 2.4 or later and scikit-learn 1.8 or later: name it in PYTHON.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

PEER = [sys.executable, Path(__file__).with_name("peer.py")]
CAPTURES = [sys.executable, Path(__file__).with_name("captures.py")]
SCORERS = ["ocsvm", "gmm", "kde", "iforest", "knn", "dsvdd", "logistic", "lasso"]
RACE = ["work", "FlowSieve", "peer", "faster", "FlowSieve (peer)"]


@dataclass
class Outcome:
    seconds: float
    megabytes: float
    output: bytes

    @property
    def result(self) -> dict[str, Any]:
        return json.loads(self.output)

    def quality(self, detector: str) -> str:
        figures = self.result["detectors"][detector]
        return f"{100 * figures['recall']['mean']:.1f} / {100 * figures['fpr']['mean']:.1f}"

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes:.0f} MB"


def run(*command: object) -> Outcome:
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=messages) as process:
            output = process.stdout.read() if process.stdout else b""
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            messages.seek(0)
            sys.exit(f"{messages.read().decode()}failed: {' '.join(words)}")
    return Outcome(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def median(*command: object) -> Outcome:
    """Of five runs, for work so short that one would be mostly noise."""
    return sorted((run(*command) for _ in range(5)), key=lambda outcome: outcome.seconds)[2]


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def header(*titles: str) -> str:
    return f"{row(*titles)}\n{row(*['---'] * len(titles))}"


def race(work: str, ours: float, theirs: float, remark: str) -> str:
    return row(work, f"{ours:.3g} s", f"{theirs:.3g} s", f"{theirs / ours:.1f}×", remark)


def memory(ours: Outcome, theirs: Outcome) -> str:
    return f"{ours.megabytes:.0f} MB ({theirs.megabytes:,.0f})"


def repeat_rows(log: Path, size: int, longer: Path) -> None:
    """Holds little in memory, because a child's peak memory is at least its parent's."""
    with log.open("rb") as source, longer.open("wb") as file:
        file.write(source.readline())
        rows = (source.read(4 << 20) + source.readline()).rstrip(b"\r\n") + b"\n"
        file.writelines([rows] * (size // len(rows) + 1))


def vary_rows(log: Path, rows: int, varied: Path) -> None:
    """Repeats a NetFlow file's rows. Each gets another byte count than its twins, so that all are distinct."""
    with (gzip.open if log.suffix == ".gz" else open)(log, "rt") as source, varied.open("w") as file:
        names, *lines = source.read().splitlines()
        column = names.split(",").index("IN_BYTES")
        twins: Counter[str] = Counter()
        print(names, file=file)
        for line in islice(cycle(lines), rows):
            cells = line.split(",")
            features = ",".join(cells[column:])
            cells[column] = str(int(cells[column]) + twins[features])
            twins[features] += 1
            print(*cells, sep=",", file=file)


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch
        self.cli = options.build / "bin" / "flowsieve-cli"
        self.output = scratch / "output.csv"
        self.flows = options.flows or self.simulate(8_000)

    def simulate(self, flows: int, seed: int = 0, suffix: str = "csv") -> Path:
        path = self.scratch / f"office-{flows}-{seed}.{suffix}"
        if not path.exists():
            run(self.cli, "sample", "office", "--flows", flows, "--seed", seed, "-o", path)
        return path

    def capture(self, flows: int, packets: int) -> Path:
        path = self.scratch / f"tcp-{flows}-{packets}.pcap"
        if not path.exists():
            run(*CAPTURES, path, flows, packets)
        return path

    def train(self, name: str, *arguments: object) -> Path:
        run(self.cli, "train", *arguments, "-o", self.scratch / name)
        return self.scratch / name

    def in_window(self, *arguments: object) -> str:
        return run(self.options.build / "testbin" / "window_bench", *arguments, "-platform", "offscreen").output.decode()

    def evaluate_both(self, detectors: str) -> tuple[Outcome, Outcome]:
        settings = [self.flows, "--layers", self.options.layers, "--epochs", self.options.epochs, "--detectors", detectors]
        return run(self.cli, "evaluate", *settings, "--preset", "paper", "--json"), run(*PEER, *settings)

    def evaluate(self) -> Iterator[str]:
        yield header(*RACE)
        paper, theirs = self.evaluate_both("ocsvm-gmm")
        default = run(self.cli, "evaluate", self.flows, "--json")
        for title, ours in [("`evaluate --preset paper`", paper), ("`evaluate`, against the same", default)]:
            detector = ours.result["settings"]["detectors"][0]
            quality = f"recall / false alarms {ours.quality(detector)} ({theirs.quality('ocsvm-gmm')})"
            yield race(title, ours.seconds, theirs.seconds, f"{quality}; {memory(ours, theirs)}")
        ours, peers = (side.result["seconds"]["ae.fit"] for side in (paper, theirs))
        yield race("the autoencoders alone", ours, peers, f"{self.options.epochs} epochs")

    def scorers(self) -> Iterator[str]:
        yield header(*RACE)
        both = self.evaluate_both(",".join(self.options.scorers))
        for name in self.options.scorers:
            auroc = [f"{side.result['detectors'][name]['auroc']['mean']:.3f}" for side in both]
            for stage in ["fit", "score"]:
                ours, theirs = (side.result["seconds"][f"{name}.{stage}"] for side in both)
                yield race(f"`{name}`, {stage}", ours, theirs, f"AUROC {auroc[0]} ({auroc[1]})")

    def score(self) -> Iterator[str]:
        yield header(*RACE)
        if self.options.flows:
            day, traffic = self.flows, self.scratch / "varied.csv"
            vary_rows(day, 300_000, traffic)
        else:
            day, traffic = self.simulate(20_000), self.simulate(300_000, 1)
        settings = ["--layers", self.options.layers, "--epochs", 30]
        theirs = run(*PEER, day, *settings, "--score", traffic, "-o", self.output)
        for title, options in [("the paper's model", ["--preset", "paper", *settings]), ("the default model", [])]:
            ours = median(self.cli, "score", self.train("model", day, *options), traffic, "-o", self.output)
            work = f"`score` 300,000 flows, {title}"
            yield race(work, ours.seconds, theirs.result["seconds"]["total"], memory(ours, theirs))

    def convert(self) -> Iterator[str]:
        yield header(*RACE)
        for flows, packets, timed in [(200, 25_000, median), (500_000, 6, run)]:
            capture = self.capture(flows, packets)
            ours, theirs = timed(self.cli, "convert", capture, "-o", self.output), timed("ndpiReader", "-q", "-i", capture)
            work = f"`convert` {flows * packets:,} packets in {flows:,} flows, against `ndpiReader`"
            yield race(work, ours.seconds, theirs.seconds, memory(ours, theirs))

    def read(self) -> Iterator[str]:
        yield header(*RACE)
        repeat_rows(self.simulate(20_000), 10**9, self.output)
        ours = run(self.cli, "inspect", self.output)
        theirs = run(sys.executable, "-c", "import sys, pandas; pandas.read_csv(sys.argv[1])", self.output)
        yield race("`inspect` 1 GB, against `read_csv`", ours.seconds, theirs.seconds, memory(ours, theirs))

    def dialects(self) -> Iterator[str]:
        yield header("`inspect`, repeated to 100 MB", "format", "MB a second", "rows a second")
        for log in self.options.logs or [self.simulate(20_000)]:
            repeat_rows(log, 10**8, self.output)
            read = run(self.cli, "inspect", self.output, "--json")
            rates = self.output.stat().st_size / 1e6 / read.seconds, round(read.result["rows"] / read.seconds, -4)
            yield row(log.name, read.result["format"], *(f"{rate:,.0f}" for rate in rates))

    def scale(self) -> Iterator[str]:
        yield header("`score` with the default model", "a log", "a capture")
        for_logs = self.train("model", self.simulate(20_000))
        for_captures = self.train("capture-model", self.simulate(8_000, suffix="pcap"))
        for flows in self.options.sizes:
            inputs = [(for_logs, self.simulate(flows, 1)), (for_captures, self.capture(flows, 3))]
            yield row(f"{flows:,} flows", *(run(self.cli, "score", *pair, "-o", os.devnull) for pair in inputs))

    def work(self) -> Iterator[str]:
        for flows in self.options.sizes:
            yield f"{flows:,} simulated flows:\n\n" + self.in_window("work", self.simulate(flows, 1))

    def tune(self) -> Iterator[str]:
        yield self.in_window("tune", self.flows, f"epochs={self.options.epochs}")

    def rest(self) -> Iterator[str]:
        sizes = [8_000, 300_000]
        yield header("command", *(f"{flows:,} flows" for flows in sizes))
        model = self.train("model", self.simulate(20_000))
        commands = [
            "--help",
            "inspect FILE",
            "inspect FILE --workspace W",
            "convert FILE -o OUT.csv",
            "train FILE -o OUT.model",
            "evaluate FILE --workspace W",
            "evaluate FILE --workspace W --sweep false-alarms=0.001,0.005,0.02",
            "evaluate FILE --preset paper --epochs 5 --run-folds 1 --sweep nu=0.005,0.01,0.02",
            "score MODEL FILE --all -o OUT.csv",
            "score MODEL FILE --all -o OUT.jsonl",
            "score MODEL FILE --reasons -o OUT.csv",
            "score MODEL FILE --workspace W -o OUT.csv",
            "report W -o OUT.html",
            "report W -o OUT.pdf",
        ]
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:

            def argument(word: str, flows: int) -> object:
                named = {"FILE": self.simulate(flows, 1), "MODEL": model, "W": Path(folder, f"{flows}.flowsieve")}
                return Path(folder, word) if word.startswith("OUT.") else named.get(word, word)

            for command in commands:
                yield row(f"`{command}`", *(run(self.cli, *(argument(w, n) for w in command.split())) for n in sizes))


def main() -> None:
    cases = ["evaluate", "scorers", "score", "convert", "read", "dialects", "scale", "work", "tune", "rest"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--only", nargs="+", choices=cases, default=cases)
    parser.add_argument("--flows", type=Path, help="a labelled NetFlow v2 file; by default, simulated traffic")
    parser.add_argument("--layers", default="150-100-50")
    parser.add_argument("--epochs", type=int, default=200)
    parser.add_argument("--scorers", nargs="+", choices=SCORERS, default=SCORERS)
    parser.add_argument("--logs", nargs="+", type=Path, help="for dialects: uncompressed logs, with at most one header line")
    parser.add_argument("--sizes", nargs="+", type=int, default=[100_000, 1_000_000], help="flows, for scale and work")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the generated inputs for the next run")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as temporary:
        scratch = options.keep or Path(temporary)
        scratch.mkdir(exist_ok=True)
        bench = Bench(options, scratch)
        for case in options.only:
            for text in getattr(bench, case)():
                print(text, flush=True)
            print()


if __name__ == "__main__":
    main()
