# scripts/bench text_first FOLDER: how soon the newest 200 of 5,000 crops of FOLDER's photos can be
# searched by text.
: "${1:?give a folder of photos}"
build_targets semblance bench_many_photos bench_text_first
"$semblance" weights all >/dev/null
"$build/bench/bench_many_photos" "$1" "$scratch/photos" 5000 320
"$build/bench/bench_text_first" "$scratch/photos" "$scratch/library"
