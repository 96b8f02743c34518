# scripts/bench writing DATA: the words that are read in DATA's receipts and signs, in drawn pages
# and in each script, and the processor time of reading against recognition. It lists what is read
# in corel1k, to be looked at. The drawing needs Pillow, fonts-noto-core and fonts-wqy-microhei.
: "${1:?give the folder of the data sets}"
build_targets semblance bench_writing
"$semblance" weights all >/dev/null
"$semblance" weights writing >/dev/null
reader=("$build/bench/bench_writing" best)
helper=("${peer_python[@]}" "$root/bench/writing.py")

for set in receipts signs; do
  "${reader[@]}" text "$1/$set" | "${helper[@]}" words "$1/$set-text.tsv"
done
for set in pages scripts; do
  "${helper[@]}" "$set" "$scratch/$set"
  "${reader[@]}" text "$scratch/$set" | "${helper[@]}" drawn "$scratch/$set.tsv"
done
"${reader[@]}" time "$1"/{corel1k,camera,signs,receipts}
"${reader[@]}" text "$1/corel1k" | grep -v $'\t$'
