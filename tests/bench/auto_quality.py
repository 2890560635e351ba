#!/usr/bin/env python3
"""Measures the default detector on public data, and prints the tables of docs/results-auto.md.

usage: auto_quality.py CLI DATA_FOLDER [budgets | seeds | duplicates | hidden | office | other-logs]...
"""
import gzip
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

Json = dict[str, Any]

CLI, DATA = sys.argv[1], Path(sys.argv[2])
SAMPLES = {"BoT-IoT": "nf-bot-iot-v2", "IDS2018": "nf-cse-cic-ids2018-v2", "UNSW-NB15": "nf-unsw-nb15-v2"}
SAMPLES = {name: DATA / "nf-v2" / f"{file}.csv.gz" for name, file in SAMPLES.items()}
CONSULTED = ["unsw_nb15_82332.csv.gz", "unsw_nb15.csv", "cse_cic_ids2018.csv", "cicids2017_improved.csv",
             "kdd99.csv", "iot23_conn.log.labeled"]
HELD_OUT = ["cicids2017.csv", "cicddos2019.csv", "unsw_nb15_raw49.csv", "ctu50_conn.log.labeled",
            "cidds001_resaved.csv"]
MEMBERS = ["ae", "ocsvm", "gmm", "knn", "habits", "norms", "pairs"]
BUDGETS = (0.01, 0.025)


def evaluate(*arguments: object) -> Json:
    command = [CLI, "evaluate", "--json", "--sweep", "false-alarms=0.01,0.025", *map(str, arguments)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def rates(result: Json, detector: str = "auto") -> list[str]:
    points = [point["detectors"][detector] for point in result["sweep"]]
    return [f"{100 * p['recall']['mean']:.1f} / {100 * p['fpr']['mean']:.2f}" for p in points]


def budgets() -> None:
    left_out = [["habits"], ["norms"], ["knn"], ["pairs"], MEMBERS[:3], MEMBERS[3:]]
    detectors = ["auto"] + ["auto:" + "+".join(m for m in MEMBERS if m not in out) for out in left_out]
    logs = DATA / "flow-logs"
    inputs = {name: [path] for name, path in SAMPLES.items()}
    inputs["NSL-KDD"] = [logs / "KDDTrain+_20Percent.txt.gz", "--test", logs / "KDDTest+.txt.gz"]
    for name, arguments in inputs.items():
        result = evaluate(*arguments, "--detectors", ",".join(detectors))
        for detector in detectors:
            measures = result["detectors"][detector]
            row(name, detector, *rates(result, detector), f"{100 * mean(measures['class_recall'].values()):.1f}",
                f"{measures['auroc']['mean']:.4f}")
        if name in SAMPLES:
            row(name, "no service port", *rates(evaluate(*arguments, "--role", "L4_DST_PORT=ignored")))


def seeds() -> None:
    for name, path in SAMPLES.items():
        row(name, *(", ".join(rates(evaluate(path, "--seed", seed))) for seed in (1, 2)))


def duplicates() -> None:
    for name, path in SAMPLES.items():
        row(name, *rates(evaluate(path, "--split", "duplicates")))


def hidden() -> None:
    """A fifth of the rows is tested. Attacks from the rest are relabelled, and join its benign rows."""
    for name, path in SAMPLES.items():
        header, *lines = gzip.open(path, "rt").read().splitlines()
        random.Random(0).shuffle(lines)
        tested, rest = lines[::5], [line for index, line in enumerate(lines) if index % 5]
        benign = [line for line in rest if line.endswith(",Benign")]
        attacks = [line.rsplit(",", 2)[0] + ",0,Benign" for line in rest if not line.endswith(",Benign")]
        for share in (0.01, 0.05):
            with tempfile.TemporaryDirectory() as folder:
                training, test = Path(folder, "training.csv"), Path(folder, "test.csv")
                training.write_text("\n".join([header, *benign, *attacks[:int(share * len(benign))]]))
                test.write_text("\n".join([header, *tested]))
                results = [evaluate(training, "--test", test, "--trim", trim) for trim in (0, 0.02)]
                row(name, f"{share:.0%}", *rates(results[0]), *rates(results[1]))


def recall_at(scored: list[tuple[int, int, float, float]], column: int, budget: float) -> float:
    """With the threshold that flags this share of each fold's tested benign rows."""
    recalls = []
    for fold in {entry[0] for entry in scored}:
        benign = sorted((e[column] for e in scored if e[0] == fold and e[1] == 0), reverse=True)
        threshold = benign[int(budget * len(benign))]
        recalls.append(mean(e[column] > threshold for e in scored if e[0] == fold and e[1] == 1))
    return 100 * mean(recalls)


def office() -> None:
    """Simulated. Trains on one day's benign flows and one burst of an attack, and tests on another day."""
    with tempfile.TemporaryDirectory() as folder:
        monday, tuesday, training = (Path(folder, name) for name in ("monday.csv", "tuesday.csv", "training.csv"))
        for seed, day in enumerate((monday, tuesday), 5):
            subprocess.run([CLI, "sample", "office", "--flows", "20000", "--seed", str(seed), "-o", day],
                           capture_output=True, check=True)
        header, *lines = monday.read_text().splitlines()

        def recalls(attack: str, *options: str) -> Json:
            ending = f",1,{attack}"
            ours = [index for index, line in enumerate(lines) if line.endswith(ending)]
            start = next((b for a, b in zip(ours, ours[1:]) if b > len(lines) / 2 and b > a + 200), 0)
            hidden_lines = {index for index in ours if start <= index < start + 400}
            training.write_text("\n".join([header] + [
                line.removesuffix(ending) + ",0,Benign" if index in hidden_lines else line
                for index, line in enumerate(lines) if index in hidden_lines or line.endswith(",Benign")]))
            measures = evaluate(training, "--test", tuesday, *options)["detectors"]["auto"]
            return {**measures["class_recall"], "false alarms": measures["fpr"]["mean"]}

        for context in ("used", "ignored"):
            row(f"context {context}", *(f"{k} {100 * v:.1f}" for k, v in recalls("", "--context", context).items()))
        for attack in ("Port scan", "SYN flood", "SSH brute force", "DNS tunnel"):
            row(attack, *(f"{way} {100 * recalls(attack, '--bursts', way)[attack]:.0f}"
                          for way in ("set-aside", "learnt")))


def other_logs() -> None:
    for name in CONSULTED + HELD_OUT:
        with tempfile.TemporaryDirectory() as folder:
            workspace = Path(folder, "workspace")
            result = evaluate(DATA / "flow-logs" / name, "--detectors", "auto,gmm", "--workspace", workspace,
                              "--run-folds", 1 if "82332" in name else 0)
            scored = sqlite3.connect(workspace).execute(
                "SELECT _fold, _label, auto, gmm FROM scores_1 JOIN data_1 USING (_row)").fetchall()
        row(name, *(f"{recall_at(scored, 2, at):.0f} / {recall_at(scored, 3, at):.0f}" for at in (*BUDGETS, 0.1)),
            " / ".join(f"{result['detectors'][d]['auroc']['mean']:.3f}" for d in ("auto", "gmm")), rates(result)[0])


TABLES = {"budgets": budgets, "seeds": seeds, "duplicates": duplicates, "hidden": hidden, "office": office,
          "other-logs": other_logs}
for table in sys.argv[3:] or TABLES:
    print(f"\n{table}")
    TABLES[table]()
