#!/usr/bin/env bash
# seed.sh TARGET CLI: fills the current folder with a fuzzer's first inputs, from seeds/ and simulated traffic.
set -euo pipefail

seeds=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/seeds
readonly seeds cli=$2

case $1 in
capture_file)
    for format in pcap pcapng; do
        "$cli" sample office --flows 100 -o "whole.$format"
        head -c 4096 "whole.$format" >"$format"
    done
    rm whole.*
    ;;
filter)
    split --lines 1 "$seeds/filters.txt"
    ;;
log)
    awk -v RS= '{ print > "log" NR }' "$seeds/logs.txt"
    gzip --keep --force log1
    tar --create --gzip --file logs.tar.gz log3 log4
    iconv --to-code UTF-16 log2 >utf-16
    ;;
model)
    # Few rows and columns keep the models small.
    "$cli" sample office --flows 300 -o - | cut -d, -f"$(seq -s, 1 9)",'40-' >flows.csv
    for detector in auto ocsvm-gmm habits ae dsvdd iforest@raw kde knn logistic lasso; do
        "$cli" train flows.csv --detector "$detector" --layers 4-2 --epochs 2 --components 2 --trees 2 -o - |
            tail -c +49 >"$detector.cbor"
    done
    rm flows.csv
    ;;
esac
