#!/usr/bin/env bash
# CPU time and peak memory of squarecrop, as a ratio to vipsthumbnail in the same run.
# Needs GNU time.
set -euo pipefail

if (($# < 4)); then
    echo "usage: $0 SQUARECROP VIPSTHUMBNAIL MODEL PHOTO..." >&2
    echo "COPIES (5) of each photo make a batch, and the best of ROUNDS (3) counts." >&2
    exit 2
fi
declare -r squarecrop=$1 vipsthumbnail=$2 model=$3
declare -ri copies=${COPIES:-5} rounds=${ROUNDS:-3}
shift 3
declare -ri photos=$((copies * $#))

work=$(mktemp -d)
export SQUARECROP_CACHE=$work/cache
trap 'rm -rf "$work"' EXIT
mkdir "$work/in"
for ((copy = 0; copy < copies; copy++)); do
    for photo; do
        cp "$photo" "$work/in/$copy-$(basename "$photo")"
    done
done

# Runs a batch, and appends its seconds and kilobytes to the file named first.
measure() {
    local -r results=$work/$1
    shift
    rm -rf "$work/out" && mkdir "$work/out"
    if ! command time -f '%U %S %M' -a -o "$results" "$@" >"$work/log" 2>&1 ||
        (($(find "$work/out" -type f ! -name ".*" | wc -l) != photos)); then
        cat "$work/log" >&2
        echo "$1 did not make $photos squares" >&2
        exit 1
    fi
}

# Both use one thread. vips is not asked to convert colours, which is to its advantage.
compare() {
    local -r name=$1 crop=$2
    shift 2
    for ((round = 0; round < rounds; round++)); do
        measure "$name.ours" "$squarecrop" "$work/in" 800 --out "$work/out" --jobs 1 "$@"
        VIPS_CONCURRENCY=1 measure "$name.vips" "$vipsthumbnail" "$work"/in/* \
            --size 800x800 --smartcrop "$crop" -o "$work/out/%s.jpg[Q=90]"
    done
    awk -v name="$name" -v photos="$photos" '
        FNR == 1 { tool++ }
        { ms = 1000 * ($1 + $2) / photos }
        FNR == 1 || ms < best[tool] { best[tool] = ms }
        $3 > peak[tool] { peak[tool] = $3 }
        END {
            printf "%-9s %5.2f %9.0f %7.0f %9.0f %7.0f\n", name, best[1] / best[2],
                best[1], peak[1] * 0.001024, best[2], peak[2] * 0.001024
        }' "$work/$name.ours" "$work/$name.vips"
}

printf '%-9s %5s %9s %7s %9s %7s\n' crop ratio 'ms/photo' MB 'vips ms' MB
compare centre centre --crop centre
compare faces attention --model "$model"
compare no-model attention --offline
