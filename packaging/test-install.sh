#!/usr/bin/env bash
# test-install.sh PACKAGE.deb: installs it in a new, minimal Debian root, where an ordinary user then trains on
# the sample, writes a report and opens the window. Needs root. DEBIAN_MIRROR may name a mirror.
set -euo pipefail

package=$(realpath "$1")
system=$(mktemp -d /var/tmp/flowsieve-root.XXXXXX)
readonly package system
x_server=

clean_up() {
    [[ -z $x_server ]] || kill "$x_server" # the window ends with it
    wait
    rm -rf --one-file-system "$system"
}
trap clean_up EXIT

# A command's mounts and processes are in namespaces that end with it.
readonly inside=(unshare --pid --kill-child --mount-proc="$system/proc" "$(command -v chroot)")
as_root() {
    env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "${inside[@]}" "$system" "$@"
}
readonly as_user=(env -i PATH=/usr/bin HOME=/tmp LANG=C.UTF-8 "${inside[@]}" --userspec=nobody:nogroup "$system")

chmod 755 "$system"
# shellcheck source=/dev/null
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
unshare --mount debootstrap --variant=minbase "$suite" "$system" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
cp /etc/hosts "$system/etc/hosts"
cp "$package" "$system/tmp/flowsieve.deb"
as_root apt-get update -qq
as_root apt-get install -qq -o Dpkg::Options::=--force-unsafe-io --no-install-recommends /tmp/flowsieve.deb >/dev/null

# shellcheck disable=SC2016
"${as_user[@]}" bash -euxc '
    cd
    flowsieve-cli sample office --flows 2000 -o monday.csv
    flowsieve-cli train monday.csv -o office.model
    flowsieve-cli score office.model monday.csv -o alerts.csv --workspace office.flowsieve
    flowsieve-cli report office.flowsieve -o report.pdf
    (($(wc -l <alerts.csv) > 1))
    for option in $(QT_QPA_PLATFORM=offscreen flowsieve --help | grep -oE -- "--[a-z-]+"); do
        zcat /usr/share/man/man1/flowsieve.1.gz | tr -d "\\\\" | grep -c -- "$option"
    done'

# The X server runs outside, so that its packages cannot stand in for one that FlowSieve fails to ask for.
mkfifo "$system/display"
Xvfb -nolisten tcp -displayfd 3 3>"$system/display" 2>/dev/null &
x_server=$!
display=:$(head -n 1 "$system/display")
"${as_user[@]}" env DISPLAY="$display" timeout 60 flowsieve /tmp/office.flowsieve &
window=$!
until xwininfo -display "$display" -root -tree | grep 'office.*FlowSieve'; do
    kill -0 "$window" 2>/dev/null || { echo "The window did not open." >&2 && exit 1; }
    sleep 1
done
echo "The package works in a clean Debian $suite."
