#!/usr/bin/env python3
"""Measures the default detector on public data, and prints the tables of docs/results-auto.md.

usage: auto_quality.py CLI DATA_FOLDER [budgets | duplicates | hidden | held-out]...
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

CLI, DATA = sys.argv[1], Path(sys.argv[2])
SAMPLES = {"BoT-IoT": "nf-bot-iot-v2", "IDS2018": "nf-cse-cic-ids2018-v2", "UNSW-NB15": "nf-unsw-nb15-v2"}
SAMPLES = {name: DATA / "nf-v2" / f"{file}.csv.gz" for name, file in SAMPLES.items()}
HELD_OUT = ["cse_cic_ids2018.csv", "cicddos2019.csv", "cicids2017_improved.csv", "unsw_nb15.csv",
            "unsw_nb15_raw49.csv", "kdd99.csv", "iot23_conn.log.labeled", "ctu50_conn.log.labeled",
            "cidds001_resaved.csv"]
MEMBERS = ["ae", "ocsvm", "gmm", "rare", "knn", "pairs", "chains"]
BUDGETS = (0.01, 0.025)


def evaluate(*arguments):
    command = [CLI, "evaluate", "--json", "--sweep", "false-alarms=0.01,0.025", *map(str, arguments)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def rates(result, detector="auto"):
    points = [point["detectors"][detector] for point in result["sweep"]]
    return [f"{100 * p['recall']['mean']:.1f} / {100 * p['fpr']['mean']:.2f}" for p in points]


def budgets():
    left_out = [["knn"], ["pairs"], ["chains"], ["rare"], MEMBERS[:3], MEMBERS[3:]]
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


def duplicates():
    for name, path in SAMPLES.items():
        row(name, *rates(evaluate(path, "--split", "duplicates")))


def hidden():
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
                results = [evaluate(training, "--test", test, "--trim", trim) for trim in (0, 0.05)]
                row(name, f"{share:.0%}", *rates(results[0]), *rates(results[1]))


def recall_at(scored, column, budget):
    """With the threshold that flags this share of each fold's tested benign rows."""
    recalls = []
    for fold in {entry[0] for entry in scored}:
        benign = sorted((e[column] for e in scored if e[0] == fold and e[1] == 0), reverse=True)
        threshold = benign[int(budget * len(benign))]
        recalls.append(mean(e[column] > threshold for e in scored if e[0] == fold and e[1] == 1))
    return 100 * mean(recalls)


def held_out():
    for name in HELD_OUT:
        with tempfile.TemporaryDirectory() as folder:
            workspace = Path(folder, "workspace")
            result = evaluate(DATA / "flow-logs" / name, "--detectors", "auto,gmm", "--workspace", workspace)
            scored = sqlite3.connect(workspace).execute(
                "SELECT _fold, _label, auto, gmm FROM scores_1 JOIN data_1 USING (_row)").fetchall()
        row(name, *(f"{recall_at(scored, 2, at):.0f} / {recall_at(scored, 3, at):.0f}" for at in (*BUDGETS, 0.1)),
            " / ".join(f"{result['detectors'][d]['auroc']['mean']:.3f}" for d in ("auto", "gmm")), rates(result)[0])


TABLES = {"budgets": budgets, "duplicates": duplicates, "hidden": hidden, "held-out": held_out}
for table in sys.argv[3:] or TABLES:
    print(f"\n{table}")
    TABLES[table]()
