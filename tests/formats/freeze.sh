#!/usr/bin/env bash
# freeze.sh BUILD FOLDER: writes a workspace and a model of each scorer in today's formats, with the simulated
# traffic that they were made from and the scores that they give it.
set -euo pipefail

cli=$(realpath "$1/bin/flowsieve-cli")
verdict_writer=$(realpath "$1/testbin/verdict_writer")
mkdir -p "$2"
target=$(realpath "$2")
scratch=$(mktemp -d)
readonly cli verdict_writer target scratch
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

scores() {
    awk -F, 'NR == 1 { while ($(++column) != "score" && column <= NF); next } { print $column }'
}

# Traffic comes through standard input, so that no path of this machine is recorded.
readonly small=(--layers 6-3 --epochs 5 --components 2 --trees 5 --false-alarms 0.05)
"$cli" sample office --flows 240 -o traffic.csv
for detector in auto ocsvm-gmm kde@raw-or-ae knn-and-habits pairs-or-norms iforest dsvdd logistic lasso; do
    "$cli" train - --detector "$detector" "${small[@]}" -o "$detector.model" <traffic.csv
    "$cli" score "$detector.model" - --all <traffic.csv | scores >"$detector.scores"
done
"$cli" evaluate - --detector gmm --folds 2 "${small[@]}" --workspace office.flowsieve --all -o run.csv <traffic.csv
scores <run.csv >run.scores
"$cli" score auto.model - --workspace office.flowsieve -o /dev/null <traffic.csv
"$verdict_writer" office.flowsieve frozen >/dev/null

tar --create --xz --sort=name --owner=0 --group=0 --mtime=@0 --file "$target/files.tar.xz" \
    -- traffic.csv office.flowsieve *.model *.scores
