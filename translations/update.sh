#!/usr/bin/env bash
# Brings the .ts files in FOLDER (by default, this one) in line with the code. New strings are left unfinished.
# usage: update.sh [FOLDER]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
folder=$(realpath "${1:-$root/translations}")
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

# lupdate expands no macros, loses the namespace of Tr after some declarations, and takes the u of u'x' for one.
# It reads a copy of the code that spares it all three.
cp -r "$root"/{app,core,ui} "$copy"
cd "$copy"
find . -name '*.cpp' -o -name '*.h' | LC_ALL=C sort >sources
xargs <sources sed -i -e 's/\bTr::tr(/::flowsieve::Tr::tr(/g' -e "s/\\bu'/'/g" \
    -e '/#define/!s/\bTR_NOOP(/QT_TRANSLATE_NOOP("flowsieve::Tr", /g'

lupdate=("${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -silent -I . -locations none -no-obsolete
    -disable-heuristic similartext -disable-heuristic number @sources)
"${lupdate[@]}" -ts "$folder/flowsieve_de.ts"
"${lupdate[@]}" -pluralonly -ts "$folder/flowsieve_en.ts"

# lupdate drops comments.
sed -i '/^<TS /a <!-- Machine-translated by a language model. No native speaker has reviewed it. -->' \
    "$folder/flowsieve_de.ts"
