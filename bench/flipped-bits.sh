# scripts/bench flipped-bits FOLDER [TRIALS]: a search on 60 of FOLDER's photos, with recognition,
# after eight bits of the cache have been flipped.
: "${1:?give a folder of photos}"
build_targets semblance
"$semblance" weights all >/dev/null
"${PYTHON:-python3}" "$root/bench/flipped_bits.py" "$semblance" "$1" "$scratch" "${2:-100}"
